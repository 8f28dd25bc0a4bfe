"""The tools that write the shipped puzzles, assets and pictures."""

import shutil

import numpy as np
import pytest
from PIL import Image

from game.games.swivel.bots import network
from tests.shared import ROOT
from tools.drive.recording import decoded


def untitled(path):
    """A title is numbered by the puzzle's place in the whole book."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("title:")]


@pytest.mark.parametrize(
    ("game", "count"),
    [("swivel", 3), ("swivel-duel", 3), ("swivel-colour", 2), ("tower", 1), ("tower-plan", 1)],
)
def test_the_finder_finds_puzzles_of_the_shipped_book(tool, tmp_path, game, count):
    tool(f"tools.puzzles.find {game} --first {count} --out", tmp_path / "found")
    found = list(map(untitled, (tmp_path / "found").iterdir()))
    book = list(map(untitled, ROOT.glob(f"assets/puzzles/{game}-[0-9]*.txt")))
    assert len(found) == count and [puzzle for puzzle in found if puzzle not in book] == []


def test_a_few_puzzles_never_replace_the_book(tool):
    assert tool("tools.puzzles.find swivel --first 1", status=(2,)) == ""


def picture(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA")) / 255


@pytest.mark.parametrize(
    ("generator", "pattern", "read"),
    [
        ("tools.assets.make_textures", "assets/textures/*", picture),
        ("tools.assets.make_icon", "assets/icon.*", picture),
        ("tools.assets.make_sounds", "assets/sounds/*", decoded),
        pytest.param("tools.assets.make_music", "assets/music/*", decoded, marks=pytest.mark.long),
    ],
)
def test_a_generator_makes_the_shipped_files_again(tool, project_copy, request, generator, pattern, read):
    names = [path.relative_to(ROOT) for path in ROOT.glob(pattern)]
    for name in names:
        (project_copy / name).unlink()
    needs = {"python": request.getfixturevalue("speech_python")} if generator.endswith("music") else {}
    tool(generator, writes=pattern.removesuffix("*"), **needs)
    # Encoders differ a little from one version to the next.
    differences = [np.abs(read(project_copy / name) - read(ROOT / name)).mean() for name in names]
    assert max(differences) < 0.002


def test_a_new_languages_catalogue_lists_every_sentence_as_missing(tool, project_copy):
    missing = tool("tools.assets.update_catalogues it", writes="assets/locale/").splitlines()
    assert "it: Back" in missing and len(missing) > 300
    assert 'msgid "Back"' in (project_copy / "assets/locale/it.po").read_text(encoding="utf-8")


@pytest.mark.long
def test_a_round_of_training_writes_a_network_of_the_shipped_shape(tool, tmp_path):
    tool("tools.assets.swivel_train --rounds 1 --out", tmp_path / "new.npz")
    shipped = np.load(ROOT / "game/games/swivel/bots" / network.WEIGHTS_FILE)
    new = np.load(tmp_path / "new.npz")
    assert [layer.shape for layer in new.values()] == [layer.shape for layer in shipped.values()]
    assert all(np.isfinite(layer).all() and layer.any() for layer in new.values())


@pytest.mark.long
def test_the_readmes_pictures_are_taken(tool, project_copy):
    shutil.rmtree(folder := project_copy / "docs" / "pictures")
    tool("tools.assets.readme_pictures", writes="docs/pictures/")
    assert all(picture(folder / f"{game}.jpg")[..., :3].std() > 0.1 for game in ("swivel", "tower"))
    with Image.open(folder / "collapse.webp") as collapse:
        assert collapse.n_frames > 10


@pytest.mark.long
def test_the_tour_of_the_screens_is_photographed_and_fits_in_french_at_the_largest_text(tool, tmp_path):
    output = tool(
        "tools.drive.screenshots --lang fr --text-size 1.5 --size 640x480 --out", tmp_path / "shots"
    )
    assert output.startswith("0 layout faults")
    pictures = list(map(picture, (tmp_path / "shots").iterdir()))
    assert all(each.shape[:2] == (480, 640) and each[..., :3].std() > 0.05 for each in pictures)
    assert len({each.tobytes() for each in pictures}) > 28

"""From an editor's position to a file under "My puzzles", with no window."""

import os

import pytest

from game.director.composing import composed, ready
from game.director.solutions import why_unsolved
from game.engine.puzzle import Puzzle
from game.formats.errors import RecordError
from game.games.swivel.position import Position
from game.games.swivel.rules import board_of
from game.games.tower.model import Model, read_model, stands
from game.storage.store import Store
from game.storage.study_files import StudyFiles, text_of
from tests.shared import CASES, document

# Without its blue column, the lowest ring has nothing on one side. Its yellow one can be spared.
TRIPOD = Model(("RY.B..R.R.", "G..G..G...", ".........."))


def board(*ranks):
    return Position(board_of("/".join([*["........"] * (8 - len(ranks)), *ranks])))


@pytest.fixture
def files(tmp_path):
    return StudyFiles(Store(tmp_path))


def saved(files, position, lines, title=""):
    return files.read(files.add(position.game, text_of(position.game, title, lines)))


@pytest.mark.parametrize(
    ("position", "luck"),
    [(board("GG......"), ["green", "wild"]), (TRIPOD, ["yellow"])],
    ids=["swivel", "tower"],
)
def test_a_puzzle_is_saved_with_a_solution_that_solves_it(files, position, luck):
    file = saved(files, position, composed(position, luck), "Zoé #1: <b>")
    assert isinstance(file.content, Puzzle) and file.title == "Zoé #1: <b>"
    assert len(file.content.solution) == len(luck) and why_unsolved(file.content, 0) is None
    assert files.export(file.path).read_bytes() == file.path.read_bytes()


@pytest.mark.parametrize(
    ("position", "luck"),
    [(board("GG......"), ["green"]), (board("GG......"), ["green", "orange"]), (TRIPOD, ["green"])],
)
def test_a_puzzle_with_no_solution_is_not_made(position, luck):
    assert composed(position, luck) == []


def test_a_puzzles_rivals_are_the_colours_that_have_no_line():
    assert "rivals: violet yellow" in composed(board("OOOO....", "GGG....."), ["green"])


@pytest.mark.parametrize("position", [board("G.W.O..."), TRIPOD, Model(("..........",))])
def test_a_position_comes_back_as_it_was_saved(files, position):
    assert saved(files, position, position.lines()).content == position


def test_files_that_cannot_be_used_are_listed_with_their_cause_and_kept(files):
    saved(files, TRIPOD, TRIPOD.lines())
    bad = {"notes.txt": b"shopping", "GAME.TXT": (CASES / "swivel-gift.txt").read_bytes()}
    for age, (name, data) in enumerate(bad.items()):
        (files.folder / name).write_bytes(data)
        os.utime(files.folder / name, (1000 - age, 1000 - age))
    good, notes, game = map(files.read, files.paths())
    assert good.content == TRIPOD and "no line says" in str(notes.content) and "a game" in str(game.content)
    files.delete(good.path)
    assert {path.name: path.read_bytes() for path in files.paths()} == bad


def test_somebody_elses_puzzle_that_loses_is_refused_in_words(files):
    position = board("GGG.....")
    lines = [*composed(position, ["green"])[:-1], "green h8"]
    assert "loses at move 1" in ready(saved(files, position, lines).content)


def test_the_simulation_tells_which_columns_a_tower_needs():
    assert stands(TRIPOD, None) and not stands(Model(("RRR.......", "G.........")), None)
    assert stands(TRIPOD, (0, 1)) and not stands(TRIPOD, (1, 3))
    assert TRIPOD.pulls()[0][0] == 1 and len(TRIPOD.pulls()) == 8


def test_a_tower_without_colours_opens_after_its_pulls_with_columns_from_the_box():
    model = read_model(document("game: tower\nstorey: 0 3 7\nstorey: 4 5\npull: 1 7"))
    assert model.storeys == [[0, 3], [4, 5]]
    full = read_model(document("game: tower\n" + "storey: 0 1 2 3 4 5 6 7 8 9\n" * 6))
    assert full.overused is None and full.with_column((0, 1), full.colour_at((0, 0))).overused


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (("RRRRRRRRRR", "RRR......."), "line 3: there are only 12 red"),
        (("R..B..G...", "0 3 7"), "line 3: '0' is not R, B, Y, G, W or a dot"),
        (("R..B..G..",), "line 2: the row has 9 places"),
        (("..........", "R........."), "line 2: only the top ring may be empty"),
    ],
)
def test_an_impossible_tower_is_refused_in_words(rows, cause):
    with pytest.raises(RecordError, match=cause):
        read_model(document(text_of("tower", "", Model(rows).lines())))

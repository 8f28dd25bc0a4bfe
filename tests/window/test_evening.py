import shutil
from dataclasses import asdict, replace

import numpy as np
import pytest
from PIL import Image

from game.engine.people import ANIMALS
from game.engine.setup import GUEST, Player
from game.modes.evening import Scoreboard
from game.storage.store import Store
from game.ui.faces import ACCENT_COLOURS
from tests.shared import CASES, SAMPLES, names_in, nearly_won, wins
from tests.window.pixels import count, pixels
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys

NAMES = ["Lou", "<red>", "{0}%s"]


def test_three_people_play_an_evening_through_a_kill_to_its_podium_and_the_records(launch):
    window = launch()
    window.press("evening")
    for name, animal in zip(NAMES, ("frog", "owl", "bear"), strict=True):
        moves.make_person(
            window, name, f"face-{animal}", "accent-turquoise" if name == "Lou" else "accent-brown"
        )
    for name in ("games-2", "start"):
        window.press(name)
    # On the prompt, among the players, and on the banner.
    assert window.idle("tower")["texts"].count("Lou") == 3
    picture, turquoise = pixels(window), [255 * part for part in ACCENT_COLOURS["turquoise"]]
    for rim in (picture[:4], picture[-4:], picture[:, :4], picture[:, -4:]):
        assert count(rim, turquoise, 12) == rim[..., 0].size

    out, bets = [], 0
    while (report := window.idle())["screen"] != "result":
        assert not report["faults"]
        if report["screen"] == "bet":
            assert f"{NAMES[out[0]]}, who will be out next?" in report["texts"]
            bet, bets = int(report["focus"].removeprefix("bet-")), bets + 1
        elif report["phase"] == "FALLEN":
            assert f"The tower fell! {NAMES[out[0]]} is out." in report["texts"]
        if len(moves.reckless_tower_move(window).get("rounds", out)) > len(out):
            out.append(report["current"])
    (winner,) = {0, 1, 2} - set(out)
    assert f"{NAMES[winner]} wins!" in report["texts"] and bets == 1
    assert not report["controls"]["undo"]["on"]
    assert f"{NAMES[out[1]]} is out." in report["texts"] and "fell" not in " ".join(report["texts"][:2])
    stars = [text for text in report["texts"] if text.isdigit()]
    assert [stars[seat] for seat in (winner, out[1], out[0])] == ["3", "1", str(int(bet == out[1]))]
    window.process.kill()

    window = launch(prefer=None)
    window.press("continue-evening")
    totals = window.idle("scores")["totals"]
    assert [totals[seat] for seat in (winner, out[1], out[0])] == [3, 1, bet == out[1]]
    window.press("next")
    while (report := moves.look_at_secrets(window))["screen"] != "result":
        moves.swivel_move(window)
    totals[report["winner"]] += 3
    window.press("again")
    assert window.idle("podium")["totals"] == totals
    window.press("menu")
    assert "continue-evening" not in window.idle("menu")["controls"]
    window.press("records")
    assert set(NAMES) < set(window.idle("records")["texts"])
    tallies = {person.name: counts for person, counts in Store(window.home).results.tallies().items()}
    assert [tallies[name]["evening"] for name in NAMES] == [(total == max(totals), 1) for total in totals]


@pytest.mark.parametrize("earlier", [(3, 1, 1, 1), (0, 3, 3, 3, 3, 3, 3, 3)])
def test_everyone_who_ties_stands_on_the_podium(launch, folder, earlier):
    players = tuple(
        Player(f"P{number}", face=face, accent="pink", id=GUEST) for number, face in enumerate(ANIMALS)
    )
    evening = Scoreboard(players[: len(earlier)], ("swivel", "swivel"), (earlier,), seats=(0, 1))
    saved = nearly_won(players[0], 0)
    saved.match.setup = replace(saved.match.setup, players=players[:2])
    Store(folder / "home").autosave(replace(saved, mode="evening", series=asdict(evening)))
    window = launch()
    window.press("continue-evening")
    window.click(window.idle("swivel")["cells"]["d1"])
    window.idle("result")
    window.press("again")
    assert not window.idle("podium")["faults"]
    pink = np.abs(pixels(window)[20:-20, 20:-20] - np.multiply(ACCENT_COLOURS["pink"], 255)).sum(axis=2) < 12
    podium = pink[: np.flatnonzero(pink.any(axis=1))[0] + 70].any(axis=0)
    assert np.sum(np.diff(podium.astype(int)) == 1) == len(earlier)


@pytest.mark.parametrize("gamepad", [False, True], ids=["keyboard", "gamepad"])
@pytest.mark.long
def test_a_person_a_game_and_the_records_are_renamed_and_deleted_without_the_pointer(launch, folder, gamepad):
    store = Store(shutil.copytree(SAMPLES / "data-folder-1", folder / "home"))
    window = launch(**({"program": GAMEPAD_HOST} if gamepad else {}))
    keys = Keys(window, gamepad)

    def press(*names):
        return [keys.press(name) for name in names][-1]["texts"]

    press("records", "edit-0", "name", "letter-b", "done", "done")
    assert "B" in press("confirm") and wins(store, "tower") == {"B": 1}
    press("edit-0", "delete", "back", "delete")
    assert "B" not in press("confirm") and wins(store, "tower") == {}
    assert "None yet" in press("clear", "confirm")
    assert "A" in press("back", "replays", "rename-2", "letter-a", "done")
    assert "A" not in press("delete-2", "confirm") and store.archive_size() == 4


def test_a_fall_is_saved_as_a_clip(launch, folder):
    (folder / "home").mkdir()
    shutil.copy(CASES / "save-fatal-pull.json", folder / "home" / "tower.json")
    window = launch()
    window.press("continue-tower")
    window.click(moves.bring_into_view(window, window.idle("tower")["storeys"][0][9]))
    window.idle("result")
    window.press("clip")
    window.wait(lambda report: "folder" in report["controls"])
    (clip,) = window.home.glob("exports/*.gif")

    def blue_high_up(film, frame):
        film.seek(frame)
        return count(np.asarray(film.convert("RGB"), int)[:150], (25, 70, 180), 70)

    with Image.open(clip) as film:
        assert film.n_frames > 15 and clip.stat().st_size < 8 * 10**6
        assert blue_high_up(film, 0) > 150 > 3 * blue_high_up(film, film.n_frames - 1)


@pytest.mark.long
def test_a_guest_plays_under_a_name_that_nobody_else_may_take_and_is_not_kept(launch):
    window = launch()
    for name in ("play-swivel", "person-0", "guest", "name", "letter-m", "done", "done"):
        window.idle()
        window.press(name)
    moves.make_person(window, "M")
    window.press("start")
    assert {"M", "M 2", "Pip"} < set(moves.look_at_secrets(window)["texts"])
    kept = Store(window.home).preferences
    assert names_in(Store(window.home)) == ["M 2"]
    assert "M" not in [player.name for player in kept.last_setups["swivel"].setup.players]


@pytest.mark.long
@pytest.mark.parametrize("gamepad", [False, True], ids=["keyboard", "gamepad"])
def test_an_evening_is_set_up_and_played_to_its_podium_without_the_pointer(launch, gamepad):
    window = launch(**({"program": GAMEPAD_HOST} if gamepad else {}))
    keys = Keys(window, gamepad)
    for name in (
        "play-tower",
        "more",
        "three-lives",
        "back",
        "back",
        "evening",
        "zigzag",
        "games-2",
        "start",
    ):
        keys.press(name)
    while (report := window.idle())["screen"] != "result":
        keys.give("confirm") if report["screen"] == "bet" else keys.reckless_tower_move()
    assert "folder" in keys.press("clip")["controls"]
    for name in ("back", "again", "next"):
        keys.press(name)
    while window.idle()["screen"] != "result":
        keys.swivel_move()
    assert keys.press("again")["screen"] == "podium" and keys.press("menu")["screen"] == "menu"

import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui.faces import ACCENT_COLOURS
from tests.games.tower.test_party import move, topple
from tests.shared import CASES, SAMPLES, names_in, wins
from tests.window.pixels import count, pixels
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.random_play import match_of

NAMES = ["Lou", "<red>", "{0}%s"]


def test_three_people_play_an_evening_through_a_kill_to_its_podium_and_the_records(launch):
    window = launch()
    window.press("evening")
    for name, animal in zip(NAMES, ("frog", "owl", "bear"), strict=True):
        moves.make_person(
            window, name, f"face-{animal}", "accent-turquoise" if name == "Lou" else "accent-brown"
        )
    for name in ("games-2", "more", "tower-quick", "back", "start"):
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


@pytest.mark.parametrize("gamepad", [False, True], ids=["keyboard", "gamepad"])
@pytest.mark.long
def test_a_person_a_game_and_the_records_are_renamed_and_deleted_without_the_pointer(launch, folder, gamepad):
    store = Store(shutil.copytree(SAMPLES / "data-folder-1", folder / "home"))
    window = launch(**({"program": GAMEPAD_HOST} if gamepad else {}))
    keys = Keys(window, gamepad)

    def press(*names):
        return [keys.press(name) for name in names][-1]["texts"]

    press("records", "tallies", "edit-0", "name", "letter-b", "done", "done")
    assert "B" in press("confirm") and wins(store, "tower") == {"B": 1}
    press("edit-0", "delete", "back", "delete")
    assert "B" not in press("confirm") and wins(store, "tower") == {}
    assert "None yet" in press("clear", "confirm")
    assert "A" in press("back", "back", "replays", "rename-2", "letter-a", "done")
    assert "A" not in press("delete-2", "confirm") and store.archive_size() == 4


def test_everyone_who_shares_a_partys_first_place_wins_it(launch, folder):
    saved = SavedGame(match := match_of("tower", "Zoé,Sam,Léo", "party"))
    # Zoé scores on the first tower, and Léo on the second.
    for _ in range(2):
        move(match, daring=False)
        topple(match)
    topple(match)
    saved.match.seek(len(saved.match.log) - 1)
    Store(folder / "home").autosave(replace(saved, free_undo=True))
    window = launch(size=(1280, 720))
    for name in ("continue-tower", "redo"):
        window.press(name)
    assert "Zoé and Léo share the win!" in window.idle("result")["texts"]
    window.wait(lambda report: [act == "CHEER" for act in report["acts"]] == [True, False, True])
    for name in ("watch", "last"):
        window.press(name)
    assert "Zoé and Léo share the win!" in window.idle("replay")["texts"]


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
def test_an_evening_is_set_up_and_played_to_its_podium_by_the_keyboard(launch):
    keys = Keys(window := launch(), gamepad=False)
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

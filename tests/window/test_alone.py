"""The puzzles, the ladder and the coach."""

import signal
import sys
from datetime import UTC, datetime, timedelta, timezone

import pytest

from game.engine.setup import HandMode, Player
from game.games.swivel.board import cell_name
from game.games.swivel.puzzles.position import moves_of
from game.modes.books import book
from game.modes.daily import daily_key
from game.storage.progress import Progress
from game.storage.store import Store
from game.ui.words import day_text
from tests.formats.test_puzzle_files import SWIVEL
from tests.shared import nearly_won, with_people
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.window import BRISK

ZOE = Player("Zoé", hand=HandMode.ASSISTED, face="owl", accent="pink", id="zoé")
# Not a child, so the review shows him his mistakes.
SAM = Player("Sam", face="bear", accent="slate", id="sam")
FAMILY = (ZOE, SAM)


def put(window, cell):
    window.click(window.idle()["cells"][cell])
    return window.idle()


def test_a_puzzle_of_each_game_a_rung_and_a_better_move(launch, folder):
    Store(folder / "home").autosave(nearly_won(SAM, 0))
    window = launch("puzzle", people=FAMILY)
    for name in ("puzzle-1", "roll"):
        window.press(name)
    (((_, column), (_, socket)),) = book("tower")[0].solution
    window.click(moves.bring_into_view(window, min(set(window.idle()["takeable"]) - {column})))
    assert "gap was too wide" in " ".join(window.idle("puzzle-result")["texts"])
    window.key("r")
    window.press("roll")
    window.click(moves.bring_into_view(window, column))
    window.click(window.idle()["seats"][str(socket)])
    assert window.idle("puzzle-result")["stars"] == 3

    for name in ("back", "game-swivel", "puzzle-1"):
        window.press(name)
    right = cell_name(moves_of(book("swivel")[0])[0].cell)
    assert put(window, cell_name(window.idle()["board"].index(None)))["stars"] == 0
    window.press("hint")
    assert put(window, right)["stars"] == 2
    window.press("back")
    assert window.idle("puzzles")["stars"][:2] == [2, 0]
    assert window.report["controls"]["daily"]["on"]
    for name in ("who", "person-1"):
        window.press(name)
    assert window.idle("puzzles")["stars"][0] == 0

    for name in ("back", "ladder", "rung-1"):
        window.press(name)
    assert not window.idle("ladder")["controls"]["start"]["on"]
    for name in ("rung-0", "start"):
        window.press(name)
    assert not {"undo", "hint"} & window.idle("swivel")["controls"].keys()
    for key in ("u", "t"):
        window.key(key)
    assert put(window, "d1")["screen"] == "result"

    for name in ("review", "mistakes", "mistake-0"):
        window.press(name)
    shown = window.idle("mistake")
    assert (shown["played"], shown["better"]) == ("green h1", "green d1")
    for name in ("find", "hint", "hint"):
        window.press(name)
    assert window.idle()["lines"] == 1
    failed = put(window, "h1")
    assert (failed["stars"], failed["lines"]) == (0, 0)
    window.press("retry")
    assert put(window, "d1")["stars"] == 3

    for name in ("back", "back", "back", "again"):
        window.press(name)
    assert "Play against Pip" in " ".join(window.idle("ladder")["texts"])
    progress = Store(window.home).progress
    assert (progress.of(SAM).rungs, progress.of(ZOE).rungs) == ({("swivel", "zigzag")}, set())
    assert progress.of(ZOE).stars == {book("tower")[0].id: 3, book("swivel")[0].id: 2}


def test_a_solution_that_was_shown_is_remembered_through_a_retry_and_a_restart(launch):
    right = cell_name(moves_of(book("swivel")[0])[0].cell)
    window = launch("puzzle", people=FAMILY, prefer=BRISK | {"solo_game": "swivel"})
    for name in ("puzzle-1", "hint", "hint", "hint"):
        window.press(name)
    window.idle()
    window.process.kill()
    window = launch("puzzle", prefer=None)
    window.press("puzzle-1")
    assert put(window, right)["stars"] == 1
    window.press("retry")
    assert put(window, right)["stars"] == 1
    for name in ("back", "who", "person-1", "puzzle-1"):
        window.press(name)
    assert put(window, right)["stars"] == 3


# A signal moves its clock on a day, by way of the time zone. Both zones are far from midnight.
A_DAY_ON = """
import os, signal, time
from game import cli

def move_on(*_):
    os.environ["TZ"] = os.environ["NEXT_TZ"]
    time.tzset()

signal.signal(signal.SIGUSR1, move_on)
cli.main()
"""


def test_a_list_left_open_gets_the_next_days_puzzle_and_keeps_the_streak(launch, folder):
    behind = max(1, (datetime.now(UTC).hour + 12) % 24)
    today = datetime.now(timezone(timedelta(hours=-behind))).date()
    with_people(folder / "home", ZOE).progress.add(ZOE, Progress({daily_key("swivel", today): 3}))
    zones = {"TZ": f"AAA{behind}", "NEXT_TZ": f"BBB{behind - 24}"}
    program = (sys.executable, "-c", A_DAY_ON)
    window = launch(
        "puzzle", people=FAMILY, prefer=BRISK | {"solo_game": "swivel"}, program=program, environment=zones
    )
    assert f"{day_text(today)} · 1 day so far" in window.idle("puzzles")["texts"]
    window.process.send_signal(signal.SIGUSR1)
    tomorrow = day_text(today + timedelta(days=1))
    window.wait(lambda report: f"{tomorrow} · 1 day so far" in report["texts"])
    for name in ("daily", "hint", "hint", "hint"):
        window.press(name)
    moves.follow_the_ghost_until(window, lambda report: report["screen"] != "puzzle")
    window.press("back")
    assert f"{tomorrow} · 2 days in a row" in window.idle("puzzles")["texts"]


@pytest.mark.long
def test_anyones_puzzle_opens_and_its_last_hint_leads_to_the_end(launch, folder):
    (folder / "mine.txt").write_text(f"title: Le défi de Zoé\n{SWIVEL}", encoding="utf-8")
    window = launch("puzzle", "mine.txt", "--lang", "fr")
    assert "Le défi de Zoé" in window.idle("puzzle")["texts"]
    for _ in range(3):
        window.press("hint")
    moves.follow_the_ghost_until(window, lambda report: report["screen"] != "puzzle")
    assert window.report["stars"] == 1


@pytest.mark.long
@pytest.mark.parametrize("gamepad", [False, True])
def test_all_of_it_works_without_the_pointer(launch, folder, gamepad):
    Store(folder / "home").autosave(nearly_won(SAM, 0))
    window = launch(people=FAMILY, **({"program": GAMEPAD_HOST} if gamepad else {}))
    keys = Keys(window, gamepad)
    for name in ("puzzles", "who", "person-0", "puzzle-1", "hint", "retry", "roll"):
        keys.press(name)
    keys.aim_at(book("tower")[0].solution[0][0][1])
    for _ in range(2):
        keys.give("confirm")
        window.idle()
    assert window.idle("puzzle-result")["stars"] == 2
    for name in ("back", "game-swivel", "daily", "leave", "puzzle-1"):
        keys.press(name)
    assert keys.swivel_move(cell_name(moves_of(book("swivel")[0])[0].cell))["stars"] == 3
    for name in ("next", "leave", "who", "person-1", "back", "ladder", "start"):
        keys.press(name)
    keys.swivel_move("d1")
    for name in ("review", "mistakes", "mistake-0", "better", "find"):
        keys.press(name)
    assert keys.swivel_move("d1")["stars"] == 3

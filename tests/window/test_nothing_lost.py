"""Saves and falls, through kills, a full disk and a thinking process that hangs."""

import json
import shutil
import signal
from pathlib import Path

import psutil
import pytest

from game.storage.store import Store
from tests.shared import CASES, SAMPLES, wins
from tools.drive import moves
from tools.drive.clock_host import CLOCK_HOST, Clock

UNSAVED = "Not saved yet: the disk is full or read-only, or a file is in use."


def before_the_fatal_pull(launch, folder, **options):
    """The window, and where to click."""
    (folder / "home").mkdir()
    shutil.copy(CASES / "save-fatal-pull.json", folder / "home" / "tower.json")
    window = launch(**options)
    window.press("continue-tower")
    return window, moves.bring_into_view(window, window.idle("tower")["storeys"][0][9])


@pytest.mark.parametrize(
    ("stop", "moment"),
    [(signal.SIGKILL, "Steady…"), (signal.SIGKILL, "It’s falling!"), (signal.SIGHUP, "Steady…")],
)
def test_stopping_the_program_is_no_way_out_of_a_fall(launch, folder, stop, moment):
    window, pixel = before_the_fatal_pull(launch, folder, prefer={"quality": "low"}, program=CLOCK_HOST)
    (clock := Clock(window)).stop()
    window.click(pixel)
    clock.step_until(lambda report: moment in report["texts"])
    window.process.send_signal(stop)
    window.process.wait(30)
    if (stop, moment) == (signal.SIGKILL, "Steady…"):
        again = launch()
        again.press("continue-tower")
        assert again.idle()["screen"] == "result"
    store = Store(window.home)
    assert wins(store, "tower") == {"Bob": 1} and not store.has_unfinished("tower")


def test_a_last_fall_that_is_undone_and_redone_is_crowned_and_explained_again(launch, folder):
    window, pixel = before_the_fatal_pull(launch, folder)
    window.click(pixel)
    tallest = window.idle("result")["poses"]
    window.press("undo")
    window.press("confirm")
    assert window.idle("tower")["poses"][6][2] > 240
    window.press("redo")
    report = window.idle("result")
    assert report["poses"][6] == pytest.approx(tallest[6], abs=0.1) and tallest[6][2] > 240
    assert window.press("why") and window.idle()["screen"] == "why"


def test_moves_made_on_a_full_disk_are_saved_once_there_is_room(launch):
    window = launch("swivel", "--players", "Zoé,cpu:easy", "--seed", "1")
    moves.swivel_move(window)
    # Where each draft is written: as a folder, it makes every write fail, even for root.
    (block := window.home / "draft.tmp").mkdir()
    report = moves.swivel_move(window)
    assert UNSAVED in report["texts"] and Store(window.home).unfinished("swivel").match.state.turn == 2
    for name in ("pause", "menu", "continue-swivel"):
        window.press(name)
    assert window.idle("swivel")["board"] == report["board"]
    window.press("pause")
    window.press("menu")
    block.rmdir()
    window.wait(lambda report: UNSAVED not in report["texts"])
    assert Store(window.home).unfinished("swivel").match.state.turn == 4


@pytest.mark.long
def test_a_thinking_process_that_hangs_is_replaced(launch):
    window = launch("swivel", "--players", "Zoé,cpu:easy", "--seed", "1")
    moves.swivel_move(window)
    (worker,) = (c for c in psutil.Process(window.process.pid).children() if "spawn_main" in str(c.cmdline()))
    worker.suspend()
    assert moves.swivel_move(window)["turn"] == 4 and not worker.is_running()


def test_a_released_data_folder_shows_its_games_and_records_and_plays_on(launch, folder):
    shutil.copytree(SAMPLES / "data-folder-1", folder / "home")
    window = launch(prefer=None)
    window.press("records")
    window.press("tallies")
    assert {"Sam", "Zoé", "Pip", "8 rings, 17 columns moved"} < set(window.idle("tallies")["texts"])
    for name in ("back", "back", "replays"):
        window.press(name)
    assert {"Unfinished", "Zoé wins!", "Sam wins!"} < set(window.idle("replays")["texts"])
    for name in ("game-4", "last", "export"):
        window.press(name)
    exported = Path(window.idle("message")["texts"][1])
    assert json.loads(exported.read_bytes())["winner"] == 1
    for name in ("back", "back", "game-2"):
        window.press(name)
    assert window.idle("swivel")["turn"] == 6
    assert window.key("z") and window.idle()["screen"] == "confirm"
    for name in ("back", "pause", "menu", "continue-tower"):
        window.press(name)
    assert moves.reckless_tower_move(window)["phase"] == "PLACE"

"""Leaving the window, under a real window manager."""

import subprocess
import sys
import time

import numpy as np
import pytest

from assets import asset
from game.storage.store import Store
from tools.drive import moves
from tools.drive.clock_host import CLOCK_HOST, Clock
from tools.drive.display import window_manager
from tools.drive.keys import GAMEPAD_HOST, Keys, work_pad
from tools.drive.recording import RATE, Recording
from tools.drive.window import centre, line

OTHER_WINDOW = """
from panda3d.core import load_prc_file_data
for setting in ("window-title other", "win-size 60 60", "win-origin 1200 640", "load-display p3tinydisplay",
                "audio-library-name null", "clock-mode limited", "clock-frame-rate 5"):
    load_prc_file_data("", setting)
from direct.showbase.ShowBase import ShowBase
base = ShowBase()
base.taskMgr.step()
print("open", flush=True)
base.run()
"""


@pytest.fixture
def display(display):
    command = [sys.executable, "-c", OTHER_WINDOW]
    with (
        window_manager(display),
        subprocess.Popen(command, env={"DISPLAY": display}, stdout=subprocess.PIPE) as other,
    ):
        assert b"open\n" in iter(other.stdout.readline, b"")
        yield display
        other.kill()


def activate_the_other(window):
    window.xdotool("search", "--name", "^other$", "windowactivate", "--sync")


def switch_away(window):
    """With a button still down, which is then let go."""
    activate_the_other(window)
    window.wait(lambda report: not report["focused"])
    window.xdotool("mouseup", 1)
    return window.idle()


def once_back(window):
    """The key means nothing. It is handled after whatever brought the focus back."""
    window.wait(lambda report: report["focused"] and not report["refocusing"])
    window.key("Pause")
    return window.idle()


def click_back(window, pixel):
    window.click(pixel)
    return once_back(window)


def test_switching_windows_cancels_swivels_gestures_and_the_click_back_is_no_move(launch):
    window = launch("swivel", "--players", "Zoé,Sam", "--seed", "12")
    start = moves.look_at_secrets(window)
    cell = start["cells"]["b2"]
    gestures = (line(start["token"], cell, 5), [cell, cell], [centre(start["controls"]["pause"]["rect"])] * 2)
    for path in gestures:
        window.hold(path)
        for report in (switch_away(window), click_back(window, cell)):
            assert [report[key] for key in ("screen", "board", "token")] == [
                "swivel",
                [None] * 64,
                start["token"],
            ]

    while (report := moves.swivel_move(window))["phase"] != "TURN":
        pass
    window.hold(moves.tier_arc(report, 80))
    assert window.idle()["angle"] < -1
    after = switch_away(window)
    assert (after["phase"], after["angle"], after["board"]) == ("TURN", 0, report["board"])


@pytest.mark.long
def test_the_click_back_is_no_move_in_slow_frames_and_the_next_click_is_one(launch):
    window = launch("swivel", "--players", "Zoé,Sam", "--seed", "12", program=CLOCK_HOST)
    cell = moves.look_at_secrets(window)["cells"]["b2"]
    switch_away(window)
    with Clock(window).slowed(0.5):
        assert click_back(window, cell)["turn"] == 0
        window.click(cell)
        assert window.idle()["turn"] == 1


def test_the_click_back_is_no_move_however_late_the_window_manager_passes_it_on(launch):
    window = launch("swivel", "--players", "Zoé,Sam", "--seed", "12")
    cell = moves.look_at_secrets(window)["cells"]["b2"]
    switch_away(window)
    window.move(cell)
    window.xdotool("windowactivate", "--sync", window.id)
    window.wait(lambda report: report["focused"] and not report["refocusing"])
    assert click_back(window, cell)["turn"] == 0
    window.click(cell)
    assert window.idle()["turn"] == 1


@pytest.mark.parametrize("dragging", [False, True])
def test_leaving_and_clicking_back_within_one_frame_is_no_move(launch, dragging):
    window = launch("swivel", "--players", "Zoé,Sam", "--seed", "12")
    start = moves.look_at_secrets(window)
    cell = start["cells"]["b2"]
    window.hold(line(start["token"], cell, 5)) if dragging else window.move(cell)
    with window.stalled():
        activate_the_other(window)
        window.xdotool("mouseup", 1, "click", 1)
        while window.xdotool("getactivewindow").strip() != window.id:
            pass
    # Once the pointer is seen to have moved, so have the events before it.
    window.move((2, 2))
    assert once_back(window)["turn"] == 0


def test_pressing_and_leaving_within_one_frame_does_not_take_the_focus_back(launch):
    window = launch("swivel", "--players", "Zoé,Sam", "--seed", "12")
    cell = moves.look_at_secrets(window)["cells"]["b2"]
    window.move(cell)
    with window.stalled():
        window.xdotool("mousedown", 1)
        activate_the_other(window)
    window.xdotool("mouseup", 1)
    for corner in ((2, 2), (4, 4), (6, 6)):
        window.move(corner)
    assert window.xdotool("getactivewindow").strip() != window.id
    assert click_back(window, cell)["turn"] == 0


@pytest.mark.long
def test_a_pad_does_nothing_while_another_window_is_in_front(launch):
    window = launch("swivel", "--players", "Zoé,cpu:easy", "--seed", "1", program=GAMEPAD_HOST)
    pad = Keys(window, gamepad=True)
    pad.give("right")
    start = window.idle()
    work_pad(window, "axis 2 32767")
    window.wait(lambda report: report["camera"] != start["camera"])
    # The stick is let go with the focus, or the camera would never rest.
    switch_away(window)
    work_pad(window, "axis 2 0", "button 0 1", "button 0 0")
    window.xdotool("windowactivate", "--sync", window.id)
    assert once_back(window)["turn"] == 0
    pad.give("confirm")
    assert window.idle()["turn"] == 2


def test_switching_windows_with_a_column_over_the_edge_does_not_take_it(launch):
    window = launch("tower", "--seed", "3")
    window.press("roll")
    report = window.idle()
    column = moves.front_column(report, report["loose"])
    window.hold(moves.outward(report, column, 52), pause=0.05)
    report = switch_away(window)
    assert (report["phase"], report["displaced"], report["tests_left"]) == ("PULL", column, 3)
    assert click_back(window, report["columns"][str(column)])["phase"] == "PULL"


def falls_silent(recording):
    """For longer than any pause in the music."""
    samples = recording.samples()
    return np.any(samples) and not np.any(samples[-RATE // 2 :])


def test_a_minimised_game_between_computers_waits_in_silence(launch, tmp_path):
    recording = Recording(tmp_path / "sound")
    window = launch(prefer={"quality": "low"}, environment=recording.environment)
    for name in ("play-swivel", "person-0", "boulon", "start"):
        window.press(name)

    def actions():
        saved = Store(window.home).unfinished("swivel")
        return len(saved.match.log) if saved else 0

    window.wait(lambda _: actions() > 3)
    window.xdotool("windowminimize", "--sync", window.id)
    window.wait(lambda _: falls_silent(recording))
    start, before = time.monotonic(), actions()
    recording.wait_until(start + 3)
    assert actions() == before
    assert np.any(recording.samples(end=start)) and not np.any(recording.samples(start))
    window.xdotool("windowactivate", "--sync", window.id)
    window.wait(lambda _: actions() > before)
    back = time.monotonic()
    recording.wait_until(back + 1.5)
    assert (
        recording.find(asset("music", "evening.ogg"), 0, start)
        and np.mean(recording.samples(back + 1) != 0) > 0.9
    )

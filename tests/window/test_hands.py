import math

import numpy as np
import pytest

from game.games.tower.pieces import Colour, colour_of
from game.games.tower.rules import Grip, Roll, Topple
from game.storage.exchange import open_game
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui.tower.marks import STILL_WAVER
from game.ui.tower.pictures import COLUMN_PAINTS
from tests.shared import SAMPLES
from tests.window.pixels import count
from tools.drive import moves
from tools.drive.clock_host import CLOCK_HOST, Clock
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.random_play import match_of
from tools.drive.window import BRISK, line

GREEN = (77, 255, 77)


@pytest.fixture
def rolled(launch):
    window = launch("tower", "--players", "Zoé,Sam", "--seed", "3")
    window.press("roll")
    return window


def from_axis(report, column):
    return math.hypot(*report["poses"][12 + column][:2])


def step_until_the_circle_turns_green(window, clock):
    def green():
        return count(np.asarray(window.picture(settled=False).convert("RGB"), int)[:, 230:560], GREEN)

    clock.step_until(lambda _: green() < 20)
    clock.step_until(lambda _: green() > 60)


def test_a_column_is_let_go_half_way_pushed_back_and_dragged_out(rolled):
    report = rolled.idle()
    column = moves.front_column(report, report["loose"])
    rolled.hold(moves.outward(report, column, 26), pause=0.06)
    rolled.let_go()
    report = rolled.idle()
    assert report["displaced"] == column
    assert 50 < from_axis(report, column) < 66

    rolled.press("push-back")
    report = rolled.idle()
    assert (report["displaced"], report["tests_left"]) == (None, 2)
    assert from_axis(report, column) == pytest.approx(48, abs=1.5)

    rolled.hold(moves.outward(report, column, 110))
    rolled.let_go()
    assert rolled.idle()["phase"] == "PLACE"


def test_a_rough_drag_that_leaves_the_window_topples_the_tower(launch):
    window = launch("tower", "--players", "Zoé,Sam", "--seed", "3")
    for _ in range(6):
        window.press("roll")
        report = window.idle()
        column = moves.front_column(report, [c for c in report["takeable"] if 10 <= c < 30])
        x, y = report["columns"][str(column)]
        window.hold(line((x, y), (x + 400, y - 180), 20), pause=0.04)
        window.let_go()
        if (report := window.idle())["screen"] == "result":
            break
        while report["phase"] in ("PULL", "PLACE"):
            report = moves.reckless_tower_move(window)
    assert len(report["rounds"]) == 1


def test_a_tap_costs_a_test_and_pulls_nothing(rolled):
    report = rolled.idle()
    column = moves.front_column(report, report["loose"])
    for left in (2, 1, 0, 0):
        rolled.click(report["columns"][str(column)], button=3)
        after = rolled.idle()
        assert (after["tests_left"], after["storeys"]) == (left, report["storeys"])
    assert after["felt"] == {str(column): True}
    assert "You have no taps left this turn." in after["texts"]


def test_a_double_click_makes_one_move_and_a_wrong_column_says_why(rolled):
    report = rolled.idle()
    rolled.click(
        next(at for column, at in report["columns"].items() if int(column) not in report["takeable"])
    )
    assert any(text.startswith("Not that one") for text in rolled.idle()["texts"])

    rolled.move(report["columns"][str(moves.front_column(report, report["loose"]))])
    rolled.send("click", "--repeat", 2, "--delay", 60, 1, releases=2)
    report = rolled.idle()
    assert report["phase"] == "PLACE"
    rolled.move(report["seats"]["7"])
    rolled.send("click", "--repeat", 2, "--delay", 60, 1, releases=2)
    assert (rolled.idle()["phase"], rolled.report["turn"]) == ("ROLL", 1)


@pytest.mark.long
def test_a_double_click_is_one_click_though_a_slow_frame_parts_its_halves(launch):
    window = launch("swivel", "--players", "Zoé,cpu:easy", "--seed", "1", program=CLOCK_HOST)
    # From above, the board reaches as far up the screen as Pause's first button.
    window.press("flat-view")
    cells = window.idle("swivel")["cells"].values()
    window.press("pause")
    # Where Carry on covers the board, so that a second click would play a token.
    x, y, width, height = window.idle("pause")["controls"]["back"]["rect"]
    nearest = min(cells, key=lambda at: math.dist(at, (x + width / 2, y + height / 2)))
    window.move(pixel := np.clip(nearest, (x + 3, y + 3), (x + width - 3, y + height - 3)).tolist())
    with Clock(window).slowed(1.0):
        # A slow frame has just begun, and ends between the two.
        window.send("sleep", 0.9, "click", "--repeat", 2, "--delay", 200, 1, releases=2)
    assert window.idle("swivel")["turn"] == 0
    window.click(pixel)
    assert window.idle()["turn"] == 2


def test_after_a_resize_every_column_is_where_it_is_drawn(rolled):
    report = rolled.resize(980, 420)
    picture = rolled.picture().convert("RGB")

    def hue(colour):
        return [value / max(colour) for value in colour]

    in_front = [int(c) for c in report["columns"] if report["poses"][12 + int(c)][1] < -40]
    assert len(in_front) == 12
    for column in in_front:
        x, y = report["columns"][str(column)]
        seen = hue(picture.getpixel((round(x), round(y) - 11)))
        likest = min(list(COLUMN_PAINTS)[:5], key=lambda c: math.dist(hue(COLUMN_PAINTS[c].colour), seen))
        assert likest is colour_of(column)
    for column, pixel in report["columns"].items():
        if int(column) in report["takeable"]:
            rolled.move(pixel)
            assert rolled.idle()["cursor"] == int(column)
        else:
            rolled.click(pixel)
    assert rolled.idle()["storeys"] == report["storeys"]


def test_a_double_press_rolls_and_does_no_more(launch):
    window = launch("tower", "--seed", "3", prefer={})
    window.send("key", "--delay", 0, "Return", "space", releases=2)
    assert window.idle()["phase"] == "PULL"


@pytest.mark.long
def test_the_manual_hand_is_steered_by_keys(launch):
    window = launch()
    for name in ("play-tower", "person-0", "person-1", "guest", "hand-manual", "done", "person-0", "start"):
        window.press(name)
    window.key("Return")
    window.idle()
    window.key("Return")
    window.xdotool("keydown", "Down")
    window.wait(
        lambda report: (
            any(text.startswith("Carry it") for text in report["texts"]) or "again" in report["controls"]
        )
    )
    window.send("keyup", "Down")
    window.key("Return")
    assert window.idle()["turn"] == 1


@pytest.mark.long
def test_quitting_in_mid_pull_lets_go_and_continue_finds_the_same_tower(rolled, launch):
    report = rolled.idle()
    column = moves.front_column(report, report["loose"])
    rolled.hold(moves.outward(report, column, 26), pause=0.06)
    rolled.process.terminate()
    assert rolled.process.wait(30) == 0
    rolled.xdotool("mouseup", 1)
    assert Store(rolled.home).unfinished("tower").match.state.gripped == column

    second = launch()
    second.press("continue-tower")
    resumed = second.idle("tower")
    assert (resumed["roll"], resumed["displaced"]) == (report["roll"], column)
    assert resumed["die"] == report["roll"] != "black"
    assert str(column) in resumed["columns"]
    assert from_axis(resumed, column) > 50
    second.process.kill()

    third = launch()
    third.press("continue-tower")
    assert third.idle("tower")["poses"] == resumed["poses"]


def test_a_game_resumed_just_after_a_fall_says_so(launch, folder):
    saved = open_game(next((SAMPLES / "data-folder-1" / "games").glob("*-79258c1dfce169d6-*.json")))
    length = 1 + [entry.action for entry in saved.match.log].index(Topple())
    Store(folder / "home").autosave(saved.taken_up(length))
    window = launch()
    window.press("continue-tower")
    window.idle("bet")
    window.press("back")
    assert "The tower fell on Zoé’s turn." in window.idle("tower")["texts"]


def test_enter_after_the_pointer_plays_only_what_is_shown(launch):
    window = launch("swivel", "--players", "A,cpu:easy", "--seed", "1")
    report = window.idle("swivel")
    assert report["phase"] == "PLACE"
    window.key("Return")
    assert not any(window.idle()["board"])
    window.move(report["cells"]["b1"])
    window.key("Return")
    assert window.idle()["board"][1] == report["hand"]


@pytest.mark.parametrize("sensitivity", [1.0, 0.5])
@pytest.mark.long
def test_a_front_column_of_the_bottom_storey_comes_out_before_the_screen_ends(launch, folder, sensitivity):
    match = match_of("tower", seed=3)
    match.play(Roll(Colour.BLACK))
    Store(folder / "home").autosave(SavedGame(match))
    window = launch(prefer=BRISK | {"pull_sensitivity": sensitivity}, size=(1280, 720))
    window.press("continue-tower")
    report = window.idle("tower")
    x, y = report["columns"]["7"]
    # Taken low down, where there is least room.
    window.hold(line((x, y + 25), (x - (718 - y - 25) * 0.32, 718), 25), pause=0.02)
    window.wait(lambda report: "Choose a free seat on the top ring." in report["texts"])


def test_the_column_in_hand_is_dragged_to_a_seat(rolled):
    report = moves.reckless_tower_move(rolled)
    rolled.hold(line(report["hand_at"], report["seats"]["7"], 5))
    rolled.let_go()
    assert rolled.idle()["storeys"][-1][7] is not None


def test_the_drawn_token_is_dragged_to_a_cell_and_the_camera_stays(launch):
    window = launch("swivel", "--players", "A,cpu:easy", "--seed", "1")
    start = window.idle("swivel")
    window.hold(line(start["token"], (400, 20), 4))
    window.let_go()
    assert (window.idle()["token"], window.report["turn"]) == (start["token"], 0)
    window.hold(line(start["token"], start["cells"]["f6"], 6))
    assert math.dist(window.idle()["token"], start["cells"]["f6"]) < 2
    window.let_go()
    assert (window.idle()["board"][45], window.report["camera"]) == (start["hand"], start["camera"])


def test_a_trackpads_swipe_zooms_a_little_and_a_button_puts_the_view_back(rolled):
    start = rolled.idle()["camera"]
    rolled.move((400, 200))
    swipe = [word for button in (6, 4, 4) * 4 for word in ("click", "--delay", 0, button)]
    # In one frame, since on a busy machine the notches could come far enough apart to be a wheel's.
    with rolled.stalled():
        rolled.xdotool(*swipe)
    rolled.key("Pause")
    yaw, _, zoom = rolled.idle()["camera"]
    assert yaw == start[0] and 1.1 < zoom < 2
    rolled.hold(line((300, 30), (420, 400), 4))
    rolled.let_go()
    assert rolled.idle()["camera"][1] == pytest.approx(math.radians(50))
    moves.move_camera(rolled, "reset-view")
    assert rolled.idle()["camera"] == pytest.approx(start)


@pytest.mark.long
def test_a_stall_of_two_seconds_in_mid_pull_topples_nothing(launch):
    window = launch("tower", "--seed", "3", "--rule", "quick", program=CLOCK_HOST)
    window.press("roll")
    pixel = moves.bring_into_view(window, window.idle()["loose"][-1])
    with (clock := Clock(window)).stopped():
        window.move(pixel)
        step_until_the_circle_turns_green(window, clock)
        window.click(pixel)
        clock.step_until(lambda report: "Steady…" in report["texts"])
        assert clock.step(2.0)["active"]
    assert window.idle()["phase"] == "PLACE"


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
@pytest.mark.long
def test_a_pull_is_as_steady_as_the_circle_showed(launch, device):
    window = launch("tower", "--seed", "3", program=GAMEPAD_HOST)
    keys, clock, wavers = Keys(window, gamepad=True), Clock(window), []
    window.press("roll")
    for later in (0, 7):
        report = window.idle()
        pixel = report["columns"][str(moves.front_column(report, report["loose"]))]
        with clock.stopped():
            window.move(pixel) if device == "mouse" else keys.give("up")
            step_until_the_circle_turns_green(window, clock)
            for _ in range(later):
                clock.step()
            window.click(pixel) if device == "mouse" else keys.give("confirm")
        assert window.idle()["phase"] == "PLACE"
        log = Store(window.home).unfinished("tower").match.log
        wavers += [entry.outcome["waver"] for entry in log if isinstance(entry.action, Grip)][-1:]
        window.key("u")
    assert wavers[0] < STILL_WAVER and wavers[1] > 0.75

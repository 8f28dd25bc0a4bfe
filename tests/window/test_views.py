"""The camera's buttons, and each game's flat view."""

import math

import numpy as np
import pytest

from game.engine.setup import HandMode, Player
from game.games.swivel.board import CELL_BY_NAME
from game.games.swivel.rules import Token
from game.games.tower.pieces import colour_of
from game.ui.geometry import Rect
from game.ui.room.models import BEECH
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.tower.marks import STILL
from game.ui.tower.pictures import COLUMN_PAINTS
from tests.window.pixels import count, pixels
from tests.window.test_swivel_table import game_of, resumed
from tools.drive import moves
from tools.drive.clock_host import CLOCK_HOST, Clock
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.window import BRISK, line

SWIVEL = ("swivel", "--players", "Zoé,cpu:easy", "--seed", "1")
TOWER = ("tower", "--players", "Zoé,Sam", "--seed", "3")


def test_the_cameras_buttons_stay_folded_until_asked_for_and_step_back_to_square(launch):
    window = launch(*SWIVEL)
    assert "orbit-left" not in moves.look_at_secrets(window)["controls"]
    window.hold(line((300, 20), (325, 20), 4))
    window.let_go()
    assert math.remainder(window.idle()["camera"][0], math.pi / 6) != pytest.approx(0, abs=0.01)
    moves.move_camera(window, "orbit-right")
    assert math.remainder(window.idle()["camera"][0], math.pi / 6) == pytest.approx(0)
    window.press("hint")
    assert "orbit-left" in window.idle("hint")["controls"]
    window.press("camera")
    assert "orbit-left" not in window.idle()["controls"]


def assert_flat_board_is_shown(window):
    """Each token is where its coordinates cross."""
    report = window.idle()
    labels, picture = report["coordinates"], pixels(window)
    for (file, rank), cell in CELL_BY_NAME.items():
        x, y = round(labels[file][0]), round(labels[rank][1])
        assert report["cells"][file + rank] == pytest.approx((x, y), abs=2)
        patch = picture[y - 12 : y + 12, x - 12 : x + 12]
        for token in (Token.ORANGE, Token.GREEN):
            seen = count(patch, np.multiply(TOKEN_PAINTS[token].colour, 255), 60) > 40
            assert seen == (report["board"][cell] == token), file + rank


def test_swivel_is_played_flat_by_pointer_and_its_hint_and_replay_stay_flat(launch, folder):
    saved = game_of("orange g6, orange h6, orange c6, green c4, drawn: wild")
    window = resumed(launch, folder, saved, size=(800, 600))
    window.press("flat-view")
    assert_flat_board_is_shown(window)
    camera = window.report["camera"]
    window.hold(line((400, 20), (500, 40), 4))
    window.let_go()
    window.hold(moves.tier_arc(window.idle(), 80))
    assert window.idle()["lines"] and window.report["camera"] == camera
    window.let_go()
    report = window.idle()
    assert report["board"][CELL_BY_NAME["f6"]] == "orange"
    window.hold(line(report["token"], report["cells"]["a8"], 6))
    window.let_go()
    assert window.idle()["board"][CELL_BY_NAME["a8"]] == "wild"
    assert_flat_board_is_shown(window)
    window.press("hint")
    window.press("show")
    assert window.idle("hint")["flat"]
    window.press("back")
    while window.idle()["screen"] == "swivel":
        moves.swivel_move(window)
    # The end is seen in perspective, with the pawns.
    assert window.idle("result")["cells"]["a1"][0] < window.report["cells"]["a8"][0] - 5
    window.press("watch")
    assert window.idle("replay")["flat"]


@pytest.mark.parametrize("gamepad", [False, True])
def test_swivel_is_played_flat_without_the_pointer(launch, folder, gamepad):
    options = {"program": GAMEPAD_HOST} if gamepad else {}
    window = resumed(launch, folder, game_of("orange g6, drawn: green"), size=(800, 600), **options)
    # The arrows must follow the flat board, and not the side from which it was last seen.
    moves.move_camera(window, *["orbit-right"] * 3)
    keys, usual = Keys(window, gamepad), window.idle()["cells"]
    keys.give("flat")
    assert keys.swivel_move("b7")["board"][CELL_BY_NAME["b7"]] == "green"
    assert_flat_board_is_shown(window)
    keys.give("flat")
    assert not window.idle()["flat"] and window.report["cells"]["a1"] == pytest.approx(usual["a1"], abs=15)


def assert_plan_is_shown(window):
    """Each seat of each ring has its column's colour, or is bare wood."""
    report, picture = window.idle(), pixels(window)
    rings, seated = report["rings"], {}
    for column, (x, y) in report["columns"].items():
        storey = min(range(len(rings)), key=lambda storey: math.dist(rings[storey], (x, y)))
        angle = math.atan2(rings[storey][1] - y, x - rings[storey][0])
        seated[storey, round(angle / math.tau * 10) % 10] = int(column)
        patch = picture[round(y) - 6 : round(y) + 7, round(x) - 6 : round(x) + 7]
        paint = COLUMN_PAINTS[colour_of(int(column))]
        assert count(patch, np.multiply(paint.colour, 255), 130) > 8, column
        assert count(patch, np.multiply(paint.ink, 255), 130) > 3, column
    assert [[seated.get((storey, seat)) for seat in range(10)] for storey in range(len(rings))] == report[
        "storeys"
    ]


def plan_is_up(window):
    """Lit wood is never of one flat colour."""
    picture = np.asarray(window.picture(settled=False).convert("RGB"), int)
    return count(picture, np.multiply(BEECH, 255), 3) > 3000


def outward_on_plan(report, column, pixels):
    start = np.array(report["columns"][str(column)])
    way = start - report["rings"][moves.storey_and_socket(report, column)[0]]
    return line(start, start + way * pixels / np.linalg.norm(way), pixels // 2)


def test_the_tower_is_tapped_pulled_and_built_on_its_plan_which_tells_only_what_was_felt(launch):
    window = launch(*TOWER, size=(800, 600))
    window.press("flat-view")
    window.press("roll")
    assert_plan_is_shown(window)
    report = window.idle()
    column = report["loose"][0]
    assert report["marked"] == {"loose": [], "firm": []}
    before = pixels(window, report["columns"][str(column)], (30, 30))
    window.click(report["columns"][str(column)], button=3)
    window.move((2, 2))
    assert window.idle()["marked"] == {"loose": [column], "firm": []}
    mint = (89, 255, 217)
    assert count(before, mint) == 0 < count(pixels(window, report["columns"][str(column)], (30, 30)), mint)

    window.click(report["columns"][str(column)])
    report = window.idle()
    window.hold(line(report["hand_at"], report["seats"]["7"], 5))
    window.let_go()
    assert window.idle()["storeys"][-1][7] == column
    window.press("roll")
    assert_plan_is_shown(window)

    # A drag goes by the plan, wherever the last pull left the camera, and is watched in 3D.
    report = window.idle()
    column = report["loose"][-1]
    window.hold(outward_on_plan(report, column, 20))
    assert not any(text.startswith("Pull out") for text in window.report["texts"])
    window.slide(outward_on_plan(report, column, 150)[10:])
    window.let_go()
    assert window.idle()["phase"] == "PLACE" and window.report["flat"]


def test_the_plan_shows_the_waver_and_gives_way_to_the_tower_while_a_column_moves(launch):
    window = launch(*TOWER, program=CLOCK_HOST)
    window.press("flat-view")
    window.press("roll")
    report, clock = window.idle(), Clock(window)
    x, y = map(round, report["columns"][str(report["loose"][0])])

    def seen(colour):
        picture = np.asarray(window.picture(settled=False).convert("RGB"), int)
        return count(picture[y - 45 : y + 45, x - 45 : x + 45], np.multiply(colour, 255), 12)

    window.move((x, y))
    clock.stop()
    clock.step_until(lambda _: seen(STILL) == 0)
    clock.step_until(lambda _: seen(STILL) > 20)
    assert plan_is_up(window)
    window.send("click", 1)
    clock.step_until(lambda _: not plan_is_up(window))


@pytest.mark.parametrize("gamepad", [False, True])
def test_the_tower_is_played_on_its_plan_without_the_pointer(launch, gamepad):
    window = launch(*TOWER, **({"program": GAMEPAD_HOST} if gamepad else {}))
    keys = Keys(window, gamepad)
    keys.give("flat")
    report = keys.press("roll")
    keys.aim_at(column := report["loose"][0])
    keys.give("test")
    assert window.idle()["marked"]["loose"] == [column]
    keys.give("confirm")
    seats = window.idle()["seats"]
    for command in (*["up"] * 5, "confirm"):
        keys.give(command)
    seat = window.idle()["storeys"][-1].index(column)
    assert seats[str(seat)][1] == pytest.approx(min(y for _, y in seats.values()))


def test_a_manual_hand_chooses_on_the_plan_and_steers_in_3d(launch):
    window = launch(*TOWER, people=(Player("Zoé", hand=HandMode.MANUAL, id="zoé"),))
    window.press("flat-view")
    window.press("roll")
    report = window.idle()
    x, y = report["columns"][str(report["loose"][-1])]
    window.click((x, y))
    window.slide(line((x, y), (x, y + 170), 60))
    window.wait(lambda report: any(text.startswith("Carry it") for text in report["texts"]))
    assert not plan_is_up(window)


def test_the_towers_lesson_leaves_the_plan_only_to_teach_the_camera(launch):
    window = launch()
    window.press("learn-tower")
    window.press("flat-view")
    flat = 0
    while (report := window.idle())["screen"] != "lesson-done":
        flat += report["flat"]
        moves.follow_the_ghost(window)
        if "look" in report["controls"]:
            assert not report["flat"]
            window.press("flat-view")
    assert flat >= 10


def test_twelve_storeys_fit_a_small_window_with_large_text(launch, folder):
    rings = [".".join(("RBYGW" * 2)[storey % 5 :][:5]) + "." for storey in range(11)] + ["." * 10]
    storeys = "".join(f"storey: {ring}\n" for ring in rings)
    (folder / "tall.txt").write_text(f"game: tower\npuzzle: 1 move\n{storeys}rolls: red\npull: 11 0 to 0\n")
    prefer = BRISK | {"text_size": 1.5, "language": "fr"}
    window = launch("puzzle", "tall.txt", size=(800, 600), prefer=prefer)
    window.press("flat-view")
    window.press("roll")
    assert_plan_is_shown(window)
    report = window.report
    assert len(report["rings"]) == 12 and not report["faults"]
    covers = [*report["panels"], *(control["rect"] for control in report["controls"].values())]
    assert not any(Rect(*rect).inset(-8).holds(at) for rect in covers for at in report["columns"].values())


def test_a_fall_is_seen_in_3d_and_its_replay_keeps_to_the_plan_until_then(launch):
    window = launch(*TOWER, "--rule", "quick", size=(800, 600))
    window.press("flat-view")
    while window.idle()["screen"] == "tower":
        assert window.report["flat"]
        moves.reckless_tower_move(window)
    assert not plan_is_up(window)
    window.press("watch")
    assert_plan_is_shown(window)
    window.press("last")
    assert not window.idle()["flat"] and not plan_is_up(window)
    window.press("previous")
    assert_plan_is_shown(window)


def test_a_column_that_is_in_sight_by_less_than_a_pixel_is_not_offered_for_a_click(launch):
    """With this seed, two steps round, a white column covers all but the very middle of a green one."""
    prefer = BRISK | {"text_size": 1.5, "language": "fr"}
    window = launch("tower", "--rule", "quick", "--seed", "4904647981861672488", prefer=prefer)
    window.press("roll")
    assert moves.reckless_tower_move(window)["phase"] == "PLACE"

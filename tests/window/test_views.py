"""The camera's buttons, and each game's flat view."""

import math

import numpy as np
import pytest

from game.games.swivel.board import CELL_BY_NAME
from game.games.swivel.rules import Token
from game.ui.swivel.paints import TOKEN_PAINTS
from tests.window.pixels import count, pixels
from tests.window.test_swivel_table import game_of, resumed
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.window import line

SWIVEL = ("swivel", "--players", "Zoé,cpu:easy", "--seed", "1")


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

"""The camera's buttons, and each game's flat view."""

import math

import pytest

from tools.drive import moves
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

"""What can be seen of Swivel's board, and what a turning tier sweeps through."""

import itertools
import math
from types import SimpleNamespace

import numpy as np
import pytest

from game.games.swivel import rules
from game.games.swivel.board import CELL_BY_NAME, CELLS, LINES, Tier, Way
from game.ui.geometry import Rect
from game.ui.render.orbit import FRONT, Orbit
from game.ui.render.spatial import UP, around, rotate, spin
from game.ui.room.models import TOKEN_HEIGHT, TOKEN_RADIUS
from game.ui.swivel.flat import IN_VIEW, coordinates_in
from game.ui.swivel.presenter import _ghost_gesture
from game.ui.swivel.scene import SUBJECT, VIEWPOINT
from game.ui.swivel.shapes import CENTRES, HEIGHTS, HOLLOW_RADIUS, STEP_MM, TIERS, half_width, pick
from game.ui.swivel.turning import swing, tier_offsets

RIM = np.linspace(0, math.tau, 24, endpoint=False)


def camera(overhead=None):
    orbit = Orbit()
    orbit.window, orbit.frame, orbit.subject = (1280, 720), Rect(340, 90, 810, 610), SUBJECT
    orbit.reset(VIEWPOINT)
    orbit.overhead = overhead
    return orbit


def hidden(points, eye, own_cell):
    """For each point, whether a tier, or a token on any other cell, is between it and the eye."""
    towards = (eye - points) / (eye - points)[:, 2:]
    path = points[:, None] + towards[:, None] * np.arange(0.25, 22, 0.5)[:, None]
    reach, height = np.abs(path[..., :2]).max(axis=2), path[..., 2]
    blocked = np.any([(reach < half_width(tier)) & (height < HEIGHTS[tier]) for tier in Tier], axis=0)
    apart = path[:, :, None] - np.delete(CENTRES, own_cell, axis=0)
    tokens = (np.hypot(apart[..., 0], apart[..., 1]) < TOKEN_RADIUS) & (apart[..., 2] < TOKEN_HEIGHT)
    return (blocked | tokens.any(axis=2)).any(axis=1)


@pytest.mark.parametrize("steps", range(3))
def test_on_a_full_board_no_tokens_face_is_hidden_and_little_of_any_hollow(steps):
    orbit = camera()
    orbit.step_round(steps)
    orbit.update(math.inf)
    # Rings of equal area.
    hollow = around(HOLLOW_RADIUS * np.sqrt(np.linspace(0.1, 0.9, 5))[:, None], RIM).reshape(-1, 3)
    for cell in CELLS:
        face = CENTRES[cell] + around(0.85 * TOKEN_RADIUS, RIM, TOKEN_HEIGHT)
        assert not hidden(face, orbit.eye, cell).any()
        assert hidden(CENTRES[cell] + hollow, orbit.eye, cell).mean() < 0.15


def test_the_view_starts_square_and_the_buttons_reach_the_next_side_squarely():
    orbit = camera()
    assert orbit.yaw == pytest.approx(FRONT)
    orbit.turn(0.1, 0)
    for _ in range(3):
        orbit.step_round(1)
    assert orbit.yaw == pytest.approx(FRONT + math.pi / 2)


@pytest.mark.parametrize("turning", [Tier.TOP, Tier.MIDDLE])
@pytest.mark.parametrize("house_rules", [(), (rules.MIDDLE_CARRIES_TOP,)])
def test_a_turning_tier_passes_through_no_token_and_no_tier(turning, house_rules):
    view = rules.Public(rules=frozenset(house_rules), turns=None, first=0, board=(None,) * len(CELLS))
    for angle in np.radians(np.arange(-90, 90.1, 0.5)):
        offsets = tier_offsets(view, turning, angle)
        for lower, upper in itertools.combinations(Tier, 2):
            turned, raised = np.subtract(offsets[lower], offsets[upper])
            # The lower tier's tokens, as the upper one sees them.
            tokens = rotate(spin(UP, turned), CENTRES[[tier is lower for tier in TIERS]])
            outside = np.maximum(np.abs(tokens[:, :2]) - half_width(upper), 0)
            headroom = HEIGHTS[upper] - STEP_MM - (HEIGHTS[lower] + raised)
            assert headroom > -1e-9
            assert headroom > 1.1 * TOKEN_HEIGHT or np.linalg.norm(outside, axis=1).min() > TOKEN_RADIUS


@pytest.mark.parametrize(
    ("start", "end"), [(math.pi / 2, 0), (-0.6, 0), (0.01, 0), (0, 0), (0, -math.pi / 2)]
)
def test_a_swing_goes_one_way_without_a_jump(start, end):
    angles = [swing(start, end, share) for share in np.linspace(0, 1, 101)]
    steps = np.diff(angles) * np.sign(end - start)
    assert (angles[0], angles[-1]) == pytest.approx((start, end))
    assert steps.min() >= -1e-12 and steps.max() < 0.05


def test_from_overhead_lines_are_straight_and_coordinates_line_up_however_the_camera_was_left():
    orbit = camera()
    orbit.turn(2.2, 0.2)
    orbit.magnify(1.2)
    orbit.overhead = IN_VIEW
    orbit.update(math.inf)
    pixels, labels = orbit.project(CENTRES), coordinates_in(orbit.frame)
    for line in LINES:
        assert np.abs(np.diff(pixels[list(line)], 2, axis=0)).max() < 1
    for (file, rank), cell in CELL_BY_NAME.items():
        assert pixels[cell] == pytest.approx((labels[file][0], labels[rank][1]), abs=1.5)
        assert pick(orbit.ray(pixels[cell]))[1] == cell
    assert all(orbit.frame.holds(pixel) for pixel in (*pixels, *labels.values()))


@pytest.mark.parametrize("steps", range(4))
def test_the_ghost_hand_takes_hold_of_the_tier_that_it_is_to_turn(steps):
    orbit, wild = camera(), SimpleNamespace(phase=rules.Phase.TURN)
    orbit.step_round(steps)
    orbit.update(math.inf)
    for tier, way in itertools.product((Tier.TOP, Tier.MIDDLE), Way):
        start = _ghost_gesture(orbit, wild, UP, rules.Turn(tier, way)).path[0]
        assert pick(orbit.ray(start))[0] is tier

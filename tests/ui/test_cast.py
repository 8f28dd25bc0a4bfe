"""The figures' acting, their seats and their paws, from the very vertices that are drawn."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest

from game.engine.characters import CHARACTERS
from game.engine.people import ANIMALS
from game.games.swivel.board import CELLS
from game.ui.cast.acting import Act
from game.ui.cast.models import PART, POSITION, Part, load
from game.ui.cast.reach import sleeve_and_paw
from game.ui.cast.troupe import Cue, Troupe
from game.ui.geometry import Rect
from game.ui.render.orbit import Orbit, Subject
from game.ui.render.spatial import UP, around, rotate
from game.ui.room.models import TOKEN_RADIUS
from game.ui.swivel import audience as swivel
from game.ui.swivel import scene as board
from game.ui.swivel.shapes import CENTRES
from game.ui.tower import audience as tower
from game.ui.tower import camera
from game.ui.tower.paw import PawPose, reach_for
from game.ui.tower.pieces import SOCKET_ANGLES
from game.ui.tower.scene import STOREY, WIDTH_MM
from game.ui.tower.surroundings import AT_ITS_FEET
from physics.dimensions import COLUMN_RADIUS, RING_INNER, RING_OUTER, RING_THICKNESS, SOCKET_RADIUS

FIGURES = [*ANIMALS, *CHARACTERS]
# While someone is choosing.
AT_THE_TABLE = [Act.WATCH, Act.PLAY, Act.HOLD_BREATH, Act.SIT_OUT, Act.WAVE, Act.SMILE, Act.WORRY]


def looking_at(subject, viewpoint, pitch=None):
    orbit = Orbit()
    orbit.window, orbit.frame, orbit.subject = (1280, 720), Rect(336, 12, 820, 696), subject
    orbit.reset(viewpoint)
    orbit.pitch = pitch or orbit.pitch
    orbit.update(math.inf)
    return orbit


def posed(geometry, poses):
    """As pose.glsl places them: each triangle's corners."""
    vertices, triangles = geometry
    own = poses[vertices[:, PART].astype(int)]
    local = vertices[:, POSITION] * own[:, 3:4]
    local[:, 2] *= own[:, 8]
    return (own[:, :3] + rotate(own[:, 4:8], local))[triangles]


def hidden(orbit, triangles, points):
    """How many of the points are behind any triangle."""
    corners, pixels = orbit.project(triangles), orbit.project(points)
    low, high = pixels.min(axis=0), pixels.max(axis=0)
    near = np.all((corners.max(axis=1) >= low) & (corners.min(axis=1) <= high), axis=1)
    corners, depths = corners[near], np.linalg.norm(triangles[near] - orbit.eye, axis=2).min(axis=1)
    edges, to_pixel = np.roll(corners, 1, axis=1) - corners, pixels[:, None, None] - corners
    sides = edges[..., 0] * to_pixel[..., 1] - edges[..., 1] * to_pixel[..., 0]
    inside = np.all(sides > 0, axis=2) | np.all(sides < 0, axis=2)
    return int(np.any(inside & (depths < np.linalg.norm(points - orbit.eye, axis=1)[:, None]), axis=1).sum())


def every_figure_in_every_seat(orbit, places, sizes, circling):
    for name, act in itertools.product(FIGURES, AT_THE_TABLE):
        cue = Cue([act] * len(places), places, sizes, UP * 60, circling)
        poses = Troupe([name] * len(places)).pose(cue, orbit.shot, 0, calm=True)
        yield np.vstack([posed(load(name).coarse, own) for own in poses])


def columns(storeys):
    """Both edges of each, at its foot, its middle and its top."""
    heights = (np.arange(storeys)[:, None] * STOREY + (7, 23, 39)).reshape(-1, 1, 1)
    return around(SOCKET_RADIUS + np.array([[-1], [1]]) * COLUMN_RADIUS, SOCKET_ANGLES, heights).reshape(
        -1, 3
    )


@pytest.mark.parametrize("players", range(1, 9))
@pytest.mark.parametrize(("rings", "room"), [(7, WIDTH_MM), (7, 180), (12, 300)])
def test_no_figure_hides_a_column(players, rings, room):
    orbit = looking_at(Subject(80, rings * STOREY, width=WIDTH_MM), camera.VIEWPOINT)
    for triangles in every_figure_in_every_seat(orbit, *tower.seats(players, room), circling=True):
        assert hidden(orbit, triangles, columns(4)) == 0


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("room", [WIDTH_MM, 180, 300])
def test_no_two_figures_share_a_place_at_the_tower(players, room):
    seatings = [tower.seats(players, room), tower.with_the_winner_in_front(players, 1, room)]
    for places, sizes in seatings:
        for a, b in itertools.combinations(range(players), 2):
            assert math.dist(places[a], places[b]) > 25 * (sizes[a] + sizes[b])


@pytest.mark.parametrize("players", range(1, 5))
def test_no_figure_or_resting_paw_hides_a_cell_or_the_middle_of_a_pawn_or_the_drawn_token(players):
    orbit, seats = looking_at(board.SUBJECT, board.VIEWPOINT), swivel.seats(players)
    cells = (CENTRES[:, None] + around(TOKEN_RADIUS, np.arange(4) * np.pi / 2)).reshape(4 * len(CELLS), 3)
    pieces = np.vstack([cells, seats.pawns + UP * 21, seats.tokens + UP * 9])
    for triangles in every_figure_in_every_seat(orbit, seats.figures, np.full(players, swivel.SIZE), False):
        assert hidden(orbit, triangles, pieces) == 0
    for name, seat in itertools.product(FIGURES, range(players)):
        reach = swivel.reach_for(seats.tokens[seat], seat, seats.figures[seat])
        _, paw = sleeve_and_paw(reach, seats.figures[seat] + UP * 30)
        assert hidden(orbit, posed(load(name).paw, paw), pieces) == 0


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("rings", [7, 9, 12])
def test_the_paw_that_waits_with_a_column_hides_no_seat(side, rings):
    subject = Subject(80, rings * STOREY + 30, width=WIDTH_MM)
    orbit, top = looking_at(subject, camera.VIEWPOINT, camera.RAISED_PITCH), (rings - 1) * STOREY + 2.5
    reach = reach_for(PawPose(0, yaw=orbit.yaw), UP * (top + STOREY / 2 + 22), top, 0, side)
    _, paw = sleeve_and_paw(reach, around(120, orbit.yaw + side * np.pi / 2, 35))
    for name in FIGURES:
        assert hidden(orbit, posed(load(name).paw, paw), around(SOCKET_RADIUS, SOCKET_ANGLES, top + 2.5)) == 0


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("storey", [0, 1, 5, 10])
def test_a_paw_and_its_sleeve_clear_the_rings_all_the_way_to_any_column(side, storey):
    paws = np.vstack([load(name).paw[0] for name in FIGURES])
    moments = [(0.3, 1), (0.6, 1), (0.8, 1), (0.9, 1), (1, 1), (1, 0)]
    for angle, (share, openness) in itertools.product(np.radians(np.arange(0, 360, 9)), moments):
        column = around(SOCKET_RADIUS, angle, storey * STOREY + 23)
        reach = reach_for(PawPose(0, share, openness, yaw=-np.pi / 2), column, 11 * STOREY, 0, side)
        sleeve, parts = sleeve_and_paw(reach, np.array([side * 92.0, -10, 30]))
        x, y, z = posed((paws, slice(None)), parts).T
        radii = np.hypot(x, y)
        assert not np.any((radii > RING_INNER) & (radii < RING_OUTER) & (z % STOREY < RING_THICKNESS))
        assert np.hypot(*sleeve[:, :2].T).min() > RING_OUTER + 5


def film(name, act, calm=False, seconds=5):
    troupe, shot = Troupe([name]), looking_at(Subject(80, 280), camera.VIEWPOINT).shot
    place = np.array([[120.0, 0, 0]])
    troupe.pose(Cue([Act.SIT_OUT], place, np.ones(1), UP * 99), shot, 9, True)
    frames = [
        troupe.pose(Cue([act], place, np.ones(1), UP * 99), shot, 0.1, calm) for _ in range(10 * seconds)
    ]
    return troupe, np.array(frames)[:, 0]


@pytest.mark.parametrize("name", FIGURES)
def test_each_act_is_its_own_shows_one_face_and_settles(name):
    rests = set()
    for act in Act:
        troupe, frames = film(name, act)
        assert (
            not troupe.moving
            and np.array_equal(frames[-2], frames[-1])
            and frames[:, Part.BODY, 2].min() > -1e-6
        )
        shown = {part for part in Part if frames[-1, part, 3]}
        assert len(shown & {Part.SMILE, Part.GRIN, Part.GASP, Part.FROWN}) == 1
        assert len(shown & {Part.LEFT_EYE, Part.SHUT_EYES, Part.GLAD_EYES}) == 1
        rests.add(frames[-1].round(2).tobytes())
    assert len(rests) == len(Act)


def test_with_reduced_motion_a_figure_takes_its_pose_at_once_and_keeps_it():
    for act in Act:
        troupe, frames = film("zigzag", act, calm=True, seconds=1)
        assert not troupe.moving and np.allclose(frames, film("zigzag", act)[1][-1], atol=1e-9)


@pytest.mark.parametrize("act", [Act.PLAY, Act.HOLD_BREATH])
def test_each_computer_has_a_manner_of_its_own(act):
    turns = {film(name, act, seconds=1)[1][:, :, 4:8].round(2).tobytes() for name in ("cat", *CHARACTERS)}
    assert len(turns) == 1 + len(CHARACTERS)


def test_heads_follow_the_piece_in_play():
    shot, place = looking_at(Subject(80, 280), camera.VIEWPOINT).shot, np.array([[120.0, 0, 0]])

    def gaze(focus):
        poses = Troupe(["owl"]).pose(Cue([Act.WATCH], place, np.ones(1), np.array(focus)), shot, 0, True)
        return rotate(poses[0, Part.HEAD, 4:8], np.array([0.0, -1, 0]))

    assert gaze((0, -50, 300))[2] > gaze((0, -50, 20))[2] + 0.4
    assert gaze((0, -50, 60))[0] < gaze((240, -50, 60))[0] - 0.6


def test_after_a_fall_nobody_stands_among_the_pieces_or_on_anyone_else():
    places, _ = tower.seats(8, 180)
    for bearing in np.radians(np.arange(0, 360, 30)):
        pieces = around(np.linspace(0, 420, 40), bearing)
        clear = tower.clear_of(pieces, places, 0)
        assert np.linalg.norm(clear[:, None] - pieces, axis=2).min() > RING_OUTER + 30
        assert min(itertools.starmap(math.dist, itertools.combinations(clear, 2))) > 60


# Seven or eight may find no such room.
@pytest.mark.parametrize("players", range(2, 7))
def test_after_a_fall_nobody_hides_the_coins_at_anothers_feet(players):
    orbit = looking_at(Subject(380, 100), replace(camera.VIEWPOINT, yaw=0), camera.RAISED_PITCH)
    seats, _ = tower.seats(players, 180, with_coins=True)
    box = np.add([(x, 0, z) for x in (-35, 0, 35) for z in (8, 30)], AT_ITS_FEET)
    for bearing in np.radians(np.arange(0, 360, 30)):
        places = tower.clear_of(around(np.linspace(0, 420, 40), bearing), seats, 0)
        cue = Cue([Act.SMILE] * players, places, np.ones(players), UP * 20, True)
        poses = Troupe(["rabbit"] * players).pose(cue, orbit.shot, 0, calm=True)
        figures = np.vstack([posed(load("rabbit").coarse, own) for own in poses])
        assert hidden(orbit, figures, (places[:, None] + box).reshape(-1, 3)) == 0


@pytest.mark.parametrize("side", [-1, 1])
def test_the_sleeve_goes_behind_the_tower_to_a_high_column_on_the_far_side(side):
    orbit = looking_at(Subject(80, 7 * STOREY, width=WIDTH_MM), camera.VIEWPOINT)
    column = around(SOCKET_RADIUS, orbit.yaw - side * 1.0, 5 * STOREY + 23)
    reach = reach_for(PawPose(0, yaw=orbit.yaw), column, 6 * STOREY, 0, side)
    sleeve, _ = sleeve_and_paw(reach, around(110, orbit.yaw + side * np.pi / 2, 30))
    across_the_tower = sleeve[np.abs(sleeve @ orbit.right) < SOCKET_RADIUS]
    assert len(across_the_tower) and np.all(across_the_tower @ orbit.forward > RING_OUTER)

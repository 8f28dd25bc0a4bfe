import itertools

import numpy as np
import pytest

from game.engine.people import ACCENTS, ANIMALS
from game.engine.setup import Player
from game.games.swivel.board import CELLS
from game.games.tower.pieces import FACES
from game.ui.faces import face_of, faces_of, seated
from game.ui.geometry import Rect
from game.ui.render.orbit import Orbit, Subject
from game.ui.render.quality import FRAMES_JUDGED, Governor
from game.ui.render.spatial import around, rotate
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.scene import BAG, SUBJECT, VIEWPOINT
from game.ui.swivel.shapes import CENTRES, pick
from game.ui.theme import HIGH_CONTRAST, WARM
from game.ui.tower import pieces
from game.ui.tower.pictures import COLUMN_PAINTS
from game.ui.widgets.controls import button_colours


def contrast(*colours):
    linear = [
        [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour] for colour in colours
    ]
    dark, light = sorted(np.dot(colour, (0.2126, 0.7152, 0.0722)) for colour in linear)
    return (light + 0.05) / (dark + 0.05)


def camera(subject, width, height, pitch):
    orbit = Orbit()
    orbit.window, orbit.frame = (width, height), Rect(width * 0.3, 10, width * 0.6, height - 20)
    orbit.subject, orbit.pitch = subject, pitch
    orbit.update(1)
    return orbit


@pytest.mark.parametrize("theme", [WARM, HIGH_CONTRAST])
def test_all_text_has_enough_contrast(theme):
    for ink in (theme.ink, theme.soft_ink, theme.accent, theme.alert):
        assert contrast(ink, theme.paper) >= 4.5
    for state in itertools.product((False, True), repeat=3):
        assert contrast(*button_colours(theme, *state)) >= 4.5


@pytest.mark.parametrize("paints", [COLUMN_PAINTS, TOKEN_PAINTS])
def test_each_colour_has_its_own_legible_symbol(paints):
    assert len({paint.icon for paint in paints.values()}) == len(paints)
    assert all(contrast(paint.colour, paint.ink) >= 3 for paint in paints.values())


@pytest.mark.parametrize("face", FACES)
def test_the_die_stops_with_the_roll_on_top_and_never_sinks(face):
    centre, rotation = pieces.throw_pose(face, 1.0, bearing=0.7)
    assert rotate(rotation, pieces.DIE_NORMALS)[FACES.index(face)] == pytest.approx((0, 0, 1))
    assert centre[2] == pytest.approx(pieces.DIE_SIDE / 2)
    corners = np.array(list(itertools.product((-1, 1), repeat=3))) * pieces.DIE_SIDE / 2
    for share in np.linspace(0, 1, 30):
        centre, rotation = pieces.throw_pose(face, share, bearing=0.7)
        assert (centre + rotate(rotation, corners))[:, 2].min() > -1e-6


@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (2560, 1080), (500, 1200), (2000, 300)])
@pytest.mark.parametrize("pitch", [0.07, 0.6, 1.5])
def test_the_tallest_tower_is_in_view_in_any_window(size, pitch):
    orbit = camera(Subject(90, 510, width=135), *size, pitch)
    rims = around(60, np.linspace(0, 7, 40), np.array([[0], [492]])).reshape(-1, 3)
    assert all(orbit.frame.holds(pixel) for pixel in orbit.project(rims))


@pytest.mark.parametrize("yaw", [0, 0.8, 2, 3.1, 4.1, 5])
@pytest.mark.parametrize("tilt", [-9, 0, 9])
def test_wherever_the_camera_goes_every_cell_can_be_seen_and_pointed_at(yaw, tilt):
    orbit = camera(SUBJECT, 800, 600, 0)
    orbit.reset(VIEWPOINT)
    orbit.turn(yaw, tilt)
    orbit.magnify(99)
    orbit.update(10)
    bag = np.array([[*BAG[:2], 25, 0, 0, 0, 1]])
    for pixel in orbit.project(CENTRES):
        assert Rect(0, 0, 800, 600).holds(pixel) and np.isinf(orbit.ray(pixel).to_tubes(bag, 32, 50)).all()
    assert [pick(orbit.ray(pixel))[1] for pixel in orbit.project(CENTRES)] == list(CELLS)


@pytest.mark.parametrize(("at_low", "kept"), [(0.06, "low"), (0.095, "medium")])
def test_a_smaller_picture_is_kept_only_if_it_is_quicker(at_low, kept):
    governor = Governor(software_renderer=True)
    for seconds in (0.1, at_low, 0.2, 0.2):
        for _ in range(FRAMES_JUDGED):
            governor.record(seconds)
    assert governor.name == kept


def test_quality_follows_slow_frames_unless_it_was_chosen():
    governor = Governor(software_renderer=False)
    names = []
    for seconds in (0.01, 0.1, 0.1):
        for _ in range(FRAMES_JUDGED):
            governor.record(seconds)
        names.append(governor.name)
    assert names == ["high", "medium", "low"]
    governor.choice = "high"
    assert governor.name == "high"


def lab(colour):
    linear = [((c + 0.055) / 1.055) ** 2.4 for c in colour]
    x, y, z = np.cbrt(np.array([[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]) @ linear)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("accent", ACCENTS)
def test_an_accent_is_far_from_every_pieces_colour_and_its_animal_is_legible(accent):
    face = face_of(Player("A", accent=accent))
    pieces = [paint.colour for paint in (*COLUMN_PAINTS.values(), *TOKEN_PAINTS.values())]
    assert min(np.linalg.norm(lab(face.colour) - lab(piece)) for piece in pieces) > 30
    assert contrast(face.colour, face.ink) >= 3


def test_nobody_at_a_table_shares_an_animal_and_the_first_to_have_one_keeps_it():
    players = [Player("A"), Player("B", face="cat"), Player("C", face="cat"), Player("D", face="dragon")]
    animals = [player.face for player in seated(players)]
    assert animals[1] == "cat" and len(set(animals) & set(ANIMALS)) == 4


def test_twin_computers_have_different_colours_and_none_is_a_persons():
    faces = faces_of([Player("A", accent="pink"), *[Player.named("cpu:easy")] * 3])
    assert len({face.colour for face in faces}) == 4

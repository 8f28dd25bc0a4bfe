"""The toys that are shipped, and their portraits."""

import itertools

import numpy as np
import pytest
from PIL import Image

from assets import asset
from game.engine.characters import CHARACTERS, computer
from game.engine.people import ANIMALS
from game.ui.cast.models import ACCENT_SHARE, NORMAL, PART, PAW_PIVOTS, POSITION, Part, load
from game.ui.faces import face_of
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.tower.pictures import COLUMN_PAINTS
from game.ui.widgets.painter import PORTRAIT_GRID
from tests.ui.test_looks import contrast, lab
from tools.assets.figures.forms import Mesh
from tools.assets.figures.pictures import covered, nearest_surface, posed

NAMES = (*ANIMALS, *CHARACTERS)
every_figure = pytest.mark.parametrize("name", NAMES)


def meshes(name):
    model = load(name)
    return (model.vertices, model.triangles), model.coarse


def placed(vertices, pivots):
    return vertices[:, POSITION] + pivots[vertices[:, PART].astype(int)]


def front(name, face, coarse, scale):
    return nearest_surface(posed(load(name), face, coarse), (-45, 116), scale, 90 * scale, 116 * scale)


def test_the_files_are_small():
    assert sum(asset("figures", f"{name}.npz").stat().st_size for name in NAMES) < 1_500_000


@every_figure
def test_a_figure_keeps_to_its_budgets(name):
    model = load(name)
    assert len(model.triangles) <= 6000 and len(model.paw[1]) <= 500
    assert len(model.coarse[1]) <= 1200 and len(model.coarse[0]) <= 900


@every_figure
def test_a_figure_has_every_part_and_wears_its_accent(name):
    for vertices, triangles in meshes(name):
        parts = vertices[triangles, PART]
        assert (parts == parts[:, :1]).all()
        assert set(parts.flat) >= set(Part) - {Part.LEFT_EAR, Part.RIGHT_EAR, Part.EXTRA}
        assert vertices[:, ACCENT_SHARE].max() == 1
    pivots = load(name).pivots
    assert all(pivots[part, 0] < 0 for part in (Part.LEFT_ARM, Part.LEFT_EYE, Part.LEFT_BROW))


@every_figure
def test_a_figure_fits_its_seat(name):
    for vertices, _ in meshes(name):
        x, y, z = placed(vertices, load(name).pivots).T
        assert abs(z.min()) < 1 and 85 < z.max() <= 115
        wings = (vertices[:, PART] == Part.EXTRA) & (name == "butterfly")
        assert (np.hypot(x, y) <= np.where(wings, 44, 36)).all()


@every_figure
def test_triangles_face_outwards(name):
    for vertices, triangles in (*meshes(name), load(name).paw):
        a, b, c = vertices[triangles, POSITION].transpose(1, 0, 2)
        facing = (np.cross(b - a, c - a) * vertices[triangles, NORMAL].sum(axis=1)).sum(axis=1)
        assert -facing[facing < 0].sum() < 0.002 * facing.sum()


@every_figure
@pytest.mark.parametrize("coarse", [False, True])
def test_every_expression_lies_on_the_face(name, coarse):
    bare = posed(load(name), (), coarse)
    head = Mesh(bare.vertices, bare.triangles[bare.vertices[bare.triangles[:, 0], PART] == Part.HEAD])
    view = (-30, 95), 3, 180, 170
    skin = nearest_surface(head, *view)
    for part in list(Part)[Part.LEFT_EYE :]:
        mesh = posed(load(name), [part], coarse)
        alone = Mesh(mesh.vertices, mesh.triangles[mesh.vertices[mesh.triangles[:, 0], PART] == part])
        feature = nearest_surface(alone, *view)
        heights = (skin - feature)[covered(feature) > 0, 1]
        # A beak or a moustache may hide some of a mouth.
        assert np.mean(heights > 0) > 0.6 and heights.max() < 3, part.name


@every_figure
def test_a_paw_clears_the_rings_and_touches_the_column(name):
    vertices, _ = load(name).paw
    x, y, z = placed(vertices, PAW_PIVOTS).T
    assert np.abs(z[x < 26]).max() <= 12 and np.abs(y[x < 26]).max() <= 15
    assert x.min() >= -2 and x.max() == 52
    assert (vertices[x == 52, ACCENT_SHARE] == 1).all()
    for part, side in ((1, 1), (2, -1)):
        digit = vertices[:, PART] == part
        assert 6 < np.hypot(x, y)[digit].min() < 8
        assert side * y[digit].mean() > 0


def test_no_two_figures_have_the_same_silhouette():
    heads = {name: covered(front(name, (), False, 1))[:74] > 0 for name in NAMES}
    for first, second in itertools.combinations(NAMES, 2):
        assert (heads[first] ^ heads[second]).sum() > 0.1 * heads[first].sum(), (first, second)


def test_small_portraits_differ_even_on_the_same_accent():
    atlas = Image.open(asset("figures", "portraits.png"))
    tiles = Image.alpha_composite(Image.new("RGBA", atlas.size, "grey"), atlas).convert("RGB")
    small = np.asarray(tiles.resize((28 * PORTRAIT_GRID,) * 2, Image.Resampling.BOX), float)
    cells = small.reshape(PORTRAIT_GRID, 28, PORTRAIT_GRID, 28, 3).swapaxes(1, 2).reshape(-1, 28, 28, 3)
    # One cell more is an empty one, which no portrait may resemble either.
    for first, second in itertools.combinations(cells[: len(NAMES) + 1], 2):
        assert np.abs(first - second).mean() > 15


def test_each_computer_has_a_legible_colour_far_from_the_pieces_and_from_the_others():
    faces = [face_of(computer(name)) for name in CHARACTERS]
    for face in faces:
        others = [*COLUMN_PAINTS.values(), *TOKEN_PAINTS.values(), *(each for each in faces if each != face)]
        assert min(np.linalg.norm(lab(face.colour) - lab(other.colour)) for other in others) > 30, face
        assert contrast(face.colour, face.ink) >= 3

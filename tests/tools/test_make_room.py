"""The tool that paints the room behind the table."""

import numpy as np
from PIL import Image

from tests.shared import ROOT


def small(path):
    with Image.open(path) as image:
        return np.asarray(image.resize((64, 16), Image.Resampling.BOX), int)


def test_a_small_room_is_the_shipped_one_and_its_triangles_cover_it(tool, project_copy):
    tool("tools.assets.make_room --width 512 --triangles 600", writes="assets/room/")
    made, shipped = (small(root / "assets/room/picture.jpg") for root in (project_copy, ROOT))
    assert np.abs(made - shipped).mean() < 1.5
    for root in (project_copy, ROOT):
        with np.load(root / "assets/room/relief.npz") as relief:
            corners = relief["places"][relief["triangles"]].astype(float)
        areas = np.linalg.det(corners[:, 1:] - corners[:, :1]) / 2
        assert areas.min() > 0 and abs(areas.sum() - 1) < 1e-4

"""The shapes of Swivel's pawns and bag."""

import numpy as np

from game.ui.render import meshes
from game.ui.render.batch import Material
from game.ui.render.meshes import Mesh, lathe
from game.ui.render.spatial import around, unit

BOARD_WOOD = Material(grain=0.8, shine=0.3, tightness=20, flags=("ONE_PICTURE",), picture="board.png")
CLOTH = Material(grain=0.22, shine=0.2, tightness=3)
PAWN_HEIGHT = 20.0


def pawn() -> Mesh:
    """A wooden cap with a knob, about its middle. Its colour is underneath."""
    profile = [
        (0, 0),
        (14, 0),
        (15, 1),
        (15, 4),
        (13, 6),
        (5, 8),
        (3.5, 11),
        (6.5, 14),
        (7, 17),
        (5, 19.5),
        (0, 20),
    ]
    return lathe(profile, 20).moved((0, 0, -PAWN_HEIGHT / 2))


def bag() -> Mesh:
    outside = [(0, 0), (26, 0), (35, 6), (39, 17), (37, 30), (29, 42), (21, 50), (21, 54), (27, 61), (30, 66)]
    profile = np.array([*outside, (27, 66), (19, 55), (0, 50)], dtype=float)
    angles = np.linspace(0, 2 * np.pi, 49)
    radii, heights = profile[:, :1], profile[:, 1:]
    pleats = np.sin(9 * angles + np.sin(4 * angles) + heights / 30)
    radii = radii * (1 + pleats * (0.02 + 0.11 * (heights / 66) ** 2) + 0.04 * np.sin(2 * angles))
    points = around(radii, angles, heights + pleats * (heights > 58) * 1.5)
    normals = np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0))
    cloth = meshes.sheet(points, unit(normals + np.array([0, 0, 1e-3]))).grained(14)
    return cloth.with_values(meshes.SHADE, np.repeat([1.0] * len(outside) + [0.8, 0.35, 0.15], len(angles)))

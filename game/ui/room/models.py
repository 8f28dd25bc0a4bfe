"""The shapes and finishes of the things on the table."""

import numpy as np

from game.games.tower.rules import SOCKETS
from game.ui.render import meshes
from game.ui.render.batch import Material
from game.ui.render.meshes import GRAIN, ICON, POSITION, Mesh, block, joined, lathe, sharp_lathe
from game.ui.render.spatial import around, unit
from physics.dimensions import (
    COLUMN_HEIGHT,
    COLUMN_RADIUS,
    RING_INNER,
    RING_OUTER,
    RING_THICKNESS,
)

BARE_WOOD = Material(grain=0.5, shine=0.25)
RING_WOOD = Material(grain=0.8, shine=0.25, flags=("ONE_PICTURE",), picture="ring.png")
BOARD_WOOD = Material(grain=0.8, shine=0.3, tightness=20, flags=("ONE_PICTURE",), picture="board.png")
STAMPED_WOOD = Material(grain=0.25, shine=0.45, tightness=22, flags=("ICON",), coarse_flags=("NO_GRAIN",))
GLOSSY = Material(shine=0.75, tightness=45, flags=("ICON", "GLOSSY", "NO_GRAIN"))
CLOTH = Material(grain=0.22, shine=0.2, tightness=3)
GHOST = Material(flags=("ICON", "NO_GRAIN"), see_through=True)
MARK = Material(lit=False)
OUTLINE = Material(lit=False, inside_out=True)
OVERLAY = Material(lit=False, overlay=True)

BEECH = (0.93, 0.76, 0.53)
WALNUT = (0.45, 0.28, 0.17)
SOCKET_ANGLES = np.arange(SOCKETS) * 2 * np.pi / SOCKETS
TOKEN_RADIUS, TOKEN_HEIGHT = 12.2, 6.5
PAWN_HEIGHT = 20.0
RING_PICTURE_MM = 128


def column(coarse: bool = False) -> Mesh:
    """Three faces round, each with the symbol, so that one shows from any side."""
    radius, half, third = COLUMN_RADIUS, COLUMN_HEIGHT / 2, 2 * np.pi / 3
    if coarse:
        side = sharp_lathe([(0, -half), (radius, -half), (radius, half), (0, half)], 3, -third / 2, third)
    else:
        bevelled = [(radius - 1, -half), (radius, 1 - half), (radius, half - 1), (radius - 1, half)]
        side = lathe([(0, -half), *bevelled, (0, half)], 8, -third / 2, third)
    x, y, z = side.vertices[:, POSITION].T
    along = np.arctan2(y, x) * radius
    side = side.with_values(ICON, np.stack([along, z], axis=1) / 12.5 + 0.5)
    side = side.with_values(GRAIN, np.stack([z, along * 2], axis=1) / meshes.GRAIN_MM)
    return joined([side.turned(index * third) for index in range(3)])


def column_outline(width: float) -> Mesh:
    radius, half = COLUMN_RADIUS + width, COLUMN_HEIGHT / 2
    return lathe([(0, -half), (radius, -half), (radius, half + 0.3), (0, half + 0.3)], 12)


def ring(coarse: bool = False) -> Mesh:
    """Its sockets are painted on, by ring.png."""
    half, bevel = RING_THICKNESS / 2, 1.0
    inner, outer = RING_INNER, RING_OUTER
    if coarse:
        body = sharp_lathe([(inner, -half), (outer, -half), (outer, half), (inner, half), (inner, -half)], 24)
    else:
        edge = [(outer - bevel, -half), (outer, bevel - half), (outer, half - bevel), (outer - bevel, half)]
        body = lathe([(inner, -half), *edge, (inner, half)], 56) + lathe([(inner, half), (inner, -half)], 56)
    x, y, z = body.vertices[:, POSITION].T
    return body.with_values(GRAIN, np.stack([x, y + z - half], axis=1) / RING_PICTURE_MM + 0.5)


def token(radius: float = TOKEN_RADIUS, height: float = TOKEN_HEIGHT, coarse: bool = False) -> Mesh:
    """It stands on z = 0."""
    profile = [(0, 0), (0.9, 0), (1, 0.25), (1, 0.6), (0.94, 0.86), (0.8, 1), (0, 1.1)]
    if coarse:
        profile = [(1, 0), (1, 0.7), (0.8, 1), (0, 1.1)]
    body = lathe([(r * radius, z * height) for r, z in profile], 16 if coarse else 32)
    return body.with_icon_on_top(radius * 1.6)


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


def rod() -> Mesh:
    return lathe([(0, 0), (1, 0), (1, 1), (0, 1)], 8)


def arrow() -> Mesh:
    """One unit long, pointing up."""
    return lathe([(0, 0), (0.09, 0), (0.09, 0.55), (0.27, 0.55), (0, 1)], 10)


def cube(side: float) -> Mesh:
    return block(side, side, side / 8, side / 8).moved((0, 0, -side / 2))

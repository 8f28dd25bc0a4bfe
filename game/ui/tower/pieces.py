"""The shapes of the tower's pieces."""

import numpy as np

from game.ui.render import meshes
from game.ui.render.batch import Material
from game.ui.render.meshes import GRAIN, ICON, POSITION, Mesh, block, joined, lathe, sharp_lathe
from physics.dimensions import COLUMN_HEIGHT, COLUMN_RADIUS, RING_INNER, RING_OUTER, RING_THICKNESS, SOCKETS

RING_WOOD = Material(grain=0.8, shine=0.25, flags=("ONE_PICTURE",), picture="ring.png")
SOCKET_ANGLES = np.arange(SOCKETS) * 2 * np.pi / SOCKETS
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


def cube(side: float) -> Mesh:
    return block(side, side, side / 8, side / 8).moved((0, 0, -side / 2))


def collar(height: float) -> Mesh:
    """A sleeve round a column, with a picture on each of three faces."""
    radius, third = COLUMN_RADIUS + 0.9, 2 * np.pi / 3
    side = lathe([(radius, -height / 2), (radius, height / 2)], 4, -third / 2, third)
    x, y, z = side.vertices[:, POSITION].T
    side = side.with_values(ICON, np.stack([np.arctan2(y, x) * radius, z], axis=1) / height + 0.5)
    return joined([side.turned(index * third) for index in range(3)])

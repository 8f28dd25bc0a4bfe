"""The meshes of the tower's pieces, and the die with its throw."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from ursina import Entity

from game.games.tower.pieces import FACES, Colour
from game.ui.render import meshes
from game.ui.render.batch import Batch, Material
from game.ui.render.meshes import GRAIN, ICON, POSITION, Shape, block, disc, joined, lathe, sharp_lathe
from game.ui.render.orbit import FRONT
from game.ui.render.spatial import UP, Array, aim, around, compose, inverse, rotate, spin
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.theme import BLACK
from game.ui.timeline import ease_out, hop
from game.ui.tower.pictures import COLUMN_PAINTS
from physics.dimensions import COLUMN_HEIGHT, COLUMN_RADIUS, RING_INNER, RING_OUTER, RING_THICKNESS, SOCKETS

RING_WOOD = Material(grain=0.8, shine=0.25, flags=("ONE_PICTURE",), picture="ring.png", varnish=0.6)
SOCKET_ANGLES = np.arange(SOCKETS) * 2 * np.pi / SOCKETS
RING_PICTURE_MM = 128


def column(coarse: bool = False) -> Shape:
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


def column_outline(width: float) -> Shape:
    radius, half = COLUMN_RADIUS + width, COLUMN_HEIGHT / 2
    return lathe([(0, -half), (radius, -half), (radius, half + 0.3), (0, half + 0.3)], 12)


def ring(coarse: bool = False) -> Shape:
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


def cube(side: float) -> Shape:
    return block(side, side, side / 8, side / 8).moved((0, 0, -side / 2))


def collar(height: float) -> Shape:
    """A sleeve round a column, with a picture on each of three faces."""
    radius, third = COLUMN_RADIUS + 0.9, 2 * np.pi / 3
    side = lathe([(radius, -height / 2), (radius, height / 2)], 4, -third / 2, third)
    x, y, z = side.vertices[:, POSITION].T
    side = side.with_values(ICON, np.stack([np.arctan2(y, x) * radius, z], axis=1) / height + 0.5)
    return joined([side.turned(index * third) for index in range(3)])


DIE_SIDE = 30.0
DIE_NORMALS = np.vstack([np.eye(3), -np.eye(3)])
_FACE_ROTATIONS = aim(DIE_NORMALS)


def throw_pose(face: Colour, share: float, bearing: float) -> tuple[Array, Array]:
    """The die's centre and rotation part way through a throw, seen by a camera at that bearing."""
    left = 1 - ease_out(share)
    rest = compose(spin(UP, bearing + np.pi / 2 + 0.35), inverse(_FACE_ROTATIONS[FACES.index(face)]))
    rotation = compose(spin(around(1.0, bearing + 0.5), left * 3 * np.pi), rest)
    bounce = 60 * hop(share / 0.5) + 14 * hop((share - 0.5) / 0.3)
    lowest_corner = DIE_SIDE / 2 * float(np.abs(rotate(inverse(rotation), UP)).sum())
    return around(104 + 40 * left, bearing + 0.98 - 0.25 * left, lowest_corner + bounce), rotation


@lru_cache(maxsize=1)
def _from_the_front(face: Colour, share: float) -> tuple[Array, Array]:
    return throw_pose(face, share, FRONT)


class Die:
    """The rules choose the face; the throw ends with that face on top."""

    def __init__(self, stage: Stage, root: Entity) -> None:
        self._body = Batch(stage, root, cube(DIE_SIDE), replace(models.BARE_WOOD, shadowless=True))
        self._shadow = Batch(stage, root, models.soft_shadow(), models.SOFT_SHADOW)
        spot = disc(DIE_SIDE * 0.38, 20).moved((0, 0, DIE_SIDE / 2 + 0.1)).with_icon_on_top(DIE_SIDE * 0.62)
        self._spots = Batch(stage, root, spot, replace(models.STAMPED_WOOD, shadowless=True), len(FACES))
        self.face, self.share = Colour.BLACK, 1.0
        self.centre = _from_the_front(self.face, self.share)[0]
        self._drawn: object = None

    def draw(self, size: float, circled: float = 0.0) -> None:
        """It goes round the tower with the camera, so it is always in view."""
        if self._drawn == (wanted := (self.face, self.share, circled, size)):
            return
        self._drawn = wanted
        turn, (centre, rotation) = spin(UP, circled), _from_the_front(self.face, self.share)
        centre, rotation = rotate(turn, centre), compose(turn, rotation)
        self.centre = centre
        self._shadow.put(
            (centre[0] + 5, centre[1] + 4, 0.3), BLACK, scale=DIE_SIDE * size, opacity=0.6, stretch=0
        )
        paints = [COLUMN_PAINTS[face] for face in FACES]
        self._body.put(centre, (0.98, 0.90, 0.75), rotation, scale=size)
        self._spots.put(
            [centre] * len(FACES),
            [paint.colour for paint in paints],
            compose(rotation, _FACE_ROTATIONS),
            icons=[paint.icon for paint in paints],
            scale=size,
            # From a low camera the sides are larger than the top, and must not be read as the roll.
            dim=[0.5 * self.share**4 * (face is not self.face) for face in FACES],
            glow=0.1,
        )

"""The die. The rules choose the face; the throw ends with that face on top."""

import numpy as np
from panda3d.core import NodePath

from game.games.tower.pieces import FACES, Colour
from game.ui.render.batch import Batch
from game.ui.render.meshes import disc
from game.ui.render.spatial import UP, Array, aim, around, compose, inverse, rotate, spin
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.timeline import ease_out, hop
from game.ui.tower import pieces
from game.ui.tower.paints import COLUMN_PAINTS

SIDE = 30.0
NORMALS = np.vstack([np.eye(3), -np.eye(3)])
_FACE_ROTATIONS = aim(NORMALS)


def throw_pose(face: Colour, share: float, bearing: float) -> tuple[Array, Array]:
    """The die's centre and rotation part way through a throw, seen by a camera at that bearing."""
    left = 1 - ease_out(share)
    rest = compose(spin(UP, bearing + np.pi / 2 + 0.35), inverse(_FACE_ROTATIONS[FACES.index(face)]))
    rotation = compose(spin(around(1.0, bearing + 0.5), left * 3 * np.pi), rest)
    bounce = 60 * hop(share / 0.5) + 14 * hop((share - 0.5) / 0.3)
    lowest_corner = SIDE / 2 * float(np.abs(rotate(inverse(rotation), UP)).sum())
    return around(108 + 70 * left, bearing + 1.0 + 0.3 * left, lowest_corner + bounce), rotation


class Die:
    def __init__(self, stage: Stage, root: NodePath) -> None:
        self._body = Batch(stage, root, pieces.cube(SIDE), models.BARE_WOOD)
        spot = disc(SIDE * 0.38, 20).moved((0, 0, SIDE / 2 + 0.1)).with_icon_on_top(SIDE * 0.62)
        self._spots = Batch(stage, root, spot, models.STAMPED_WOOD, len(FACES))
        self.face, self.share, self.bearing = Colour.BLACK, 1.0, -np.pi / 2
        self._drawn: object = None

    def draw(self, size: float) -> None:
        if self._drawn == (wanted := (self.face, self.share, self.bearing, size)):
            return
        self._drawn = wanted
        centre, rotation = throw_pose(self.face, self.share, self.bearing)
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

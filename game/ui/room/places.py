"""Each player's place at the table: a coaster with their face."""

from collections.abc import Sequence

import numpy as np
from ursina import Entity

from game.engine.turns import Turns
from game.ui.render.batch import Batch
from game.ui.render.meshes import hoop
from game.ui.render.spatial import Array, vector
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.theme import GOLD, Paint

RADIUS = 17.0


def clockwise_angles(seats: int, first: float) -> Array:
    return first - np.arange(seats) * 2 * np.pi / seats


def either_side(seats: int) -> Array:
    """Clockwise, but left and right only: a low camera would lose a place in front or behind."""
    left = np.radians(188 - 19 * np.arange((seats + 1) // 2))
    return np.concatenate([left, np.pi - left[: seats // 2][::-1]])


class Places:
    def __init__(self, stage: Stage, root: Entity) -> None:
        self._coasters = Batch(
            stage, root, models.token(RADIUS, 3), models.STAMPED_WOOD, 2, models.token(RADIUS, 3, coarse=True)
        )
        self.faces: Sequence[Paint] = ()
        self._halo = Batch(stage, root, hoop(RADIUS + 3, 1.4), models.MARK)

    def draw(self, turns: Turns, positions: Array, marked: int | None, size: float = 1.0) -> None:
        dim = [0.55 * (seat in turns.out) for seat in range(turns.seats)]
        colours, icons = [face.colour for face in self.faces], [face.icon for face in self.faces]
        self._coasters.put(positions, colours, icons=icons, dim=dim, scale=size)
        self._halo.put([] if marked is None else positions[marked] + vector(0, 0, 1.4), GOLD, scale=size)

    def clear(self) -> None:
        self._coasters.clear()
        self._halo.clear()

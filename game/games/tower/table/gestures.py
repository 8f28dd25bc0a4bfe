"""What is shown of a piece that touches nothing: a loose column's wiggle, and pieces in the air."""

import math
from collections.abc import Iterator

import numpy as np

from physics.dimensions import COLUMN_HEIGHT, RING_OUTER, RING_THICKNESS, RINGS, SOCKET_RADIUS, TICK, ticks
from physics.frame import CARRIER, FREE, Shot
from physics.geometry import UPRIGHT, Floats, eased, to_world
from physics.layout import Layout

WIGGLE_SECONDS, WIGGLE_MM, WIGGLE_TURNS = 0.5, 3.0, 3
LOWERING_SECONDS, LOWERING_MM = 0.4, 50.0
HOVER_MM = 10.0
CARRY_LAG_SECONDS = 0.06
CARRY_REACH_MM = 2 * RING_OUTER


def wiggle(layout: Layout, column: int, loose: bool) -> Iterator[Shot]:
    still, duration = layout.shot(), ticks(WIGGLE_SECONDS)
    x, y = layout.spots[column] / SOCKET_RADIUS
    for tick in range(duration):
        progress = tick / duration
        swing = loose * WIGGLE_MM * (1 - progress) * math.sin(math.tau * WIGGLE_TURNS * progress)
        shot = still.copy()
        shot[RINGS + column, :2] += -y * swing, x * swing
        yield shot


def lowering(layout: Layout, piece: int, start: Floats | None = None) -> Iterator[Shot]:
    """A row of the layout's shot comes down to its place, from above or from `start`."""
    end, duration = layout.shot(), ticks(LOWERING_SECONDS)
    offset = np.array([0, 0, LOWERING_MM]) if start is None else start - end[piece, :3]
    for tick in range(duration):
        shot = end.copy()
        shot[piece, :3] += offset * (1 - eased(tick / duration))
        yield shot


class Carrying:
    """A column steered above the top ring."""

    def __init__(self, layout: Layout, column: int, x: float, y: float) -> None:
        self._layout, self._column = layout, column
        self._height = to_world(layout.rings[-1], (0, 0, (RING_THICKNESS + COLUMN_HEIGHT) / 2 + HOVER_MM))[2]
        self.aim_at(x, y)
        self._at = self._aim
        self.velocity = np.zeros(2)

    def aim_at(self, x: float, y: float) -> None:
        self._aim = np.clip([x, y], -CARRY_REACH_MM, CARRY_REACH_MM)

    @property
    def position(self) -> Floats:
        return np.array([*self._at, self._height])

    def step(self) -> None:
        self.velocity = (self._aim - self._at) / CARRY_LAG_SECONDS
        self._at = self._at + self.velocity * TICK

    def shot(self) -> Shot:
        shot = self._layout.shot()
        shot[RINGS + self._column, : CARRIER + 1] = *self.position, *UPRIGHT, FREE
        return shot

"""Where a column goes while a person steers it: out of the tower, or over the top ring."""

import math

import numpy as np

from game.games.tower.hands import GUIDED_SPEED
from physics.dimensions import COLUMN_HEIGHT, RING_OUTER, RING_THICKNESS, RINGS, TICK
from physics.frame import CARRIER, FREE, Shot
from physics.geometry import UPRIGHT, Floats, Vector, to_world
from physics.layout import Layout

# A pull has begun once the pointer has asked for this much. Until then the tower is not touched.
DEAD_ZONE_MM, GUIDED_DEAD_ZONE_MM = 1.0, 3.0
REACH_MM = 400.0
HOVER_MM = 10.0
CARRY_LAG_SECONDS = 0.06
CARRY_REACH_MM = 2 * RING_OUTER


class Holding:
    """A dragged column, which goes wherever the pointer says."""

    def __init__(self, column: int, start: Vector) -> None:
        """`start` is how far the column already is from its socket."""
        self.column, self._start, self._aim = column, start, start
        self.begun = False

    def steer(self, aim: Vector) -> None:
        scale = REACH_MM / max(REACH_MM, math.hypot(*aim))
        self._aim = (aim[0] * scale, aim[1] * scale, aim[2] * scale)
        self.begun |= math.dist(self._aim, self._start) > DEAD_ZONE_MM

    def next_aim(self) -> Vector:
        """Call once a tick."""
        return self._aim


class GuidedHolding(Holding):
    """An assisted hand's. It follows only the outward part of a drag, never backwards, and never fast."""

    def __init__(self, column: int, start: Vector, outward: Floats) -> None:
        super().__init__(column, start)
        self._outward, self._asked, self._drawn = outward, 0.0, 0.0

    def steer(self, aim: Vector) -> None:
        self._asked = max(self._asked, float(np.subtract(aim, self._start) @ self._outward))
        self.begun = self._asked > GUIDED_DEAD_ZONE_MM

    def next_aim(self) -> Vector:
        self._drawn = min(self._asked, self._drawn + GUIDED_SPEED * TICK)
        x, y, z = (self._start + self._outward * self._drawn).tolist()
        return x, y, z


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

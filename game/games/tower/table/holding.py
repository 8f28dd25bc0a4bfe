"""Where a dragged column is asked to go: wherever the pointer says, or for an assisted hand straight out."""

import math

import numpy as np

from game.games.tower.hands import GUIDED_SPEED
from physics.dimensions import TICK
from physics.geometry import Floats, Vector

# A pull has begun once the pointer has asked for this much. Until then the tower is not touched.
DEAD_ZONE_MM, GUIDED_DEAD_ZONE_MM = 1.0, 3.0
REACH_MM = 400.0


class Holding:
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
    """It follows only the outward part of a drag, never backwards, and never fast."""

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

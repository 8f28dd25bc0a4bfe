"""A tier that follows the pointer round."""

import math

from game.games.swivel.board import Tier, Way
from game.games.swivel.rules import Turn
from game.ui.geometry import Point, clamp
from game.ui.render.orbit import Orbit
from game.ui.swivel.board_shape import HEIGHTS

# Let go before this, and it springs back.
COMMIT_ANGLE = math.radians(40)
PREVIEW_ANGLE = math.radians(8)
# Nearer the axis than this, a small slip of the pointer would be a large angle.
DEAD_CENTRE_MM = 10.0


class TierDrag:
    def __init__(self, orbit: Orbit, tier: Tier, start: Point) -> None:
        self._orbit, self.tier = orbit, tier
        self._bearing = self._bearing_at(start)
        self.angle = 0.0

    def follow(self, point: Point) -> None:
        bearing = self._bearing_at(point)
        if bearing is not None and self._bearing is not None:
            turned = self.angle + math.remainder(bearing - self._bearing, math.tau)
            self.angle = clamp(turned, -math.pi / 2, math.pi / 2)
        self._bearing = bearing

    def turn(self, beyond: float) -> Turn | None:
        if abs(self.angle) < beyond:
            return None
        return Turn(self.tier, Way.CCW if self.angle > 0 else Way.CW)

    def _bearing_at(self, point: Point) -> float | None:
        at = self._orbit.ray(point).at_height(HEIGHTS[self.tier])
        if at is None or math.hypot(at[0], at[1]) < DEAD_CENTRE_MM:
            return None
        return math.atan2(at[1], at[0])

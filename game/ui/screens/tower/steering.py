"""Where a person's hand is asked to go, from the pointer or the keys."""

import numpy as np

from game.ui.geometry import Point
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import UP, Array, unit

KEY_SPEED_MM = 45.0


class Steering:
    """Sideways on the screen is sideways on the table, and down the screen is towards the player."""

    def __init__(self, orbit: Orbit, start: Array, pointer: Point | None, gain: float) -> None:
        """`gain` is millimetres a pixel."""
        self._orbit, self._pointer, self._gain = orbit, pointer, gain
        self._reached = self.goal = np.array(start, dtype=float)

    def point_at(self, pointer: Point) -> None:
        if self._pointer:
            self._push(
                (pointer[0] - self._pointer[0]) * self._gain, (pointer[1] - self._pointer[1]) * self._gain
            )
        self._pointer = pointer

    def lean(self, right: float, down: float, seconds: float) -> None:
        self._push(right * KEY_SPEED_MM * seconds, down * KEY_SPEED_MM * seconds)

    def at(self, share: float) -> list[float]:
        """A frame's movement is spread over its ticks, so that a slow frame is no jerk of the hand."""
        aim = self._reached + (self.goal - self._reached) * share
        if share == 1:
            self._reached = self.goal
        return [float(value) for value in aim]

    def _push(self, right: float, down: float) -> None:
        self.goal = self.goal + self._orbit.right * right - self._orbit.forward * down


def way_out(orbit: Orbit, column: Array) -> Array:
    """The direction, as seen on the screen, in which a drag takes this column straight out."""
    return unit(orbit.right * (column @ orbit.right) + UP * (column @ orbit.forward))

"""Where a person's hand is asked to go, from the pointer or the keys.

The hand follows the pointer's path at the speed at which it was drawn, in the simulation's time. When a slow
machine slows that time, the hand falls behind the pointer; it never jumps, hurries or goes back.
"""

from collections import deque

import numpy as np

from game.ui.geometry import Point
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import UP, Array, unit
from physics.dimensions import COLUMN_RADIUS, RING_OUTER, SOCKET_RADIUS, TICK

KEY_SPEED_MM = 28.0
# Geared down, since about 20 mm frees a column: at the pointer's own speed, every drag would be a yank.
DRAG_MM_A_UNIT = 0.2
# What frees a column, and half as much again for a tower that comes along.
WHOLE_PULL_MM = 1.5 * (RING_OUTER + COLUMN_RADIUS - SOCKET_RADIUS)
MOST_MM_A_PIXEL = 1.0
# A hand that has fallen behind catches up by cutting the pointer's pauses to this.
LONGEST_PAUSE_SECONDS = 0.15

# A drag is known for one only some pixels in. However short that frame, they took about this long.
LEAD_IN_SECONDS = 0.04


class Steering:
    """Sideways on the screen is sideways on the table, and down the screen is towards the player."""

    def __init__(self, orbit: Orbit, start: Array, pointer: Point | None, gain: float) -> None:
        """`gain` is millimetres a pixel."""
        self._orbit, self._pointer, self._gain = orbit, pointer, gain
        self._aim = self._recorded = self.goal = np.array(start, dtype=float)
        # The stretches still to follow: the seconds that each lasts, and where it ends.
        self._path: deque[tuple[float, Array]] = deque()
        self._paused, self._lead_in = 0.0, LEAD_IN_SECONDS

    @property
    def arrived(self) -> bool:
        return not self._path and np.array_equal(self._aim, self.goal)

    def point_at(self, pointer: Point) -> None:
        if self._pointer:
            self._push(
                (pointer[0] - self._pointer[0]) * self._gain, (pointer[1] - self._pointer[1]) * self._gain
            )
        self._pointer = pointer

    def lean(self, right: float, down: float, seconds: float) -> None:
        self._push(right * KEY_SPEED_MM * seconds, down * KEY_SPEED_MM * seconds)

    def record(self, seconds: float) -> None:
        """Call once a frame, with the real time in which the goal has moved since the last call."""
        self._paused = self._paused + seconds if np.array_equal(self._recorded, self.goal) else 0.0
        if self._paused < LONGEST_PAUSE_SECONDS:
            self._path.append((max(seconds, self._lead_in), self.goal))
        self._recorded, self._lead_in = self.goal, 0.0

    def step(self) -> list[float]:
        """The aim, one tick further along the path."""
        left = TICK
        while self._path and self._path[0][0] <= left:
            seconds, self._aim = self._path.popleft()
            left -= seconds
        if self._path:
            seconds, end = self._path[0]
            self._aim, self._path[0] = self._aim + (end - self._aim) * left / seconds, (seconds - left, end)
        return [float(value) for value in self._aim]

    def _push(self, right: float, down: float) -> None:
        self.goal = self.goal + self._orbit.right * right - self._orbit.forward * down


def way_out(orbit: Orbit, column: Array) -> Array:
    """The direction, as seen on the screen, in which a drag takes this column straight out."""
    return unit(orbit.right * (column @ orbit.right) + UP * (column @ orbit.forward))


def drag_gain(orbit: Orbit, column: Array, pointer: Point, scale: float, sensitivity: float) -> float:
    """Millimetres a pixel: more than usual only if the window ends before the column would be out."""
    usual = sensitivity * min(orbit.millimetres_a_pixel(column), DRAG_MM_A_UNIT / scale)
    way = way_out(orbit, column)
    rooms = (
        (size - 1 - at if step > 0 else at) / abs(step)
        for at, size, step in zip(pointer, orbit.window, (way @ orbit.right, -way[2]), strict=True)
        if step
    )
    return max(usual, min(MOST_MM_A_PIXEL, WHOLE_PULL_MM / max(1.0, float(min(rooms)))))

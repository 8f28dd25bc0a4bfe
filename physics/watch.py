"""Reads the rings' poses to tell when the tower is at rest, when it has fallen, and which storey gave way."""

import math
from collections import deque
from typing import Literal

import numpy as np

from physics import statics, tuning
from physics.dimensions import COLUMN_HEIGHT, RING_THICKNESS, ticks
from physics.geometry import Floats, matrix
from physics.layout import Layout

LOOK_TICKS = 8


def _looks(seconds: float) -> int:
    return ticks(seconds) // LOOK_TICKS


def has_fallen(rings: Floats) -> bool:
    """A ring has tilted or dropped for good. A pose that is NaN counts too."""
    uprightness = 1 - 2 * (rings[:, 3] ** 2 + rings[:, 4] ** 2)
    level = uprightness > math.cos(math.radians(tuning.FALL_TILT))
    spaced = np.diff(rings[:, 2]) > COLUMN_HEIGHT + RING_THICKNESS - tuning.FALL_DROP
    return not (level.all() and spaced.all())


class RestWatch:
    """Give it the rings every LOOK_TICKS, from the moment nobody touches the tower."""

    def __init__(self) -> None:
        self._seen: deque[Floats] = deque(maxlen=_looks(tuning.ROCKING_SECONDS))
        self._looks = 0

    def at_rest(self, rings: Floats) -> bool:
        # Two parts of the quaternion, scaled to how far the rim moves, catch a ring that only tilts.
        self._seen.append(rings[:, :6] * (1, 1, 1, 100, 100, 100))
        self._looks += 1
        still = _looks(tuning.STILL_SECONDS)
        if len(self._seen) <= still:
            return False
        seen = np.array(self._seen)
        if np.ptp(seen[-still - 1 :], axis=0).max() < tuning.STILL_MM:
            return True
        if self._looks < _looks(tuning.PATIENCE_SECONDS):
            return False
        # A rocking tower stays within the range of its earlier poses; a tipping one keeps going beyond it.
        earlier, lately = np.array_split(seen, 2)
        beyond = np.maximum(
            lately.max(axis=0) - earlier.max(axis=0), earlier.min(axis=0) - lately.min(axis=0)
        )
        return bool(beyond.max() < tuning.STILL_MM and np.ptp(lately, axis=0).max() < tuning.ROCKING_MM)


Cause = Literal["balance", "dragged", "knocked"]


def blame(intended: Layout, fallen: Floats, pulled: bool, knocked: bool) -> tuple[int, Cause]:
    """The storey that gave way, and why. It is for the log, and decides nothing.

    `intended` is the tower as a perfect move would have left it.
    """
    if len(fallen) < 2:
        return 0, "knocked"
    margins = dict.fromkeys(range(len(intended.rings) - 1), -np.inf)
    margins |= {support.storey: support.margin for support in statics.supports(intended)}
    weakest = min(margins, key=lambda storey: margins[storey])
    if margins[weakest] < tuning.UNBALANCED_MM:
        return weakest, "balance"
    normals = np.array([matrix(pose[3:])[:, 2] for pose in fallen])
    hinge = int(np.argmax(np.linalg.norm(np.diff(normals, axis=0), axis=1)))
    return hinge, "knocked" if knocked else "dragged" if pulled else "balance"

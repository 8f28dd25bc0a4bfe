"""Keyframes of what has just happened on the table."""

import math
from collections import deque

import numpy as np

from physics.dimensions import TICK
from physics.frame import Footage, Shot

SHOT_TICKS = 8
INTERVAL = SHOT_TICKS * TICK
LONGEST_SECONDS = 30
MOVE_SHOTS = 20
LEAD_UP_SECONDS = 3


class Film:
    def __init__(self) -> None:
        self._shots: deque[Shot] = deque(maxlen=round(LONGEST_SECONDS / INTERVAL))

    def add(self, shot: Shot) -> None:
        self._shots.append(shot)

    def cut(self, last: Shot) -> Footage:
        """A move in a few keyframes, ending on this shot. The film starts again."""
        shots = [*self._shots, last]
        self._shots.clear()
        stride = math.ceil(len(shots) / MOVE_SHOTS)
        kept = shots[:-1:stride]
        return Footage(np.array([*kept, last]), INTERVAL * stride)

    def keep_lead_up(self) -> None:
        """The tower has fallen: forget all but the moments before."""
        while len(self._shots) > LEAD_UP_SECONDS / INTERVAL:
            self._shots.popleft()

    def whole(self, last: Shot) -> Footage:
        return Footage(np.array([*self._shots, last]), INTERVAL)

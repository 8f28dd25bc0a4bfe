"""Runs the simulation's fixed ticks in the time that frames give it."""

import time
from collections.abc import Callable

from physics.dimensions import TICK

# What a frame may spend on the simulation. Past that, time slows down; the step never grows.
BUDGET_SECONDS, CATCHING_UP_SECONDS = 0.02, 0.045


class Clock:
    def __init__(self) -> None:
        self._owed = 0.0

    def run(self, seconds: float, tick: Callable[[float], bool], catching_up: bool = False) -> None:
        """Calls `tick` with the share of the frame that has passed, until it returns False."""
        deadline = time.perf_counter() + (CATCHING_UP_SECONDS if catching_up else BUDGET_SECONDS)
        count, self._owed = divmod(self._owed + seconds, TICK)
        for index in range(int(count)):
            if not tick((index + 1) / count) or time.perf_counter() > deadline:
                return

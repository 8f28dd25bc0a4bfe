"""Runs the simulation's fixed ticks in the time that frames give it."""

import time
from collections.abc import Callable

from physics.dimensions import TICK

# What a frame may spend on the simulation. Past that, time slows down; the step never grows.
BUDGET_SECONDS = 0.11


class Clock:
    def __init__(self) -> None:
        self._owed = 0.0

    def run(self, seconds: float, tick: Callable[[], bool]) -> None:
        """Calls `tick` for each step that is due, until it returns False."""
        deadline = time.perf_counter() + BUDGET_SECONDS
        count, self._owed = divmod(self._owed + seconds, TICK)
        for _ in range(int(count)):
            if not tick() or time.perf_counter() > deadline:
                return

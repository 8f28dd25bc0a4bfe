"""Animations, played one after another."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    """Goes a little too far and springs back."""
    return 1 + 2.2 * (share - 1) ** 3 + 1.2 * (share - 1) ** 2


def hop(share: float) -> float:
    return math.sin(math.pi * share) if 0 < share < 1 else 0.0


@dataclass
class _Step:
    seconds: float
    show: Callable[[float], None] | None
    then: Callable[[], None] | None
    elapsed: float = 0.0


class Timeline:
    def __init__(self) -> None:
        self._steps: deque[_Step] = deque()
        self.speed = 1.0
        self.reduced_motion = False

    @property
    def busy(self) -> bool:
        return bool(self._steps)

    def play(
        self, seconds: float, show: Callable[[float], None], then: Callable[[], None] | None = None
    ) -> None:
        """Calls `show` with 0 at once, and with shares up to 1 when its turn comes."""
        show(0.0)
        self._steps.append(_Step(0.0 if self.reduced_motion else seconds, show, then))

    def wait(self, seconds: float, then: Callable[[], None] | None = None) -> None:
        self._steps.append(_Step(seconds, None, then))

    def update(self, seconds: float) -> bool:
        """True if anything was playing."""
        if not self._steps:
            return False
        step = self._steps[0]
        step.elapsed += seconds * self.speed
        if step.elapsed >= step.seconds:
            self._finish_step()
        elif step.show:
            step.show(step.elapsed / step.seconds)
        return True

    def hurry(self) -> None:
        while self._steps:
            self._finish_step()

    def _finish_step(self) -> None:
        step = self._steps.popleft()
        if step.show:
            step.show(1.0)
        if step.then:
            step.then()

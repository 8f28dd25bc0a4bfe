"""How much a moving picture may cost. A still one is always drawn at its best."""

from dataclasses import dataclass
from statistics import median

SLOW_FRAME = 1 / 22
FRAMES_JUDGED = 24


@dataclass(frozen=True)
class Quality:
    smooth: bool
    resolution: float


QUALITIES = {"high": Quality(True, 1.0), "medium": Quality(False, 1.0), "low": Quality(False, 0.6)}


class Governor:
    """Follows the player's choice or, on "auto", steps down while frames are slow."""

    def __init__(self, software_renderer: bool) -> None:
        self._best = "medium" if software_renderer else "high"
        self._automatic = self._best
        self._frames: list[float] = []
        self.choice = "auto"

    @property
    def name(self) -> str:
        return self._automatic if self.choice == "auto" else self.choice

    @property
    def quality(self) -> Quality:
        return QUALITIES[self.name]

    def restart(self) -> None:
        """For when the window's size changes what a frame costs."""
        self._automatic = self._best
        self._frames.clear()

    def record(self, seconds: float) -> None:
        self._frames.append(seconds)
        if len(self._frames) < FRAMES_JUDGED:
            return
        if self.choice == "auto" and median(self._frames) > SLOW_FRAME:
            self._automatic = "medium" if self._automatic == "high" else "low"
        self._frames.clear()

"""How much a moving picture may cost. A still one is always drawn at its best."""

from dataclasses import dataclass
from statistics import median

from panda3d.core import BitMask32

# What a camera sees of pieces that come in two levels of detail.
FINE, COARSE = BitMask32.bit(0), BitMask32.bit(2)
SLOW_FRAME = 1 / 22
FRAMES_JUDGED = 24
# Under software OpenGL, enlarging a small picture can cost all that drawing it saved.
WORTH_THE_BLUR = 0.85


@dataclass(frozen=True)
class Quality:
    smooth: bool
    resolution: float


QUALITIES = {"high": Quality(True, 1.0), "medium": Quality(False, 1.0), "low": Quality(False, 0.6)}


class Governor:
    """Follows the player's choice or, on "auto", steps down while frames are slow and that helps."""

    def __init__(self, software_renderer: bool) -> None:
        self._best = "medium" if software_renderer else "high"
        self._automatic = self._best
        self._frames: list[float] = []
        self._at_medium: float | None = None
        self._decided = False
        self.choice = "auto"

    @property
    def name(self) -> str:
        return self._automatic if self.choice == "auto" else self.choice

    @property
    def quality(self) -> Quality:
        return QUALITIES[self.name]

    def restart(self) -> None:
        """For when the window's size changes what a frame costs."""
        self._automatic, self._at_medium, self._decided = self._best, None, False
        self._frames.clear()

    def record(self, seconds: float) -> None:
        self._frames.append(seconds)
        if len(self._frames) < FRAMES_JUDGED:
            return
        if self.choice == "auto" and not self._decided:
            self._judge(median(self._frames))
        self._frames.clear()

    def _judge(self, seconds: float) -> None:
        if self._at_medium is not None:
            self._automatic = "low" if seconds < self._at_medium * WORTH_THE_BLUR else "medium"
            self._decided = True
        elif seconds > SLOW_FRAME and self._automatic == "high":
            self._automatic = "medium"
        elif seconds > SLOW_FRAME:
            self._automatic, self._at_medium = "low", seconds

"""Turns a mouse wheel's notches, or a trackpad's flood of them, into modest steps along one axis."""

import math

# Right and up.
WAYS = {"wheel_up": (0, 1), "wheel_down": (0, -1), "wheel_left": (-1, 0), "wheel_right": (1, 0)}
# Notches that come closer together than this share one step.
STEP_SECONDS = 0.15
SWIPE_ENDS_SECONDS = 0.4
# Fingers that scroll up drift sideways too, so sideways must lead by this many notches.
SIDEWAYS_LEAD = 3


class Wheel:
    def __init__(self) -> None:
        self._last_event = self._last_step = -math.inf
        self._lead = 0

    def steps(self, name: str, now: float) -> tuple[float, float]:
        """How far to move right and up, in notches."""
        right, up = WAYS.get(name, (0, 0))
        if now - self._last_event > SWIPE_ENDS_SECONDS:
            self._lead = 0
        self._last_event, self._lead = now, self._lead + (1 if right else -1)
        if not (self._lead >= SIDEWAYS_LEAD if right else self._lead < 0):
            return 0, 0
        share, self._last_step = min(1.0, (now - self._last_step) / STEP_SECONDS), now
        return right * share, up * share

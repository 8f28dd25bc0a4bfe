"""Where the player's hand is from moment to moment, and how much it wavers while it aims."""

import math

from game.games.tower import hands
from game.ui.input.state import InputState
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import Array
from game.ui.timeline import Timeline
from game.ui.tower.glove import HandPose

REACH_SECONDS, PINCH_SECONDS = 0.2, 0.1
SHAKE_MM = 3.2
# Left alone for this long, it stops at a middling waver, so that a game that waits draws no frames.
PATIENCE_SECONDS, STOPS_AT = 4 * hands.WAVER_SECONDS, 0.3 * hands.WAVER_SECONDS
# It comes from this far round from the camera, so that it never hides its column.
ASIDE = 1.15


class LivingHand:
    def __init__(self, orbit: Orbit, timeline: Timeline, inputs: InputState) -> None:
        self._orbit, self._timeline, self._inputs = orbit, timeline, inputs
        self.column: int | None = None
        self._reach, self._openness, self._side = 0.0, 1.0, 1.0
        self._aimed_for, self._nerves = 0.0, 1.0
        self.aiming = self._holding = False

    @property
    def waver(self) -> float:
        """As last shown."""
        return hands.waver(self._aimed_for)

    @property
    def wavering(self) -> bool:
        return self.aiming and self._inputs.seconds_unused < PATIENCE_SECONDS

    @property
    def arriving(self) -> bool:
        return self._holding and (self._reach < 1 or self._openness > 0)

    def update(
        self, aimed: int | None, held: int | None, columns: Array, seconds: float, nerves: float
    ) -> bool:
        """True if it has moved, other than by wavering."""
        before, column = (self._reach, self._openness), aimed if held is None else held
        self._holding, self.aiming, self._nerves = (
            held is not None,
            held is None and aimed is not None,
            nerves,
        )
        if column is not None and column != self.column:
            self.column, self._side = column, math.copysign(1, columns[column, :3] @ self._orbit.right + 1e-3)
            self._reach, self._openness, self._aimed_for = 0.0, 1.0, 0.0
        # The rhythm is the game's, so the speed of animations leaves it alone.
        self._aimed_for = self._aimed_for + seconds if self.wavering else STOPS_AT
        step = math.inf if self._timeline.reduced_motion else seconds * self._timeline.speed
        self._reach = _towards(self._reach, column is not None, step / REACH_SECONDS)
        self._openness = _towards(
            self._openness, not (self._holding and self._reach == 1), step / PINCH_SECONDS
        )
        self.column = self.column if self._reach or column is not None else None
        return before != (self._reach, self._openness)

    @property
    def pose(self) -> HandPose | None:
        if self.column is None:
            return None
        shaking = self.wavering and not self._timeline.reduced_motion
        size, time = shaking * SHAKE_MM * self.waver * math.sqrt(self._nerves), self._aimed_for
        shake = size * math.sin(23 * time), size * math.cos(29 * time)
        return HandPose(self.column, self._orbit.yaw + self._side * ASIDE, self._reach, self._openness, shake)


def _towards(value: float, up: bool, step: float) -> float:
    return min(1.0, value + step) if up else max(0.0, value - step)

"""The paw that aims at a column, pinches it and sets it down."""

import math
from dataclasses import dataclass

from game.games.tower import hands
from game.ui.cast.reach import Reach
from game.ui.geometry import Point
from game.ui.input.state import InputState
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import UP, Array, around
from game.ui.timeline import Timeline, ease
from physics.dimensions import RING_OUTER

# How far out it waits while it aims.
AIMING_MM = 7.0
# In radians. It comes this far from straight on, so as not to hide its column. Any more would touch a ring.
ASIDE = 0.6
# Above the top ring it comes from higher up, where it hides no seat.
RISE_ON_TOP = 0.95
CLEARANCE_MM, OVER_HEADS_MM = RING_OUTER + 55, 140.0
REACH_SECONDS, PINCH_SECONDS = 0.2, 0.1
SHAKE_MM = 3.2
# After this long without input, the hand freezes at a middling waver, so that an idle game draws no frames.
IDLE_SECONDS, STOPS_AT = 4 * hands.WAVER_SECONDS, 0.3 * hands.WAVER_SECONDS


@dataclass(frozen=True)
class PawPose:
    column: int
    # From 0, at its figure's side, to 1, at the column.
    reach: float = 1.0
    # From 0, fingers shut on the column, to 1.
    openness: float = 0.0
    # Across and up, in millimetres.
    shake: tuple[float, float] = (0.0, 0.0)
    # Where the camera was as it set out.
    yaw: float = 0.0


def reach_for(
    pose: PawPose, column: Array, top: float, seat: int, side: float, axis: Point = (0, 0)
) -> Reach:
    """`top` is the top ring's height. `side` is -1 for a figure on the camera's left, and 1 on its right.

    `axis` is where the middle of a leaning tower is, at the column's height.
    """
    x, y, z = column.tolist()
    from_its_figure, outward = pose.yaw + side * math.pi / 2, math.atan2(y - axis[1], x - axis[0])
    if z > top:
        bearing, rise = from_its_figure, RISE_ON_TOP
    else:
        off_centre = math.remainder(outward - pose.yaw, math.tau)
        way = side if abs(off_centre) < 0.2 else math.copysign(1, math.sin(2 * off_centre) or 1)
        bearing, rise = outward + way * ASIDE, 0.0
    # To a column on the far side, the sleeve goes behind the tower, if that is over the others' heads.
    behind = OVER_HEADS_MM < z <= top and side * math.sin(outward - pose.yaw) < -0.2
    across, up = pose.shake
    piece = (
        column + around(AIMING_MM * pose.openness, bearing) + around(across, bearing + math.pi / 2) + UP * up
    )
    return Reach(
        seat, piece, bearing, rise, ease(pose.reach), pose.openness, CLEARANCE_MM, way_round=side * behind
    )


class PawAnimation:
    """Where the hand is from frame to frame, and how much it wavers while it aims."""

    def __init__(self, orbit: Orbit, timeline: Timeline, inputs: InputState) -> None:
        self._orbit, self._timeline, self._inputs = orbit, timeline, inputs
        self.column: int | None = None
        self._reach, self._openness, self._yaw = 0.0, 1.0, 0.0
        self._aimed_for, self._nerves = 0.0, 1.0
        self.aiming = self._holding = False

    @property
    def waver(self) -> float:
        """As last shown."""
        return hands.waver(self._aimed_for)

    @property
    def wavering(self) -> bool:
        return self.aiming and self._inputs.seconds_unused < IDLE_SECONDS

    @property
    def arriving(self) -> bool:
        return self._holding and (self._reach < 1 or self._openness > 0)

    def update(self, aimed: int | None, held: int | None, seconds: float, nerves: float) -> bool:
        """True if it has moved, other than by wavering."""
        before, column = (self._reach, self._openness), aimed if held is None else held
        self._holding, self._nerves = held is not None, nerves
        self.aiming = held is None and aimed is not None
        if column is not None and column != self.column:
            self.column, self._yaw = column, self._orbit.yaw
            self._reach, self._openness, self._aimed_for = 0.0, 1.0, 0.0
        # The waver affects play, so the animation speed setting does not apply to it.
        self._aimed_for = self._aimed_for + seconds if self.wavering else STOPS_AT
        step = math.inf if self._timeline.reduced_motion else seconds * self._timeline.speed
        self._reach = _towards(self._reach, column is not None, step / REACH_SECONDS)
        self._openness = _towards(
            self._openness, not (self._holding and self._reach == 1), step / PINCH_SECONDS
        )
        self.column = self.column if self._reach or column is not None else None
        return before != (self._reach, self._openness)

    def withdraw(self) -> None:
        """At once, for a screen that does not move it."""
        self.column, self._reach, self._holding, self.aiming = None, 0.0, False, False

    @property
    def pose(self) -> PawPose | None:
        if self.column is None:
            return None
        shaking = self.wavering and not self._timeline.reduced_motion
        size, time = shaking * SHAKE_MM * self.waver * math.sqrt(self._nerves), self._aimed_for
        shake = size * math.sin(23 * time), size * math.cos(29 * time)
        return PawPose(self.column, self._reach, self._openness, shake, self._yaw)


def _towards(value: float, up: bool, step: float) -> float:
    return min(1.0, value + step) if up else max(0.0, value - step)

"""The gloved hand that aims at a column, pinches it and sets it down: its model and its animation."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from ursina import Entity

from game.games.tower import hands
from game.ui.input.state import InputState
from game.ui.render.batch import Batch, Material
from game.ui.render.meshes import NORMAL, POSITION, Shape, joined, lathe
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import UP, Array, aim, compose, rotate, spin, vector
from game.ui.render.stage import Stage
from game.ui.timeline import Timeline

CLOTH = Material(shine=0.1, flags=("NO_GRAIN",), shadowless=True)
GLOVE, CUFF = (0.97, 0.94, 0.88), (0.55, 0.25, 0.70)
# How far out it waits while it aims, and how far off it comes from.
AIMING_MM, AWAY_MM = 7.0, 70.0
# In radians. The wrist is raised to clear the die.
OPENING, WRIST_RAISED = 0.3, 0.5

# In millimetres, from the middle of the column: x is away from it, y across and z up.
KNUCKLE, THUMB_ROOT = vector(38, 9, 3), vector(44, -7, -7)
FINGER = (KNUCKLE, vector(20, 15, 6), vector(3, 10.5, 3))
THUMB = (THUMB_ROOT, vector(23, -14, -4), vector(4, -10.5, -1))


@dataclass(frozen=True)
class HandPose:
    column: int
    # Where it reaches from, as an angle round the column.
    bearing: float
    # From 0, out of sight, to 1, at the column.
    reach: float = 1.0
    # From 0, fingers shut on the column, to 1.
    openness: float = 0.0
    # Across and up, in millimetres.
    shake: tuple[float, float] = (0.0, 0.0)


class Glove:
    def __init__(self, stage: Stage, root: Entity) -> None:
        curled = [
            _limb(4, *(vector(x, y, z - 8 * row) for x, y, z in ((40, 9, 3), (27, 8, 2), (29, -1, 0))))
            for row in (1, 2, 3)
        ]
        palm = _limb(12.5, vector(44, 3, -3), vector(45, 3, -15)) + _limb(
            10, vector(46, 2, -9), vector(62, 2, -12)
        )
        self._palm = Batch(stage, root, joined([palm, *curled]), CLOTH)
        self._cuff = Batch(stage, root, _limb(12, vector(68, 2, -13), vector(74, 2, -14)), CLOTH)
        self._finger = Batch(stage, root, _limb(4.2, *(joint - KNUCKLE for joint in FINGER)), CLOTH)
        self._thumb = Batch(stage, root, _limb(4.6, *(joint - THUMB_ROOT for joint in THUMB)), CLOTH)

    def draw(self, pose: HandPose | None, columns: Array) -> None:
        if pose is None:
            for part in (self._palm, self._cuff, self._finger, self._thumb):
                part.clear()
            return
        turn, size = compose(spin(UP, pose.bearing), spin((0, -1, 0), WRIST_RAISED)), math.sqrt(pose.reach)
        back = AIMING_MM * pose.openness + AWAY_MM * (1 - pose.reach) ** 2
        origin = columns[pose.column, :3] + rotate(turn, vector(back, *pose.shake))
        self._palm.put(origin, GLOVE, turn, scale=size)
        self._cuff.put(origin, CUFF, turn, scale=size)
        for part, root, way in ((self._finger, KNUCKLE, -1), (self._thumb, THUMB_ROOT, 1)):
            spread = compose(turn, spin(UP, way * OPENING * pose.openness))
            part.put(origin + rotate(turn, root * size), GLOVE, spread, scale=size)


def _limb(radius: float, *joints: Array) -> Shape:
    """Rounded rods, from each joint to the next."""
    arc = np.linspace(0, np.pi / 2, 3)
    rods = []
    for start, end in pairwise(joints):
        length, turn = math.dist(start, end), aim(end - start)
        foot = [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in arc]
        rod = lathe([*foot, *((r, length - z) for r, z in reversed(foot))], 8)
        rod = rod.with_values(POSITION, start + rotate(turn, rod.vertices[:, POSITION]))
        rods.append(rod.with_values(NORMAL, rotate(turn, rod.vertices[:, NORMAL])))
    return joined(rods)


REACH_SECONDS, PINCH_SECONDS = 0.2, 0.1
SHAKE_MM = 3.2
# After this long without input, the hand freezes at a middling waver, so that an idle game draws no frames.
IDLE_SECONDS, STOPS_AT = 4 * hands.WAVER_SECONDS, 0.3 * hands.WAVER_SECONDS
# The hand reaches in from this angle to the camera, in radians, so that it never hides its column.
ASIDE = 1.15


class GloveAnimation:
    """Where the hand is from frame to frame, and how much it wavers while it aims."""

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
        return self.aiming and self._inputs.seconds_unused < IDLE_SECONDS

    @property
    def arriving(self) -> bool:
        return self._holding and (self._reach < 1 or self._openness > 0)

    def update(
        self, aimed: int | None, held: int | None, columns: Array, seconds: float, nerves: float
    ) -> bool:
        """True if it has moved, other than by wavering."""
        before, column = (self._reach, self._openness), aimed if held is None else held
        self._holding, self._nerves = held is not None, nerves
        self.aiming = held is None and aimed is not None
        if column is not None and column != self.column:
            self.column, self._side = column, math.copysign(1, columns[column, :3] @ self._orbit.right + 1e-3)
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

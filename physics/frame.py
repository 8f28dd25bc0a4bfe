"""What there is to draw: one instant of the tower, a stretch of keyframes, and the recorder of those."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from physics.dimensions import COLUMNS, RINGS, TICK
from physics.geometry import Floats, to_world

# A shot has a row for each ring, then each column: x y z, a quaternion, and what carries the piece.
# A column carried by a ring has that ring's number, and its position is in the ring's frame,
# so the row does not change while the tower sways and costs nothing to store.
Shot = Floats
PIECES = RINGS + COLUMNS
CARRIER = 7
FREE, HIDDEN = -1, -2


def blank_shot() -> Shot:
    shot = np.zeros((PIECES, 8))
    shot[:, 6:] = 1, HIDDEN
    return shot


@dataclass(frozen=True, eq=False)
class Frame:
    """Each row is a piece's centre in millimetres, then its quaternion (x, y, z, w)."""

    rings: Floats
    columns: Floats
    ring_shown: NDArray[np.bool_]
    column_shown: NDArray[np.bool_]

    @staticmethod
    def of(shot: Shot) -> "Frame":
        poses, carriers = shot[:, :CARRIER].copy(), shot[:, CARRIER]
        poses[:, 3:] /= np.linalg.norm(poses[:, 3:], axis=1, keepdims=True)
        for ring in range(RINGS):
            carried = carriers == ring
            if carried.any():
                poses[carried, :3] = to_world(poses[ring], poses[carried, :3])
                poses[carried, 3:] = poses[ring, 3:]
        shown = carriers != HIDDEN
        return Frame(poses[:RINGS], poses[RINGS:], shown[:RINGS], shown[RINGS:])


@dataclass(frozen=True, eq=False)
class Footage:
    """Shots taken at a steady interval, in seconds."""

    shots: Floats
    interval: float

    @property
    def duration(self) -> float:
        return (len(self.shots) - 1) * self.interval

    def at(self, seconds: float) -> Frame:
        last = len(self.shots) - 1
        index, part = divmod(min(max(seconds / self.interval, 0.0), last), 1.0)
        before, after = Frame.of(self.shots[int(index)]), Frame.of(self.shots[min(int(index) + 1, last)])
        return Frame(
            _between(before.rings, after.rings, np.where(after.ring_shown, part, 0.0)),
            _between(before.columns, after.columns, np.where(after.column_shown, part, 0.0)),
            before.ring_shown,
            before.column_shown,
        )


def _between(before: Floats, after: Floats, parts: Floats) -> Floats:
    after = after.copy()
    after[np.sum(before[:, 3:] * after[:, 3:], axis=1) < 0, 3:] *= -1
    poses: Floats = before + (after - before) * parts[:, None]
    poses[:, 3:] /= np.linalg.norm(poses[:, 3:], axis=1, keepdims=True)
    return poses


SHOT_TICKS = 8
INTERVAL = SHOT_TICKS * TICK
LONGEST_SECONDS = 30
MOVE_SHOTS = 20
LEAD_UP_SECONDS = 3


class FootageRecorder:
    """Records a shot every SHOT_TICKS, and keeps the latest."""

    def __init__(self) -> None:
        self._shots: deque[Shot] = deque(maxlen=round(LONGEST_SECONDS / INTERVAL))

    def add(self, shot: Shot) -> None:
        self._shots.append(shot)

    def cut(self, last: Shot) -> Footage:
        """A move in a few keyframes, ending on this shot. Recording then starts again."""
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

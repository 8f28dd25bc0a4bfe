"""What a computer player is told about the tower."""

import math
from dataclasses import dataclass, field

import numpy as np

from game.games.tower.rules import TowerView
from physics.geometry import Floats, matrix, to_local
from physics.layout import Layout

# The least slide and twist of a ring that an eye makes out. The columns' heights are far below this.
VISIBLE_MM = 2.0
VISIBLE_RADIANS = math.radians(4)


@dataclass(frozen=True)
class Sight:
    view: TowerView
    # Each ring's x, y and twist, as judged by eye.
    rings: tuple[tuple[float, float, float], ...]
    felt: dict[int, bool]
    # What anyone's taps showed in earlier turns, as far as that may still hold.
    felt_before: dict[int, bool] = field(default_factory=dict)


def rings_by_eye(layout: Layout) -> tuple[tuple[float, float, float], ...]:
    def twist(pose: Floats) -> float:
        axis = matrix(pose[3:])[:, 0]
        return round(math.atan2(axis[1], axis[0]) / VISIBLE_RADIANS) * VISIBLE_RADIANS

    rings, centre = [(0.0, 0.0, twist(layout.rings[0]))], np.zeros(2)
    for below, ring in zip(layout.rings, layout.rings[1:], strict=False):
        x, y = np.rint(to_local(below, ring[:3])[:2] / VISIBLE_MM) * VISIBLE_MM
        cos, sin = math.cos(rings[-1][2]), math.sin(rings[-1][2])
        centre += x * cos - y * sin, x * sin + y * cos
        rings.append((float(centre[0]), float(centre[1]), twist(ring)))
    return tuple(rings)

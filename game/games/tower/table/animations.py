"""Animations of pieces that are not simulated: a loose column's wiggle, and a piece being lowered."""

import math
from collections.abc import Iterator

import numpy as np

from physics.dimensions import RINGS, SOCKET_RADIUS, ticks
from physics.frame import Shot
from physics.geometry import Floats, eased
from physics.layout import Layout

WIGGLE_SECONDS, WIGGLE_MM, WIGGLE_TURNS = 0.5, 3.0, 3
LOWERING_SECONDS, LOWERING_MM = 0.4, 50.0


def wiggle(layout: Layout, column: int, loose: bool) -> Iterator[Shot]:
    still, duration = layout.shot(), ticks(WIGGLE_SECONDS)
    x, y = layout.spots[column] / SOCKET_RADIUS
    for tick in range(duration):
        progress = tick / duration
        swing = loose * WIGGLE_MM * (1 - progress) * math.sin(math.tau * WIGGLE_TURNS * progress)
        shot = still.copy()
        shot[RINGS + column, :2] += -y * swing, x * swing
        yield shot


def lowering(layout: Layout, piece: int, start: Floats | None = None) -> Iterator[Shot]:
    """A row of the layout's shot comes down to its place, from above or from `start`."""
    end, duration = layout.shot(), ticks(LOWERING_SECONDS)
    offset = np.array([0, 0, LOWERING_MM]) if start is None else start - end[piece, :3]
    for tick in range(duration):
        shot = end.copy()
        shot[piece, :3] += offset * (1 - eased(tick / duration))
        yield shot

"""A paw that reaches for a piece, on the end of a stretchy sleeve."""

import math
from dataclasses import dataclass

import numpy as np

from game.ui.cast.models import PAW_PIVOTS
from game.ui.render.spatial import UP, Array, around, compose, rotate, spin, vector

# As the paws are modelled: the piece is at the origin, and the paw comes from +x.
CUFF_MM = 52.0
OPENING = 0.42
SEGMENTS = 14
# How far the sleeve runs straight back from the cuff, and how high it arches when it goes round nothing.
STRAIGHT_MM, ARCH_MM = 40.0, 26.0


@dataclass(frozen=True)
class Reach:
    seat: int
    # The middle of the piece between the fingers.
    piece: Array
    # Where the paw comes from: round the piece, and above it, in radians.
    bearing: float
    rise: float = 0.0
    # From 0, at the shoulder, to 1, at the piece.
    share: float = 1.0
    # From 0, with the fingers shut, to 1.
    openness: float = 0.0
    # The sleeve goes round anything that stands this near the middle of the table.
    clearance: float = 0.0
    size: float = 1.0
    # Which way round it goes: 1 is anticlockwise, -1 clockwise, and 0 the shorter.
    way_round: float = 0.0


def sleeve_and_paw(reach: Reach, shoulder: Array) -> tuple[Array, Array]:
    """The joints of the sleeve, and the poses of the paw's palm, finger and thumb."""
    turn = compose(spin(UP, reach.bearing), spin((0, -1, 0), reach.rise))
    back = rotate(turn, vector(reach.size, 0, 0))
    cuff = reach.piece + back * CUFF_MM
    # A short sleeve has no room to bend.
    slack = min(1.0, math.dist(shoulder, cuff) / 110)
    elbow = (
        shoulder + (cuff - shoulder) * vector(0.2, 0.2, 0.6) + UP * ARCH_MM * slack * (not reach.clearance)
    )
    handles = np.array([shoulder, elbow, cuff + back * STRAIGHT_MM * slack, cuff])
    joints = _round_the_middle(handles, reach) if reach.clearance else _curve(handles, reach.share)

    size = 0.5 + 0.5 * reach.share
    poses = np.ones((3, 9))
    poses[:, :3] = joints[-1] + (rotate(turn, PAW_PIVOTS.astype(float) * reach.size) - back * CUFF_MM) * size
    poses[:, 3] = size * reach.size
    poses[:, 4:8] = compose(turn, spin(UP, vector(0, -1, 1) * OPENING * reach.openness))
    return joints, poses


def _curve(handles: Array, end: float) -> Array:
    """A cubic Bézier curve, up to that share of its length."""
    t = np.linspace(0, end, SEGMENTS + 1)[:, None]
    return np.asarray(np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3]) @ handles)


def _round_the_middle(handles: Array, reach: Reach) -> Array:
    """The same curve in radius, angle and height. Its radius stays between those of its handles."""
    radii, angles = np.hypot(*handles[:, :2].T), np.arctan2(handles[:, 1], handles[:, 0])
    radii[1:3] = np.maximum(radii[1:3], reach.clearance)
    sweep, way = angles[2] - angles[0], reach.way_round
    angles[2] = angles[0] + (way * (way * sweep % math.tau) if way else math.remainder(sweep, math.tau))
    angles[3] = angles[2] + math.remainder(angles[3] - angles[2], math.tau)
    angles[1] = 0.75 * angles[0] + 0.25 * angles[2]
    return around(*_curve(np.stack([radii, angles, handles[:, 2]], axis=1), reach.share).T)

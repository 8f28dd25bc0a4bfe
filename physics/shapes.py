"""What the pieces are to the collision detector: boxes, whose contacts Bullet finds exactly and quickly."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from physics import tuning
from physics.bullet import UNITS_PER_MM, bullet
from physics.dimensions import RING_INNER, RING_MASS, RING_OUTER, RING_THICKNESS, SOCKETS
from physics.geometry import Floats, Vector

# PyBullet drops any further part of a shape without a word.
MOST_PARTS = 16


@dataclass(frozen=True)
class Box:
    centre: Vector
    size: Vector
    yaw: float
    pitch: float = 0.0


def ring_boxes() -> list[Box]:
    """Five planks round a hole, one under each pair of sockets. With ten columns, a storey has 15 parts."""
    inner, outer = tuning.PLANK_EDGES
    middle, size = (inner + outer) / 2, (outer - inner, tuning.PLANK_LENGTH, RING_THICKNESS)
    angles = [math.tau * (socket + 0.5) / SOCKETS for socket in range(0, SOCKETS, 2)]
    return [Box((middle * math.cos(yaw), middle * math.sin(yaw), 0), size, yaw) for yaw in angles]


def column_box(centre: Sequence[float], height: float) -> Box:
    """A post that leans inward too little to see, so that only the outer edge of its top bears.

    That makes two contact points where a level top makes four, and halves the solver's work.
    """
    x, y, z = centre
    depth, lean = tuning.POST_DEPTH, math.radians(tuning.POST_LEAN)
    length = (height - depth * math.sin(lean)) / math.cos(lean)
    return Box((x, y, z), (depth, tuning.POST_WIDTH, length), math.atan2(y, x), -lean)


def ring_inertia() -> Floats:
    axial = RING_MASS * (RING_OUTER**2 + RING_INNER**2) / 2
    return np.array([axial / 2, axial / 2, axial])


def compound(client: int, boxes: Sequence[Box], origin: Sequence[float] = (0, 0, 0)) -> int:
    """One shape made of these boxes, for a body whose centre of mass is at `origin`."""
    if len(boxes) > MOST_PARTS:
        raise ValueError(f"a shape has at most {MOST_PARTS} parts, not {len(boxes)}")
    shape: int = bullet.createCollisionShapeArray(
        [bullet.GEOM_BOX] * len(boxes),
        halfExtents=[[side * UNITS_PER_MM / 2 for side in box.size] for box in boxes],
        collisionFramePositions=[
            [(at - zero) * UNITS_PER_MM for at, zero in zip(box.centre, origin, strict=True)] for box in boxes
        ],
        collisionFrameOrientations=[bullet.getQuaternionFromEuler((0, box.pitch, box.yaw)) for box in boxes],
        physicsClientId=client,
    )
    return shape

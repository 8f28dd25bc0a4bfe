"""The standing tower's rigid bodies: a storey (a ring with its seated columns), and a held column.

Their collision shapes are boxes, whose contacts Bullet finds exactly and quickly.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from physics import tuning
from physics.bullet import UNITS_PER_MM, bullet
from physics.dimensions import COLUMN_MASS, RING_INNER, RING_OUTER, RING_THICKNESS, SOCKETS
from physics.geometry import Floats, Vector
from physics.layout import Layout

# PyBullet silently drops any further part of a compound shape.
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


def ring_inertia(mass: float) -> Floats:
    axial = mass * (RING_OUTER**2 + RING_INNER**2) / 2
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


def add_storey(client: int, layout: Layout, ring: int) -> int:
    """Its origin is at its centre of mass. The bottom storey is fixed to the table."""
    mass, centre = layout.storey_mass(ring)
    columns = layout.columns_on(ring)
    centres = layout.centres_on_rings()[columns]
    boxes = [*ring_boxes(), *map(column_box, centres.tolist(), layout.heights[columns].tolist())]
    weights, ring_mass = layout.conditions.weights(columns)[:, None], layout.conditions.ring_mass
    squares = COLUMN_MASS * (weights * (centres - centre) ** 2).sum(axis=0) + ring_mass * centre**2
    inertia = ring_inertia(ring_mass) + squares.sum() - squares
    return _add_body(client, boxes, centre, mass if ring else 0.0, inertia, layout.conditions.friction)


def add_held_column(client: int, layout: Layout, column: int) -> int:
    """The shape that it had on its ring, with the weight of the fingers that hold it."""
    centre = layout.centres_on_rings()[column]
    box = column_box(centre.tolist(), float(layout.heights[column]))
    inertia = np.full(3, tuning.HAND_INERTIA)
    body = _add_body(client, [box], centre, tuning.HAND_MASS, inertia, layout.conditions.friction)
    # It has a contact at each end where a seated column has one, so each must give half as much.
    # Otherwise the ring above sinks as soon as the column is held.
    bullet.changeDynamics(
        body,
        -1,
        contactStiffness=tuning.HELD_STIFFNESS,
        contactDamping=1.5 * tuning.CONTACT_DAMPING,
        physicsClientId=client,
    )
    return body


def _add_body(
    client: int, boxes: list[Box], origin: Floats, mass: float, inertia: Floats, friction: float
) -> int:
    shape = compound(client, boxes, origin.tolist())
    body: int = bullet.createMultiBody(mass, shape, useMaximalCoordinates=True, physicsClientId=client)
    bullet.changeDynamics(
        body,
        -1,
        mass=mass,  # again, or setting the inertia zeroes it
        localInertiaDiagonal=(inertia * UNITS_PER_MM**2 * bool(mass)).tolist(),
        # Bullet multiplies the two bodies' frictions, puts their springs in series, and adds their dampers.
        lateralFriction=math.sqrt(friction),
        frictionAnchor=1,
        linearDamping=0,
        angularDamping=0,
        contactStiffness=2 * tuning.CONTACT_STIFFNESS,
        contactDamping=tuning.CONTACT_DAMPING / 2,
        physicsClientId=client,
    )
    return body

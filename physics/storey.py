"""The standing tower's rigid bodies: a storey (a ring with its seated columns), and a held column."""

import math

import numpy as np

from physics import tuning
from physics.bullet import UNITS_PER_MM, bullet
from physics.dimensions import COLUMN_MASS, RING_MASS
from physics.geometry import Floats
from physics.layout import Layout
from physics.shapes import Box, column_box, compound, ring_boxes, ring_inertia


def add_storey(client: int, layout: Layout, ring: int) -> int:
    """Its origin is at its centre of mass. The bottom storey is fixed to the table."""
    mass, centre = layout.storey_mass(ring)
    columns = layout.columns_on(ring)
    centres = layout.centres_on_rings()[columns]
    boxes = [*ring_boxes(), *map(column_box, centres.tolist(), layout.heights[columns].tolist())]
    squares = COLUMN_MASS * ((centres - centre) ** 2).sum(axis=0) + RING_MASS * centre**2
    inertia = ring_inertia() + squares.sum() - squares
    return _add_body(client, boxes, centre, mass if ring else 0.0, inertia)


def add_held_column(client: int, layout: Layout, column: int) -> int:
    """The shape that it had on its ring, with the weight of the fingers that hold it."""
    centre = layout.centres_on_rings()[column]
    box = column_box(centre.tolist(), float(layout.heights[column]))
    body = _add_body(client, [box], centre, tuning.HAND_MASS, np.full(3, tuning.HAND_INERTIA))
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


def _add_body(client: int, boxes: list[Box], origin: Floats, mass: float, inertia: Floats) -> int:
    shape = compound(client, boxes, origin.tolist())
    body: int = bullet.createMultiBody(mass, shape, useMaximalCoordinates=True, physicsClientId=client)
    bullet.changeDynamics(
        body,
        -1,
        mass=mass,  # again, or setting the inertia zeroes it
        localInertiaDiagonal=(inertia * UNITS_PER_MM**2 * bool(mass)).tolist(),
        # Bullet multiplies the two bodies' frictions, puts their springs in series, and adds their dampers.
        lateralFriction=math.sqrt(tuning.FRICTION),
        frictionAnchor=1,
        linearDamping=0,
        angularDamping=0,
        contactStiffness=2 * tuning.CONTACT_STIFFNESS,
        contactDamping=tuning.CONTACT_DAMPING / 2,
        physicsClientId=client,
    )
    return body

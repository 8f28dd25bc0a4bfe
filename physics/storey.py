"""The rigid body of one storey: a ring and the columns seated on it."""

import math
import tempfile
from contextlib import chdir, nullcontext
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from physics import tuning
from physics.bullet import UNITS_PER_MM, bullet
from physics.dimensions import (
    COLUMN_HEIGHT,
    COLUMN_MASS,
    COLUMN_RADIUS,
    RING_INNER,
    RING_MASS,
    RING_OUTER,
    RING_THICKNESS,
    SOCKETS,
)
from physics.geometry import Floats, Vector
from physics.layout import Layout


@dataclass(frozen=True)
class Box:
    centre: Vector
    size: Vector
    yaw: float
    pitch: float = 0.0


@cache
def ring_boxes() -> tuple[Box, ...]:
    """Ten overlapping segments round a hole, one under each socket."""
    middle = (RING_INNER + RING_OUTER) / 2 - 0.5
    size = (RING_OUTER - RING_INNER, 0.6 * RING_OUTER, RING_THICKNESS)
    angles = [math.tau * socket / SOCKETS for socket in range(SOCKETS)]
    return tuple(Box((middle * math.cos(yaw), middle * math.sin(yaw), 0), size, yaw) for yaw in angles)


def ring_inertia() -> Floats:
    axial = RING_MASS * (RING_OUTER**2 + RING_INNER**2) / 2
    return np.array([axial / 2, axial / 2, axial])


def _column_boxes(x: float, y: float, height: float, with_shaft: bool) -> list[Box]:
    """A ridge as wide as the column, along the ring.

    It holds the ring above as far out as a flat end would, on two contact points in place of four.
    The shaft can only be met by a column in the hand.
    """
    yaw, top, side = math.atan2(y, x), RING_THICKNESS / 2 + height, tuning.RIDGE_SIDE
    ridge = Box((x, y, top - side / math.sqrt(2)), (side, 2 * COLUMN_RADIUS, side), yaw, math.pi / 4)
    shaft = Box((x, y, top - height / 2), (tuning.SHAFT_SIDE, tuning.SHAFT_SIDE, COLUMN_HEIGHT * 0.7), yaw)
    return [ridge, shaft] if with_shaft else [ridge]


def load_storeys(client: int, layout: Layout, opened: int | None) -> list[int]:
    """A body for each storey, with its origin at its centre of mass. The bottom one is fixed to the table.

    `opened` is the storey from which a column is being pulled.
    """
    bodies = []
    # PyBullet builds a shape of over sixteen parts only from a file, and on Windows only from an ASCII path.
    with tempfile.TemporaryDirectory() as folder, nullcontext() if folder.isascii() else chdir(folder):
        for ring in range(len(layout.rings)):
            path = Path(folder, f"{ring}.urdf")
            path.write_text(_storey_urdf(layout, ring, ring == opened), encoding="ascii")
            body = bullet.loadURDF(
                str(path) if folder.isascii() else path.name,
                useMaximalCoordinates=True,
                flags=bullet.URDF_USE_INERTIA_FROM_FILE | bullet.URDF_IGNORE_VISUAL_SHAPES,
                physicsClientId=client,
            )
            bodies.append(body)
    return bodies


def _storey_urdf(layout: Layout, ring: int, with_shafts: bool) -> str:
    mass, centre = layout.storey_mass(ring)
    columns = layout.columns_on(ring)
    boxes = list(ring_boxes())
    for column in columns:
        x, y = layout.spots[column].tolist()
        boxes += _column_boxes(x, y, float(layout.heights[column]), with_shafts)
    squares = COLUMN_MASS * ((layout.centres_on_rings()[columns] - centre) ** 2).sum(axis=0)
    squares += RING_MASS * centre**2
    inertia = (ring_inertia() + squares.sum() - squares) * UNITS_PER_MM**2
    return _urdf(mass if ring else 0.0, inertia, boxes, centre)


def _urdf(mass: float, inertia: Floats, boxes: list[Box], origin: Floats) -> str:
    ox, oy, oz = origin.tolist()

    def lengths(x: float, y: float, z: float) -> str:
        return f"{x * UNITS_PER_MM:.9f} {y * UNITS_PER_MM:.9f} {z * UNITS_PER_MM:.9f}"

    shapes = "".join(
        f'<collision><origin xyz="{lengths(box.centre[0] - ox, box.centre[1] - oy, box.centre[2] - oz)}"'
        f' rpy="0 {box.pitch:.9f} {box.yaw:.9f}"/>'
        f'<geometry><box size="{lengths(*box.size)}"/></geometry></collision>'
        for box in boxes
    )
    xx, yy, zz = inertia
    return (
        f'<robot name="storey"><link name="storey"><inertial><mass value="{mass:.9f}"/>'
        f'<inertia ixx="{xx:.9f}" iyy="{yy:.9f}" izz="{zz:.9f}" ixy="0" ixz="0" iyz="0"/>'
        f"</inertial>{shapes}</link></robot>"
    )

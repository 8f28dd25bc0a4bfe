"""Where the weight stands over each storey. It explains and advises; it never decides a fall."""

import math
from dataclasses import dataclass

import numpy as np

from physics.dimensions import (
    COLUMN_HEIGHT,
    COLUMN_MASS,
    COLUMN_RADIUS,
    RING_INNER,
    RING_MASS,
    RING_OUTER,
    RING_THICKNESS,
)
from physics.geometry import Floats, to_world
from physics.layout import Layout

_ANGLES = np.linspace(0, 2 * np.pi, 120, endpoint=False)
_DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


@dataclass(frozen=True, eq=False)
class Support:
    storey: int
    polygon: Floats  # x and y round the tops of the storey's columns, counterclockwise
    z: float
    centre: Floats  # x and y of the centre of the weight above
    margin: float  # how far that centre is inside the polygon; negative when outside
    lever: float  # how high that centre is above the columns' tops
    slid: float  # how far the ring above is off the centre of the ring below

    @property
    def tipping_degrees(self) -> float:
        """How much further the stack above may lean."""
        return math.degrees(math.atan2(self.margin, self.lever))


def margin(columns: Floats, centre: Floats) -> float:
    """How far a point is inside the outline of columns standing at these x and y."""
    if not len(columns):
        return -np.inf
    return float(((columns - centre) @ _DIRECTIONS.T).max(axis=0).min()) + COLUMN_RADIUS


def under(ring: Floats, columns: Floats) -> Floats:
    """Those of the columns' x and y that a ring centred there can rest on."""
    reach = np.linalg.norm(columns - ring, axis=1)
    return np.compress(
        (reach > RING_INNER - COLUMN_RADIUS) & (reach < RING_OUTER + COLUMN_RADIUS), columns, 0
    )


def weight_above(rings: Floats, columns: list[Floats], storey: int) -> tuple[float, Floats]:
    """The mass that a storey's columns carry and its centre, from the centres of rings and columns."""
    higher = np.vstack(columns[storey + 1 :])
    mass = RING_MASS * len(rings[storey + 1 :]) + COLUMN_MASS * len(higher)
    return mass, (RING_MASS * rings[storey + 1 :].sum(axis=0) + COLUMN_MASS * higher.sum(axis=0)) / mass


def supports(layout: Layout) -> list[Support]:
    local = layout.centres_on_rings()
    rings = layout.rings[:, :3]
    columns = [to_world(pose, local[layout.carriers == ring]) for ring, pose in enumerate(layout.rings)]
    found = []
    for storey, standing in enumerate(columns[:-1]):
        if len(centres := under(rings[storey + 1, :2], standing[:, :2])):
            _, weight = weight_above(rings, columns, storey)
            centre, slid = weight[:2], math.dist(rings[storey, :2], rings[storey + 1, :2])
            directions = _DIRECTIONS[::3]
            polygon = centres[(centres @ directions.T).argmax(axis=0)] + COLUMN_RADIUS * directions
            z = layout.rings[storey, 2] + RING_THICKNESS / 2 + COLUMN_HEIGHT
            found.append(
                Support(
                    storey, polygon, float(z), centre, margin(centres, centre), float(weight[2] - z), slid
                )
            )
    return found


def margins_without(layout: Layout, columns: list[int]) -> dict[int, float]:
    """The margin that each column's storey would have without it."""
    centres = {support.storey: support.centre for support in supports(layout)}
    found = {}
    for column in columns:
        ring = int(layout.carriers[column])
        others = [other for other in layout.columns_on(ring) if other != column]
        spots = to_world(layout.rings[ring], layout.centres_on_rings()[others])[:, :2]
        found[column] = margin(under(layout.rings[ring + 1, :2], spots), centres.get(ring, np.zeros(2)))
    return found

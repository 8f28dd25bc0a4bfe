"""Where the weight stands over each storey. It explains and advises; it never decides a fall."""

import math
from dataclasses import dataclass

import numpy as np

from physics.dimensions import (
    COLUMN_HEIGHT,
    COLUMN_MASS,
    COLUMN_RADIUS,
    RING_INNER,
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
    centre: Floats  # x and y of the point that the weight above hangs over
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


def weight_above(
    rings: Floats, columns: list[Floats], weights: list[Floats], ring_mass: float, storey: int
) -> tuple[float, Floats]:
    """The mass that a storey's columns carry, and its centre.

    It is given the centres of the rings, and by storey those of the columns and their `Conditions.weights`.
    """
    higher, heavy = np.vstack(columns[storey + 1 :]), np.concatenate(weights[storey + 1 :])
    mass = ring_mass * len(rings[storey + 1 :]) + COLUMN_MASS * float(heavy.sum())
    moment = ring_mass * rings[storey + 1 :].sum(axis=0) + COLUMN_MASS * (higher * heavy[:, None]).sum(axis=0)
    return mass, moment / mass


def supports(layout: Layout) -> list[Support]:
    local = layout.centres_on_rings()
    rings = layout.rings[:, :3]
    columns = [to_world(pose, local[layout.carriers == ring]) for ring, pose in enumerate(layout.rings)]
    conditions = layout.conditions
    weights = [conditions.weights(layout.columns_on(ring)) for ring in range(len(rings))]
    found = []
    for storey, standing in enumerate(columns[:-1]):
        if len(centres := under(rings[storey + 1, :2], standing[:, :2])):
            _, weight = weight_above(rings, columns, weights, conditions.ring_mass, storey)
            z = float(layout.rings[storey, 2]) + RING_THICKNESS / 2 + COLUMN_HEIGHT
            lever = float(weight[2]) - z
            centre = weight[:2] + np.multiply(conditions.lean, lever)
            slid = math.dist(rings[storey, :2], rings[storey + 1, :2])
            directions = _DIRECTIONS[::3]
            polygon = centres[(centres @ directions.T).argmax(axis=0)] + COLUMN_RADIUS * directions
            found.append(Support(storey, polygon, z, centre, margin(centres, centre), lever, slid))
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


def margins_with(layout: Layout, column: int, spots: list[tuple[float, float]]) -> list[float]:
    """For each spot on the top ring, the narrowest margin of any storey with that column standing there."""
    placed = (layout.with_column(column, len(layout.rings) - 1, spot) for spot in spots)
    return [min((support.margin for support in supports(each)), default=np.inf) for each in placed]

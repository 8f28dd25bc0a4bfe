"""Where the weight stands over each storey. It explains and advises; it never decides a fall."""

from dataclasses import dataclass

import numpy as np

from physics.dimensions import COLUMN_HEIGHT, COLUMN_MASS, COLUMN_RADIUS, RING_MASS, RING_THICKNESS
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


def margin(columns: Floats, centre: Floats) -> float:
    """How far a point is inside the outline of columns standing at these x and y."""
    if not len(columns):
        return -np.inf
    return float(((columns - centre) @ _DIRECTIONS.T).max(axis=0).min()) + COLUMN_RADIUS


def weight_above(rings: Floats, columns: list[Floats], storey: int) -> tuple[float, Floats]:
    """The mass that a storey's columns carry and its centre, from the centres of rings and columns."""
    higher = np.vstack(columns[storey + 1 :])
    mass = RING_MASS * len(rings[storey + 1 :]) + COLUMN_MASS * len(higher)
    return mass, (RING_MASS * rings[storey + 1 :].sum(axis=0) + COLUMN_MASS * higher.sum(axis=0)) / mass


def supports(layout: Layout) -> list[Support]:
    local = layout.centres_on_rings()
    columns = [
        to_world(pose, local[layout.carriers == ring])[:, :2] for ring, pose in enumerate(layout.rings)
    ]
    found = []
    for storey, centres in enumerate(columns[:-1]):
        if len(centres):
            _, centre = weight_above(layout.rings[:, :2], columns, storey)
            directions = _DIRECTIONS[::3]
            polygon = centres[(centres @ directions.T).argmax(axis=0)] + COLUMN_RADIUS * directions
            z = layout.rings[storey, 2] + RING_THICKNESS / 2 + COLUMN_HEIGHT
            found.append(Support(storey, polygon, float(z), centre, margin(centres, centre)))
    return found


def margins_without(layout: Layout, columns: list[int]) -> dict[int, float]:
    """The margin that each column's storey would have without it."""
    centres = {support.storey: support.centre for support in supports(layout)}
    found = {}
    for column in columns:
        ring = int(layout.carriers[column])
        others = [other for other in layout.columns_on(ring) if other != column]
        spots = to_world(layout.rings[ring], layout.centres_on_rings()[others])[:, :2]
        found[column] = margin(spots, centres[ring])
    return found

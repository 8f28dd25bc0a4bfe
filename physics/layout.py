"""A standing tower as plain data, from which a world is built."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from physics.conditions import USUAL, Conditions
from physics.dimensions import (
    COLUMN_HEIGHT,
    COLUMN_MASS,
    COLUMNS,
    RING_THICKNESS,
    RINGS,
    socket_xy,
)
from physics.frame import CARRIER, FREE, HIDDEN, Shot, blank_shot
from physics.geometry import UPRIGHT, Floats, leaning_to, to_world


@dataclass(frozen=True, eq=False)
class Layout:
    rings: Floats  # a pose for each ring in the tower, from the bottom up
    carriers: NDArray[np.int64]  # the ring that each column stands on, or HIDDEN
    spots: Floats  # where on that ring, as x and y in its frame
    heights: Floats
    conditions: Conditions = USUAL

    @staticmethod
    def stacked(storeys: Sequence[Mapping[int, int]], seed: int, conditions: Conditions = USUAL) -> "Layout":
        """A new tower. Each storey maps sockets to columns; the seed picks the columns' heights."""
        errors = np.random.default_rng(seed % 2**64).uniform(-1, 1, COLUMNS) * conditions.height_error
        bottom = np.array([[0, 0, RING_THICKNESS / 2, *UPRIGHT]])
        layout = Layout(
            bottom, np.full(COLUMNS, HIDDEN), np.zeros((COLUMNS, 2)), COLUMN_HEIGHT + errors, conditions
        )
        for ring, storey in enumerate(storeys):
            if ring:
                layout = layout.with_new_ring()
            for socket, column in storey.items():
                layout = layout.with_column(column, ring, socket_xy(socket))
        return layout

    def columns_on(self, ring: int) -> list[int]:
        return [int(column) for column in np.flatnonzero(self.carriers == ring)]

    def centres_on_rings(self) -> Floats:
        """Each column's centre, in the frame of its ring."""
        return np.column_stack([self.spots, (RING_THICKNESS + self.heights) / 2])

    def centre_of(self, column: int) -> Floats:
        return to_world(self.rings[self.carriers[column]], self.centres_on_rings()[column])

    def storey_mass(self, ring: int) -> tuple[float, Floats]:
        """The mass of a ring with its columns, and its centre in the ring's frame."""
        centres = self.centres_on_rings()[self.carriers == ring]
        weights = self.conditions.weights(self.columns_on(ring))
        mass = self.conditions.ring_mass + COLUMN_MASS * float(weights.sum())
        return mass, (centres * weights[:, None]).sum(axis=0) * COLUMN_MASS / mass

    def with_column(self, column: int, ring: int, spot: tuple[float, float]) -> "Layout":
        carriers, spots = self.carriers.copy(), self.spots.copy()
        carriers[column], spots[column] = ring, spot
        return replace(self, carriers=carriers, spots=spots)

    def without(self, column: int) -> "Layout":
        return self.with_column(column, HIDDEN, (0, 0))

    def with_new_ring(self) -> "Layout":
        """One more ring, already lying on the tallest columns of the top one."""
        top, columns = self.rings[-1], self.columns_on(len(self.rings) - 1)
        tops = np.column_stack([self.spots[columns], self.heights[columns] + RING_THICKNESS / 2])
        slope_x, slope_y, height = _resting_plane(tops)
        centre = to_world(top, (0, 0, height + RING_THICKNESS / 2))
        normal = to_world(top, (-slope_x, -slope_y, 1)) - top[:3]
        return replace(self, rings=np.vstack([self.rings, [*centre, *leaning_to(normal)]]))

    def shot(self) -> Shot:
        shot = blank_shot()
        shot[: len(self.rings), :CARRIER] = self.rings
        shot[: len(self.rings), CARRIER] = FREE
        shot[RINGS:, :3] = self.centres_on_rings()
        shot[RINGS:, CARRIER] = self.carriers
        return shot


def _resting_plane(tops: Floats) -> Floats:
    """Slopes and central height of the lowest plane that clears every top; level if they offer no tripod."""
    level = np.array([0, 0, tops[:, 2].max()])
    if len(tops) < 3:
        return level
    flat = np.column_stack([tops[:, :2], np.ones(len(tops))])
    triples = np.array(list(itertools.combinations(range(len(tops)), 3)))
    triples = triples[np.abs(np.linalg.det(flat[triples])) > 1]
    planes = np.linalg.solve(flat[triples], tops[triples, 2:])[..., 0]
    candidates = [level, *planes[np.all(planes @ flat.T >= tops[:, 2] - 1e-6, axis=1)]]
    return min(candidates, key=lambda plane: plane[2])

"""What may differ from the game in the box: the table, gravity, and what the pieces are made of."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from physics import tuning
from physics.dimensions import RING_MASS
from physics.geometry import Floats, Vector


@dataclass(frozen=True)
class Conditions:
    # The table's downhill slope along x and y, in radians. Poses are in the table's frame, so gravity tilts.
    lean: tuple[float, float] = (0.0, 0.0)
    # As a share of the Earth's.
    gravity: float = 1.0
    friction: float = tuning.FRICTION
    ring_mass: float = RING_MASS
    # Millimetres by which a column may be taller or shorter than it should be.
    height_error: float = tuning.HEIGHT_ERROR
    # These columns each weigh as much as `heaviness` usual ones.
    heavy: frozenset[int] = frozenset()
    heaviness: float = 1.0

    @property
    def down(self) -> Vector:
        """Gravity, in times the Earth's. The angles are small, so their sines are the angles."""
        x, y = self.lean
        return x * self.gravity, y * self.gravity, -self.gravity

    def weights(self, columns: Iterable[int]) -> Floats:
        """In usual columns."""
        return np.array([self.heaviness if column in self.heavy else 1.0 for column in columns])


USUAL = Conditions()

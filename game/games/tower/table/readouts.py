"""What the contact forces say: which columns are loose, which are safe, and how tense the tower is."""

import numpy as np

from game.games.tower.table.outcome import Rest
from physics import statics
from physics.geometry import Floats

# A column that carries less than this share of its storey's load moves freely under a finger.
LOOSE_SHARE = 0.06
# A marked column leaves the weight this far inside its storey's support.
SAFE_MARGIN_MM = 10.0


def storey_shares(rest: Rest) -> Floats:
    """Each column's share of the load on its own storey."""
    shares = np.zeros_like(rest.loads)
    for ring in range(len(rest.layout.rings)):
        here = rest.layout.carriers == ring
        shares[here] = rest.loads[here] / max(rest.loads[here].sum(), 1e-3)
    return shares


def is_loose(rest: Rest, column: int) -> bool:
    return bool(storey_shares(rest)[column] < LOOSE_SHARE)


def marks(rest: Rest, allowed: list[int]) -> set[int]:
    """The loose columns that the tower can spare; failing that, the one least likely to bring it down."""
    shares = storey_shares(rest)
    margins = statics.margins_without(rest.layout, allowed)
    safe = {column for column in allowed if shares[column] < LOOSE_SHARE and margins[column] > SAFE_MARGIN_MM}
    if safe or not allowed:
        return safe
    return {max(allowed, key=lambda column: min(margins[column], 25) / 25 - shares[column])}


def tension(rest: Rest, hand_newtons: float) -> float:
    """From 0 to 1. It rises as one column takes a whole storey's load, and as the hand meets resistance."""
    strain = np.clip((storey_shares(rest).max() - 0.5) / 0.4, 0, 1)
    return float(1 - (1 - 0.7 * strain) * (1 - min(1.0, hand_newtons / 1.5)))

"""How near the tower is to falling, from its margins and its motion. It warns, and decides nothing."""

from dataclasses import dataclass

import numpy as np

from physics import statics
from physics.geometry import Floats
from physics.layout import Layout

# From here on, the players are warned.
HIGH = 0.6
# Each pair is the value at which danger is 0, and that at which it is 1.
TIPPING_DEGREES = (15.0, 3.0)
SLID_MM = (2.0, 14.0)
SWAY_MM = (1.0, 12.0)


@dataclass(frozen=True)
class Danger:
    level: float = 0.0
    # The one most likely to give way.
    storey: int = 0


def danger_of(layout: Layout, sway: float) -> Danger:
    """`sway` is how far the top is from where it last rested, in millimetres."""
    supports = statics.supports(layout)
    if not supports:
        return Danger()
    tipping = _share([support.tipping_degrees for support in supports], TIPPING_DEGREES)
    sliding = _share([support.slid for support in supports], SLID_MM)
    risks = 1 - (1 - tipping) * (1 - sliding)
    level = 1 - (1 - risks.max()) * (1 - _share([sway], SWAY_MM)[0])
    return Danger(float(level), supports[int(risks.argmax())].storey)


def _share(values: list[float], ends: tuple[float, float]) -> Floats:
    return np.asarray(np.clip((np.array(values) - ends[0]) / (ends[1] - ends[0]), 0, 1))

"""What can be read from a tower: its loose columns, its danger, and what a computer player sees of it.

These inform the players. Only the simulation decides a fall.
"""

import math
from dataclasses import dataclass, field

import numpy as np

from game.games.tower.rules import TowerView
from game.games.tower.table.outcome import Rest
from physics import statics, tuning
from physics.dimensions import socket_xy
from physics.geometry import Floats, matrix, to_local
from physics.layout import Layout


def storey_shares(rest: Rest) -> Floats:
    """Each column's share of the load on its own storey."""
    shares = np.zeros_like(rest.loads)
    for ring in range(len(rest.layout.rings)):
        here = rest.layout.carriers == ring
        shares[here] = rest.loads[here] / max(rest.loads[here].sum(), 1e-3)
    return shares


def is_loose(rest: Rest, column: int) -> bool:
    return bool(storey_shares(rest)[column] < tuning.LOOSE_SHARE)


def firmness(rest: Rest, column: int) -> float:
    """0 for a loose column, and 1 for one that bears its full share."""
    return float(np.interp(storey_shares(rest)[column], (tuning.LOOSE_SHARE, tuning.FIRM_SHARE), (0, 1)))


def marked_columns(rest: Rest, allowed: list[int]) -> set[int]:
    """The loose columns that the tower can spare; failing that, the one least likely to bring it down."""
    shares = storey_shares(rest)
    margins = statics.margins_without(rest.layout, allowed)
    safe = {
        column
        for column in allowed
        if shares[column] < tuning.LOOSE_SHARE and margins[column] > tuning.SAFE_MARGIN_MM
    }
    if safe or not allowed:
        return safe
    return {max(allowed, key=lambda column: _safety(margins[column], float(shares[column])))}


def marked_sockets(layout: Layout, view: TowerView) -> list[int]:
    """Those that leave every storey an ample margin; failing that, the ones that leave the widest."""
    if view.hand is None or not (free := view.free_sockets):
        return []
    margins = statics.margins_with(layout, view.hand, list(map(socket_xy, free)))
    enough = min(tuning.AMPLE_MARGIN_MM, max(margins) - tuning.SAME_MARGIN_MM)
    return [socket for socket, margin in zip(free, margins, strict=True) if margin >= enough]


def _safety(margin: float, share: float) -> float:
    return min(margin, tuning.AMPLE_MARGIN_MM) / tuning.AMPLE_MARGIN_MM - share


# From this level of danger, the players are warned.
HIGH_DANGER = 0.6
# Each pair is the value at which danger is 0, and that at which it is 1.
TIPPING_DEGREES = (15.0, 3.0)
SLID_MM = (2.0, 14.0)
SWAY_MM = (1.0, 12.0)


@dataclass(frozen=True)
class Danger:
    """How near the tower is to falling, from 0 to 1, by its margins and its motion."""

    level: float = 0.0
    # The storey most likely to give way.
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


# The least slide and twist of a ring that an eye makes out. The columns' heights are far below this.
VISIBLE_MM = 2.0
VISIBLE_RADIANS = math.radians(4)


@dataclass(frozen=True)
class Sight:
    """All that a computer player is told about the tower."""

    view: TowerView
    # Each ring's x, y and twist, as judged by eye.
    rings: tuple[tuple[float, float, float], ...]
    felt: dict[int, bool]
    # What anyone's taps showed in earlier turns, as far as that may still hold.
    felt_before: dict[int, bool] = field(default_factory=dict)


def rings_by_eye(layout: Layout) -> tuple[tuple[float, float, float], ...]:
    def twist(pose: Floats) -> float:
        axis = matrix(pose[3:])[:, 0]
        return round(math.atan2(axis[1], axis[0]) / VISIBLE_RADIANS) * VISIBLE_RADIANS

    rings, centre = [(0.0, 0.0, twist(layout.rings[0]))], np.zeros(2)
    for below, ring in zip(layout.rings, layout.rings[1:], strict=False):
        x, y = np.rint(to_local(below, ring[:3])[:2] / VISIBLE_MM) * VISIBLE_MM
        cos, sin = math.cos(rings[-1][2]), math.sin(rings[-1][2])
        centre += x * cos - y * sin, x * sin + y * cos
        rings.append((float(centre[0]), float(centre[1]), twist(ring)))
    return tuple(rings)

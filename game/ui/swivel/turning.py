"""How the tiers move in a turn. They are square, so one must rise over the tokens beside it to go round."""

import math

from game.games.swivel.board import Tier
from game.games.swivel.rules import SwivelView
from game.ui.timeline import ease

LIFT_MM = 11.0
# This far from square, a corner is about to reach the nearest token, so the tier must be fully raised.
CLEAR_ANGLE = math.radians(2)
# The share of a swing that is spent rising, and again settling.
RISING = 0.2


def tier_offsets(view: SwivelView, turning: Tier, angle: float) -> dict[Tier, tuple[float, float]]:
    """Each tier's angle and lift. One that stays still above a turning one rises over its tokens too."""
    rise = LIFT_MM * min(1, abs(math.remainder(angle, math.pi / 2)) / CLEAR_ANGLE)
    moving, offsets, lift = view.carried_by(turning), {}, 0.0
    for tier in Tier:
        lift += rise if tier is turning or (lift and tier not in moving) else 0
        offsets[tier] = (angle if tier in moving else 0.0, lift)
    return offsets


def swing(start: float, end: float, share: float) -> float:
    """The angle on the way. It lingers where the tier rises and settles, so that both can be seen."""
    edge = math.copysign(min(CLEAR_ANGLE, abs(end - start) / 2), end - start)
    # A tier that has been dragged is up already.
    rising = RISING if abs(math.remainder(start, math.pi / 2)) < CLEAR_ANGLE else 0.0
    if share < rising:
        return start + edge * ease(share / rising)
    if share > 1 - RISING:
        return end - edge * ease((1 - share) / RISING)
    first = start + (edge if rising else 0)
    return first + (end - edge - first) * ease((share - rising) / (1 - RISING - rising))

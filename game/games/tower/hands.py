"""How steady a player's hand is. tools/bench/tower_skill.py measures what these figures make of a game."""

import math

from game.games.tower.pieces import FRESH_TOWER
from game.games.tower.rules import PARTY, TowerView
from physics.dimensions import SOCKETS

# A hand that aims arrives shaking, and is still once in each period, half way through.
WAVER_SECONDS = 1.8
STILL_AT = WAVER_SECONDS / 2
# A click that misses the still moment by about a tenth of a second.
CAREFUL_WAVER = 0.2
# A hand that wavers less than this is shown as still, by a green circle.
STILL_WAVER = 0.3

CLICK_SPEED = 45.0  # mm/s
EASING_SPEED = 22.0  # mm/s; a careful person's drag
GUIDED_SPEED = 45.0  # mm/s; an assisted hand's drag goes no faster

# Each is a tremor, in times an ordinary hand's: at the stillest moment to click, and at the shakiest.
CLICK = (1.15, 3.0)
ASSISTED_CLICK = (1.1, 1.7)
DRAG = 1.1
# A column that bears must be tugged, which multiplies the tremor by up to this.
TUG = 2.0
# Nerves multiply it too. They grow with each ring above a fresh tower's, and with each move of the round.
CALM, NERVES_A_RING, NERVES_A_MOVE, MOST_NERVES = 0.6, 0.17, 0.035, 3.0
# In a party they grow faster, so that no tower outstays its welcome.
PARTY_NERVES_A_MOVE = 0.09
# And a daring column multiplies the tremor too, so that it is a risk even where the tower could spare it.
# An assisted hand is let off: its ticks say that a column is safe, and it cannot time its way out.
DARING_SHAKE = 1.2
# Letting go is no rest: each earlier hold in a turn counts as this long.
HOLD_SECONDS = 1.0


def waver(seconds: float) -> float:
    """How much a hand shakes after aiming for so long, from 0 to 1."""
    return abs(math.cos(math.pi * seconds / WAVER_SECONDS))


def nerves(view: TowerView) -> float:
    rings = max(0, len(view.storeys) + 1 - len(view.free_sockets) / SOCKETS - len(FRESH_TOWER))
    a_move = PARTY_NERVES_A_MOVE if PARTY in view.rules else NERVES_A_MOVE
    shivers = view.challenge.shivers if view.challenge else 1.0
    return min(MOST_NERVES, CALM + NERVES_A_RING * rings + a_move * view.moved) * shivers


def click_tremor(waver: float, assisted: bool) -> float:
    return _between(ASSISTED_CLICK if assisted else CLICK, waver)


def drag_tremor(assisted: bool) -> float:
    """A guided drag takes no skill, so it is as steady as a click at a middling moment."""
    return click_tremor(0.5, assisted) if assisted else DRAG


def tug(firmness: float) -> float:
    return _between((1.0, TUG), firmness)


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share

"""Computer players for the tower, and the hint, which is the best one's choice with its reason.

They judge balance by eye, and know a loose column only by tapping it.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from game.engine.chance import Chance
from game.games.tower import hands
from game.games.tower.conditions import conditions_of
from game.games.tower.intents import Ease, Pull
from game.games.tower.pieces import SOUND_GAP, gap_without
from game.games.tower.rules import TESTS_PER_TURN, Phase, Place, Tap, TowerView
from game.games.tower.table.readouts import Sight
from physics import statics
from physics.dimensions import COLUMN_HEIGHT, COLUMN_MASS, COLUMNS, RING_THICKNESS, socket_xy
from physics.geometry import Floats
from physics.tuning import SAFE_MARGIN_MM


@dataclass(frozen=True)
class Style:
    glances: int  # how many of the allowed columns it considers
    misjudgement: float  # mm by which it may misjudge a margin
    taps: int
    mistiming: float  # seconds by which it may miss the hand's still moment
    # Whether it remembers earlier taps, and works out which columns are likely to be loose.
    studious: bool = False
    # Millimetres of margin that it gives up for each storey lower down.
    daring: float = 0.0
    # Whether it drags a column out gently, which is steadier than any click.
    drags: bool = False
    # In a party: the millimetres of safety that it gives up for a daring column when it has nothing to
    # lose, and how many fewer for each of its points at stake.
    greed: float = 0.0
    caution: float = 0.0


STYLES = {
    "zigzag": Style(glances=4, misjudgement=40, taps=0, mistiming=0.9, daring=60, greed=1000),
    "pip": Style(glances=2, misjudgement=40, taps=0, mistiming=0.9, greed=20),
    "boulon": Style(glances=6, misjudgement=6, taps=1, mistiming=0.6, greed=5, caution=5),
    "radar": Style(glances=6, misjudgement=6, taps=TESTS_PER_TURN, mistiming=0.4, greed=18, caution=1),
    "domino": Style(
        glances=COLUMNS, misjudgement=2, taps=TESTS_PER_TURN, mistiming=0.1, greed=20, caution=1.5
    ),
    "nova": Style(
        glances=COLUMNS,
        misjudgement=0,
        taps=TESTS_PER_TURN,
        mistiming=0,
        studious=True,
        drags=True,
        greed=6,
        caution=0.4,
    ),
}

# A margin wider than this is as good as any, and knowing that a column is loose is worth about as much.
AMPLE_MM = 30.0
FEEL_MM = 15.0
# For a studious player. Any margin beyond this will do, and a loose column is worth more than that.
ENOUGH_MM, LOOSE_MM = 14.0, 22.0
# A ring rests on about this many of its columns. An old tap is right about this often.
BEARERS, REMEMBERED = 3.2, 0.85
# With less above it, a column that bears drags less along.
HIGHER_MM = 0.8


def decide(sight: Sight, character: str, seed: int) -> Pull | Ease | Tap | Place:
    return decide_in_style(sight, STYLES[character], seed)


def decide_in_style(sight: Sight, style: Style, seed: int) -> Pull | Ease | Tap | Place:
    view, chance = sight.view, Chance(seed)

    def misjudged(margin: float, choice: int) -> float:
        return margin + style.misjudgement * _error(chance, "eye", view.turn, view.phase.name, choice)

    tower = _PlanView(sight)
    if view.phase is Phase.PLACE:
        return Place(max(view.free_sockets, key=lambda socket: misjudged(tower.with_top(socket), socket)))
    feel = {column: FEEL_MM if loose else -FEEL_MM for column, loose in sight.felt.items()}
    noticed = chance.shuffled(view.takeable, "glance", view.turn)[: style.glances]

    def appeal(column: int) -> float:
        prize = _greed(style, view) * (column in view.daring)
        if style.studious:
            return tower.safety(column) + prize
        nerve = style.daring * tower.storey_of(column)
        return misjudged(tower.without(column), column) + feel.get(column, 0) - nerve + prize

    best = max(noticed, key=appeal)
    may_tap = view.gripped is None and len(noticed) > 1 and TESTS_PER_TURN - view.tests_left < style.taps
    if may_tap and best not in feel:
        return Tap(best)
    if style.drags:
        return Ease(best)
    return Pull(best, hands.waver(hands.STILL_AT + style.mistiming * _error(chance, "timing", view.turn)))


def _greed(style: Style, view: TowerView) -> float:
    if not view.rate:
        return 0.0
    # On the last tower, the prize grows as much as the stake.
    return style.greed - style.caution * view.at_stake[view.turns.current] / view.rate


def _error(chance: Chance, *key: str | int) -> float:
    """From -1 to 1."""
    return chance.number(*key) / 2**62 - 1


class _PlanView:
    """The tower from above, as judged by eye. Margins are in millimetres."""

    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        conditions, storeys = conditions_of(sight.view), sight.view.storeys
        rings = np.array(sight.rings)[:, :2]
        self._columns = [
            np.array(
                [self._spot(ring, socket) for socket, column in enumerate(storey) if column is not None]
            ).reshape(-1, 2)
            for ring, storey in enumerate(sight.view.storeys)
        ]
        weights = [conditions.weights(each for each in storey if each is not None) for storey in storeys]
        self._weights = []
        for storey in range(len(rings) - 1):
            mass, centre = statics.weight_above(rings, self._columns, weights, conditions.ring_mass, storey)
            # On a slope, the weight hangs downhill by about half the height of what is above.
            lever = (len(rings) - 1 - storey) * (COLUMN_HEIGHT + RING_THICKNESS) / 2
            self._weights.append((mass, centre + np.multiply(conditions.lean, lever)))
        hand = sight.view.hand
        self._in_hand = COLUMN_MASS * float(conditions.weights([] if hand is None else [hand]).sum())

    def _spot(self, ring: int, socket: int) -> Floats:
        (x, y, twist), (dx, dy) = self._sight.rings[ring], socket_xy(socket)
        cos, sin = math.cos(twist), math.sin(twist)
        return np.array([x + dx * cos - dy * sin, y + dx * sin + dy * cos])

    def storey_of(self, column: int) -> int:
        return self._sight.view.place_of(column)[0]

    def safety(self, column: int) -> float:
        """In millimetres of margin."""
        storey, margin, loose = self.storey_of(column), self.without(column), self._chance_of_loose(column)
        return min(margin, ENOUGH_MM) + margin / 10 + LOOSE_MM * loose + HIGHER_MM * storey * (1 - loose)

    def _chance_of_loose(self, column: int) -> float:
        sight = self._sight
        if column in sight.felt:
            return float(sight.felt[column])
        if column in sight.felt_before:
            return REMEMBERED if sight.felt_before[column] else 1 - REMEMBERED
        known = sight.felt_before | sight.felt
        storey = [other for other in sight.view.storeys[self.storey_of(column)] if other is not None]
        bearing = sum(not known[other] for other in storey if other in known)
        return max(0.0, 1 - max(0.5, BEARERS - bearing) / sum(other not in known for other in storey))

    def without(self, column: int) -> float:
        """The margin that the column's storey would keep."""
        storey = self.storey_of(column)
        standing = [other for other in self._sight.view.storeys[storey] if other is not None]
        others = np.delete(self._columns[storey], standing.index(column), axis=0)
        others = statics.under(np.array(self._sight.rings[storey + 1][:2]), others)
        return max(-AMPLE_MM, statics.margin(others, self._weights[storey][1]))

    def with_top(self, socket: int) -> float:
        """How well the weakest storeys would stand with a column in that socket of the top ring."""
        spot = self._spot(len(self._columns) - 1, socket)
        margins = [
            statics.margin(columns, (mass * centre + self._in_hand * spot) / (mass + self._in_hand))
            for columns, (mass, centre) in zip(self._columns, self._weights, strict=False)
        ]
        return -5 * math.log(sum(math.exp(-max(margin, -AMPLE_MM) / 5) for margin in margins))


class Reason(Enum):
    TRY_A_TAP = auto()  # the storey can spare it, and it may be loose
    LOOSE = auto()  # the storey can spare it, and a tap has shown it loose
    MARKED = auto()  # the storey can spare it, and it has a tick
    SPARE = auto()  # the storey can spare it
    LEAST_BAD = auto()  # it looks the best, but its storey may not stand without it
    BALANCES = auto()


@dataclass(frozen=True)
class Hint:
    reason: Reason
    column: int | None = None
    socket: int | None = None


def hint_for(sight: Sight, marked: Collection[int] = ()) -> Hint:
    """`marked` are the columns, or the sockets, that an assisted hand is shown. The hint keeps to those."""
    choice = decide(sight, "nova", seed=0)
    tower = _PlanView(sight)
    if isinstance(choice, Place):
        return Hint(Reason.BALANCES, socket=max(sorted(marked), key=tower.with_top, default=choice.socket))
    column = max(sorted(marked), key=tower.without, default=choice.column)
    # Rings that have slid can leave a storey short of support, whatever its gaps.
    if gap_without(sight.view.storeys, column) > SOUND_GAP or tower.without(column) < SAFE_MARGIN_MM:
        return Hint(Reason.LEAST_BAD, column)
    if marked:
        return Hint(Reason.MARKED, column)
    if isinstance(choice, Tap):
        return Hint(Reason.TRY_A_TAP, column)
    return Hint(Reason.LOOSE if sight.felt.get(column) else Reason.SPARE, column)

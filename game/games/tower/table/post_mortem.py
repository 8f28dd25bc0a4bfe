"""What a player could have done better, worked out after a fall."""

from dataclasses import dataclass

import numpy as np

from game.games.tower.rules import Roll, TowerMatch, TowerView
from game.games.tower.table import readouts
from game.games.tower.table.outcome import FallReport, built_afresh, committed_waver, fall_of, rest_at
from game.games.tower.table.resting import settled
from physics.dimensions import RINGS
from physics.frame import CARRIER, HIDDEN, Footage

# A ring that has moved this far has begun to go.
GOING_MM = 4.0


@dataclass(frozen=True)
class PostMortem:
    fall: FallReport
    # The tower that fell.
    view: TowerView
    # The log's length just after the turn's roll.
    turn_began: int
    column: int | None
    safer: int | None
    # How much the hand was shaking, if the pull was a click.
    waver: float
    # When, in the fall's footage, things began to go wrong.
    moment: float


def post_mortem(match: TowerMatch, length: int) -> PostMortem:
    """Of the fall that is the last of that many entries."""
    fall, view = fall_of(match.log[length - 1].outcome), match.view_at(length - 1)
    assert fall
    rolls = (index for index in reversed(range(length)) if isinstance(match.log[index].action, Roll))
    began = next(rolls, length - 2) + 1
    column = view.hand if view.gripped is None else view.gripped
    rest = rest_at(match, began) or settled(built_afresh(match, match.states[began]))
    safer = None if column is None else readouts.safer_than(rest, column, match.states[began].takeable)
    waver = max((committed_waver(entry.outcome) or 0 for entry in match.log[began:length]), default=0)
    return PostMortem(fall, view, began, column, safer, waver, _first_movement(fall.footage))


def _first_movement(footage: Footage) -> float:
    rings = footage.shots[:, :RINGS][:, footage.shots[0, :RINGS, CARRIER] != HIDDEN, :3]
    moved = np.linalg.norm(rings - rings[0], axis=2).max(axis=1)
    return float(np.argmax(moved > GOING_MM)) * footage.interval

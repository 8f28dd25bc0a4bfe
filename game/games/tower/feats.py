"""What each player did in a game of the tower, and how big each fall was, read from the log."""

from collections.abc import Iterator

import numpy as np

from game.engine.feats import Feat
from game.games.tower.pieces import EMPTY_STOREY
from game.games.tower.rules import Place, SetAside, Take, Tap, Topple, TowerMatch
from game.games.tower.table.motions import NEAR_MISS_MM
from game.games.tower.table.outcome import fall_of, footage_of, has_footage, sway_in
from physics.frame import Footage

# A top that moves less than this is not seen to wobble.
STEADY_MM = 2.0


def feats_in(match: TowerMatch) -> Iterator[Feat]:
    for length, entry in enumerate(match.log, start=1):
        for kind in _kinds(match, length):
            yield Feat(length, entry.seat, kind)


def _kinds(match: TowerMatch, length: int) -> Iterator[str]:
    entry, before, after = match.log[length - 1], match.states[length - 1], match.states[length]
    match entry.action:
        case Place() | SetAside():
            yield "moved"
            if 0 < before.worth == before.daring_worth:
                yield "daring"
            if after.storeys[-1] == EMPTY_STOREY:
                yield "rings"
        case Take() if has_footage(entry.outcome):
            sway = sway_in(footage_of(entry.outcome), len(before.storeys))
            if sway < STEADY_MM:
                yield "steady"
            elif sway > NEAR_MISS_MM:
                yield "close"
        case Tap() if entry.outcome and entry.outcome.get("loose"):
            yield "taps"
        case Topple():
            yield "topples"


def falls_in(match: TowerMatch) -> dict[int, int]:
    reports = ((length, fall_of(entry.outcome)) for length, entry in enumerate(match.log, start=1))
    return {length: _travel(report.footage) for length, report in reports if report}


def _travel(footage: Footage) -> int:
    """How many millimetres all the pieces end from where they stood."""
    first, last = footage.at(0), footage.at(footage.duration)
    rings = (last.rings - first.rings)[first.ring_shown & last.ring_shown]
    columns = (last.columns - first.columns)[first.column_shown & last.column_shown]
    return round(float(np.linalg.norm(np.vstack([rings, columns])[:, :3], axis=1).sum()))

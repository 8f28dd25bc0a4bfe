"""Simulates a tower position, or the tower of a save."""

from game.games.tower.position import Position
from game.games.tower.rules import Topple, TowerMatch
from game.games.tower.table.outcome import built_afresh, rest_at
from game.games.tower.table.trial import drift_after, drift_of

Verdict = dict[str, bool | float | None]


def judge_tower(position: Position, seconds: float, seed: int) -> Verdict:
    return _verdict(drift_after(position.storeys, position.pulls, seconds, seed))


def judge_stored_tower(match: TowerMatch, seconds: float) -> Verdict:
    if match.ending and isinstance(match.log[-1].action, Topple):
        return _verdict(None)
    if rest := rest_at(match, len(match.log)):
        return _verdict(drift_of(rest.layout, seconds, settle=False))
    return _verdict(drift_of(built_afresh(match, match.state), seconds, settle=True))


def _verdict(drift: float | None) -> Verdict:
    return {"fallen": drift is None, "drift_mm": None if drift is None else round(drift, 4)}

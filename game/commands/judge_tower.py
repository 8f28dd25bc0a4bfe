"""Simulates a tower position."""

from game.records.tower_position import Position
from game.table.trial import drift_after


def judge_tower(position: Position, seconds: float, seed: int) -> dict[str, bool | float | None]:
    drift = drift_after(position.storeys, position.pulls, seconds, seed)
    return {"fallen": drift is None, "drift_mm": None if drift is None else round(drift, 4)}

"""For the `judge` command: simulates a tower position, or the tower of a save, outside any game."""

import itertools
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from game.games.tower.position import Position
from game.games.tower.rules import Topple, TowerMatch
from game.games.tower.table.outcome import built_afresh, rest_at
from physics.layout import Layout
from physics.simulation import Fell, Simulation, run
from physics.watch import LOOK_TICKS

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


SETTLING_SECONDS = 3.0


def numbered(storeys: Sequence[Sequence[int]]) -> list[dict[int, int]]:
    """Give a column to each socket named."""
    columns = itertools.count()
    return [{socket: next(columns) for socket in sockets} for sockets in storeys]


def drift_after(
    storeys: Sequence[Sequence[int]], pulls: Sequence[tuple[int, int]], seconds: float, seed: int
) -> float | None:
    """The furthest that a ring strays in the seconds after the pulls, with resting off. None if it falls."""
    columns = numbered(storeys)
    taken = [(columns[storey][socket], socket) for storey, socket in pulls]
    return drift_of(Layout.stacked(columns, seed), seconds, settle=True, pulls=taken)


def drift_of(
    layout: Layout, seconds: float, settle: bool, pulls: Sequence[tuple[int, int]] = ()
) -> float | None:
    """The same for any layout. Each pull is a column and its socket."""
    with closing(Simulation(layout)) as simulation:
        world = simulation.world
        try:
            run(simulation.settle(SETTLING_SECONDS if settle else 0))
            for column, socket in pulls:
                simulation.grip(world.layout(), column, socket)
                run(simulation.pull())
                simulation.take_away()
                run(simulation.settle())
            start, drift = world.ring_poses()[:, :3], 0.0
            for _ in itertools.islice(simulation.wait(seconds), 0, None, LOOK_TICKS):
                drift = max(drift, float(np.linalg.norm(world.ring_poses()[:, :3] - start, axis=1).max()))
        except Fell:
            return None
    return drift

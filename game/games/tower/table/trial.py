"""A position put to the test, outside any game."""

import itertools
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from physics.layout import Layout
from physics.simulation import Fell, Simulation, run
from physics.watch import LOOK_TICKS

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

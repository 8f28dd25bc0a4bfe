"""Checks that a rest is stable: rebuilt from the stored poses, the tower must stay as it is."""

from collections.abc import Generator
from contextlib import closing, suppress

import numpy as np

from game.games.tower.table.outcome import Outcome, Rest, packed_rest, rest_of
from game.games.tower.table.readouts import danger_of
from physics.dimensions import COLUMNS
from physics.layout import Layout
from physics.simulation import Fell, Simulation, run

# How far a ring may stray, untouched: from a rest that is about to be stored, and from one that was.
NEW_REST_MM, OLD_REST_MM = 1.0, 3.0
DOUBTFUL_DANGER, PROOF_SECONDS = 0.9, 0.4


def come_to_rest(simulation: Simulation) -> Generator[None, None, Outcome]:
    """A doubtful rest is built again as stored, so that if it falls, it falls in this turn."""
    while True:
        yield from simulation.settle()
        stored = rest_of(outcome := packed_rest(_present(simulation)), simulation.world.conditions)
        if stored is None or danger_of(stored.layout, 0).level < DOUBTFUL_DANGER:
            return outcome
        simulation.world.build(stored.layout)
        yield from simulation.wait(PROOF_SECONDS)
        if _strayed(simulation, stored) < NEW_REST_MM:
            return outcome


def stable_rest(simulation: Simulation, stored: Rest | None) -> Rest | None:
    """The rest of a tower just built. None if it falls or drifts, as one from an older release may."""
    with suppress(Fell):
        run(simulation.settle())
        if stored is None:
            return _present(simulation)
        if _strayed(simulation, stored) < OLD_REST_MM:
            return stored
    return None


def settled(layout: Layout) -> Rest:
    """Simulates the layout until it rests. If it falls, it is returned unchanged, with no loads."""
    with closing(Simulation(layout)) as simulation:
        return stable_rest(simulation, None) or Rest(layout, np.zeros(COLUMNS))


def _present(simulation: Simulation) -> Rest:
    return Rest(simulation.world.layout(), simulation.world.loads())


def _strayed(simulation: Simulation, rest: Rest) -> float:
    return float(np.abs(simulation.world.ring_poses() - rest.layout.rings).max())

"""Towers that the measurements and the tests share."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

import numpy as np

from game.games.tower.table.trial import numbered
from physics.geometry import Floats
from physics.layout import Layout
from physics.simulation import Motion, Simulation, run
from physics.watch import LOOK_TICKS

Storeys = Sequence[Sequence[int]]

FULL = tuple(range(10))
FRESH: Storeys = (*[FULL] * 6, ())
TALL: Storeys = (
    (0, 3, 7),
    (1, 4, 8),
    (0, 2, 5, 7),
    (2, 5, 9),
    (0, 3, 6),
    (1, 3, 6, 8),
    (0, 3, 7),
    (0, 2, 4, 6, 8),
    (0, 1, 3, 5, 6, 8),
    FULL,
    FULL,
    (0, 1, 3, 5, 6, 8),
)


@contextmanager
def settled(storeys: Storeys, seed: int) -> Iterator[Simulation]:
    with closing(Simulation(Layout.stacked(numbered(storeys), seed))) as simulation:
        run(simulation.settle())
        yield simulation


def distance(rings: Floats, start: Floats) -> float:
    """The furthest that a ring's centre is from where it was."""
    return float(np.linalg.norm(rings[: len(start), :3] - start[:, :3], axis=1).max())


def peak(simulation: Simulation, motion: Motion, start: Floats) -> float:
    """The furthest that a ring gets from `start` during the motion."""
    looks = (
        distance(simulation.world.ring_poses(), start) for n, _ in enumerate(motion) if n % LOOK_TICKS == 0
    )
    return max(looks, default=0.0)


def static_margin(storeys: Storeys) -> float:
    """Millimetres from tipping, negative past it. It shares no code or constant with the game, on purpose."""

    def spot(socket: int) -> complex:
        return 48 * complex(math.cos(socket * math.pi / 5), math.sin(socket * math.pi / 5))

    directions = np.exp(1j * np.radians(np.arange(0, 360, 0.5)))
    least = math.inf
    for index, sockets in enumerate(storeys[:-1]):
        above = [socket for storey in storeys[index + 1 :] for socket in storey]
        grams = 24.6 * len(storeys[index + 1 :]) + 3.9 * len(above)
        centre = 3.9 * sum(map(spot, above)) / grams
        reach = np.max([((spot(socket) - centre) / directions).real for socket in sockets], axis=0) + 7
        least = min(least, float(reach.min()))
    return least


def random_towers(seed: int, lowest: float, highest: float) -> Iterator[Storeys]:
    """Towers of 3 to 12 rings and at most 60 columns, whose margin is in this range."""
    chance = np.random.default_rng(seed)
    while True:
        counts = [*chance.integers(2, 11, size=chance.integers(2, 12)), chance.integers(0, 10)]
        storeys = [sorted(chance.choice(10, count, replace=False).tolist()) for count in counts]
        if sum(counts) <= 60 and lowest <= static_margin(storeys) <= highest:
            yield storeys

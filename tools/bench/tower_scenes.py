"""Towers that the measurements and the tests share."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

import numpy as np

from game.games.tower.judge import numbered
from physics.bullet import bullet
from physics.geometry import Floats, leaning_to
from physics.layout import Layout
from physics.simulation import Fell, Motion, Simulation, run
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

# It rocks on sockets 0 and 5, or 1 and 6.
ROCKER: Storeys = ((0, 1, 5, 6), *[(0, 2, 3, 5, 7, 8)] * 8, ())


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


@dataclass(frozen=True)
class Block:
    """Housner's rigid rocking block (1963), which shares no code or constant with the game either."""

    pivot: Floats  # a point of the edge that it rocks on
    alpha: float  # the tilt at which it tips
    rate: float  # his p, a second
    kept: float  # his r: the share of its energy that is left after an impact

    @staticmethod
    def above_bottom_storey(layout: Layout, towards: Floats) -> "Block":
        """The stack as it stands, about to be tilted in this level direction, on true round columns."""
        feet = np.array([layout.centre_of(column) for column in layout.columns_on(0)])
        pivot = towards * ((feet @ towards).max() + 7) + (0, 0, 41)
        columns = [layout.centre_of(column) for column in np.flatnonzero(layout.carriers > 0).tolist()]
        counts = [len(layout.rings) - 1, len(columns)]
        grams = np.repeat([24.6, 3.9], counts)
        own_inertia = np.repeat([(60**2 + 36**2) / 4 + 5**2 / 12, 7**2 / 4 + 36**2 / 12], counts)
        arms = np.vstack([layout.rings[1:, :3], columns]) - pivot
        inward, up = -arms @ towards, arms[:, 2]
        inertia = np.average(inward**2 + up**2 + own_inertia, weights=grams)
        centre = np.average([inward, up], axis=1, weights=grams)
        alpha, radius = math.atan2(*centre), math.hypot(*centre)
        kept = (1 - radius**2 * (1 - math.cos(2 * alpha)) / inertia) ** 2
        return Block(pivot, alpha, math.sqrt(9810 * radius / inertia), kept)

    def seconds_to_upright(self, tilt: float) -> float:
        return math.acosh(1 / (1 - tilt / self.alpha)) / self.rate

    def next_peak(self, tilt: float) -> float:
        upright = math.cos(self.alpha)
        return self.alpha - math.acos(upright + self.kept * (math.cos(self.alpha - tilt) - upright))


def tilted(layout: Layout, pivot: Floats, towards: Floats, tilt: float) -> Layout:
    """All that stands on the bottom storey, turned as one about the pivot."""
    turn = leaning_to(towards * math.sin(tilt) + (0, 0, math.cos(tilt)))
    rings = layout.rings.copy()
    for ring in rings[1:]:
        position, ring[3:] = bullet.multiplyTransforms(pivot, turn, ring[:3] - pivot, ring[3:])
        ring[:3] = position
    return replace(layout, rings=rings)


def random_towers(seed: int, lowest: float, highest: float) -> Iterator[Storeys]:
    """Towers of 3 to 12 rings and at most 60 columns, whose margin is in this range."""
    chance = np.random.default_rng(seed)
    while True:
        counts = [*chance.integers(2, 11, size=chance.integers(2, 12)), chance.integers(0, 10)]
        storeys = [sorted(chance.choice(10, count, replace=False).tolist()) for count in counts]
        if sum(counts) <= 60 and lowest <= static_margin(storeys) <= highest:
            yield storeys


def drift_when_built_again(layout: Layout, seconds: float = 2) -> float:
    """The furthest that a ring strays, with resting off. A fall is an infinite drift."""
    with closing(Simulation(layout)) as simulation:
        try:
            return peak(simulation, simulation.wait(seconds), layout.rings)
        except Fell:
            return math.inf

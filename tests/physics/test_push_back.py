"""A column that is pushed back gets home without disturbing the tower."""

import math
from contextlib import closing

import numpy as np
import pytest

from game.games.tower.judge import numbered
from physics.dimensions import COLUMN_RADIUS, socket_xy
from physics.layout import Layout
from physics.simulation import Simulation, run
from tools.bench.tower_scenes import FULL, peak


def pushed_back(layout, spot):
    """Column 0 starts at this spot. Gives its path, the rings' furthest move, and its load at the end."""
    with closing(Simulation(layout.with_column(0, 0, spot))) as simulation:
        world, path = simulation.world, []
        run(simulation.settle())
        start = world.layout()
        simulation.grip(start, 0, 0)
        motion = (path.append(world.held_state()[0][:2]) for _ in simulation.push_back())
        moved = max(peak(simulation, part, start.rings) for part in (motion, simulation.settle()))
        assert math.dist(path[-1], socket_xy(0)) < 1
        return np.array(path), moved, world.loads()[0]


@pytest.mark.parametrize("radius", [37, 59])
def test_it_goes_round_a_neighbour(radius):
    layout = Layout.stacked(numbered([(0, 1, 4, 6, 8), FULL, ()]), 0)
    path, moved, _ = pushed_back(layout, (radius * math.cos(1.1), radius * math.sin(1.1)))
    assert np.linalg.norm(path - socket_xy(1), axis=1).min() > 2 * COLUMN_RADIUS
    assert moved < 1


def test_it_raises_a_ring_that_has_sunk_behind_it():
    layout = Layout.stacked(numbered([FULL, FULL, FULL, ()]), 0)
    layout.heights[0] += 1
    _, moved, load = pushed_back(layout, (67, 0))
    assert load > 0.3
    assert moved < 2


def test_a_column_that_the_tower_needs_bears_all_the_way():
    layout = Layout.stacked(numbered([(0, 4, 6), FULL, FULL, ()]), 0)
    _, moved, load = pushed_back(layout, (58, 0))
    assert load > 0.3
    assert moved < 1

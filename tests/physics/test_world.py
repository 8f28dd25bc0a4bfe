"""The standing tower is one set of bodies, built from nothing but its layout."""

import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from game.games.tower.judge import numbered
from game.games.tower.table.outcome import rest_of
from game.storage.exchange import open_game
from physics import tuning
from physics.bodies import MOST_PARTS, compound, ring_boxes
from physics.dimensions import SOCKETS
from physics.layout import Layout
from physics.simulation import Simulation, run
from physics.world import World
from tests.shared import SAMPLES
from tools.bench.tower_scenes import FULL, TALL, drift_when_built_again, peak, settled

OLD_SAVE = SAMPLES / "tower-save-1.json"


def test_building_and_pulling_write_no_file():
    code = (
        "import os, sys\n"
        "from game.games.tower.judge import drift_after\n"
        "import numpy.random\n"
        "def refuse(event, args):\n"
        "    if event == 'os.mkdir' or event == 'open' and args[2] & (os.O_WRONLY | os.O_RDWR):\n"
        "        raise OSError('the disk is full')\n"
        "sys.addaudithook(refuse)\n"
        "assert drift_after([range(10), ()], [(0, 0)], 0.1, 0) is not None"
    )
    subprocess.run([sys.executable, "-B", "-c", code], check=True)


def test_a_shape_with_too_many_parts_is_refused():
    with pytest.raises(ValueError, match="at most"):
        compound(0, ring_boxes()[:1] * (MOST_PARTS + 1))


@pytest.mark.parametrize("tallest", range(SOCKETS))
def test_every_column_of_a_full_storey_can_bear(tallest):
    layout = Layout.stacked(numbered([FULL]), 0)
    layout.heights[tallest] += 0.5
    with closing(Simulation(layout.with_new_ring())) as simulation:
        run(simulation.settle())
        assert simulation.world.loads()[tallest] > 0.05


@pytest.mark.parametrize("holding", [None, 2], ids=["standing", "pulled from"])
def test_a_columns_shaft_stops_a_ring(holding):
    layout = Layout.stacked(numbered([(0, 3, 5, 7), ()]), 0)
    layout.rings[1, :3] = 125, 0, 25
    thrown_at_socket_0 = np.array([[0, 0, 0, 0, 0, 0], [-800, 0, 400, 0, 0, 0]])
    with closing(World(layout)) as world:
        world.build(layout, holding, thrown_at_socket_0)
        for _ in range(20):
            world.step()
        assert world.ring_poses()[1, 0] > 100


def test_the_rests_of_the_first_release_still_stand():
    rests = [rest for entry in open_game(OLD_SAVE).match.log if (rest := rest_of(entry.outcome))]
    assert len(rests) > 10
    assert max(drift_when_built_again(rest.layout) for rest in rests) < 1


def test_nothing_feeds_an_undamped_tower_energy(monkeypatch):
    monkeypatch.setattr(tuning, "CALM_SECONDS", 99)
    for seed in range(3):
        with closing(Simulation(Layout.stacked(numbered(TALL), seed))) as simulation:
            run(simulation.bump((0, 0), np.array([30.0, 20.0])))
            run(simulation.wait(4))
            assert peak(simulation, simulation.wait(1), simulation.world.ring_poses()) < 0.03


def test_damping_begins_only_once_the_tower_has_been_left_alone(monkeypatch):
    calmed = []
    with settled([FULL, ()], 0) as simulation:
        monkeypatch.setattr(simulation.world, "calm", lambda: calmed.append(True))
        simulation.grip(simulation.world.layout(), 0, 0)
        run(simulation.wait(tuning.CALM_SECONDS + 1))
        simulation.let_go()
        run(simulation.wait(tuning.CALM_SECONDS - 0.1))
        assert not calmed
        run(simulation.wait(0.2))
        assert calmed

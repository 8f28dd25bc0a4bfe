"""Quick samples of what tools/bench/tower_trust.py measures at length."""

import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from game.games.tower.judge import drift_after, numbered
from physics import statics
from physics.collapse import Collapse
from physics.dimensions import RINGS
from physics.frame import PIECES
from physics.layout import Layout
from physics.watch import RestWatch, has_fallen
from tools.bench import tower_trust
from tools.bench.tower_scenes import FRESH, FULL, TALL, random_towers, static_margin
from tools.bench.tower_speed import collapse_figures

TABLE_RADIUS = 950


def test_the_simulation_agrees_with_statics():
    assert tower_trust.statics(12) == {"positions": 12, "agreed": 12}


def test_the_drawn_supports_agree_with_the_separate_calculation():
    towers = random_towers(1, 3, 40)
    for _ in range(10):
        tower = next(towers)
        drawn = min(support.margin for support in statics.supports(Layout.stacked(numbered(tower), 0)))
        assert drawn == pytest.approx(static_margin(tower), abs=2)


@pytest.mark.parametrize(("tower", "limit"), [(FRESH, 0.1), (TALL, 0.5)], ids=["fresh", "tall"])
def test_an_untouched_tower_stays_put(tower, limit):
    assert drift_after(tower, (), 6, 0) < limit


def test_two_opposite_columns_carry_a_centred_ring():
    assert tower_trust.stands([FULL, (0, 5), FULL, ()], 0)


def test_a_lone_ring_stands():
    assert drift_after([()], (), 0.1, 0) == 0


def test_pulling_a_storeys_last_column_is_a_fall():
    assert drift_after([(0, 5), ()], [(0, 0), (0, 5)], 1, 0) is None


def test_gentle_placings_topple_nothing():
    figures = tower_trust.placings(14)
    assert figures["falls"] == 0
    assert figures["rings"] > 0


def test_a_first_click_is_safe():
    figures = tower_trust.first_clicks(seeds=1, stride=7)
    assert figures["falls"] == 0
    assert figures["worst slide, mm"] < 3


def test_taking_hold_does_not_jolt_the_tall_tower():
    assert tower_trust.holding(seeds=1, stride=11)["median, mm"] < 0.3


def test_resting_freezes_no_tipping_tower():
    assert tower_trust.resting(2)["frozen"] == 0


@pytest.mark.parametrize("share", [0.5, 0.9])
def test_a_stack_rocks_like_housners_block(share):
    time, first_peak, swings = tower_trust.rocked(share, 0)
    assert time == pytest.approx(1, abs=0.1)
    assert 0.55 < first_peak < 1
    assert swings >= 6


@pytest.mark.long
def test_pushing_back_fells_no_tower_that_pulling_out_would_leave():
    figures = tower_trust.pushing_back(12)
    assert figures["fell only when pushed back"] == 0
    assert figures["worst slide short of a fall, mm"] < 1


def rests_after(motion, seconds=10):
    watch, rings = RestWatch(), Layout.stacked(numbered(FRESH), 0).rings
    for look in range(seconds * 30):
        moved = rings.copy()
        moved[-1, 0] += motion(look / 30)
        if watch.at_rest(moved):
            return look / 30
    return None


def test_rocking_counts_as_rest_after_six_seconds_and_tipping_never():
    assert rests_after(lambda t: np.sin(4 * np.pi * t)) == pytest.approx(6, abs=0.1)
    assert rests_after(lambda t: np.sin(4 * np.pi * t) + 0.2 * t) is None
    assert rests_after(lambda t: 0.2 * t) is None


def test_a_pose_that_is_not_a_number_is_a_fall():
    rings = Layout.stacked(numbered(FRESH), 0).rings
    assert not has_fallen(rings)
    rings[3] = np.nan
    assert has_fallen(rings)


def test_a_collapse_stays_on_the_table():
    figures = collapse_figures(0)
    assert figures["lowest centre, mm"] > 0
    assert 100 < figures["furthest piece, mm"] < TABLE_RADIUS
    assert figures["seconds"] < 3


def test_a_piece_thrown_hard_stops_at_the_tables_edge():
    layout = Layout.stacked(numbered(FRESH), 0)
    velocities = np.zeros((PIECES, 6))
    velocities[RINGS + 50] = 6000, 0, 1000, 0, 0, 0
    with closing(Collapse()) as collapse:
        collapse.begin(layout.shot(), velocities)
        while not collapse.done:
            collapse.step()
        assert 500 < np.hypot(*collapse.shot()[RINGS + 50, :2]) < TABLE_RADIUS


def test_pybullet_prints_nothing_and_the_readers_do_not_load_it():
    code = (
        "import sys, game.games.tower.table.outcome; assert 'pybullet' not in sys.modules\n"
        "from game.games.tower.judge import drift_after\n"
        "drift_after([(0, 3, 7), ()], (), 0, 0); print('ours')"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (result.stdout, result.stderr) == ("ours\n", "")

"""A hint calls a column spare only if its storey really stands without it."""

from contextlib import closing

import pytest

from game.engine.scenario import Scenario
from game.engine.setup import Player, Setup
from game.games.tower.bots import Reason, hint_for
from game.games.tower.judge import drift_after
from game.games.tower.pieces import Colour
from game.games.tower.rules import Roll, new_match
from game.games.tower.table.readouts import Sight
from tools.drive.random_play import match_of
from tools.drive.tower_rig import Rig


@pytest.mark.parametrize(("slid", "reason"), [(0, Reason.SPARE), (18, Reason.LEAST_BAD)])
def test_a_narrow_gap_is_not_enough_once_the_rings_above_have_slid_over_it(slid, reason):
    scenario = Scenario("R.B.Y.G.W./W.Y.W.Y.W./..........")
    match = new_match(Setup("tower", (Player("A"), Player("B")), scenario=scenario), 1)
    match.play(Roll(Colour.RED))
    hint = hint_for(Sight(match.state, ((0, 0, 0), (slid, 0, 0), (slid, 0, 0)), {}))
    assert hint.reason is reason


@pytest.mark.parametrize("seed", range(4))
def test_a_column_that_it_calls_spare_comes_out_under_a_steady_hand(seed):
    with closing(Rig(match_of("tower", "A,B", "quick", seed=seed))) as rig:
        rig.play(None)
        state, hint = rig.match.state, hint_for(rig.table.sight(0))
    sockets = [[socket for socket, column in enumerate(each) if column is not None] for each in state.storeys]
    assert hint.reason is not Reason.LEAST_BAD
    assert drift_after(sockets, [state.locate(hint.column)], 1, seed) is not None


def test_an_assisted_hand_is_told_to_pull_a_ticked_column_and_not_to_feel_for_one():
    with closing(Rig(match_of("tower", "A", "cooperative", seed=1))) as rig:
        rig.play(None)
        sight, ticked = rig.table.sight(0), rig.table.loose()
    assert hint_for(sight).reason is Reason.TRY_A_TAP
    for marked in (ticked, {min(ticked)}, {max(ticked)}):
        assert hint_for(sight, marked).reason is Reason.MARKED and hint_for(sight, marked).column in marked

import json
import math
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from game.engine.match import IllegalMove
from game.games.tower.rules import (
    COOPERATIVE,
    Colour,
    GiveUp,
    Grip,
    Phase,
    Place,
    Roll,
    SetAside,
    Take,
    Topple,
    new_match,
)
from game.games.tower.table.noises import Noise, clacks_in
from game.games.tower.table.outcome import fall_of, footage_of, frame_at
from game.games.tower.table.table import TowerTable
from physics.bullet import bullet
from physics.clients import ClientPool
from physics.dimensions import COLUMN_HEIGHT, RING_THICKNESS, socket_xy
from tools.bench.tower_cheats import DRAGS, attempt, drag, fresh_table
from tools.bench.tower_scenes import distance


def actions(table):
    return [entry.action for entry in table.match.log[1:]]


def resumed(match):
    """A table for the same game, after its log has been through JSON."""
    copy = new_match(match.setup, match.chance.seed)
    for entry in match.log:
        copy.play(entry.action, json.loads(json.dumps(entry.outcome)))
    return closing(TowerTable(copy, with_collapse=False))


def same(one, other):
    return np.array_equal(one.rings, other.rings) and np.array_equal(one.columns, other.columns)


def test_a_click_takes_a_column_and_a_socket_receives_it(table):
    table.pull(23)
    with pytest.raises(IllegalMove):
        table.pull(24)
    table.finish()
    assert not table.frame().column_shown[23]
    table.place(4)
    table.finish()
    assert actions(table) == [Grip(23), Take(), Place(4)]
    top = table.frame().rings[6, :3]
    height = (COLUMN_HEIGHT + RING_THICKNESS) / 2
    assert table.frame().columns[23, :3] - top == pytest.approx([*socket_xy(4), height], abs=0.5)
    assert same(frame_at(table.match, 4), table.frame())
    assert all(len(json.dumps(entry.outcome)) < 4000 for entry in table.match.log)
    footage = footage_of(table.match.log[2].outcome)
    assert footage.at(0).column_shown[23] and not footage.at(footage.duration).column_shown[23]


def test_a_tap_wiggles_only_a_loose_column(table):
    loads = table.loads()
    assert loads[:10].sum() == pytest.approx(1 - (24.6 + 39) / (7 * 24.6 + 60 * 3.9), abs=0.01)
    loose, bearing = int(loads[20:30].argmin()) + 20, int(loads[20:30].argmax()) + 20
    assert loose in table.loose() and bearing not in table.loose()
    for column, moves in ((loose, True), (bearing, False)):
        start, swing = table.frame().columns[column, :3], 0
        table.tap(column)
        while table.busy:
            table.step()
            swing = max(swing, math.dist(table.frame().columns[column, :3], start))
        assert swing > 2 if moves else swing == 0
    assert table.felt == {loose: True, bearing: False}
    with resumed(table.match) as again:
        assert again.felt == table.felt
    table.pull(loose)
    table.finish()
    assert table.felt == {}


def test_holding_without_moving_costs_and_moves_nothing(table):
    before = table.frame()
    drag(table, 23, (0, 0, 0), 0.2)
    table.steer(math.nan, 0, 0)
    table.finish()
    assert actions(table) == [] and same(before, table.frame())


def test_a_column_left_half_way_survives_a_save_and_goes_back(table):
    seated = table.frame().columns[20, :3]
    drag(table, 20, (20, 0, 0), 0.45)
    table.finish()
    with resumed(table.match) as again:
        assert again.displaced == 20 and same(again.frame(), table.frame())
        assert again.offset(20) == pytest.approx((8.3, 0, 0), abs=1)
        with pytest.raises(IllegalMove):
            again.pull(21)
        for each in (table, again):
            each.push_back()
            each.finish()
        assert again.match.log == table.match.log
    assert actions(table)[-1] == GiveUp() and table.match.state.tests_left == 2
    assert math.dist(table.frame().columns[20, :3], seated) < 1


def test_with_no_test_left_a_gripped_column_must_come_out(table):
    for _ in range(3):
        table.tap(20)
        table.finish()
    drag(table, 20, (20, 0, 0), 0.3)
    table.finish()
    with pytest.raises(IllegalMove):
        table.push_back()
    table.pull(20)
    table.finish()
    assert table.match.state.hand == 20


def test_a_column_dropped_over_the_edge_goes_to_the_hand(table):
    column = min(table.loose())
    drag(table, column, (20, 0, 0), 0.8)
    assert table.held == column
    table.finish()
    assert table.match.state.hand == column


def test_a_column_abandoned_over_the_edge_is_eased_back_and_not_taken(table):
    column = min(table.loose())
    drag(table, column, (20, 0, 0), 0.8)
    table.abandon()
    table.finish()
    assert (table.match.state.hand, table.displaced, table.match.state.tests_left) == (None, column, 3)


def test_a_click_that_is_cut_off_is_played_again_to_the_same_end(table):
    table.pull(23)
    table.step()
    with resumed(table.match) as again:
        for each in (table, again):
            each.finish()
        assert again.match.log == table.match.log and again.match.state.hand == 23


def test_a_fall_is_logged_before_the_pieces_have_fallen():
    with closing(fresh_table(3, with_collapse=True)) as table:
        drag(table, 22, DRAGS["a shove"], 2)
        table.let_go()
        while not table.falling:
            table.step()
        assert actions(table)[-1] == Topple() and table.frame().rings[6, 2] > 200
        lead_up = fall_of(table.match.log[-1].outcome).footage.duration
        table.finish()
        assert actions(table).count(Topple()) == 1
        assert fall_of(table.match.log[-1].outcome).footage.duration > lead_up + 0.5


def test_resistance_raises_the_tension(table):
    calm, felt = table.tension, []
    drag(table, int(table.loads()[:10].argmax()), (30, 0, 0), 0.3, lambda _: felt.append(table.tension))
    assert max(felt) > calm + 0.3


def test_speed_costs_accuracy():
    slow, fast = (
        [attempt(DRAGS[f"{pace} and straight"], seed)[1] for seed in range(4)] for pace in ("slow", "fast")
    )
    assert max(slow) < 4 < np.median(fast)


def test_a_rough_drag_topples_every_piece_onto_the_table():
    with closing(fresh_table(3, with_collapse=True, rules=[COOPERATIVE])) as table:
        drag(table, 22, DRAGS["a shove"], 2)
        table.finish()
        outcome = table.match.log[-1].outcome
        assert actions(table) == [Grip(22), Topple()]
        assert table.fall.cause == fall_of(outcome).cause == "knocked"
        assert len(json.dumps(outcome)) < 150_000
        assert table.fall.footage.at(0).rings[6, 2] > 240
        assert table.frame().rings[:7, 2].max() < 120
        assert frame_at(table.match, 3).columns[:, :3] == pytest.approx(table.frame().columns[:, :3], abs=0.1)
        assert all(0 < noise.strength <= 1 for noise in table.take_noises() or [Noise(None, 0)])
        clacks = [seconds for seconds, _ in clacks_in(table.fall.footage)]
        assert len(clacks) > 3 and table.fall.footage.at(clacks[-1]).rings[6, 2] < 120


def test_a_used_client_gives_the_same_fall_as_a_new_one(monkeypatch):
    pools = (ClientPool(), ClientPool())
    monkeypatch.setattr("physics.world._CLIENTS", pools[0])
    monkeypatch.setattr("physics.collapse._CLIENTS", pools[1])
    outcomes, clients = [], []
    for _ in range(2):
        with closing(fresh_table(3, with_collapse=True)) as table:
            drag(table, 22, DRAGS["a shove"], 2)
            table.finish()
            outcomes.append(table.match.log[-1].outcome)
        clients.append([client for client in range(64) if bullet.isConnected(client)])
    assert "fall" in outcomes[0] and outcomes[0] == outcomes[1]
    assert clients[0] == clients[1]


def played_on_paper(match, moves):
    for column, socket in moves:
        for action in (Grip(column), Take(), Place(socket), Roll(Colour.BLACK)):
            match.play(action)
    return closing(TowerTable(match, with_collapse=False))


def test_a_doomed_tower_falls_in_the_turn_that_doomed_it(table):
    with played_on_paper(table.match, [(20, 0), (21, 5), (22, 2), (24, 7), (25, 1)]) as weak:
        player = weak.match.current
        weak.pull(23)
        weak.finish()
        assert (weak.fall.storey, weak.fall.cause) == (2, "balance")
        assert weak.match.state.turns.out == (player,)


def test_the_tenth_column_brings_a_new_ring(table):
    with played_on_paper(table.match, [(6 * socket + 1, socket) for socket in range(9)]) as full:
        full.pull(58)
        full.finish()
        start = full.frame().rings[:7]
        full.place(9)
        full.finish()
        assert full.frame().ring_shown.sum() == 8 and full.match.state.phase is Phase.ROLL
        assert distance(full.frame().rings, start) < 1


def test_once_the_last_ring_is_full_a_column_is_set_aside(table):
    sparse = [(0, 2, 5, 7)] * 5 + [(0, 2, 4, 6, 8)] * 6 + [range(10)]
    columns = iter(range(60))
    storeys = tuple(
        tuple(next(columns) if socket in sockets else None for socket in range(10)) for sockets in sparse
    )
    table.match.states[-1] = replace(table.match.state, storeys=storeys)
    with closing(TowerTable(table.match, with_collapse=False)) as last:
        column = min(last.loose())
        last.pull(column)
        last.finish()
        assert actions(last) == [Grip(column), Take(), SetAside()]


def test_a_column_set_down_on_the_move_jolts_the_top(table):
    table.pull(23)
    table.finish()
    jolts = []
    for pause in (120, 0):
        with resumed(table.match) as manual:
            start = manual.frame().rings[:7]
            manual.carry(48, -40)
            manual.carry(48, 0)
            for _ in range(10 + pause):
                manual.step()
            assert manual.frame().column_shown[23]
            socket = manual.nearest_socket
            manual.set_down()
            manual.finish()
            assert actions(manual)[-1] in (Place(socket), Topple())
            jolts.append(distance(manual.frame().rings, start))
    assert jolts[0] < 0.5 and jolts[1] > 2


def test_each_round_has_its_own_heights(table):
    table.match.play(Topple())
    with closing(TowerTable(table.match, with_collapse=False)) as rebuilt:
        assert np.abs(rebuilt.loads() - table.loads()).max() > 0.1

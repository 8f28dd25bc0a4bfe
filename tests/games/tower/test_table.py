import json
import math
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from game.engine.match import IllegalMove
from game.games.tower.intents import Carry, LetGo, Pull, PushBack, SetDown, Steer
from game.games.tower.pieces import Colour
from game.games.tower.rules import (
    COOPERATIVE,
    GiveUp,
    Grip,
    Phase,
    Place,
    Roll,
    SetAside,
    Take,
    Tap,
    Topple,
    new_match,
)
from game.games.tower.table.noises import Noise, clacks_in
from game.games.tower.table.outcome import fall_of, footage_of, frame_at
from physics.bullet import ClientPool, bullet
from physics.dimensions import COLUMN_HEIGHT, RING_THICKNESS, socket_xy
from tools.bench.tower_cheats import DRAGS, attempt, drag, fresh_rig
from tools.bench.tower_scenes import distance
from tools.drive.tower_rig import Rig


def actions(rig):
    return [entry.action for entry in rig.match.log[1:]]


def resumed(match):
    """A table for the same game, after its log has been through JSON."""
    copy = new_match(match.setup, match.chance.seed)
    for entry in match.log:
        copy.play(entry.action, json.loads(json.dumps(entry.outcome)))
    return closing(Rig(copy))


def same(one, other):
    return np.array_equal(one.rings, other.rings) and np.array_equal(one.columns, other.columns)


def test_a_click_takes_a_column_and_a_socket_receives_it(rig):
    rig.do(Pull(23))
    with pytest.raises(IllegalMove):
        rig.do(Pull(24))
    rig.finish()
    assert not rig.table.frame().column_shown[23]
    rig.do(Place(4))
    rig.finish()
    assert actions(rig) == [Grip(23), Take(), Place(4)]
    top = rig.table.frame().rings[6, :3]
    height = (COLUMN_HEIGHT + RING_THICKNESS) / 2
    assert rig.table.frame().columns[23, :3] - top == pytest.approx([*socket_xy(4), height], abs=0.5)
    assert same(frame_at(rig.match, 4), rig.table.frame())
    assert all(len(json.dumps(entry.outcome)) < 4000 for entry in rig.match.log)
    footage = footage_of(rig.match.log[2].outcome)
    assert footage.at(0).column_shown[23] and not footage.at(footage.duration).column_shown[23]


def test_a_tap_wiggles_only_a_loose_column(rig):
    loads = rig.table.loads()
    assert loads[:10].sum() == pytest.approx(1 - (24.6 + 39) / (7 * 24.6 + 60 * 3.9), abs=0.01)
    loose, bearing = int(loads[20:30].argmin()) + 20, int(loads[20:30].argmax()) + 20
    assert loose in rig.table.loose() and bearing not in rig.table.loose()
    for column, moves in ((loose, True), (bearing, False)):
        start, swing = rig.table.frame().columns[column, :3], 0
        rig.do(Tap(column))
        while rig.table.busy:
            rig.step()
            swing = max(swing, math.dist(rig.table.frame().columns[column, :3], start))
        assert swing > 2 if moves else swing == 0
    assert rig.table.felt == {loose: True, bearing: False}
    with resumed(rig.match) as again:
        assert again.table.felt == rig.table.felt
    rig.do(Pull(loose))
    rig.finish()
    assert rig.table.felt == {}


def test_holding_without_moving_costs_and_moves_nothing(rig):
    before = rig.table.frame()
    drag(rig, 23, (0, 0, 0), 0.2)
    rig.do(Steer(math.nan, 0, 0))
    rig.finish()
    assert actions(rig) == [] and same(before, rig.table.frame())


def test_a_column_left_half_way_survives_a_save_and_goes_back(rig):
    seated = rig.table.frame().columns[20, :3]
    drag(rig, 20, (20, 0, 0), 0.45)
    rig.finish()
    with resumed(rig.match) as again:
        assert again.table.displaced == 20 and same(again.table.frame(), rig.table.frame())
        assert again.table.offset(20) == pytest.approx((8.3, 0, 0), abs=1)
        with pytest.raises(IllegalMove):
            again.do(Pull(21))
        for each in (rig, again):
            each.do(PushBack())
            each.finish()
        assert again.match.log == rig.match.log
    assert actions(rig)[-1] == GiveUp() and rig.match.state.tests_left == 2
    assert math.dist(rig.table.frame().columns[20, :3], seated) < 1


def test_with_no_test_left_a_gripped_column_must_come_out(rig):
    for _ in range(3):
        rig.do(Tap(20))
        rig.finish()
    drag(rig, 20, (20, 0, 0), 0.3)
    rig.finish()
    with pytest.raises(IllegalMove):
        rig.do(PushBack())
    rig.do(Pull(20))
    rig.finish()
    assert rig.match.state.hand == 20


def test_a_column_dropped_over_the_edge_goes_to_the_hand(rig):
    column = min(rig.table.loose())
    drag(rig, column, (20, 0, 0), 0.8)
    assert rig.table.held == column
    rig.finish()
    assert rig.match.state.hand == column


def test_a_column_abandoned_over_the_edge_is_eased_back_and_not_taken(rig):
    column = min(rig.table.loose())
    drag(rig, column, (20, 0, 0), 0.8)
    rig.director.suspend()
    rig.finish()
    assert (rig.match.state.hand, rig.table.displaced, rig.match.state.tests_left) == (None, column, 3)


def test_a_click_that_is_cut_off_is_played_again_to_the_same_end(rig):
    rig.do(Pull(23))
    rig.step()
    with resumed(rig.match) as again:
        for each in (rig, again):
            each.finish()
        assert again.match.log == rig.match.log and again.match.state.hand == 23


def test_a_fall_is_logged_before_the_pieces_have_fallen():
    with closing(fresh_rig(3, with_collapse=True)) as rig:
        drag(rig, 22, DRAGS["upward"], 2)
        if rig.table.in_hand:
            rig.do(LetGo())
        while rig.table.busy and not rig.table.falling:
            rig.step()
        assert actions(rig)[-1] == Topple() and rig.table.frame().rings[6, 2] > 200
        lead_up = fall_of(rig.match.log[-1].outcome).footage.duration
        rig.finish()
        assert actions(rig).count(Topple()) == 1
        assert fall_of(rig.match.log[-1].outcome).footage.duration > lead_up + 0.5


def test_speed_costs_accuracy():
    slow, fast = (
        [attempt(DRAGS[f"{pace} and straight"], seed)[1] for seed in range(4, 8)] for pace in ("slow", "fast")
    )
    assert max(slow) < 6 < np.mean(fast)


def test_a_rough_drag_topples_every_piece_onto_the_table():
    with closing(fresh_rig(3, with_collapse=True, rules=[COOPERATIVE])) as rig:
        drag(rig, 22, DRAGS["upward"], 2)
        rig.finish()
        outcome = rig.match.log[-1].outcome
        assert actions(rig) == [Grip(22), Topple()]
        assert rig.table.fall.cause == fall_of(outcome).cause == "knocked"
        assert len(json.dumps(outcome)) < 150_000
        assert rig.table.fall.footage.at(0).rings[6, 2] > 240
        assert rig.table.frame().rings[:7, 2].max() < 120
        assert frame_at(rig.match, 3).columns[:, :3] == pytest.approx(
            rig.table.frame().columns[:, :3], abs=0.1
        )
        assert all(0 < noise.strength <= 1 for noise in rig.table.take_noises() or [Noise(None, 0)])
        clacks = [seconds for seconds, _ in clacks_in(rig.table.fall.footage)]
        assert len(clacks) > 3 and rig.table.fall.footage.at(clacks[-1]).rings[6, 2] < 120


def test_a_used_client_gives_the_same_fall_as_a_new_one(monkeypatch):
    pools = (ClientPool(), ClientPool())
    monkeypatch.setattr("physics.world._CLIENTS", pools[0])
    monkeypatch.setattr("physics.collapse._CLIENTS", pools[1])
    outcomes, clients = [], []
    for _ in range(2):
        with closing(fresh_rig(3, with_collapse=True)) as rig:
            drag(rig, 22, DRAGS["upward"], 2)
            rig.finish()
            outcomes.append(rig.match.log[-1].outcome)
        clients.append([client for client in range(64) if bullet.isConnected(client)])
    assert "fall" in outcomes[0] and outcomes[0] == outcomes[1]
    assert clients[0] == clients[1]


def played_on_paper(match, moves):
    for column, socket in moves:
        for action in (Grip(column), Take(), Place(socket), Roll(Colour.BLACK)):
            match.play(action)
    return closing(Rig(match))


def test_a_doomed_tower_falls_in_the_turn_that_doomed_it(rig):
    with played_on_paper(rig.match, [(20, 0), (21, 5), (22, 2), (24, 7), (25, 1)]) as weak:
        player = weak.match.current
        weak.do(Pull(23))
        weak.finish()
        assert (weak.table.fall.storey, weak.table.fall.cause) == (2, "balance")
        assert weak.match.state.turns.out == (player,)


def test_the_tenth_column_brings_a_new_ring(rig):
    with played_on_paper(rig.match, [(6 * socket + 1, socket) for socket in range(9)]) as full:
        full.do(Pull(58))
        full.finish()
        start = full.table.frame().rings[:7]
        full.do(Place(9))
        full.finish()
        assert full.table.frame().ring_shown.sum() == 8 and full.match.state.phase is Phase.ROLL
        assert distance(full.table.frame().rings, start) < 1


def test_once_the_last_ring_is_full_a_column_is_set_aside(rig):
    sparse = [(0, 2, 5, 7)] * 5 + [(0, 2, 4, 6, 8)] * 6 + [range(10)]
    columns = iter(range(60))
    storeys = tuple(
        tuple(next(columns) if socket in sockets else None for socket in range(10)) for sockets in sparse
    )
    rig.match.states[-1] = replace(rig.match.state, storeys=storeys)
    with closing(Rig(rig.match)) as last:
        column = min(last.table.loose())
        last.do(Pull(column))
        last.finish()
        assert actions(last) == [Grip(column), Take(), SetAside()]


def test_a_column_set_down_on_the_move_jolts_the_top(rig):
    rig.do(Pull(23))
    rig.finish()
    jolts = []
    for pause in (120, 0):
        with resumed(rig.match) as manual:
            start = manual.table.frame().rings[:7]
            manual.do(Carry(48, -40))
            manual.do(Carry(48, 0))
            for _ in range(10 + pause):
                manual.step()
            assert manual.table.frame().column_shown[23]
            socket = manual.table.nearest_socket
            manual.do(SetDown())
            manual.finish()
            assert actions(manual)[-1] in (Place(socket), Topple())
            jolts.append(distance(manual.table.frame().rings, start))
    assert jolts[0] < 0.5 and jolts[1] > 2


def test_each_round_has_its_own_heights(rig):
    rig.match.play(Topple())
    with closing(Rig(rig.match)) as rebuilt:
        assert np.abs(rebuilt.table.loads() - rig.table.loads()).max() > 0.1

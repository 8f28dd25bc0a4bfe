import pickle
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from game.director.director import Director
from game.engine.characters import USUAL
from game.engine.scenario import Scenario
from game.engine.setup import Level, Player, Setup
from game.games.tower.bots import Hint, Reason, decide, hint_for
from game.games.tower.intents import Pull
from game.games.tower.pieces import FRESH_TOWER, Colour
from game.games.tower.rules import Phase, Place, Roll, Tap, Topple, new_match
from game.games.tower.table.readouts import HIGH_DANGER, Sight
from game.games.tower.table.table import TowerTable
from game.storage.saved_game import SavedGame
from physics.dimensions import ticks
from tools.bench import tower_skill
from tools.bench.tower_cheats import fresh_rig
from tools.bench.tower_people import PLAYERS
from tools.drive.tower_rig import Rig


def sight_of(sockets_by_storey, **changes):
    state = new_match(Setup("tower", (Player("one"), Player("two"))), 0).state
    storeys = tuple(
        tuple(
            column if socket in sockets_by_storey.get(index, range(10)) else None
            for socket, column in enumerate(storey)
        )
        for index, storey in enumerate(FRESH_TOWER)
    )
    view = replace(state, storeys=storeys, **{"phase": Phase.PULL, "roll": Colour.BLACK, **changes})
    return Sight(view, ((0, 0, 0),) * 7, {})


def test_hidden_heights_do_not_change_the_first_action():
    sights, loads = [], []
    for heights in range(4):
        with closing(fresh_rig(heights)) as rig:
            sights.append(pickle.loads(pickle.dumps(rig.table.sight(0))))
            loads.append(rig.table.loads().tobytes())
    assert len(set(loads)) == 4
    for level in Level:
        assert len({decide(sight, USUAL[level], 7) for sight in sights}) == 1


def test_hard_leaves_tripods_alone():
    sight = sight_of(dict.fromkeys(range(5), (0, 3, 7)))
    assert all(decide(sight, "domino", seed).column >= 50 for seed in range(20))


def test_hard_taps_first_and_acts_on_what_it_feels():
    sight = sight_of({})
    first = decide(sight, "domino", 0)
    assert isinstance(first, Tap)
    loose = decide(replace(sight, felt={first.column: True}), "domino", 0)
    assert isinstance(loose, Pull) and loose.column == first.column
    assert decide(replace(sight, felt={first.column: False}), "domino", 0).column != first.column
    assert isinstance(decide(sight_of({}, tests_left=0), "domino", 0), Pull)


def test_hard_places_over_the_supported_side():
    sight = sight_of({5: (0, 1, 2, 3, 4, 5)}, phase=Phase.PLACE, hand=56)
    assert {decide(sight, "domino", seed).socket for seed in range(10)} <= {1, 2, 3, 4}


@pytest.mark.long
def test_a_match_is_the_same_with_and_without_the_collapse():
    logs = []
    for with_collapse in (True, False):
        match = new_match(Setup("tower", (Player.computer(Level.EASY),) * 2, frozenset({"quick"})), 1)
        with closing(
            Director(SavedGame(match), make_table=partial(TowerTable, with_collapse=with_collapse))
        ) as director:
            director.run()
        assert match.ending.winner is not None and match.log[-1].action == Topple()
        logs.append(match.log[:-1])
    assert logs[0] == logs[1]


@pytest.mark.long
def test_real_play_sways_warns_and_comes_to_a_true_rest():
    seen = tower_skill.play_round("careless click", "click", quick=True, seed=0, watched=True)
    assert seen.moves >= 4 and seen.near_misses and max(seen.swings.values()) > 3
    assert seen.dangers[seen.moves - 1] >= HIGH_DANGER
    assert max(seen.seconds) < 8 and max(seen.drifts) < 3


def test_on_a_thin_tower_hard_falls_less_than_easy():
    """One pull each: whole games are too long and too chancy for a quick sample."""

    def falls(way, seed):
        match = new_match(Setup("tower", (Player("one"), Player("two"))), seed)
        match.states[-1] = sight_of(dict.fromkeys(range(5), (0, 3, 7))).view
        with closing(Rig(match)) as rig:
            while match.state.phase is Phase.PULL and not rig.table.fall:
                rig.play(way)
            return rig.table.fall is not None

    hard, easy = (sum(falls(PLAYERS[level], seed) for seed in range(6)) for level in ("hard", "easy"))
    assert hard + 2 <= easy


def test_the_expert_trusts_an_earlier_turns_tap_and_the_daredevil_goes_low():
    sight = sight_of({}, tests_left=0)
    assert decide(replace(sight, felt_before={13: True}), "nova", 0).column == 13
    heights = {
        name: sum(decide(sight, name, seed).column for seed in range(30)) for name in ("zigzag", "pip")
    }
    assert heights["zigzag"] < 0.7 * heights["pip"]


def test_a_tap_is_remembered_by_the_next_player_and_ten_minutes_of_thought_move_nothing():
    with closing(fresh_rig(0)) as rig:
        pulled, tapped = sorted(rig.table.loose())[:2]
        for intent in (Tap(tapped), Tap(pulled), Pull(pulled), Place(0)):
            rig.finish(intent)
        before = rig.table.frame()
        for _ in range(ticks(600)):
            rig.director.step()
        assert (rig.table.frame().rings == before.rings).all()
        assert rig.table.sight(1).felt_before == {tapped: True}


def test_a_hint_asks_for_a_tap_and_then_believes_it():
    storeys = "RR..B..G../R..Y..G.../.........."
    match = new_match(Setup("tower", (Player("Zoé"),), frozenset({"cooperative"}), 0, Scenario(storeys)), 0)
    match.play(Roll(Colour.RED))
    sight = Sight(match.state, ((0, 0, 0),) * 3, {})
    first = hint_for(sight)
    assert (first.reason, match.state.locate(first.column)[0]) == (Reason.TRY_A_TAP, 0)
    assert hint_for(replace(sight, felt={first.column: True})) == Hint(Reason.LOOSE, first.column)
    assert hint_for(replace(sight, felt={first.column: False})).column not in (
        first.column,
        match.state.storeys[1][0],
    )

"""The party tower: its points, its daring columns, its computers, and the seats that are marked."""

import json
import random
from contextlib import closing
from dataclasses import replace

import pytest

from game import cli
from game.engine.match import IllegalMove
from game.engine.scenario import Scenario
from game.engine.setup import HandMode, Player, Setup, SetupError
from game.games.tower import party
from game.games.tower.bots import decide, hint_for
from game.games.tower.game import GAME
from game.games.tower.intents import Pull
from game.games.tower.pieces import Colour, thinned_tower, widest_gap
from game.games.tower.rules import (
    OPTIONS,
    PARTY,
    Grip,
    Phase,
    Place,
    Refusal,
    Roll,
    Take,
    Topple,
    new_match,
)
from game.games.tower.table.post_mortem import FatalTurn, play_again
from game.storage.saved_game import SavedGame
from tools.bench.recount import recount
from tools.drive.random_play import match_of, played_by_computers, step
from tools.drive.tower_rig import Rig


def move(match, daring):
    """One whole turn on paper."""
    if match.state.phase is Phase.STACK:
        match.play_chance()
    match.play(Roll(Colour.BLACK))
    state = match.state
    match.play(Grip(next(column for column in state.takeable if (column in state.daring) == daring)))
    match.play(Take())
    match.play(Place(match.state.free_sockets[0]))


def topple(match):
    if match.state.phase is Phase.STACK:
        match.play_chance()
    match.play(Topple())


def from_position(start, *rules, hand=HandMode.FREE):
    players = (Player("Zoé", hand=hand), Player("Sam"))
    return new_match(Setup("tower", players, frozenset(rules), scenario=Scenario(start)), 1)


def test_columns_score_and_whoever_topples_a_tower_loses_only_their_points_from_it():
    match = match_of("tower", "A,B,C", PARTY)
    for daring in (True, False, True, True):
        move(match, daring)
    assert (match.state.banked, match.state.at_stake) == ((0, 0, 0), (6, 1, 3))
    topple(match)
    assert (match.state.banked, match.state.at_stake, match.current) == ((6, 0, 3), (0, 0, 0), 2)
    for daring in (False, True, False):
        move(match, daring)
    topple(match)
    assert (match.state.points, match.state.turns.out, match.ending) == ((9, 1, 3), (), None)
    topple(match)
    assert (match.ending.winner, match.state.points, match.state.rounds) == (0, (9, 1, 3), (4, 3, 0))


def test_the_last_tower_pays_double_and_its_plain_columns_are_not_called_daring():
    match = match_of("tower", "A,B,C", PARTY)
    move(match, daring=True)
    topple(match)
    topple(match)
    for daring in (False, True, True):
        move(match, daring)
    assert match.state.at_stake == (2, 6, 6)
    topple(match)
    assert (match.state.points, GAME.winners(match.view())) == ((3, 6, 6), [1, 2])
    assert [feat.seat for feat in GAME.feats(match) if feat.kind == "daring"] == [0, 1, 2]


def test_a_column_that_is_out_scores_nothing_until_it_stands_on_top():
    match = match_of("tower", "A,B", PARTY)
    match.play_chance()
    match.play(Roll(Colour.BLACK))
    for action in (Grip(match.state.daring[0]), Take()):
        match.play(action)
    assert (match.state.worth, match.state.points) == (3, (0, 0))


@pytest.mark.parametrize(("moves", "winners"), [(2, [0, 1]), (3, [])])
def test_the_most_points_may_be_shared_and_level_players_have_drawn(moves, winners):
    match = match_of("tower", "A,B,C", PARTY)
    for _ in range(moves):
        move(match, daring=False)
    if moves == 3:
        # Each of the three then loses nothing.
        match.states[-1] = replace(match.state, banked=match.state.at_stake, at_stake=(0, 0, 0))
    for _ in range(party.TOWERS):
        topple(match)
    assert match.ending.winner is None and GAME.winners(match.view()) == winners


def test_a_wide_gap_is_daring_and_a_column_that_holds_the_tower_up_stays():
    match = from_position("RRR.R..R../B..B..B.../..........", PARTY)
    match.play(Roll(Colour.RED))
    state = match.state
    sockets = {name: [state.locate(c)[1] for c in getattr(state, name)] for name in ("takeable", "daring")}
    assert sockets == {"takeable": [0, 1, 2, 4], "daring": [0, 4]}
    assert state.refusal(state.storeys[0][7]) is Refusal.HOLDS_IT_UP
    with pytest.raises(IllegalMove, match="holding the tower up"):
        match.play(Grip(state.storeys[0][7]))
    # No blue one can be spared, so blue counts as black.
    assert match.rules.apply(match.states[0], Roll(Colour.BLUE)).takeable == state.takeable


@pytest.mark.parametrize(("hand", "shakes_more"), [(HandMode.FREE, True), (HandMode.ASSISTED, False)])
def test_a_daring_column_shakes_every_hand_but_an_assisted_one(hand, shakes_more):
    def pulled(*rules):
        match = from_position("RRR.R..R../B.BB.B.B../..........", *rules, hand=hand)
        match.play(Roll(Colour.RED))
        with closing(Rig(match)) as rig:
            rig.finish(Pull(match.state.storeys[0][0], waver=1))
        return match.log[-1].outcome

    assert (pulled(PARTY) != pulled()) == shakes_more


def test_a_tower_with_nothing_to_spare_still_offers_a_move():
    match = from_position("R..R..R.../..........", PARTY)
    match.play(Roll(Colour.RED))
    assert len(match.state.takeable) == len(match.state.daring) == 3


def test_the_rulebooks_game_has_no_points_and_forbids_no_column():
    match = from_position("RRR.R..R../..........")
    match.play(Roll(Colour.RED))
    assert (len(match.state.takeable), match.state.daring, GAME.points(match.view())) == (5, [], None)
    assert "points" not in GAME.tally(match.state)


@pytest.mark.parametrize("rule", [rule for rule in OPTIONS if rule != PARTY])
def test_it_goes_with_no_other_rule(rule):
    with pytest.raises(SetupError, match="cannot be combined"):
        match_of("tower", "A,B", PARTY, rule)


@pytest.mark.parametrize("seed", range(30))
def test_its_towers_are_thinner_than_quick_ones_and_random_games_are_saved_whole(seed):
    match, rng = (
        match_of("tower", ",".join("ABCDEFGH"[: 2 + seed % 7]), PARTY, seed=seed),
        random.Random(seed),
    )
    match.play_chance()
    *below, _top = match.state.storeys
    quick = thinned_tower(match.chance, 0)[:-1]
    assert sum(storey.count(None) for storey in below) > sum(storey.count(None) for storey in quick)
    assert len(below) == len(quick) and max(map(widest_gap, below)) < party.DARING_GAP
    while not match.ending:
        step(match, rng, fall_chance=0.03)
        assert not match.state.turns.out
    assert SavedGame.decode(SavedGame(match).encode()).match.state == match.state


def test_the_daredevil_dares_whatever_is_at_stake_and_the_careful_stop_once_they_have_points():
    def dares(character, at_stake):
        choices = []
        for seed, sight in enumerate(sights):
            # With no taps left, each must choose.
            view = replace(sight.view, at_stake=(at_stake, 0), tests_left=0)
            choices.append(decide(replace(sight, view=view), character, seed).column in view.daring)
        return sum(choices) / len(choices)

    sights = []
    for seed in range(20):
        with closing(Rig(match_of("tower", "A,B", PARTY, seed=seed))) as rig:
            rig.play(None)
            sights.append(rig.table.sight(0))
    assert dares("zigzag", 12) > 0.8 and dares("domino", 0) > 0.8
    assert dares("domino", 12) < 0.2 and dares("boulon", 3) < 0.3


def test_match_prints_each_places_points(capsys):
    cli.main(
        ["match", "tower", "--rule", "party", "--players", "cpu:easy,cpu:easy,cpu:medium", "--games", "2"]
    )
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert len(lines) == 2
    for line in lines:
        points, best = line["points"], max(line["points"])
        assert len(points) == len(line["rounds"]) == 3
        assert line["winner"] == (points.index(best) if points.count(best) == 1 else None)


def test_feats_and_falls_are_what_the_log_shows():
    match = played_by_computers(match_of("tower", "cpu:hard,cpu:medium,cpu:hard", PARTY, seed=2))
    feats, counted = GAME.feats(match), recount(match)
    assert {key: sum((feat.seat, feat.kind) == key for feat in feats) for key in counted} == counted
    assert len(feats) == counted.total() and len({feat.kind for feat in feats}) >= 6
    falls = GAME.falls(match)
    assert [match.log[length - 1].action for length in falls] == [Topple()] * 3 and min(falls.values()) > 500


def test_only_seats_on_which_the_tower_stands_are_marked_and_the_hint_keeps_to_them():
    match = from_position("B.GY.B..../W...GYBGW./R..Y.GWBY./..........", hand=HandMode.ASSISTED)
    match.play(Roll(Colour.RED))
    with closing(Rig(match)) as rig:
        assert rig.table.safe_sockets() == []
        rig.finish(Pull(match.state.takeable[0]))
        marked, sight = rig.table.safe_sockets(), rig.table.sight(0)
        rig.finish(Place(7))
    trials = play_again(FatalTurn(match, len(match.log)), list(map(Place, range(10))))
    standing = {trial.move.socket for trial in trials if trial.outcome}
    assert marked and set(marked) <= standing < set(range(10))
    assert hint_for(sight, [7]).socket == 7 and hint_for(sight, marked).socket in marked

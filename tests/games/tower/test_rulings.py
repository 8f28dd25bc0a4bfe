from collections import Counter
from itertools import pairwise

import pytest

from game.engine.match import Ending, IllegalMove
from game.engine.setup import SetupError
from game.games.tower import rules as tower
from game.games.tower.pieces import COLUMN_COLOURS, FRESH_TOWER, Colour, colour_of
from game.games.tower.rules import GiveUp, Grip, Place, Refusal, Roll, SetAside, Take, Tap, Topple
from tools.drive.random_play import match_of


def game(*rules, players="A,B,C", **options):
    return match_of("tower", players, *rules, **options)


def move(match, times=1, column=None):
    for _ in range(times):
        match.play(Roll(Colour.BLACK))
        match.play(Grip(match.state.takeable[0] if column is None else column))
        match.play(Take())
        match.play(Place(match.state.free_sockets[0]) if match.state.free_sockets else SetAside())
    return match


def topple(match):
    match.play_chance()
    match.play(Topple())


def test_the_fresh_tower():
    *storeys, top = game().state.storeys
    colours = [[colour_of(column) for column in storey] for storey in storeys]
    assert len(storeys) == 6 and top == (None,) * 10
    assert all(Counter(storey) == dict.fromkeys(COLUMN_COLOURS, 2) for storey in colours)
    assert all(a is not b for lower, upper in pairwise(colours) for a, b in zip(lower, upper, strict=True))


def test_the_die_is_fair():
    rolls = Counter(game(seed=seed).play_chance().face for seed in range(1200))
    assert len(rolls) == 6 and all(160 < count < 240 for count in rolls.values())


def test_only_the_rolled_colour_may_be_taken_and_never_from_the_top():
    match = move(game(), column=0)
    match.play(Roll(colour_of(0)))
    assert Counter(map(colour_of, match.state.takeable)) == {colour_of(0): 11}
    for column, refusal in ((0, Refusal.ON_TOP), (1, Refusal.WRONG_COLOUR), (60, Refusal.NOT_IN_TOWER)):
        with pytest.raises(IllegalMove, match=refusal):
            match.play(Grip(column))


def test_black_allows_any_colour():
    match = game()
    match.play(Roll(Colour.BLACK))
    assert len(match.state.takeable) == 60


def test_a_colour_with_no_column_to_take_counts_as_black():
    match = move(game(), 40)
    reds = [column for column in range(60) if colour_of(column) is Colour.RED]
    for column in [column for column in match.state.below_top if column not in reds][:10]:
        move(match, column=column)
    for column in reds:
        move(match, column=column)
    match.play(Roll(Colour.RED))
    assert match.state.wanted is Colour.BLACK and len(match.state.takeable) == 48


def test_any_free_socket_may_be_chosen():
    match = move(game())
    for action in (Roll(Colour.BLACK), Grip(15), Take()):
        match.play(action)
    with pytest.raises(IllegalMove):
        match.play(Place(0))
    match.play(Place(7))
    assert match.state.locate(15) == (6, 7)


def test_a_column_is_pushed_back_before_another_and_once_out_is_the_move():
    match = game()
    match.play(Roll(Colour.BLACK))
    match.play(Grip(3))
    with pytest.raises(IllegalMove, match=Refusal.ANOTHER_GRIPPED):
        match.play(Grip(4))
    for action in (GiveUp(), Grip(4), Take()):
        match.play(action)
    for action in (GiveUp(), Grip(3)):
        with pytest.raises(IllegalMove):
            match.play(action)
    assert match.state.hand == 4


def test_taps_and_abandoned_pulls_share_three_tests_a_turn():
    match = game()
    for action in (Roll(Colour.BLACK), Tap(1), Grip(2), GiveUp(), Tap(3)):
        match.play(action)
    with pytest.raises(IllegalMove, match="no test"):
        match.play(Tap(4))
    for action in (Grip(4), Take(), Place(0)):
        match.play(action)
    assert match.state.tests_left == 3


def test_the_tenth_column_brings_a_new_ring_and_frees_those_under_it():
    match = move(game(), 9)
    assert len(match.state.storeys) == 7 and 0 not in match.state.below_top
    move(match)
    assert len(match.state.storeys) == 8 and 0 in match.state.below_top


def test_whoever_topples_is_out_and_the_next_starts_a_fresh_tower():
    match = move(game(), 4)
    topple(match)
    assert (match.state.turns.out, match.current, match.state.storeys) == ((1,), 2, FRESH_TOWER)
    move(match)
    topple(match)
    assert match.ending == Ending(2, tower.LAST_STANDING) and match.state.rounds == (4, 1)


def test_three_lives():
    match = game(tower.THREE_LIVES, players="A,B")
    for _ in range(4):
        topple(match)
    assert match.state.lives == (1, 1) and not match.ending
    topple(match)
    assert match.ending.winner == 1


def test_at_the_first_fall_the_player_before_wins():
    match = move(game(tower.FIRST_FALL), 2)
    topple(match)
    assert match.ending == Ending(1, tower.FELL)


def test_a_full_twelfth_ring_wins_in_cooperation():
    match = move(game(tower.COOPERATIVE, players="A"), 60)
    assert match.ending == Ending(None, tower.COMPLETE) and match.state.score == (12, 60)


def test_in_competition_columns_are_then_set_aside():
    match = move(game(), 63)
    assert not match.ending and len(match.state.storeys) == 12 and len(match.state.set_aside) == 3


def test_the_cooperative_score_is_as_it_stood_before_the_fall():
    match = move(game(tower.COOPERATIVE), 19)
    for action in (Roll(Colour.BLACK), Grip(30), Take(), Topple()):
        match.play(action)
    assert match.ending == Ending(None, tower.FELL) and match.state.score == (8, 19)


@pytest.mark.parametrize(("rules", "fewest"), [((), 2), ((tower.COOPERATIVE,), 1)])
def test_the_number_of_players(rules, fewest):
    assert game(*rules, players=",".join("ABCDEFGH")).state.turns.seats == 8
    assert game(*rules, players=",".join("AB"[:fewest])).state.turns.seats == fewest
    for count in (fewest - 1, 9):
        with pytest.raises(SetupError):
            game(*rules, players=",".join("ABCDEFGHI"[:count]))

"""Both games at random, checking what must hold after every action."""

import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from game.engine.match import IllegalMove
from game.games import game_names
from game.games.swivel import rules as swivel
from game.games.swivel.board import Tier, Way
from game.games.tower import rules as tower
from tools.drive.random_play import match_of, play_to_end

ACTIONS = {
    "swivel": [
        *(swivel.Place(cell) for cell in range(-1, 65)),
        *(swivel.Turn(tier, way) for tier in Tier for way in Way),
    ],
    "tower": [
        *(action(column) for column in range(-1, 61) for action in (tower.Tap, tower.Grip)),
        *(tower.Place(seat) for seat in range(-1, 11)),
        *(tower.GiveUp(), tower.Take(), tower.SetAside()),
    ],
}


def random_game(game, seed):
    rng = random.Random(seed)
    if game == "swivel":
        rules, seats = rng.sample(swivel.OPTIONS, rng.randint(0, 3)), rng.randint(2, 4)
    else:
        rules = rng.sample(tower.OPTIONS, rng.randint(0, 1))
        seats = rng.randint(tower.fewest_players(frozenset(rules)), 8)
    players = ",".join(f"P{seat}" for seat in range(seats))
    return play_to_end(match_of(game, players, *rules, seed=seed, first=rng.randrange(seats)), rng)


@pytest.fixture(scope="module")
def games():
    return {game: [random_game(game, seed) for seed in range(25)] for game in game_names()}


def test_tokens_are_conserved(games):
    for match in games["swivel"]:
        drawn = Counter()
        for entry, state in zip(match.log, match.states[1:], strict=True):
            if isinstance(entry.action, swivel.Draw):
                drawn[entry.action.token] += 1
            assert Counter(token for token in (*state.board, state.hand) if token) == drawn
            assert Counter(state.bag) + drawn == Counter(orange=15, violet=15, green=15, yellow=15, wild=8)


def test_columns_and_rings_are_conserved(games):
    for match in games["tower"]:
        for state in match.states:
            columns = [
                *(column for storey in state.storeys for column in storey),
                state.hand,
                *state.set_aside,
            ]
            assert sorted(column for column in columns if column is not None) == list(range(60))
            starts_thin = state.rules & {"quick", "party"} or state.challenge
            assert starts_thin or len(state.storeys) == min(12, 7 + state.moved // 10)


@pytest.mark.parametrize("game", game_names())
def test_turns_go_clockwise_among_those_still_in(games, game):
    for match in games[game]:
        seats = len(match.setup.players)
        assert match.log[0].seat == match.setup.first
        for before, after in pairwise(match.states[:-1]):
            assert after.turn - before.turn in (0, 1)
            expected = before.turns.current
            if after.turn > before.turn:
                expected = (expected + 1) % seats
                while expected in after.turns.out:
                    expected = (expected + 1) % seats
            assert after.turns.current == expected


@pytest.mark.parametrize("game", game_names())
def test_every_game_ends_and_then_takes_no_action(games, game):
    for match in games[game]:
        assert match.ending and not any(state.ending for state in match.states[:-1])
        assert not match.rules.choices(match.state) and match.ending.winner not in match.state.turns.out
        for play in (match.play_chance, lambda match=match: match.play(match.log[-1].action)):
            with pytest.raises(IllegalMove):
                play()


@pytest.mark.parametrize("game", game_names())
def test_what_is_offered_is_legal_and_nothing_else_moves_a_piece(games, game):
    for match in games[game]:
        for state in random.Random(0).choices(match.states, k=6):
            offered = match.rules.choices(state)
            for action in ACTIONS[game]:
                try:
                    changed = match.rules.apply(state, action) != state
                except IllegalMove:
                    changed = False
                assert changed == (action in offered)


def test_a_view_is_the_same_whatever_the_others_hold(games):
    for match in games["swivel"]:
        seats = len(match.setup.players)
        for state in match.states[1:-1:5]:
            for seat in (None, *range(seats)):
                own = None if seat is None else state.secrets[seat]
                others = [colour for colour in swivel.COLOURS if colour is not own]
                swap = dict(pairwise([*others, others[0]]))
                swapped = replace(state, secrets=tuple(swap.get(colour, colour) for colour in state.secrets))
                assert match.rules.view(swapped, seat) == match.rules.view(state, seat)
                assert match.rules.view(state, seat).own_colour is own
        assert match.view().colours == match.state.secrets


@pytest.mark.parametrize("game", game_names())
def test_a_seed_repeats_its_game(games, game):
    assert random_game(game, 3).log == games[game][3].log != games[game][4].log

import pickle
import random
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from game.engine.characters import USUAL
from game.engine.setup import Level, Player, Setup
from game.formats.errors import RecordError
from game.games.swivel.board import CELL_BY_NAME, Tier, Way
from game.games.swivel.bots.api import choose, hint, review
from game.games.swivel.bots.knowledge import holders
from game.games.swivel.bots.players import Choice, Strategist, bot_for
from game.games.swivel.bots.reading import knowledge_of
from game.games.swivel.bots.variant import DEALS, variant_of
from game.games.swivel.game import GAME
from game.games.swivel.record import read_swivel, write_swivel
from game.games.swivel.rules import BOARD_RULES, COLOURS, Phase, Token, Turn, lines_of, new_match
from tests.shared import ROOT, document
from tools.bench.swivel_arena import Luck, contest, play
from tools.drive.random_play import played_by_computers

RULE_SETS = [frozenset(rules) for size in range(4) for rules in combinations(BOARD_RULES, size)]
CAREFUL = [Level.MEDIUM, Level.HARD]


def record(moves, colours="orange green", rule=""):
    players = [f"player: {colour} P{seat}" for seat, colour in enumerate(colours.split())]
    lines = ["game: swivel", rule and f"rule: {rule}", *players, *moves.split(",")]
    return read_swivel(document("\n".join(lines).encode()))


def movers_view(match):
    return match.view(match.current)


def played(levels, rules=frozenset(), seed=0, first=0):
    match = new_match(Setup("swivel", tuple(map(Player.computer, levels)), rules, first), seed)
    return played_by_computers(match)


def after(match, state, actions):
    for action in actions:
        state = state if state.ending else match.rules.apply(state, action)
    return state


def outcomes(match, state):
    """The state after each whole move."""
    for action in match.rules.choices(state):
        following = match.rules.apply(state, action)
        yield from outcomes(match, following) if following.phase is Phase.PLACE else [following]


def late_positions(players, games):
    """From careless games, where threes abound."""
    rng = random.Random(players)
    for seed in range(games):
        match = new_match(
            Setup("swivel", (Player.computer(Level.EASY),) * players, rng.choice(RULE_SETS)), seed
        )
        while not match.ending:
            if match.state.hand:
                match.play(rng.choice(match.rules.choices(match.state)))
            else:
                match.play_chance()
        for state in [state for state in match.states if state.hand and not state.ending][-3:]:
            yield match, state, match.rules.view(state, state.turns.current)


@pytest.mark.parametrize(("index", "rules"), list(enumerate(RULE_SETS)))
def test_every_level_plays_every_variant_to_its_end(index, rules):
    players = 2 + index % 3
    levels = [list(Level)[(index // 3 + seat) % 3] for seat in range(players)]
    match = played(levels, rules, seed=index, first=index % players)
    assert match.ending
    assert read_swivel(document(write_swivel(match).encode())).state.board == match.state.board


def test_a_seed_reproduces_a_game():
    first, again, other = (played(Level, seed=seed).state.moves for seed in (1, 1, 2))
    assert first == again != other


def test_a_win_is_taken_and_no_rival_is_given_one():
    wins = traps = 0
    for match, state, view in late_positions(4, 25):
        mover = state.turns.current
        winners = {end.ending and end.ending.winner for end in outcomes(match, state)}
        wins += mover in winners
        traps += mover not in winners and len(winners) > 1
        for level in CAREFUL:
            ending = after(match, state, choose(view, USUAL[level], 0).choices()).ending
            if mover in winners:
                assert ending.winner == mover
            elif None in winners:
                assert not ending or ending.winner is None
    assert wins > 5
    assert traps > 5


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_others_secrets_change_nothing(players):
    for match, state, view in late_positions(players, 3):
        seat = state.turns.current
        others = [c for c in COLOURS if c is not view.own_colour and c not in state.unheld]
        secrets = [others[others.index(c) - 1] if c in others else c for c in state.secrets]
        swapped = match.rules.view(replace(state, secrets=tuple(secrets)), seat)
        for level in Level:
            assert choose(view, USUAL[level], 5) == choose(swapped, USUAL[level], 5)
        assert hint(view, 5) == hint(swapped, 5)


# Turning the top clockwise brings c6 to f6, beside g6 and h6, and c5 to e6.
TURN_MAKES_A_LINE = "violet g6, violet h6, violet c6, violet c5, drawn: wild"


def test_a_turn_that_wins_has_no_cell():
    assert GAME.advise(record(TURN_MAKES_A_LINE, "violet green"), Level.HARD, 0) == "wild top cw"


def test_a_turn_that_may_end_the_game_keeps_its_cell():
    def move(colours, rule=""):
        choice = Choice(movers_view(record(TURN_MAKES_A_LINE, colours, rule)))
        return choice.move(0)

    assert move("orange violet") == move("orange green")
    assert move("orange violet").turn == Turn(Tier.TOP, Way.CW)
    assert move("orange violet").cell is not None
    assert move("orange green", "any-line-ends").cell is None
    assert move("orange green violet yellow").cell is None


@pytest.mark.parametrize("level", Level)
def test_a_wild_that_has_turned_gets_only_its_cell(level):
    match = record("orange a1, orange a2, orange a3, green h8, drawn: wild")
    match.play(Turn(Tier.TOP, Way.CW))
    move = choose(movers_view(match), USUAL[level], 0)
    assert (move.turn, move.cell) == (None, CELL_BY_NAME["a4"])


def test_advice_needs_a_token_and_a_game_in_progress():
    with pytest.raises(RecordError, match="drawn:"):
        GAME.advise(record("green d4"), Level.HARD, 0)
    with pytest.raises(RecordError, match="over"):
        GAME.advise(record("green a1, green a2, green a3, green a4"), Level.HARD, 0)


def test_only_the_mover_can_choose():
    with pytest.raises(ValueError, match="no token"):
        choose(record("drawn: green").view(1), "domino", 0)


def test_building_a_colour_gives_it_away():
    view = record("violet d4, orange a1, violet e4, yellow h8, green a8, green h1").view()
    assert holders(knowledge_of(view).belief())[0, 0, COLOURS.index(Token.VIOLET)] > 0.8


def test_a_line_that_won_nothing_is_nobodys():
    view = record("violet d4, violet e4, violet f4, violet c4").view()
    assert not holders(knowledge_of(view).belief())[0, :2, COLOURS.index(Token.VIOLET)].any()


@pytest.mark.parametrize(
    ("builder", "waster", "cell"), [("green", "violet", "a5"), ("violet", "green", "h5")]
)
def test_hard_blocks_the_colour_that_its_rival_has_built(builder, waster, cell):
    side = {"green": "a", "violet": "h"}
    moves = ", ".join(f"{waster} {side[waster]}{rank}, {builder} {side[builder]}{rank}" for rank in (2, 3, 4))
    match = record(f"yellow a1, yellow h1, {moves}, drawn: yellow", f"orange {builder}")
    assert GAME.advise(match, Level.HARD, 0) == f"yellow {cell}"


@pytest.mark.parametrize(("stronger", "weaker"), [(Level.MEDIUM, Level.EASY), (Level.HARD, Level.MEDIUM)])
@pytest.mark.long
def test_each_level_beats_the_one_below(stronger, weaker):
    points = contest(
        bot_for(USUAL[stronger]), [bot_for(USUAL[weaker])], variant_of(2, frozenset()), deals=40, seed=0
    )
    assert points.mean() / 2 > 0.6


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_review_covers_every_move(players):
    match = played([Level.MEDIUM] * players, seed=players, first=1)
    found = pickle.loads(pickle.dumps(review(match.view(), [0])))
    moves = len(match.state.moves)
    assert np.shape(found.chances) == np.shape(found.exposure) == (moves + 1, players)
    assert np.allclose(np.sum(found.chances, axis=1), 1)
    assert found.chances[-1][match.ending.winner] == 1
    assert np.allclose(found.exposure[0], 0.25)
    assert np.mean(found.exposure[-1]) > 0.5


def test_the_last_cells_of_a_drawn_game_are_played_and_reviewed():
    match = new_match(Setup("swivel", (Player("Ann"), Player("Bob"))), 1)
    while not match.ending:
        if match.state.hand:
            match.play(min(match.rules.choices(match.state), key=lambda action: danger(match, action)))
        else:
            match.play_chance()
    assert match.ending.winner is None
    for state in match.states[-8:]:
        if state.hand:
            view = match.rules.view(state, state.turns.current)
            for move in (hint(view, 0).move, *(choose(view, USUAL[level], 0) for level in Level)):
                assert after(match, state, move.choices()).turn == state.turn + 1
    found = review(match.view(), [0, 1])
    assert found.chances[-1] == (0.5, 0.5)
    assert np.isfinite(found.chances).all()


def danger(match, action):
    state = match.rules.apply(match.state, action)
    return bool(state.ending), sum(colour in state.secrets for colour, _ in lines_of(state.board, 1))


def test_the_api_is_cheap_to_import():
    script = "import sys, game.games.swivel.bots.api, game.director.thinker; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_the_expert_reads_a_bluffer_better_than_the_habits_do():
    plain, shrewd = [], []

    def watch(step):
        if step.number == 9:
            for right, known in ((plain, step.after), (shrewd, step.after.using_insight())):
                right += holders(known.belief())[range(len(known)), 0, DEALS[step.deals, 0]].tolist()

    bots = [Strategist(candidates=1, shrewd=shrewd_one) for shrewd_one in (False, True)]
    rng = np.random.default_rng(0)
    play(bots, variant_of(2, frozenset()), Luck.drawn(24, rng), rng, watch)
    assert np.mean(shrewd) > np.mean(plain) + 0.1

"""The fast code against the plain rules."""

import random
from dataclasses import replace

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.turns import Turns
from game.games.swivel.board import CELLS, LINES
from game.games.swivel.bots.bitboards import TOKENS, draw_chances, masks_of, scan
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.variant import DEALS, DRAWN, GOES_ON, variant_of
from game.games.swivel.rules import (
    COLOURS,
    FULL_BOARD,
    OPTIONS,
    Phase,
    Place,
    SwivelRules,
    SwivelState,
    Token,
    lines_of,
)

examples = settings(max_examples=150, deadline=None, derandomize=True, database=None)


@st.composite
def boards(draw):
    """Uneven mixes, so that long lines and runs of Wilds are common."""
    weights = [draw(st.integers(1, 30)), *draw(st.lists(st.integers(0, 8), min_size=5, max_size=5))]
    rng = random.Random(draw(st.integers()))
    board = rng.choices([None, *TOKENS], weights, k=len(CELLS))
    board[rng.choice(CELLS)] = None
    return tuple(board)


def cells(mask):
    return [cell for cell in CELLS if int(mask) >> cell & 1]


@examples
@given(boards())
def test_a_scan_finds_the_lines_of_the_rules(board):
    found = scan(masks_of(board))
    for index, colour in enumerate(COLOURS):
        open_lines = [line for line in LINES if all(board[c] in (colour, Token.WILD, None) for c in line)]
        gaps = [[cell for cell in line if not board[cell]] for line in open_lines]
        ones, twos, threes = (
            [cell for gap in gaps if len(gap) == size for cell in gap] for size in (3, 2, 1)
        )
        assert found.lines[index, :, 0].tolist() == [len(ones) / 3, len(twos) / 2, len(threes)]
        assert cells(found.seconds[index, 0]) == sorted(set(ones))
        assert cells(found.thirds[index, 0]) == sorted(set(twos))
        assert cells(found.forks[index, 0]) == sorted({cell for cell in twos if twos.count(cell) > 1})
        assert cells(found.threats[index, 0]) == sorted(set(threes))
        starts = {line[0] for owner, line in lines_of(board) if owner is colour}
        assert cells(found.fours[index, 0]) == sorted(starts)


@examples
@given(
    boards(),
    st.sampled_from(TOKENS),
    st.integers(2, 4),
    st.frozensets(st.sampled_from(OPTIONS)),
    st.randoms(use_true_random=True),
)
def test_moves_and_endings_are_those_of_the_rules(board, token, players, options, rng):
    rules, variant = SwivelRules(), variant_of(players, options)
    deal, mover = rng.randrange(len(DEALS)), rng.randrange(players)
    start = SwivelState(
        rules=options,
        turns=Turns(players, mover),
        first=0,
        phase=Phase.TURN if token is Token.WILD else Phase.PLACE,
        board=board,
        hand=token,
        secrets=tuple(COLOURS[colour] for colour in DEALS[deal, :players]),
    )
    moves = Moves(variant, masks_of(board), TOKENS.index(token))
    turned = [rules.apply(start, turn) for turn in start.legal_turns] if token is Token.WILD else [start]
    legal = [(state, cell) for state in turned for cell in state.empty_cells]
    assert moves.cells[0].tolist() == [cell for _, cell in legal]
    for pick in rng.choices(range(len(legal)), k=6):
        state, cell = legal[pick]
        if not state.ending:
            state = rules.apply(state, Place(cell))
            assert (moves.boards[:, :, pick] == masks_of(state.board)).all()
        if not state.ending or state.ending.reason == FULL_BOARD:
            expected = GOES_ON
        else:
            expected = DRAWN if state.ending.winner is None else state.ending.winner
        assert variant.results[mover, deal, moves.finish[0, pick]] == expected


def test_every_line_is_a_four_unless_it_is_all_wilds():
    for line in LINES:
        wilds = tuple(Token.WILD if cell in line else None for cell in CELLS)
        green = tuple(Token.GREEN if cell == line[2] else token for cell, token in enumerate(wilds))
        assert not scan(masks_of(wilds)).fours.any()
        assert np.flatnonzero(scan(masks_of(green)).fours).tolist() == [COLOURS.index(Token.GREEN)]


def test_drawn_tokens_are_counted():
    state = SwivelState(rules=frozenset(), turns=Turns(2, 0), first=0)
    state = replace(state, board=(*[Token.WILD] * 8, *[Token.GREEN] * 5, *[None] * 51))
    assert np.allclose(draw_chances(masks_of(state.board))[:, 0], [state.bag[token] / 55 for token in TOKENS])

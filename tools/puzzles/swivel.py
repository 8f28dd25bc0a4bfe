"""Measures, proves and writes Swivel's puzzles."""

import math
from collections.abc import Hashable, Iterator
from functools import reduce
from itertools import product

from game.engine.chance import Draws
from game.engine.puzzle import Puzzle
from game.games.swivel.board import CELLS, LINES, SIZE, Way, tier_of, turned_cell
from game.games.swivel.game import GAME
from game.games.swivel.puzzles.ideas import IDEAS
from game.games.swivel.puzzles.maker import made
from game.games.swivel.puzzles.position import Position, moves_of, played
from game.games.swivel.puzzles.solver import solutions
from game.games.swivel.rules import Board, Draw, SwivelState, Token

# Each idea comes three times, on a board that is busier each time. Two turns need a busy one to be a puzzle.
CLUTTER, CLUTTER_FOR_TWO_TURNS = (5, 12, 20), (18, 22, 26)
# To a hasty eye, a line is this many times as inviting for each token in it, and less if it is a rival's.
LURE, RIVALS_LURE = 6, 0.25
# A line is harder to see for each step that it climbs, and so is anything for each token on the board.
STEP_SEEN, TOKEN_SEEN = 0.6, 0.96
# How often it then turns the way that it meant to.
TURN_AS_MEANT = 0.5
TURNS = 4


def found() -> Iterator[Puzzle]:
    shapes = set()
    for name, idea in IDEAS.items():
        for clutter in CLUTTER_FOR_TWO_TURNS if idea.tokens.count("W") == 2 else CLUTTER:
            draws = Draws("book", name, clutter)
            while shape(puzzle := made(name, clutter, draws)) in shapes:
                pass
            shapes.add(shape(puzzle))
            yield puzzle


def luck(puzzle: Puzzle) -> float:
    """The exact chance that random play solves it."""
    return _chance(Position.of(puzzle), hasty=False)


def difficulty(puzzle: Puzzle) -> float:
    """In bits, for a hasty player: one who is drawn to long lines, but cannot picture a turn."""
    position = Position.of(puzzle)
    slips = TOKEN_SEEN ** sum(map(bool, position.board)) * TURN_AS_MEANT ** position.tokens.count(Token.WILD)
    return -math.log2(slips * _chance(position, hasty=True))


def _chance(position: Position, hasty: bool) -> float:
    total, start = 0.0, position.start()
    for solution in solutions(position):
        chance, state = 1.0, start
        for move in solution:
            board = state.board_after(move.turn) if move.turn else state.board
            chance /= TURNS if move.turn else 1
            if move.cell is not None:
                drawn = hasty and move.token not in position.rivals
                lures = {
                    cell: _lure(board, cell, position.own) if drawn else 1
                    for cell in CELLS
                    if not board[cell]
                }
                chance *= lures[move.cell] / sum(lures.values())
            state = played(state, move)
        total += chance
    return total


def _lure(board: Board, cell: int, own: Token) -> float:
    lure = 0.0
    for line in (line for line in LINES if cell in line):
        tokens = [board[each] for each in line if board[each]]
        if len(colours := set(tokens) - {Token.WILD}) < 2:
            seen = STEP_SEEN ** (len(set(map(tier_of, line))) - 1) * (1 if colours <= {own} else RIVALS_LURE)
            lure += seen * LURE ** len(tokens)
    return lure


def is_proven(puzzle: Puzzle) -> bool:
    """By the plain rules, without the solver: its solution wins, and no play at all wins sooner."""
    position = Position.of(puzzle)
    end = reduce(played, moves_of(puzzle), position.start())
    return _won(end) and not _can_win(position.start(), position.tokens[:-1])


def _won(state: SwivelState) -> bool:
    return state.ending is not None and state.ending.winner == 0


def _can_win(state: SwivelState, tokens: tuple[Token, ...]) -> bool:
    rules = GAME.rules
    if state.ending or state.turn == len(tokens):
        return _won(state)
    actions = rules.choices(state) or [Draw(tokens[state.turn])]
    return any(_can_win(rules.apply(state, action), tokens) for action in actions)


def shape(puzzle: Puzzle) -> Hashable:
    """The same for a puzzle that is turned, mirrored or recoloured, or has other clutter."""
    position = Position.of(puzzle)
    helpful = [
        (cell, token is Token.WILD)
        for cell, token in enumerate(position.board)
        if token in (position.own, Token.WILD)
    ]

    def seen(cell: int, quarters: int, mirrored: bool) -> int:
        return reduce(turned_cell, [Way.CW] * quarters, cell ^ (SIZE - 1) * mirrored)

    views = (
        tuple(sorted((seen(cell, *view), wild) for cell, wild in helpful))
        for view in product(range(4), (False, True))
    )
    return min(views), tuple((token is position.own, token is Token.WILD) for token in position.tokens)

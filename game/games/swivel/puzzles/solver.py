"""Finds every solution of a puzzle, by trying every move on the bots' bitboards."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.engine.puzzle import Puzzle
from game.formats.errors import RecordError
from game.games.swivel.bots.bitboards import TOKENS, WILD, Flags, Masks, masks_of, scan
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.variant import variant_of
from game.games.swivel.puzzles.position import Position
from game.games.swivel.puzzles.text import can_be_searched
from game.games.swivel.rules import FEWEST_PLAYERS, Move

_STANDARD = variant_of(FEWEST_PLAYERS, frozenset())


def solutions(position: Position) -> Iterator[tuple[Move, ...]]:
    """The shortest first. Some may leave tokens over."""
    own = TOKENS.index(position.own)
    held = sum(1 << TOKENS.index(colour) for colour in (position.own, *position.rivals))
    # [board, move so far, its turn and its cell]
    boards, paths = masks_of(position.board), np.zeros((1, 0, 2), np.intp)
    for number, token in enumerate(map(TOKENS.index, position.tokens), start=1):
        if number == len(position.tokens):
            hopeful = _one_move_short(boards, own, token == WILD)
            boards, paths = boards[:, hopeful], paths[hopeful]
        if not len(paths):
            break
        moves = Moves(_STANDARD, boards, token)
        by_turn = moves.finish >> 4 & held
        lines = np.where(by_turn, by_turn, moves.finish & held)
        rows, picks = np.indices(lines.shape)
        steps = np.stack([picks // moves.empty_cells, np.where(by_turn, -1, moves.cells)], axis=-1)
        longer = np.concatenate([paths[rows], steps[:, :, None]], axis=2)
        yield from (
            _moves(position, path) for path in np.unique(longer[lines >> own & 1 == 1], axis=0).tolist()
        )
        boards, paths = moves.boards[:, lines == 0], longer[lines == 0]


def with_solution(puzzle: Puzzle) -> Puzzle:
    """As it is, if it has too many tokens to try them all. Raises RecordError if nothing solves it."""
    position = Position.of(puzzle)
    if not can_be_searched(position.tokens):
        return puzzle
    if (found := next(solutions(position), None)) is None:
        raise RecordError(f"no way of playing these tokens makes a {position.own} line first")
    return replace(puzzle, solution=position.puzzle(found).solution)


def _one_move_short(boards: Masks, own: int, turning: bool) -> Flags:
    """No other board can be won with the last token, and leaving them out saves most of the work."""
    lines = scan(_STANDARD.turner.turned(boards) if turning else boards[..., None])
    return np.asarray((lines.fours[own] | lines.threats[own]).any(axis=1))


def _moves(position: Position, path: list[list[int]]) -> tuple[Move, ...]:
    return tuple(
        Move(token, _STANDARD.turns[turn] if token is TOKENS[WILD] else None, None if cell < 0 else cell)
        for token, (turn, cell) in zip(position.tokens, path, strict=False)
    )

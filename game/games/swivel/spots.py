"""Follows tokens and lines through the turns of the tiers.

A cell is a place on the table, which turns do not move. A *spot* is a hollow in a tier, which they do. It is
named after the cell at which it began the game. A token never leaves its spot, so the spot identifies it.
"""

from collections.abc import Iterable

from game.games.swivel.board import CELLS
from game.games.swivel.rules import Public, Turn

Spots = frozenset[int]


def spots_by_cell(position: Public, length: int | None = None, *then: Turn | None) -> list[int]:
    """After all of the position's moves or the first few, and then after those turns."""
    spots = list(CELLS)
    for turn in filter(None, (*(move.turn for move in position.moves[:length]), *then)):
        moved = dict(zip(position.destinations(turn), spots, strict=True))
        spots = [moved[cell] for cell in CELLS]
    return spots


def spots_of(lines: Iterable[Iterable[int]], by_cell: list[int]) -> set[Spots]:
    return {frozenset(by_cell[cell] for cell in line) for line in lines}


def winning_spots(final: Public) -> set[Spots]:
    """Of each line that won the game."""
    won = final.ending and final.ending.winner is not None
    return spots_of(final.final_lines, spots_by_cell(final)) if won else set()


def spot_filled_by(final: Public, number: int) -> int | None:
    """`number` is an index into the game's moves."""
    cell = final.moves[number].cell
    return None if cell is None else spots_by_cell(final, number + 1)[cell]

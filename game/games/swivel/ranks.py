"""A board as eight `rank:` lines, which puzzles and positions share."""

from collections.abc import Collection

from game.formats.errors import RecordError
from game.formats.puzzle_lines import row_of
from game.formats.text import Item
from game.games.swivel.board import SIZE, cell_name
from game.games.swivel.record import board_rows
from game.games.swivel.rules import BY_LETTER, SUPPLY, Board, Token, board_of, lines_of

RANK_KEYS = dict.fromkeys(("rank", "row", "rang", "rangee", "ligne"), "rank")


def rank_lines(board: Board) -> list[str]:
    return [f"rank: {row}" for row in board_rows(board)]


def read_ranks(items: list[Item], held: Collection[Token], what: str = "a puzzle") -> Board:
    """None of the `held` colours may have a line."""
    ranks: list[str] = []
    for item in items:
        with item.blamed():
            if len(ranks) == SIZE:
                raise ValueError(f"the board has only {SIZE} ranks")
            if item.number not in (None, SIZE - len(ranks)):
                raise ValueError(f"ranks run from {SIZE} down, so this one is number {SIZE - len(ranks)}")
            ranks.append(row_of(item, "".join(BY_LETTER), SIZE))
            for letter, token in BY_LETTER.items():
                if "".join(ranks).count(letter) > SUPPLY[token]:
                    raise ValueError(f"there are only {SUPPLY[token]} {token} tokens")
    if len(ranks) < SIZE:
        raise RecordError(f"{what} needs {SIZE} 'rank:' lines, not {len(ranks)}")
    board = board_of("/".join(ranks))
    for colour, line in lines_of(board):
        if colour in held:
            raise RecordError(
                f"{colour} already has a line, from {cell_name(line[0])} to {cell_name(line[-1])}"
            )
    return board

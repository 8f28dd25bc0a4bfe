"""Lines worth showing to everyone. They depend on the board alone, never on a secret."""

from game.games.swivel.board import Line, tier_of, turned_cell
from game.games.swivel.rules import Board, Public, Token, Turn, lines_of

ColouredLine = tuple[Token, Line]


def threes(board: Board) -> list[ColouredLine]:
    """Lines that one more token would complete."""
    return lines_of(board, empty=1)


def made_and_broken(position: Public, turn: Turn) -> tuple[list[ColouredLine], list[ColouredLine]]:
    """The threes and fours that a turn would make and break. One that only travels does neither."""
    moving = position.carried_by(turn.tier)

    def after_turn(found: ColouredLine) -> ColouredLine:
        colour, line = found
        if all(tier_of(cell) in moving for cell in line):
            return colour, tuple(sorted(turned_cell(cell, turn.way) for cell in line))
        return found

    turned = position.board_after(turn)
    made, broken = [], []
    fours = lines_of(turned)
    for empty in (0, 1):
        before, after = lines_of(position.board, empty), lines_of(turned, empty)
        kept = [after_turn(found) for found in before]
        made += [found for found in after if found not in kept]
        broken += [found for found in before if after_turn(found) not in (*after, *fours)]
    return made, broken

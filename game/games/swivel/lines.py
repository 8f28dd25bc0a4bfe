"""Lines worth showing to everyone. They depend on the board alone, never on a secret."""

from dataclasses import replace

from game.games.swivel.board import LINE_LENGTH, Line, tier_of, turned_cell
from game.games.swivel.rules import Board, Move, Public, Token, Turn, lines_of

ColouredLine = tuple[Token, Line]


def threes(board: Board) -> list[ColouredLine]:
    """Lines that one more token would complete."""
    return lines_of(board, empty=1)


def made_and_broken(position: Public, turn: Turn) -> tuple[list[ColouredLine], list[ColouredLine]]:
    """The threes and fours that a turn would make and break. One that only travels does neither."""
    moving = position.carried_by(turn.tier)

    def after_turn(found: ColouredLine) -> ColouredLine:
        return _carried(position, turn, found) if all(tier_of(cell) in moving for cell in found[1]) else found

    turned = position.board_after(turn)
    made, broken = [], []
    fours = lines_of(turned)
    for empty in (0, 1):
        before, after = lines_of(position.board, empty), lines_of(turned, empty)
        kept = [after_turn(found) for found in before]
        made += [found for found in after if found not in kept]
        broken += [found for found in before if after_turn(found) not in (*after, *fours)]
    return made, broken


def board_after(position: Public, move: Move) -> Board:
    board = position.board_after(move.turn) if move.turn else position.board
    return board if move.cell is None else (*board[: move.cell], move.token, *board[move.cell + 1 :])


def built(position: Public, move: Move, colour: Token) -> list[ColouredLine]:
    """The longest of that colour's lines that the move makes or lengthens."""
    after = board_after(position, move)
    for empty in range(LINE_LENGTH):
        kept = [_carried(position, move.turn, each) for each in lines_of(position.board, empty)]
        if new := [each for each in lines_of(after, empty) if each[0] is colour and each not in kept]:
            return new
    return []


def blocked(position: Public, move: Move, colour: Token) -> list[ColouredLine]:
    """The longest of that colour's lines that the move closes or breaks up."""
    after = board_after(position, move)
    turned = board_after(position, replace(move, cell=None))
    still_open: list[ColouredLine] = []
    for empty in range(LINE_LENGTH):
        still_open += lines_of(after, empty)
        had = [
            *(_carried(position, move.turn, each) for each in lines_of(position.board, empty)),
            *lines_of(turned, empty),
        ]
        if gone := [each for each in dict.fromkeys(had) if each[0] is colour and each not in still_open]:
            return gone
    return []


def is_open(board: Board, found: ColouredLine) -> bool:
    colour, line = found
    return all(board[cell] in (colour, Token.WILD, None) for cell in line)


def _carried(position: Public, turn: Turn | None, found: ColouredLine) -> ColouredLine:
    """Where a line is after the turn, if all its tokens travel."""
    colour, line = found
    if turn and all(tier_of(cell) in position.carried_by(turn.tier) for cell in line if position.board[cell]):
        return colour, tuple(sorted(turned_cell(cell, turn.way) for cell in line))
    return found

"""Lines worth showing to everyone. They depend on the board alone, never on a secret."""

from operator import itemgetter

from game.games.swivel.board import LINE_LENGTH, LINES, Line, tier_of, turned_cell
from game.games.swivel.rules import Board, Move, Public, Token, Turn, lines_of

ColouredLine = tuple[Token, Line]
# More lines than this, drawn at once, cannot be told apart.
MOST_LINES = 2

_READERS = [(line, itemgetter(*line)) for line in LINES]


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


def lines_for(board: Board, colour: Token, tokens: int) -> list[ColouredLine]:
    """Lines with that many tokens of the colour or Wilds, and no other. Four Wilds are no line."""
    return [
        (colour, line)
        for line, read in _READERS
        if (held := read(board)).count(None) == LINE_LENGTH - tokens
        and held.count(colour) + held.count(Token.WILD) == tokens
        and (tokens < LINE_LENGTH or colour in held)
    ]


def threes_by_way(board: Board, colour: Token) -> list[ColouredLine]:
    """One line for each cell on which one more token of the colour would finish a line."""
    threes = lines_for(board, colour, 3)
    return list({cell: found for found in threes for cell in found[1] if board[cell] is None}.values())


def joined(position: Public, move: Move, colour: Token, tokens: int) -> list[ColouredLine]:
    """The colour's lines of that many tokens, of which the one just placed is one."""
    return [
        found for found in lines_for(board_after(position, move), colour, tokens) if move.cell in found[1]
    ]


def blocked(position: Public, move: Move, colour: Token, tokens: int) -> list[ColouredLine]:
    """The colour's lines of that many tokens that the move's token closes, or that its turn breaks up."""
    before, after = position.board, board_after(position, move)
    had = [_carried(position, move.turn, found) for found in lines_for(before, colour, tokens)]
    kept = [found for more in range(tokens, LINE_LENGTH + 1) for found in lines_for(after, colour, more)]
    return [found for found in dict.fromkeys(had) if found not in kept]


def _carried(position: Public, turn: Turn | None, found: ColouredLine) -> ColouredLine:
    """Where a line is after the turn, if all its tokens travel."""
    colour, line = found
    if turn and all(tier_of(cell) in position.carried_by(turn.tier) for cell in line if position.board[cell]):
        return colour, tuple(sorted(turned_cell(cell, turn.way) for cell in line))
    return found

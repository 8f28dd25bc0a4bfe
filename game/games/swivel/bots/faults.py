"""Says what was wrong with a move in terms of lines, by comparing its board with a better move's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.games.swivel.board import Way
from game.games.swivel.bots.answers import Fault
from game.games.swivel.lines import ColouredLine, blocked, board_after, built
from game.games.swivel.rules import Board, Move, SwivelView, Token, Turn, lines_of

# The fault, its colour, and the lines to draw after the move played and after the better one.
Finding = tuple[Fault, Token, list[ColouredLine], list[ColouredLine]]


def fault_of(view: SwivelView, played: Move, better: Move, rivals: Sequence[Token]) -> Finding | None:
    """The gravest that is true, if any is. `rivals` are the colours that others may hold, likeliest first."""
    return next(_faults(view, played, better, rivals), None)


def _faults(view: SwivelView, played: Move, better: Move, rivals: Sequence[Token]) -> Iterator[Finding]:
    own, bad, good = view.own_colour, board_after(view, played), board_after(view, better)
    assert own

    def more(board: Board, other: Board, colour: Token, tokens: int) -> list[ColouredLine]:
        """Lines of so many tokens that the board has and the other lacks, if it has more of them."""
        here, there = _lines(board, colour, tokens), _lines(other, colour, tokens)
        return [line for line in here if line not in there] if len(here) > len(there) else []

    def harm(tokens: int, made: Fault, left: Fault) -> Iterator[Finding]:
        for colour in rivals:
            if lines := more(bad, good, colour, tokens):
                new = [line for line in built(view, played, colour) if line in lines]
                stopped = [line for line in blocked(view, better, colour) if line in lines]
                yield (made, colour, new, []) if new else (left, colour, stopped or lines, stopped)

    def loss(tokens: int, missed: Fault) -> Iterator[Finding]:
        if lines := more(good, bad, own, tokens):
            lost = [
                line
                for line in blocked(view, played, own)
                if line in lines and line in _lines(view.board, own, tokens)
            ]
            yield (Fault.BROKE_OWN_LINE, own, lost, lost) if lost else (missed, own, [], lines)

    if fours := _lines(good, own, 4):
        yield Fault.MISSED_A_WIN, own, [], fours
    for colour in rivals:
        if fours := _lines(bad, colour, 4):
            yield Fault.FINISHED_A_LINE, colour, fours, []
    yield from harm(3, Fault.MADE_A_THREE, Fault.LEFT_A_THREE)
    yield from loss(3, Fault.MISSED_A_THREE)
    yield from harm(2, Fault.HELPED, Fault.LEFT_ROOM)
    yield from loss(2, Fault.MISSED_A_TWO)
    for colour in rivals:
        if (lines := _after_a_turn(view, bad, colour)) and not _after_a_turn(view, good, colour):
            yield Fault.OPEN_TO_A_TURN, colour, lines, []


def _lines(board: Board, colour: Token, tokens: int) -> list[ColouredLine]:
    return [found for found in lines_of(board, 4 - tokens) if found[0] is colour]


def _after_a_turn(view: SwivelView, board: Board, colour: Token) -> list[ColouredLine]:
    """The lines that the next Wild could give that colour, by its turn and its token."""
    position = replace(view, board=board)
    boards = (position.board_after(Turn(tier, way)) for tier in view.turnable for way in Way)
    return (
        [line for turned in boards for tokens in (4, 3) for line in _lines(turned, colour, tokens)]
        if view.bag[Token.WILD]
        else []
    )

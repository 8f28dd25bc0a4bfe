"""What was wrong with a move, as a fact that anyone can check on the board.

Each fault has one test, `Mistake.avoided_by`. A fault is named only if the move played fails that test and
the better move passes it, and the mistake's puzzle accepts every move that passes. So they cannot disagree.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from game.games.swivel.lines import (
    MOST_LINES,
    ColouredLine,
    blocked,
    board_after,
    joined,
    lines_for,
    threes_by_way,
)
from game.games.swivel.rules import Move, SwivelMatch, SwivelView, Token, lines_of


class Fault(StrEnum):
    """A "way" is an empty cell on which a colour would finish a line. "It" is the mistake's colour."""

    MISSED_A_WIN = auto()
    FINISHED_A_LINE = auto()  # of it, which might have ended the game
    LEFT_A_THREE = auto()  # it had a way, and could have been left none
    MADE_A_THREE = auto()  # it had no way, and now has
    LEFT_WAYS = auto()  # it has several, and could have been left fewer
    BROKE_OWN_THREE = auto()  # one had a way, and now has none
    MISSED_A_THREE = auto()  # one has no way, and could have had one
    MISSED_A_FORK = auto()  # one could have had two ways
    OPEN_TO_A_TURN = auto()  # the next Wild could give it a line
    HELPED = auto()  # the token lengthened one of its lines
    LEFT_ROOM = auto()  # the token could have blocked its two
    BLOCKED_OWN_TWO = auto()
    MISSED_A_TWO = auto()  # the token could have lengthened one's own line


@dataclass(frozen=True)
class Mistake:
    # What the player knew, with the token in hand.
    view: SwivelView
    played: Move
    better: Move
    # In winning chances, as the player could have reckoned them.
    cost: float
    fault: Fault
    colour: Token

    @property
    def number(self) -> int:
        """An index into the game's moves."""
        return self.view.turn

    @property
    def seat(self) -> int:
        return self.view.turns.current

    def avoided_by(self, move: Move) -> bool:
        """A move that finishes a risky colour's line avoids nothing."""
        view, colour = self.view, self.colour
        if ending := ending_lines(view, move):
            return ending[0][0] is view.own_colour
        match self.fault:
            case Fault.MISSED_A_WIN:
                return False
            case Fault.FINISHED_A_LINE:
                return True
            case Fault.LEFT_A_THREE | Fault.MADE_A_THREE:
                return self.ways(move) == 0
            case Fault.LEFT_WAYS:
                return self.ways(move) < self.ways(self.played)
            case Fault.BROKE_OWN_THREE | Fault.MISSED_A_THREE:
                return self.ways(move) > 0
            case Fault.MISSED_A_FORK:
                return self.ways(move) > 1
            case Fault.OPEN_TO_A_TURN:
                return not _by_the_next_wild(view, move, colour)
            case Fault.HELPED:
                return not self._lengthened(move)
            case Fault.LEFT_ROOM:
                return bool(blocked(view, move, colour, 2))
            case Fault.BLOCKED_OWN_TWO:
                return not blocked(view, move, colour, 2)
            case Fault.MISSED_A_TWO:
                return bool(self._lengthened(move))

    def done_in(self, match: SwivelMatch) -> bool:
        """As a puzzle's task."""
        return any(map(self.avoided_by, match.state.moves[:1]))

    def ways(self, move: Move) -> int:
        return len(threes_by_way(board_after(self.view, move), self.colour))

    def lines(self, move: Move) -> tuple[list[ColouredLine], list[ColouredLine]]:
        """What to draw after the move played or the better one: lines that stand, and lines that do not."""
        view, colour, board = self.view, self.colour, board_after(self.view, move)
        standing: list[ColouredLine] = []
        gone: list[ColouredLine] = []
        match self.fault:
            case Fault.MISSED_A_WIN | Fault.FINISHED_A_LINE:
                standing = lines_for(board, colour, 4)
            case Fault.OPEN_TO_A_TURN:
                gone = _by_the_next_wild(view, move, colour)
            case Fault.HELPED | Fault.MISSED_A_TWO:
                standing = self._lengthened(move)
            case Fault.LEFT_ROOM | Fault.BLOCKED_OWN_TWO:
                gone = blocked(view, move, colour, 2)
                other = self.better if move == self.played else self.played
                standing = [] if gone else blocked(view, other, colour, 2)
            case _:
                standing, gone = threes_by_way(board, colour), blocked(view, move, colour, 3)
        return standing[:MOST_LINES], gone[:MOST_LINES]

    def _lengthened(self, move: Move) -> list[ColouredLine]:
        return [found for tokens in (3, 2) for found in joined(self.view, move, self.colour, tokens)]


def explained(
    view: SwivelView, played: Move, better: Move, cost: float, suspects: Sequence[Token]
) -> Mistake | None:
    """By the gravest fault that the better move avoids, if any. The likeliest suspects come first."""
    assert view.own_colour
    if lines_for(board_after(view, played), view.own_colour, 4):
        return None
    mistakes = (
        Mistake(view, played, better, cost, fault, colour)
        for fault, colour in _candidates(view, played, better, suspects)
    )
    return next((each for each in mistakes if each.avoided_by(better) and not each.avoided_by(played)), None)


def ending_lines(view: SwivelView, move: Move) -> list[ColouredLine]:
    """The fours at which the move stops if every risky colour is held: the mover's own, if it wins."""
    for board in (board_after(view, replace(move, cell=None)), board_after(view, move)):
        fours = lines_of(board)
        own = [found for found in fours if found[0] is view.own_colour]
        if ending := own or [found for found in fours if found[0] in view.risky_colours]:
            return ending
    return []


def _candidates(
    view: SwivelView, played: Move, better: Move, suspects: Sequence[Token]
) -> Iterator[tuple[Fault, Token]]:
    """The faults whose words suit the position, the gravest first."""
    own, bad, good = view.own_colour, board_after(view, played), board_after(view, better)
    assert own
    if lines_for(good, own, 4):
        yield Fault.MISSED_A_WIN, own
    if ending := ending_lines(view, played):
        yield Fault.FINISHED_A_LINE, ending[0][0]
        return

    for colour in suspects:
        yield Fault.LEFT_A_THREE if threes_by_way(view.board, colour) else Fault.MADE_A_THREE, colour
    yield from ((Fault.LEFT_WAYS, colour) for colour in suspects)
    yield Fault.BROKE_OWN_THREE if threes_by_way(view.board, own) else Fault.MISSED_A_THREE, own
    yield Fault.MISSED_A_FORK, own
    yield from ((Fault.OPEN_TO_A_TURN, colour) for colour in suspects)

    # One line of two is the reason only if the colour ends up with more or fewer of them in all.
    for colour in (*suspects, own):
        gain = len(lines_for(good, colour, 2)) - len(lines_for(bad, colour, 2))
        if gain <= 0 if colour is own else gain >= 0:
            continue
        if view.hand in (colour, Token.WILD):
            yield Fault.MISSED_A_TWO if colour is own else Fault.HELPED, colour
        else:
            yield Fault.BLOCKED_OWN_TWO if colour is own else Fault.LEFT_ROOM, colour


def _by_the_next_wild(view: SwivelView, move: Move, colour: Token) -> list[ColouredLine]:
    """The lines that a Wild drawn after the move could finish for the colour, by its turn or its token."""
    position = replace(view, board=board_after(view, move))
    if not view.bag[Token.WILD] or None not in position.board:
        return []
    found = []
    for board in map(position.board_after, position.legal_turns):
        found += lines_for(board, colour, 4)
        # The Wild is not placed if its turn has ended the game, and it cannot be the fourth Wild of a line.
        if not any(owner in (view.own_colour, *view.risky_colours) for owner, _ in lines_of(board)):
            threes = lines_for(board, colour, 3)
            found += [three for three in threes if any(board[cell] is colour for cell in three[1])]
    return list(dict.fromkeys(found))

"""What was wrong with a move, as a fact that anyone can check on the board.

Each fault has one test, `Mistake.avoided_by`. A fault is named only if the move played fails that test and
the better move passes it, and the mistake's puzzle accepts every move that passes. So they cannot disagree.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial

from game.games.swivel.lines import (
    MOST_LINES,
    ColouredLine,
    blocked,
    board_after,
    joined,
    lines_for,
    threes_by_way,
)
from game.games.swivel.rules import Move, SwivelMatch, SwivelView, Token, Turn, lines_of
from game.games.swivel.spots import Spots, spots_by_cell, spots_of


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
    LINES_UP_ON_A_TURN = auto()  # one turn could bring the token and another of its own into a line


class Sequel(StrEnum):
    """How a mistake cost its player the game."""

    NEVER_WON = auto()  # a win was missed
    ENDED_THE_GAME = auto()
    TOKEN_WON = auto()  # the token was part of a rival's winning line
    TOKEN_WON_BY_A_TURN = auto()  # the same, but that line needed a later turn
    THREAT_WON = auto()  # a line that it left open won the game


# The faults that are about what the better move does, rather than the move played.
_MISSED = (Fault.MISSED_A_WIN, Fault.MISSED_A_THREE, Fault.MISSED_A_FORK, Fault.MISSED_A_TWO, Fault.LEFT_ROOM)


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
    sequel: Sequel | None = None
    # The lines that won the game, if it has a sequel. They are drawn before any other.
    winning: frozenset[Spots] = frozenset()
    # It cost next to nothing as far as could be seen, and is shown only for its sequel.
    only_in_hindsight: bool = False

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
                return not self._after_a_turn(move)
            case Fault.HELPED:
                return not self.lengthened(move)
            case Fault.LINES_UP_ON_A_TURN:
                return not (self.lengthened(move) or self._after_a_turn(move))
            case Fault.LEFT_ROOM:
                return bool(blocked(view, move, colour, 2))
            case Fault.BLOCKED_OWN_TWO:
                return not blocked(view, move, colour, 2)
            case Fault.MISSED_A_TWO:
                return bool(self.lengthened(move))

    def done_in(self, match: SwivelMatch) -> bool:
        """As a puzzle's task."""
        return any(map(self.avoided_by, match.state.moves[:1]))

    def ways(self, move: Move) -> int:
        return len(threes_by_way(board_after(self.view, move), self.colour))

    def lines(self, move: Move) -> tuple[list[ColouredLine], list[ColouredLine]]:
        """What to draw after the move played or the better one: lines that stand, and lines that do not."""
        standing, gone = self._all_lines(move)
        turns = move.turn, self.next_turn(move)
        return self._winning_first(standing, *turns)[:MOST_LINES], self._winning_first(gone, *turns)[
            :MOST_LINES
        ]

    def next_turn(self, move: Move) -> Turn | None:
        """The turn that would make the lines which do not stand, if the fault is about one."""
        return next(iter(self._after_a_turn(move)), None)

    def at_stake(self) -> set[Spots]:
        """The lines that the fault is about, in a form that later turns do not change."""
        view, move = self.view, self.better if self.fault in _MISSED else self.played
        if self.fault is Fault.BROKE_OWN_THREE:
            return spots_of((line for _, line in lines_for(view.board, self.colour, 3)), spots_by_cell(view))
        standing, gone = self._all_lines(move)
        by_turn = self._after_a_turn(move).items() or [(None, standing or gone)]
        return {
            spots
            for turn, lines in by_turn
            for spots in spots_of((line for _, line in lines), spots_by_cell(view, None, move.turn, turn))
        }

    def lengthened(self, move: Move) -> list[ColouredLine]:
        return [found for tokens in (3, 2) for found in joined(self.view, move, self.colour, tokens)]

    def _all_lines(self, move: Move) -> tuple[list[ColouredLine], list[ColouredLine]]:
        view, colour, board = self.view, self.colour, board_after(self.view, move)
        standing: list[ColouredLine] = []
        gone: list[ColouredLine] = []
        match self.fault:
            case Fault.MISSED_A_WIN | Fault.FINISHED_A_LINE:
                standing = lines_for(board, colour, 4)
            case Fault.OPEN_TO_A_TURN | Fault.LINES_UP_ON_A_TURN:
                gone = next(iter(self._after_a_turn(move).values()), [])
            case Fault.HELPED | Fault.MISSED_A_TWO:
                standing = self.lengthened(move)
            case Fault.LEFT_ROOM | Fault.BLOCKED_OWN_TWO:
                gone = blocked(view, move, colour, 2)
                other = self.better if move == self.played else self.played
                standing = [] if gone else blocked(view, other, colour, 2)
            case _:
                standing, gone = threes_by_way(board, colour), blocked(view, move, colour, 3)
        return standing, gone

    def _after_a_turn(self, move: Move) -> dict[Turn, list[ColouredLine]]:
        """If the fault is about the next Wild: the turns that it could do harm by, each with its lines."""
        if self.fault not in (Fault.OPEN_TO_A_TURN, Fault.LINES_UP_ON_A_TURN):
            return {}
        position = replace(self.view, board=board_after(self.view, move))
        if not self.view.bag[Token.WILD] or None not in position.board:
            return {}
        find = finished_by_a_wild if self.fault is Fault.OPEN_TO_A_TURN else partial(_lined_up, move)
        found = [(turn, find(position, turn, self.colour)) for turn in position.legal_turns]
        found.sort(key=lambda each: not any(self._won(line, move.turn, each[0]) for line in each[1]))
        return {turn: lines for turn, lines in found if lines}

    def _winning_first(self, lines: list[ColouredLine], *turns: Turn | None) -> list[ColouredLine]:
        return sorted(lines, key=lambda line: not self._won(line, *turns))

    def _won(self, line: ColouredLine, *turns: Turn | None) -> bool:
        """Whether the line, as it lies after those turns, went on to win."""
        return bool(
            self.winning and self.winning & spots_of([line[1]], spots_by_cell(self.view, None, *turns))
        )


def explained(
    view: SwivelView, played: Move, better: Move, cost: float, suspects: Sequence[Token]
) -> Mistake | None:
    """By the gravest fault that the better move avoids, if any. The likeliest suspects come first."""
    return next(explanations(view, played, better, cost, suspects), None)


def explanations(
    view: SwivelView, played: Move, better: Move, cost: float, suspects: Sequence[Token]
) -> Iterator[Mistake]:
    """By each fault that the better move avoids, the gravest first."""
    assert view.own_colour
    if lines_for(board_after(view, played), view.own_colour, 4):
        return
    mistakes = (
        Mistake(view, played, better, cost, fault, colour)
        for fault, colour in _candidates(view, played, better, suspects)
    )
    yield from (each for each in mistakes if not each.avoided_by(played) and each.avoided_by(better))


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
    yield from (
        (Fault.LINES_UP_ON_A_TURN, colour) for colour in suspects if view.hand in (colour, Token.WILD)
    )


def finished_by_a_wild(position: SwivelView, turn: Turn, colour: Token) -> list[ColouredLine]:
    """The lines that a Wild could finish for the colour, by that turn or by its token after it."""
    board = position.board_after(turn)
    found = lines_for(board, colour, 4)
    # The Wild is not placed if its turn has ended the game, and it cannot be the fourth Wild of a line.
    if not any(owner in (position.own_colour, *position.risky_colours) for owner, _ in lines_of(board)):
        threes = lines_for(board, colour, 3)
        found += [three for three in threes if any(board[cell] is colour for cell in three[1])]
    return found


def _lined_up(move: Move, position: SwivelView, turn: Turn, colour: Token) -> list[ColouredLine]:
    """The colour's lines of two or more that the move's token would be in after that turn."""
    if move.cell is None:
        return []
    board, cell = position.board_after(turn), position.destinations(turn)[move.cell]
    return [found for tokens in (4, 3, 2) for found in lines_for(board, colour, tokens) if cell in found[1]]

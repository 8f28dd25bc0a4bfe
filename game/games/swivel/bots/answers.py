"""What a hint and a review say. The window words them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.games.swivel.lines import ColouredLine
from game.games.swivel.rules import Move, Token

# More lines than this, drawn at once, cannot be told apart.
MOST_LINES = 2


class Reason(StrEnum):
    """Only BLOCKS, SPOILS and WASTES name a colour."""

    WINS = auto()  # finishes your line
    BLOCKS = auto()  # stops a three of that colour, by a token or by the turn
    FORKS = auto()  # leaves you two cells to win on
    THREATENS = auto()  # gives you three in a line
    BUILDS = auto()  # lengthens your lines
    SPOILS = auto()  # gets in the way of that colour
    WASTES = auto()  # puts this token of another colour where it does little
    HIDES = auto()  # gives less away than the obvious move
    WAITS = auto()  # none of these: it is just the best there is


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    colour: Token | None = None
    # The lines that the reason is about.
    built: tuple[ColouredLine, ...] = ()
    blocked: tuple[ColouredLine, ...] = ()


class Fault(StrEnum):
    """What was wrong with a move, next to a better one. Those that name a colour say "it"."""

    MISSED_A_WIN = auto()
    FINISHED_A_LINE = auto()  # which might have been a rival's
    LEFT_A_THREE = auto()  # of it, that could have been stopped
    MADE_A_THREE = auto()  # for it
    MISSED_A_THREE = auto()  # of one's own
    BROKE_OWN_LINE = auto()
    OPEN_TO_A_TURN = auto()  # a Wild's turn would now give it a line
    HELPED = auto()  # its lines grew
    LEFT_ROOM = auto()  # for its lines
    MISSED_A_TWO = auto()  # of one's own


@dataclass(frozen=True)
class Mistake:
    # An index into the game's moves.
    number: int
    seat: int
    better: Move
    # Every move that is about as good.
    good: frozenset[Move]
    # In winning chances, as the player could have reckoned them.
    cost: float
    fault: Fault
    colour: Token
    # To be drawn on the board after the move played, and on that after the better one.
    played_lines: tuple[ColouredLine, ...]
    better_lines: tuple[ColouredLine, ...]


@dataclass(frozen=True)
class Review:
    # Both are [moves made, from 0 to all][seat].
    chances: tuple[tuple[float, ...], ...]  # each row adds up to 1; a draw is shared
    exposure: tuple[tuple[float, ...], ...]  # how sure an onlooker could be of the seat's colour
    # Each seat's worst few, the worst first.
    mistakes: tuple[Mistake, ...]

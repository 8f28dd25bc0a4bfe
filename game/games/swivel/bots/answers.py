"""What a hint, a review and a story say. The window words them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.games.swivel.bots.faults import Mistake
from game.games.swivel.lines import ColouredLine
from game.games.swivel.rules import Move, Token, Turn


class Reason(StrEnum):
    """Something that is true of a hinted move. "It" is the remark's colour."""

    WINS = auto()  # finishes your line, whoever holds what
    FORCED = auto()  # so would any other move
    FINISHES = auto()  # its line, which may end the game
    STOPS = auto()  # it had a cell to win on, and now has none
    NARROWS = auto()  # it has fewer cells to win on, but still has one
    WARNS = auto()  # it has a cell to win on after this move
    FORKS = auto()  # gives you a second cell to win on
    THREATENS = auto()  # gives you a first
    HIDES = auto()  # does less for your lines than the obvious move, and gives less away
    BUILDS = auto()  # gives you a new line of two
    STARTS = auto()  # puts your token in an empty line
    SPOILS = auto()  # closes or breaks up one of its shorter lines
    WASTES = auto()  # puts its token where it lines up with nothing
    WAITS = auto()  # none of these: it is just the best there is


@dataclass(frozen=True)
class Remark:
    reason: Reason
    colour: Token | None = None
    # The lines that it is about: those that stand after the move, and those that no longer do.
    standing: tuple[ColouredLine, ...] = ()
    blocked: tuple[ColouredLine, ...] = ()


@dataclass(frozen=True)
class Hint:
    move: Move
    # Why it is played, and then a warning for each threat that it leaves.
    remarks: tuple[Remark, ...]


@dataclass(frozen=True)
class Review:
    # Both are [moves made, from 0 to all][seat].
    chances: tuple[tuple[float, ...], ...]  # each row adds up to 1; a draw is shared
    exposure: tuple[tuple[float, ...], ...]  # how sure an onlooker could be of the seat's colour
    # Each seat's worst few, the worst first.
    mistakes: tuple[Mistake, ...]


class Event(StrEnum):
    """What a beat of the story tells of its seat."""

    SLIPPED = auto()  # made the mistake that lost the game
    SET_UP = auto()  # after this move, drawing the beat's token would win, until it did
    BUILT = auto()  # placed a token of its winning line
    NEARLY_WON = auto()  # some tokens in the bag could win, and it drew another
    DREW_THE_WIN = auto()
    HAD_NO_WAY_OUT = auto()  # every move with the token drawn gave a rival a line
    GAVE = auto()  # won by another player's move
    NO_WINNER = auto()  # finished a line that ended the game in a draw
    FILLED_THE_BOARD = auto()
    WAS_READ = auto()  # an onlooker was first fairly sure of its colour
    STAYED_HIDDEN = auto()  # an onlooker never was
    BLUFFED = auto()
    BLUFFED_A_HUNCH = auto()  # named its own colour


@dataclass(frozen=True)
class Beat:
    """One sentence of a game's story."""

    event: Event
    # An index into the game's moves.
    number: int
    seat: int
    token: Token | None = None
    decisive: bool = False
    mistake: Mistake | None = None
    # How many of the bag's tokens could win, and how many it held.
    odds: tuple[int, int] = (0, 0)
    # A line that the seat could win by, and the turn that it needs, if any.
    line: ColouredLine | None = None
    turn: Turn | None = None

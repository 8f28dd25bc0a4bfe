"""What a hint and a review say. The window words them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.games.swivel.rules import Move, Token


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


@dataclass(frozen=True)
class Review:
    # Both are [moves made, from 0 to all][seat].
    chances: tuple[tuple[float, ...], ...]  # each row adds up to 1; a draw is shared
    exposure: tuple[tuple[float, ...], ...]  # how sure an onlooker could be of the seat's colour
    # An index into the game's moves: it leads from chances[deciding_move] to the next row.
    deciding_move: int

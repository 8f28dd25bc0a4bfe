"""The columns' colours, and towers as the rules see them: which column stands in each socket."""

import itertools
import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache

from game.engine.chance import Chance
from physics.dimensions import COLUMNS, RINGS, SOCKETS


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    WHITE = "white"
    BLACK = "black"


FACES = tuple(Colour)
COLUMN_COLOURS = FACES[:5]
BY_LETTER = {colour[0].upper(): colour for colour in COLUMN_COLOURS}
OF_EACH_COLOUR = COLUMNS // len(COLUMN_COLOURS)

# The columns that stand on one ring, by socket.
Storey = tuple[int | None, ...]
EMPTY_STOREY: Storey = (None,) * SOCKETS
FRESH_TOWER: tuple[Storey, ...] = (
    *(tuple(range(first, first + SOCKETS)) for first in range(0, COLUMNS, SOCKETS)),
    EMPTY_STOREY,
)


@cache
def colour_of(column: int) -> Colour:
    storey, socket = divmod(column, SOCKETS)
    return COLUMN_COLOURS[(socket + 2 * storey) % len(COLUMN_COLOURS)]


def widest_gap(storey: Storey) -> int:
    """In sockets, from one column to the next. At half of the ring, the storey barely stands."""
    return gap_between(socket for socket, column in enumerate(storey) if column is not None)


def gap_between(sockets: Iterable[int]) -> int:
    """As `widest_gap`, from the sockets that are taken."""
    taken = sorted(sockets)
    return max(
        (b - a for a, b in itertools.pairwise([*taken, *(SOCKETS + s for s in taken[:1])])), default=SOCKETS
    )


def spread_out(storey: Storey) -> Storey:
    """The same columns, evenly round the ring."""
    columns = [column for column in storey if column is not None]
    sockets = {index * SOCKETS // len(columns): column for index, column in enumerate(columns)}
    return tuple(sockets.get(socket) for socket in range(SOCKETS))


def spelt(storeys: Sequence[Storey]) -> str:
    """The storeys from the bottom, with a colour's initial or a dot for each socket: "RB.G..W.Y./…"."""
    return "/".join(
        "".join("." if c is None else colour_of(c)[0].upper() for c in storey) for storey in storeys
    )


def storeys_of(position: str) -> tuple[tuple[Storey, ...], tuple[int, ...]]:
    """Reads what `spelt` writes, and also gives the columns left over. Raises ValueError."""
    if not re.fullmatch(rf"((?!\.{{10}})[RBYGW.]{{10}}/){{1,{RINGS - 1}}}(?=.*\.)[RBYGW.]{{10}}", position):
        raise ValueError(f"the start is not 2 to {RINGS} storeys, with room on the top one")
    spare = {c[0].upper(): [each for each in range(COLUMNS) if colour_of(each) is c] for c in COLUMN_COLOURS}
    if any(position.count(letter) > len(columns) for letter, columns in spare.items()):
        raise ValueError("the start has too many columns of one colour")
    rows = position.split("/")
    storeys = tuple(
        tuple(spare[letter].pop(0) if letter in spare else None for letter in row) for row in rows
    )
    return storeys, tuple(itertools.chain(*spare.values()))


# The widest gap, in sockets, over which a storey is sure to stand (by 22 mm), and may stand (by 7 mm).
SOUND_GAP, DOUBTFUL_GAP = 4, 5


def gap_without(storeys: Sequence[Storey], column: int) -> int:
    """The widest gap that the column's storey would have without it."""
    storey = next(storey for storey in storeys if column in storey)
    return gap_between(socket for socket, other in enumerate(storey) if other not in (None, column))


QUICK_MOVES = range(30, 37)
# No storey is left with a wider gap than this, in sockets, so that the first moves are safe to choose.
QUICK_WIDEST_GAP = 3


def thinned_tower(chance: Chance, round_: int) -> list[Storey]:
    """The start of a quick round. It plays legal moves with no simulation, as if every roll were black."""
    storeys = list(FRESH_TOWER)
    for move in range(chance.pick(QUICK_MOVES, "thinning", round_)):
        thinner = [
            (level, with_column(storey, socket, None), column)
            for level, storey in enumerate(storeys[:-1])
            for socket, column in enumerate(storey)
            if column is not None
        ]
        sound = [each for each in thinner if widest_gap(each[1]) <= QUICK_WIDEST_GAP]
        level, storeys[level], column = chance.pick(sound, "thinned column", round_, move)
        free = [socket for socket, other in enumerate(storeys[-1]) if other is None]
        storeys[-1] = with_column(storeys[-1], chance.pick(free, "thinned seat", round_, move), column)
        if len(free) == 1:
            storeys.append(EMPTY_STOREY)
    return storeys


def with_column(storey: Storey, socket: int, column: int | None) -> Storey:
    return (*storey[:socket], column, *storey[socket + 1 :])

"""A tower as the editor holds it: the colour in each socket, and nothing of a game."""

from dataclasses import dataclass
from itertools import cycle
from typing import ClassVar

from game.formats.text import Document
from game.games.tower.pieces import BY_LETTER, OF_EACH_COLOUR, Colour, gap_between
from game.games.tower.position import read_tower
from game.games.tower.rules import NAME
from physics.dimensions import SOCKETS

# A storey, from 0, and a socket.
Seat = tuple[int, int]

EMPTY_ROW = "." * SOCKETS
WATCHED_SECONDS = 2.0


@dataclass(frozen=True)
class Model:
    game: ClassVar[str] = NAME

    # From the bottom, with a colour's initial or a dot for each socket.
    rows: tuple[str, ...] = (EMPTY_ROW, EMPTY_ROW)

    @property
    def picture(self) -> str:
        return "/".join(self.rows)

    @property
    def storeys(self) -> list[list[int]]:
        """The sockets that are taken."""
        return [[socket for socket, letter in enumerate(row) if letter != "."] for row in self.rows]

    @property
    def bare_storey(self) -> int | None:
        """The first that has a ring above it, and no column to carry that ring."""
        return next((level for level, row in enumerate(self.rows[:-1]) if row == EMPTY_ROW), None)

    @property
    def overused(self) -> Colour | None:
        """A colour of which it has more columns than the box."""
        return next(
            (c for letter, c in BY_LETTER.items() if self.picture.count(letter) > OF_EACH_COLOUR), None
        )

    def colour_at(self, seat: Seat) -> Colour | None:
        return BY_LETTER.get(self.rows[seat[0]][seat[1]])

    def with_column(self, seat: Seat, colour: Colour | None) -> "Model":
        level, socket = seat
        row = self.rows[level]
        row = row[:socket] + (colour[0].upper() if colour else ".") + row[socket + 1 :]
        return Model((*self.rows[:level], row, *self.rows[level + 1 :]))

    def pulls(self) -> list[Seat]:
        """The columns below the top ring. Those that would leave the widest gap come first."""
        storeys = self.storeys
        seats = [(level, socket) for level, sockets in enumerate(storeys[:-1]) for socket in sockets]
        return sorted(seats, key=lambda seat: -gap_between(set(storeys[seat[0]]) - {seat[1]}))

    def lines(self) -> list[str]:
        return [f"storey: {row}" for row in self.rows]


def stands(model: Model, pull: Seat | None) -> bool:
    """Simulates it as `judge` does, with that pull or none. It takes too long for a frame."""
    from game.games.tower.judge import drift_after

    return drift_after(model.storeys, [pull] if pull else [], WATCHED_SECONDS, seed=0) is not None


def read_model(document: Document) -> Model:
    """The tower that is left after the file's pulls. Columns that it gives no colour take each in turn."""
    position, letters = read_tower(document), cycle(BY_LETTER)
    rows = position.colours or tuple(
        "".join(next(letters) if socket in storey else "." for socket in range(SOCKETS))
        for storey in position.storeys
    )
    model = Model(rows)
    for seat in position.pulls:
        model = model.with_column(seat, None)
    return model

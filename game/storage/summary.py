"""What a save says of itself on its first line, so that a list of games never reads their logs."""

import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from game.engine.bets import Bet
from game.engine.setup import Player, SeatChange, tidy_name
from game.formats.errors import RecordError
from game.storage.stored import Fields, decode, setup_of, shaped, time_of

KIND, FREE_PLAY, UNFINISHED = "save", "free-play", "unfinished"
UNFINISHED_SUFFIX = f"-{UNFINISHED}.json"
LOG_OPENS, LOG_CLOSES = b',"log":[\n', b"\n]}\n"
_LONGEST_FIRST_LINE = 65536

Count = Annotated[int, Meta(ge=0)]


@dataclass(frozen=True, kw_only=True)
class Header:
    """A save's fields, but for its set-up and its log. docs/stored-files.md explains each."""

    # It becomes part of a file's name, so it may hold nothing but hexadecimal digits.
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    started: Any = None
    saved: Any = None
    seed: int
    free_undo: bool
    practice: bool
    aids: list[str]
    undo_floor: int
    furthest_turn: int = 0
    over: bool = False
    winner: Count | None = None
    winners: tuple[Count, ...] = ()
    score: tuple[int, int] | None = None
    title: str = ""
    position: str = ""
    bets: tuple[Bet, ...] = ()
    seat_changes: tuple[SeatChange, ...] = ()
    mode: Annotated[str, Meta(pattern=r"\A[a-z-]{0,40}\Z")] = ""
    played: Count
    undone: Count


@dataclass(frozen=True)
class Summary:
    path: Path
    game: str
    when: datetime
    players: tuple[Player, ...]
    # Seats. There are none for a draw, in cooperation and while the game is not over.
    winners: tuple[int, ...]
    # A team's; None in competition.
    score: tuple[int, int] | None
    practice: bool
    over: bool
    id: str
    title: str
    # Empty in the first release's saves.
    position: str
    # Where "Continue" would find it.
    slot: str
    mode: str

    @property
    def in_slot(self) -> bool:
        return self.path.stem == self.slot

    @property
    def resumable(self) -> bool:
        """A series is resumed from a game that is over, too, until its last."""
        return not self.over or self.in_slot or self.path.name.endswith(UNFINISHED_SUFFIX)


def mode_of(fields: Fields, header: Header) -> tuple[str, Fields | None]:
    """The mode's name, and its series if it has one, which is stored under that name."""
    # Version 1 saves need not have a `mode`.
    name = header.mode or next((name for name in ("evening", "ladder") if fields.get(name)), FREE_PLAY)
    return name, fields[name] if isinstance(fields.get(name), dict) else None


def read_summary(path: Path) -> Summary:
    fields = decode(KIND, _without_log(path))
    setup, header = setup_of(fields), shaped(fields, Header)
    winners = header.winners if header.winner is None else (header.winner,)
    if any(seat >= len(setup.players) for seat in winners):
        raise RecordError("the winner is not at the table")
    result = (winners, header.score, header.practice, header.over)
    mode, series = mode_of(fields, header)
    about = (
        header.id,
        tidy_name(header.title),
        header.position,
        setup.game if series is None else mode,
        mode,
    )
    return Summary(path, setup.game, time_of(header.saved), setup.players, *result, *about)


def _without_log(path: Path) -> bytes:
    """The first line as a whole document; all of the file if it is cut short or laid out another way."""
    with path.open("rb") as file:
        first = file.readline(_LONGEST_FIRST_LINE)
        if first.endswith(LOG_OPENS):
            file.seek(-len(LOG_CLOSES), os.SEEK_END)
            if file.read() == LOG_CLOSES:
                return first + LOG_CLOSES
        file.seek(0)
        return file.read()

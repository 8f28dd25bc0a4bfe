"""What a save says of itself on its first line, so that a list of games never reads their logs."""

import os
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.engine.setup import Player
from game.formats.errors import RecordError
from game.storage.stored import Fields, decode, take, take_list, take_optional, take_setup, take_time

KIND = "save"
LOG_OPENS, LOG_CLOSES = b',"log":[\n', b"\n]}\n"
_LONGEST_FIRST_LINE = 65536


@dataclass(frozen=True)
class Summary:
    path: Path
    game: str
    when: datetime
    players: tuple[Player, ...]
    # A seat; None for a draw, in cooperation and while the game is not over.
    winner: int | None
    # Rings and columns moved, in cooperation only.
    score: tuple[int, int] | None
    practice: bool
    over: bool
    id: str
    # Undone ones included.
    actions: int


def read_summary(path: Path) -> Summary:
    fields = decode(KIND, _without_log(path))
    setup = take_setup(fields)
    winner = take_optional(fields, "winner", int)
    if winner is not None and not 0 <= winner < len(setup.players):
        raise RecordError("the winner is not at the table")
    return Summary(
        path=path,
        game=setup.game,
        when=take_time(fields, "saved"),
        players=setup.players,
        winner=winner,
        score=_score(fields),
        practice=take(fields, "practice", bool),
        over=take(fields, "over", bool),
        id=take_id(fields),
        actions=take(fields, "played", int) + take(fields, "undone", int),
    )


def take_id(fields: Fields) -> str:
    """It becomes part of a file's name, so it may hold nothing but hexadecimal digits."""
    game_id = take(fields, "id", str)
    if not re.fullmatch("[0-9a-f]{16}", game_id):
        raise RecordError("id is not 16 hexadecimal digits")
    return game_id


def _score(fields: Fields) -> tuple[int, int] | None:
    if fields.get("score") is None:
        return None
    match take_list(fields, "score", int):
        case [rings, moved]:
            return rings, moved
    raise RecordError("score is not two numbers")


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

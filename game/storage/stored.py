"""What every stored file shares: JSON that names its format and version, read without trust."""

import json
import os
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import Any, NoReturn, TypeVar

import msgspec

from game.engine.setup import Player, Setup, tidy_name
from game.formats.errors import RecordError
from game.games import game_named

VERSION = 1
Fields = dict[str, Any]
Shape = TypeVar("Shape")

# Windows cannot turn times outside these into local time.
_EARLIEST, _LATEST = datetime(1970, 1, 3, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)


class NewerVersion(RecordError):
    """Not damaged: a later release wrote it."""


@dataclass
class _Label:
    version: int


def compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def labelled(kind: str, fields: Fields) -> Fields:
    return {"format": f"tower-swivel {kind}", "version": VERSION, **fields}


def encode(kind: str, fields: Fields) -> bytes:
    return json.dumps(labelled(kind, fields), indent=1).encode() + b"\n"


def decode(kind: str, data: bytes | str) -> Fields:
    try:
        fields = json.loads(data, parse_constant=_refuse)
    except (ValueError, RecursionError):
        raise RecordError("the file is damaged or cut short" if data else "the file is empty") from None
    if not isinstance(fields, dict) or fields.get("format") != f"tower-swivel {kind}":
        raise RecordError(f"this is not a Tower & Swivel {kind} file")
    version = shaped(fields, _Label).version
    if version > VERSION:
        raise NewerVersion(
            f"version {version} needs a newer Tower & Swivel; this one reads version {VERSION}"
        )
    if version < 1:
        raise RecordError(f"{version} is not a version")
    return fields


def shaped(value: object, shape: type[Shape]) -> Shape:
    """Checks JSON against a type's annotations. Keys that the type does not have are skipped."""
    try:
        return msgspec.convert(value, shape)
    except ValueError as error:
        raise RecordError(" ".join(str(error).replace("`$.", "`").split())) from None


def new_id() -> str:
    return os.urandom(8).hex()


def now() -> datetime:
    return datetime.now(UTC)


def time_of(value: object) -> datetime:
    """A time is only ever shown, so a wrong one becomes the nearest that every system can show."""
    try:
        time = datetime.fromisoformat(str(value))
    except ValueError:
        return _EARLIEST
    return min(max(time if time.tzinfo else time.replace(tzinfo=UTC), _EARLIEST), _LATEST).astimezone(UTC)


def player_fields(player: Player) -> Fields:
    """What a player lacks is left out, but for the level, which says that it is a person."""
    return {key: value for key, value in vars(player).items() if value not in ("", False)}


def tidy_players(players: tuple[Player, ...]) -> tuple[Player, ...]:
    players = tuple(replace(each, name=tidy_name(each.name)) for each in players)
    if not all(player.name for player in players):
        raise RecordError("a player's name is empty")
    return players


def setup_fields(setup: Setup) -> Fields:
    players = list(map(player_fields, setup.players))
    fields = asdict(setup) | {"players": players, "rules": sorted(setup.rules)}
    return {name: value for name, value in fields.items() if value is not None}


def setup_of(fields: Fields) -> Setup:
    setup = shaped(fields, Setup)
    setup = replace(setup, players=tidy_players(setup.players))
    try:
        game_named(setup.game).new_match(setup, seed=0)  # The rules refuse a set-up that makes no game.
    except ValueError as error:
        raise RecordError(str(error)) from None
    return setup


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)

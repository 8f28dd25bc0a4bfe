"""What every stored file shares: JSON that names its format and version, read without trust."""

import json
from datetime import UTC, datetime
from typing import Any, NoReturn, TypeVar

from game.engine.setup import HandMode, Level, Player, Setup, tidy_name
from game.formats.errors import RecordError
from game.games import new_match

VERSION = 1
Fields = dict[str, Any]
Value = TypeVar("Value")

# Windows cannot turn times outside these into local time.
_EARLIEST, _LATEST = datetime(1970, 1, 3, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)
_KIND_NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}


class NewerVersion(RecordError):
    """Not damaged: a later release wrote it."""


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
    version = take(fields, "version", int)
    if version > VERSION:
        raise NewerVersion(
            f"version {version} needs a newer Tower & Swivel; this one reads version {VERSION}"
        )
    if version < 1:
        raise RecordError(f"{version} is not a version")
    return fields


def take(fields: Fields, key: str, kind: type[Value]) -> Value:
    return checked(fields.get(key), kind, key)


def take_optional(fields: Fields, key: str, kind: type[Value]) -> Value | None:
    return None if fields.get(key) is None else take(fields, key, kind)


def take_list(fields: Fields, key: str, kind: type[Value]) -> list[Value]:
    return [checked(item, kind, f"an item of {key}") for item in take(fields, key, list)]


def checked(value: Any, kind: type[Value], name: str) -> Value:
    # Exact types, since True is an int to isinstance.
    if type(value) is not kind:
        raise RecordError(f"{name} is not {_KIND_NAMES[kind]}")
    return value


def now() -> datetime:
    return datetime.now(UTC)


def take_time(fields: Fields, key: str) -> datetime:
    """A time is only ever shown, so a wrong one becomes the nearest that every system can show."""
    try:
        time = datetime.fromisoformat(str(fields.get(key)))
    except ValueError:
        return _EARLIEST
    return min(max(time if time.tzinfo else time.replace(tzinfo=UTC), _EARLIEST), _LATEST).astimezone(UTC)


def setup_fields(setup: Setup) -> Fields:
    return {
        "game": setup.game,
        "players": [
            {"name": player.name, "level": player.level, "hand": player.hand} for player in setup.players
        ],
        "rules": sorted(setup.rules),
        "first": setup.first,
    }


def take_setup(fields: Fields) -> Setup:
    try:
        players = tuple(_player(player) for player in take_list(fields, "players", dict))
        rules = frozenset(take_list(fields, "rules", str))
        setup = Setup(take(fields, "game", str), players, rules, take(fields, "first", int))
        new_match(setup, seed=0)  # The rules refuse a set-up that makes no game.
    except ValueError as error:
        raise RecordError(str(error)) from None
    return setup


def _player(fields: Fields) -> Player:
    name, level = tidy_name(take(fields, "name", str)), take_optional(fields, "level", str)
    if not name:
        raise RecordError("a player's name is empty")
    return Player(name, None if level is None else Level(level), HandMode(take(fields, "hand", str)))


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)

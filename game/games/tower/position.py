"""A tower as text: the sockets taken on each ring, and the columns to pull."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.formats.errors import RecordError, quoted
from game.formats.text import Document, Item
from physics.dimensions import COLUMNS, RINGS, SOCKETS


@dataclass(frozen=True)
class Position:
    # The sockets taken on each ring, from the bottom up.
    storeys: tuple[tuple[int, ...], ...]
    # (storey, socket), with storeys counted from 0.
    pulls: tuple[tuple[int, int], ...] = ()


KEYS = {
    **dict.fromkeys(("storey", "story", "floor", "ring", "etage", "anneau", "niveau"), "storey"),
    **dict.fromkeys(("pull", "tirer", "tire", "retirer", "retire", "tirage"), "pull"),
}
# As in "pull: storey 2, socket 7".
_FILLERS = ("storey", "seat", "seats", "and", "etage", "place", "places", "et", "empty", "vide")


def read_tower(document: Document) -> Position:
    for item in document.items:
        if item.key not in KEYS and not item.may_be_title:
            raise RecordError(
                f"expected 'storey:' or 'pull:', not {quoted(item.key or item.value)}", item.line
            )
    storeys = _storeys([item for item in document.items if KEYS.get(item.key) == "storey"])
    pulls: list[tuple[int, int]] = []
    for item in document.items:
        if KEYS.get(item.key) == "pull":
            with item.blamed():
                pulls.append(pull_of(numbers_of(item), storeys, pulls))
    return Position(tuple(storeys), tuple(pulls))


def _storeys(items: list[Item]) -> list[tuple[int, ...]]:
    if not items:
        raise RecordError("a tower needs at least one 'storey:' line")
    storeys: list[tuple[int, ...]] = []
    for item in items:
        with item.blamed():
            check_place(item, len(storeys))
            storeys.append(_sockets(numbers_of(item)))
            if sum(map(len, storeys)) > COLUMNS:
                raise ValueError(f"there are only {COLUMNS} columns")
            if not storeys[-1] and item is not items[-1]:
                raise ValueError("only the top ring may be empty")
    return storeys


def check_place(storey: Item, below: int) -> None:
    if below == RINGS:
        raise ValueError(f"there are only {RINGS} rings")
    if storey.number not in (None, below + 1):
        raise ValueError(f"storeys go from the bottom up, so this one is number {below + 1}")


def _sockets(numbers: list[int]) -> tuple[int, ...]:
    for index, socket in enumerate(numbers):
        if socket >= SOCKETS:
            raise ValueError(f"seats go from 0 to {SOCKETS - 1}, not {socket}")
        if socket in numbers[:index]:
            raise ValueError(f"seat {socket} is named twice")
    return tuple(sorted(numbers))


def pull_of(
    numbers: list[int], storeys: Sequence[Sequence[int]], done: list[tuple[int, int]]
) -> tuple[int, int]:
    if len(numbers) != 2:
        raise ValueError("a pull is a storey and a seat, as in 'pull: 2 7'")
    storey, socket = numbers
    if not 1 <= storey <= len(storeys):
        raise ValueError(f"storeys go from 1 to {len(storeys)}, not {storey}")
    if storey == len(storeys):
        raise ValueError("a column on the top ring may not be pulled")
    if socket not in storeys[storey - 1] or (storey - 1, socket) in done:
        raise ValueError(f"seat {socket} of storey {storey} is empty")
    return storey - 1, socket


def numbers_of(item: Item, fillers: Sequence[str] = ()) -> list[int]:
    words = [word for word in item.words if word not in (*_FILLERS, *fillers, "-")]
    for word in words:
        if not re.fullmatch(r"[0-9]{1,9}", word):
            raise ValueError(f"{quoted(word)} is not a seat or storey number")
    return [int(word) for word in words]

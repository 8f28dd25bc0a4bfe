"""A tower as text: the seats taken on each ring, and the columns to pull."""

import re
from dataclasses import dataclass

from game.records.errors import RecordError, quoted
from game.records.text import Document, Item
from game.rules.tower import COLUMNS, RINGS, SEATS


@dataclass(frozen=True)
class Position:
    # The seats taken on each ring, from the bottom up.
    storeys: tuple[tuple[int, ...], ...]
    # (storey, seat), with storeys counted from 0.
    pulls: tuple[tuple[int, int], ...] = ()


_KEYS = {
    **dict.fromkeys(("storey", "story", "floor", "ring", "etage", "anneau", "niveau"), "storey"),
    **dict.fromkeys(("pull", "tirer", "tire", "retirer", "retire", "tirage"), "pull"),
}
# As in "pull: storey 2, seat 7".
_FILLERS = ("storey", "seat", "seats", "and", "etage", "place", "places", "et", "empty", "vide")


def read_tower(document: Document) -> Position:
    for item in document.items:
        if item.key not in _KEYS and not item.may_be_title:
            raise RecordError(
                f"expected 'storey:' or 'pull:', not {quoted(item.key or item.value)}", item.line
            )
    storeys = _storeys([item for item in document.items if _KEYS.get(item.key) == "storey"])
    pulls: list[tuple[int, int]] = []
    for item in document.items:
        if _KEYS.get(item.key) == "pull":
            with item.blamed():
                pulls.append(_pull(_numbers(item), storeys, pulls))
    return Position(tuple(storeys), tuple(pulls))


def _storeys(items: list[Item]) -> list[tuple[int, ...]]:
    if not items:
        raise RecordError("a tower needs at least one 'storey:' line")
    storeys: list[tuple[int, ...]] = []
    for item in items:
        with item.blamed():
            if len(storeys) == RINGS:
                raise ValueError(f"there are only {RINGS} rings")
            if item.number not in (None, len(storeys) + 1):
                raise ValueError(f"storeys go from the bottom up, so this one is number {len(storeys) + 1}")
            storeys.append(_seats(_numbers(item)))
            if sum(map(len, storeys)) > COLUMNS:
                raise ValueError(f"there are only {COLUMNS} columns")
            if not storeys[-1] and item is not items[-1]:
                raise ValueError("only the top ring may be empty")
    return storeys


def _seats(numbers: list[int]) -> tuple[int, ...]:
    for index, seat in enumerate(numbers):
        if seat >= SEATS:
            raise ValueError(f"seats go from 0 to {SEATS - 1}, not {seat}")
        if seat in numbers[:index]:
            raise ValueError(f"seat {seat} is named twice")
    return tuple(sorted(numbers))


def _pull(numbers: list[int], storeys: list[tuple[int, ...]], done: list[tuple[int, int]]) -> tuple[int, int]:
    if len(numbers) != 2:
        raise ValueError("a pull is a storey and a seat, as in 'pull: 2 7'")
    storey, seat = numbers
    if not 1 <= storey <= len(storeys):
        raise ValueError(f"storeys go from 1 to {len(storeys)}, not {storey}")
    if storey == len(storeys):
        raise ValueError("a column on the top ring may not be pulled")
    if seat not in storeys[storey - 1] or (storey - 1, seat) in done:
        raise ValueError(f"seat {seat} of storey {storey} is empty")
    return storey - 1, seat


def _numbers(item: Item) -> list[int]:
    words = [word for word in item.words if word not in (*_FILLERS, "-")]
    for word in words:
        if not re.fullmatch(r"[0-9]{1,9}", word):
            raise ValueError(f"{quoted(word)} is not a seat or storey number")
    return [int(word) for word in words]

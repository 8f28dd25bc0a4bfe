"""A tower as text: the sockets taken on each ring, and the columns to pull."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.formats.errors import RecordError, quoted
from game.formats.puzzle_lines import row_of
from game.formats.text import Document, Item, in_order
from game.games.tower.pieces import BY_LETTER, OF_EACH_COLOUR
from physics.dimensions import COLUMNS, RINGS, SOCKETS


@dataclass(frozen=True)
class Position:
    # The sockets taken on each ring, from the bottom up.
    storeys: tuple[tuple[int, ...], ...]
    # (storey, socket), with storeys counted from 0.
    pulls: tuple[tuple[int, int], ...] = ()
    # Each ring's row of letters and dots, if the file gives the columns' colours.
    colours: tuple[str, ...] = ()


def synonyms(meanings: Mapping[str, str]) -> dict[str, str]:
    """From each meaning and its other spellings, the meaning of each word."""
    return {
        word: meaning for meaning, words in meanings.items() for word in (meaning, *words.split()) if word
    }


STOREY = {"storey": "story floor etage niveau"}
ARTICLES = {"": "the le la les l"}
KEYS = synonyms(STOREY | {"pull": "tirer tire retirer retire tirage"}) | {
    "ring": "storey",
    "anneau": "storey",
}
_WORDS = synonyms(
    STOREY
    | ARTICLES
    | {"seat": "seats place places", "and": "et", "of": "de du", "to": "vers en a sur", "empty": "vide"}
)
# With no names, the storey comes first.
_COLUMN = (
    r"(storey )?(?P<storey>\d+) (seat |and seat )?(?P<seat>\d+)",
    r"seat (?P<seat>\d+) (of |and )?storey (?P<storey>\d+)",
)
_ON_TOP = r" (to )?(seat )?(?P<top>\d+)"


def read_tower(document: Document) -> Position:
    items = document.known_items(KEYS, looks_like_a_move=lambda item: False)
    rings = [item for item in items if item.key == "storey"]
    colours = _colours(rings)
    storeys = _storeys(rings, colours)
    pulls: list[tuple[int, int]] = []
    for item in in_order([item for item in items if item.key == "pull"]):
        with item.blamed():
            storey, socket = numbers_pulled(item, len(pulls) + 1, placed=False)
            pulls.append(pull_of(storey, socket, storeys, pulls))
    return Position(tuple(storeys), tuple(pulls), tuple(colours))


def coloured_row(item: Item, below: Sequence[str]) -> str:
    """A ring's letters and dots. With the rings below, it may not use more columns than the box has."""
    row = row_of(item, "".join(BY_LETTER), SOCKETS)
    for letter, colour in BY_LETTER.items():
        if "".join([*below, row]).count(letter) > OF_EACH_COLOUR:
            raise ValueError(f"there are only {OF_EACH_COLOUR} {colour} columns")
    return row


def _colours(items: list[Item]) -> list[str]:
    """Empty unless the first ring is a row of letters and dots, as all must then be."""
    rows: list[str] = []
    if items and re.fullmatch(r"[rbygw. ]*[rbygw][rbygw. ]*|\.{10}", items[0].bare.strip()):
        for item in items:
            with item.blamed():
                rows.append(coloured_row(item, rows))
    return rows


def _storeys(items: list[Item], colours: list[str]) -> list[tuple[int, ...]]:
    if not items:
        raise RecordError("a tower needs at least one 'storey:' line")
    storeys: list[tuple[int, ...]] = []
    for item in items:
        with item.blamed():
            check_place(item, len(storeys))
            row = colours[len(storeys)] if colours else ""
            storeys.append(
                tuple(n for n, letter in enumerate(row) if letter != ".") if row else _sockets(item)
            )
            if sum(map(len, storeys)) > COLUMNS:
                raise ValueError(f"there are only {COLUMNS} columns")
            if not storeys[-1] and item is not items[-1]:
                raise ValueError("only the top ring may be empty")
    in_order(items)
    return storeys


def check_place(storey: Item, below: int) -> None:
    if below == RINGS:
        raise ValueError(f"there are only {RINGS} rings")
    if storey.number not in (None, below + 1):
        raise ValueError(f"storeys go from the bottom up, so this one is number {below + 1}")


def _sockets(item: Item) -> tuple[int, ...]:
    if _may_be_a_range(item.bare):
        raise ValueError(f"{quoted(item.value)} may be a range: list every seat, as in '0 1 2 3'")
    said = phrase_of(item, _WORDS, "a seat number")
    if not re.fullmatch(r"(empty|(seat )?\d+( (and )?(seat )?\d+)*)?", said):
        raise ValueError("a storey is a list of its taken seats, as in 'storey: 0 3 7'")
    numbers = [int(word) for word in said.split() if word.isdigit()]
    for index, socket in enumerate(numbers):
        if socket >= SOCKETS:
            raise ValueError(f"seats go from 0 to {SOCKETS - 1}, not {socket}")
        if socket in numbers[:index]:
            raise ValueError(f"seat {socket} is named twice")
    return tuple(sorted(numbers))


def _may_be_a_range(seats: str) -> bool:
    """As "0 - 9", "0 à 9" and "0, 1, … 9" may. In "0 - 3 - 7" and "4 - 5", dashes only separate."""
    if re.fullmatch(r"\d+( ?- ?\d+){2,}", seats.strip()):
        return False
    ends = re.findall(r"(\d) ?(?:[-:>→]+|to|a) ?(?=(\d))", seats)
    return any(int(last) - int(first) != 1 for first, last in ends) or ".." in seats.replace(" ", "")


def numbers_pulled(item: Item, number: int, placed: bool) -> list[int]:
    """The storey and the seat of that pull, from 1; and if the column is `placed`, its seat on top."""
    if item.number not in (None, number):
        raise ValueError(f"this is pull number {number}, not {item.number}")
    said, on_top = phrase_of(item, _WORDS, "a seat or storey number"), _ON_TOP if placed else ""
    for column in _COLUMN:
        if found := re.fullmatch(column + on_top, said):
            return [int(found[part]) for part in ("storey", "seat", "top")[: 2 + placed]]
    if placed:
        raise ValueError("a pull is a storey, a seat, and a seat on top, as in 'pull: 2 7 to 4'")
    raise ValueError("a pull is a storey and a seat, as in 'pull: 2 7'")


def pull_of(
    storey: int, socket: int, storeys: Sequence[Sequence[int]], done: list[tuple[int, int]]
) -> tuple[int, int]:
    if not 1 <= storey <= len(storeys):
        raise ValueError(f"storeys go from 1 to {len(storeys)}, not {storey}")
    if storey == len(storeys):
        raise ValueError("a column on the top ring may not be pulled")
    if socket not in storeys[storey - 1] or (storey - 1, socket) in done:
        raise ValueError(f"seat {socket} of storey {storey} is empty")
    return storey - 1, socket


def phrase_of(item: Item, meanings: Mapping[str, str], expected: str) -> str:
    """The item in a few plain words and numbers, to be matched as a whole."""
    for word in item.words:
        if word not in meanings and not re.fullmatch(r"0|[1-9][0-9]{0,8}", word):
            raise ValueError(f"{quoted(word)} is not {expected}")
    return " ".join(filter(None, (meanings.get(word, word) for word in item.words)))

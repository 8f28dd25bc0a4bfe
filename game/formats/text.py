"""Splits a text file into items, without the numbering, quotation marks and remarks that people add."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from game.formats.decoding import MEGABYTE
from game.formats.errors import RecordError, quoted

MOST_BYTES = MEGABYTE
# Far beyond any game. They keep a hostile megabyte quick to refuse.
MOST_ITEMS, LONGEST_LINE = 2000, 1000
_LONGEST_VALUE = 120
VERSION = 1
QUOTES = "\"'“”„‘’«»‹›`"

_KEYS = {"jeu": "game", "regle": "rule", "regles": "rule", "rules": "rule", "variante": "rule"}
_TITLES = ("title", "titre")
_CAPTIONS = ("date", "note", "notes", "remark", "remarque", "comment", "commentaire")
# Zero-width marks, and the control characters that are not spaces.
_INVISIBLE = re.compile(r"[\ufeff\u200b\u2060\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]")
# A bullet, or a number as in "1.", "2)", "(3)", "4 -" and "5:".
_LIST_MARK = re.compile(r"(?:[-–—*•·>]|\(?[0-9]{1,3} ?[-–.):°,;]?) ?(?=[^\W\d]|[\"“«])")
_HEADING = re.compile(r"([^:=#]{1,40}?) ?([0-9]{1,3})? ?[:=](.*)")
# After # or //, or in brackets after a cell or a number.
_REMARK = re.compile(r"#.*|//.*|(?<=[0-9]) ?\([^0-9]*\)$")
_SEPARATORS = re.compile(rf"[\s,;:./|!?()\[\]→>{QUOTES}]+")


@dataclass(frozen=True)
class Item:
    """A line that says something: `key: value`, or a bare value with an empty key."""

    line: int
    key: str
    value: str
    # The 2 of `storey 2:`.
    number: int | None = None
    # Above the `game:` line, where a reader takes a line that it does not know for a title.
    may_be_title: bool = False

    @property
    def bare(self) -> str:
        """Plain, and without any remark. A name, which may hold a `#`, is read from `value`."""
        return plain(_REMARK.sub("", self.value)[:_LONGEST_VALUE])

    @property
    def words(self) -> list[str]:
        return _SEPARATORS.sub(" ", self.bare).split()

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Reports any ValueError as this line's fault."""
        try:
            yield
        except ValueError as error:
            raise RecordError(str(error), self.line) from None


@dataclass(frozen=True)
class Document:
    game: str
    items: list[Item]
    title: str = ""


def plain(text: str) -> str:
    """Lower case, without accents or typographic hyphens."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(
        "-" if unicodedata.category(c) == "Pd" else c for c in letters if not unicodedata.combining(c)
    )


def parse_document(text: str, games: Mapping[str, str]) -> Document:
    """`games` has each game's name under every word that may stand for it."""
    game, title = None, ""
    items = []
    for item in _items(text):
        with item.blamed():
            if item.key == "version":
                _check_version(item)
            elif item.key == "game" and game:
                raise ValueError("the game is named twice")
            elif item.key == "game":
                game = _game(item, games)
            elif item.key in _TITLES:
                title = item.value
            elif item.key not in _CAPTIONS:
                items.append(item)
    if not game:
        lines = " or ".join(f"'game: {name}'" for name in dict.fromkeys(games.values()))
        raise RecordError(f"no line says {lines}" if items else "the file is empty")
    return Document(game, items, title)


def _game(item: Item, games: Mapping[str, str]) -> str:
    name = " ".join(word for word in item.words if word not in ("the", "la", "le"))
    if name not in games:
        raise ValueError(
            f"the game is {' or '.join(dict.fromkeys(games.values()))}, not {quoted(item.value)}"
        )
    return games[name]


def _check_version(item: Item) -> None:
    found = re.fullmatch(r"v?([0-9]{1,6})(?: 0)?", " ".join(item.words))
    if not found or int(found[1]) < 1:
        raise ValueError(f"{quoted(item.value)} is not a version")
    if int(found[1]) > VERSION:
        raise ValueError(f"version {found[1]} needs a newer Tower & Swivel; this one reads version {VERSION}")


def _items(text: str) -> Iterator[Item]:
    count, above_game = 0, True
    settings = set()
    for number, line in _lines(text):
        if line in settings:
            continue
        if (count := count + 1) > MOST_ITEMS:
            raise RecordError(f"the file has over {MOST_ITEMS} items")
        item = _item(number, line, above_game)
        above_game &= item.key != "game"
        if item.key in ("rule", "version"):
            # Saying it again changes nothing.
            settings.add(line)
        # A row of dashes, or a spreadsheet's empty row, says nothing.
        if re.search(r"[^\W_]", line):
            yield item


def _lines(text: str) -> Iterator[tuple[int, str]]:
    if "\0" in text:
        raise RecordError("the file is not text")
    # Any carriage returns before a line feed are one line end, and any other is a line end of its own.
    text = "\n".join([line.rstrip("\r") for line in text.split("\n")]).replace("\r", "\n")
    for number, raw in enumerate(_INVISIBLE.sub("", text).split("\n"), start=1):
        if (line := raw.strip()) and line[0] != "#" and not line.startswith("//"):
            line = " ".join(line.split())
            if len(line) > LONGEST_LINE and "#" not in line[:LONGEST_LINE]:
                raise RecordError(f"the line has over {LONGEST_LINE} characters", number)
            yield number, line[:LONGEST_LINE]


def _item(number: int, line: str, above_game: bool) -> Item:
    if line[0] in QUOTES and line[-1] in QUOTES:
        line = line[1:-1].strip()
    if mark := _LIST_MARK.match(line):
        line = line[mark.end() :]
    if heading := _HEADING.fullmatch(line):
        key = plain(heading[1]).strip(f" *{QUOTES}")
        index = int(heading[2]) if heading[2] else None
        return Item(number, _KEYS.get(key, key), heading[3].strip(), index, above_game)
    return Item(number, "", line, None, above_game)

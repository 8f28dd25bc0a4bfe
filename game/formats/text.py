"""Splits a text file into items, without the numbering, quotation marks and remarks that people add.

Nothing else is dropped: a reader understands every word of an item, or refuses it with its line.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import pairwise

from game.formats.decoding import MEGABYTE
from game.formats.errors import RecordError, quoted

MOST_BYTES = MEGABYTE
# Far more than any game needs. They make a malicious file quick to reject.
MOST_ITEMS, LONGEST_LINE = 2000, 1000
VERSION = 1
QUOTES = "\"'“”„‘’«»‹›`"

_KEYS = {"jeu": "game", "regle": "rule", "regles": "rule", "rules": "rule", "variante": "rule"}
_TITLES = ("title", "titre")
_CAPTIONS = ("date", "note", "notes", "remark", "remarque", "comment", "commentaire")
# Zero-width marks, and the control characters that are not spaces.
_INVISIBLE = re.compile(r"[\ufeff\u200b\u2060\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]")
# A bullet, or a number as in "1.", "2)", "(3)", "4 -" and "5:".
_LIST_MARK = re.compile(r"(?:[-–—*•·>]|\(?([0-9]{1,3}) ?[-–.):°,;]?) ?(?=[^\W\d]|[\"“«])")
_HEADING = re.compile(r"((?:(?!//)[^:=#]){1,40}?) ?([0-9]{1,3})? ?[:=](.*)")
_REMARK = re.compile(r"#.*|//.*")
_LINE_END = re.compile("[\n\r\x85\u2028\u2029]")
# A row of dashes, or a spreadsheet's empty row. Dots are not among these: they may be empty places.
_RULED_LINE = re.compile(rf"[-‐-―─═=_*•>~+|,;: {QUOTES}]*")
# All but the separators. An ellipsis and a minus sign mean something, so they are kept, to be refused.
_WORD = re.compile(rf"\.(?: ?\.)+|(?:(?<!\w)-(?=[0-9]))?[^-\s,;:./|!?()\[\]→>{QUOTES}]+")


@dataclass(frozen=True)
class Item:
    """A line that says something: `key: value`, or a bare value with an empty key."""

    line: int
    key: str
    value: str
    # The 2 of `storey 2:`.
    number: int | None = None
    # The 2 of `2. storey:`.
    list_number: int | None = None
    # Above the `game:` line, where a reader may take a line that it does not know for a title.
    may_be_title: bool = False

    @property
    def text(self) -> str:
        """As typed, for a name or a hint, which may hold a `#`."""
        _check_length(self.value, self.line)
        return self.value

    @cached_property
    def bare(self) -> str:
        """The value in lower case, without accents or any remark."""
        return plain(_REMARK.sub("", self.value))

    @property
    def words(self) -> list[str]:
        return _WORD.findall(self.bare)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turns any ValueError into a RecordError that gives this line's number."""
        try:
            yield
        except ValueError as error:
            if isinstance(error, RecordError) and error.line:
                raise
            raise RecordError(str(error), self.line) from None


@dataclass(frozen=True)
class Document:
    game: str
    items: list[Item]
    title: str = ""

    def known_items(self, keys: Mapping[str, str], looks_like_a_move: Callable[[Item], bool]) -> list[Item]:
        """Each under the key that `keys` gives it. Titles are left out, and any other line is refused.

        `keys` has the empty key if a move needs no heading.
        """
        known: list[Item] = []
        for item in self.items:
            if item.may_be_title and _is_title(item, keys, bool(known), looks_like_a_move):
                continue
            if item.key == "rule" and item.key not in keys:
                raise RecordError("only the record of a game has house rules", item.line)
            if item.key not in keys:
                kinds = ", ".join(f"{kind}:" for kind in dict.fromkeys(keys.values()) if kind)
                advice = suggestion(item.key, keys) or f": use {kinds} or # for a remark"
                raise RecordError(f"{quoted(item.key or item.value)} is not known here{advice}", item.line)
            known.append(replace(item, key=keys[item.key]))
        return known


def _is_title(
    item: Item, keys: Mapping[str, str], among_items: bool, looks_like_a_move: Callable[[Item], bool]
) -> bool:
    if not item.key:
        return not looks_like_a_move(item)
    return not (item.key in keys or item.key == "rule" or among_items)


def suggestion(word: str, known: Collection[str]) -> str:
    """A "did you mean" to append to an error, if the word looks like a typo."""
    close = get_close_matches(word, filter(None, known), 1, 0.75)
    return f"; is it {close[0]!r}?" if close else ""


def at_most_one(items: list[Item], key: str) -> Item | None:
    found = [item for item in items if item.key == key]
    if len(found) > 1:
        raise RecordError(f"there are two '{key}:' lines", found[1].line)
    return found[0] if found else None


def exactly_one(items: list[Item], key: str, needed_by: str) -> Item:
    if (item := at_most_one(items, key)) is None:
        raise RecordError(f"{needed_by} needs a '{key}:' line")
    return item


def in_order(items: list[Item]) -> list[Item]:
    """They are read from the top down, so numbers that give another order are refused."""
    numbers = [(number, item.line) for item in items if (number := item.number or item.list_number)]
    for (before, _), (number, line) in pairwise(numbers):
        if number < before:
            raise RecordError(f"number {number} comes after number {before}: put the lines in order", line)
    return items


def plain(text: str) -> str:
    """Lower case, without accents or typographic hyphens."""
    return text.lower() if text.isascii() else "".join(map(_plain_character, text))


@lru_cache(maxsize=1024)
def _plain_character(character: str) -> str:
    letters = unicodedata.normalize("NFKD", character.casefold())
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
                title = item.text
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
            # Repeats of these lines are skipped, and do not count towards MOST_ITEMS.
            settings.add(line)
        if not _RULED_LINE.fullmatch(line):
            yield item


def _lines(text: str) -> Iterator[tuple[int, str]]:
    if "\0" in text:
        raise RecordError("the file is not text")
    # Any carriage returns before a line feed are one line end, and any other is a line end of its own.
    text = "\n".join([line.rstrip("\r") for line in text.split("\n")])
    for number, raw in enumerate(_LINE_END.split(_INVISIBLE.sub("", text)), start=1):
        if (line := raw.strip()) and line[0] != "#" and not line.startswith("//"):
            line = " ".join(line.split())
            _check_length(_REMARK.sub("", line), number)
            yield number, line


def _check_length(text: str, line: int) -> None:
    if len(text) > LONGEST_LINE:
        raise RecordError(f"the line has over {LONGEST_LINE} characters", line)


def _item(number: int, line: str, above_game: bool) -> Item:
    if line[0] in QUOTES and line[-1] in QUOTES:
        line = line[1:-1].strip()
    if mark := _LIST_MARK.match(line):
        line = line[mark.end() :]
    item = Item(number, "", line, None, int(mark[1]) if mark and mark[1] else None, above_game)
    if heading := _HEADING.fullmatch(line):
        key = plain(heading[1]).strip(f" *{QUOTES}")
        index = int(heading[2]) if heading[2] else None
        return replace(item, key=_KEYS.get(key, key), value=heading[3].strip(), number=index)
    return item

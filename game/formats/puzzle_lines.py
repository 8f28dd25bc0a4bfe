"""The lines of a puzzle's file, sorted by what they say. Each game reads its own."""

import re
from collections import defaultdict
from collections.abc import Mapping
from difflib import get_close_matches

from game.formats.errors import RecordError, quoted
from game.formats.text import QUOTES, Document, Item

PUZZLE_KEYS = dict.fromkeys(("puzzle", "enigme", "defi"), "puzzle")
_SHARED_KEYS = PUZZLE_KEYS | {"idea": "idea", "hint": "hint", "indice": "hint"}
_LONGEST_TITLE, _LONGEST_HINT = 60, 240


class PuzzleLines:
    """Authors may add lines of their own. Only one that looks like a slip of the pen is refused."""

    def __init__(self, document: Document, keys: Mapping[str, str]) -> None:
        """`keys` has each kind of line under every word that may stand for it."""
        keys = {**_SHARED_KEYS, **keys}
        self._items: dict[str, list[Item]] = defaultdict(list)
        for item in document.items:
            if item.may_be_title and not keys.get(item.key):
                continue
            if item.key in keys:
                self._items[keys[item.key]].append(item)
            elif item.key == "rule":
                raise RecordError("a puzzle is played by the standard rules", item.line)
            elif close := get_close_matches(item.key, keys, 1, 0.75):
                raise RecordError(f"{quoted(item.key)} is not known; is it {close[0]!r}?", item.line)
        idea, hint = self.optional("idea"), self.optional("hint")
        self.idea = idea.bare.strip() if idea else ""
        self.title, self.hint = document.title[:_LONGEST_TITLE], hint.value[:_LONGEST_HINT] if hint else ""

    def every(self, kind: str) -> list[Item]:
        return self._items[kind]

    def optional(self, kind: str) -> Item | None:
        items = [item for item in self._items[kind] if not item.may_be_title] or self._items[kind]
        if len(items) > 1:
            raise RecordError(f"there are two '{kind}:' lines", items[1].line)
        return items[0] if items else None

    def one(self, kind: str) -> Item:
        if (item := self.optional(kind)) is None:
            raise RecordError(f"a puzzle needs a '{kind}:' line")
        return item


def row_of(item: Item, letters: str, length: int) -> str:
    """A row of pieces drawn with letters and dots, in capitals."""
    row = re.sub("[-_·•]", ".", re.sub(rf"[\s,|{QUOTES}]", "", item.bare)).upper()
    if stranger := next((letter for letter in row if letter not in f"{letters}."), None):
        raise ValueError(f"{stranger!r} is not {', '.join(letters)} or a dot")
    if len(row) != length:
        raise ValueError(f"the row has {len(row)} places, not {length}")
    return row

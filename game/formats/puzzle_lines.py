"""The lines of a puzzle's file, sorted by what they say. Each game reads its own."""

import re
from collections.abc import Collection

from game.formats.errors import RecordError, quoted
from game.formats.text import QUOTES, Item, at_most_one, exactly_one, suggestion

PUZZLE_KEYS = dict.fromkeys(("puzzle", "enigme", "defi"), "puzzle")
SHARED_KEYS = {
    **PUZZLE_KEYS,
    **dict.fromkeys(("idea", "idee"), "idea"),
    **dict.fromkeys(("hint", "indice"), "hint"),
    # It orders the shipped puzzles, and changes nothing in one.
    **dict.fromkeys(("difficulty", "difficulte"), "difficulty"),
}


class PuzzleLines:
    def __init__(self, items: list[Item], ideas: Collection[str]) -> None:
        self._items = items
        self.hint = hint.text if (hint := self.optional("hint")) else ""
        self.idea = ""
        if idea := self.optional("idea"):
            self.idea = "-".join(idea.words)
            if self.idea and self.idea not in ideas:
                advice = suggestion(self.idea, ideas) or ": give a hint of your own with 'hint:'"
                raise RecordError(f"{quoted(idea.value)} is not one of the game's ideas{advice}", idea.line)

    def every(self, kind: str) -> list[Item]:
        return [item for item in self._items if item.key == kind]

    def optional(self, kind: str) -> Item | None:
        return at_most_one(self._candidates(kind), kind)

    def one(self, kind: str) -> Item:
        return exactly_one(self._candidates(kind), kind, "a puzzle")

    def _candidates(self, kind: str) -> list[Item]:
        items = self.every(kind)
        # "Puzzle: a hard one" above the 'game:' line is a title.
        return [item for item in items if not (kind == "puzzle" and item.may_be_title)] or items


def row_of(item: Item, letters: str, length: int) -> str:
    """A row of pieces drawn with letters and dots, in capitals."""
    row = re.sub("[-_·•]", ".", re.sub(rf"[\s,|{QUOTES}]", "", item.bare)).upper()
    if stranger := next((letter for letter in row if letter not in f"{letters}."), None):
        raise ValueError(f"{stranger!r} is not {', '.join(letters)} or a dot")
    if len(row) != length:
        raise ValueError(f"the row has {len(row)} places, not {length}")
    return row

"""Books of puzzles: those that come with each game, and a person's own missed chances.

A puzzle is read only when it is wanted.
"""

import re
from abc import abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import overload

from assets import asset
from game.engine.match import AnyMatch
from game.engine.puzzle import Puzzle
from game.engine.setup import Player
from game.games import game_named
from game.modes.ratings import puzzle_rating
from game.storage.exchange import parse_puzzle
from game.storage.missed import Missed
from game.storage.store import Store
from game.storage.study_files import text_of

CHAPTER_LENGTH = 12
# The kind of a game's first book, and of a person's own.
FIRST, MISSED = "", "missed"
# A puzzle suits someone if it is rated this much below them. They then solve about two in three.
COMFORT = 120


class Book(Sequence[Puzzle]):
    def __init__(self, kind: str, length: int) -> None:
        self.kind, self._length, self._read = kind, length, dict[int, Puzzle]()

    @abstractmethod
    def _load(self, number: int) -> Puzzle: ...

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...

    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]: ...

    def __getitem__(self, index: int | slice) -> Puzzle | list[Puzzle]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        if (number := range(len(self))[index]) not in self._read:
            self._read[number] = self._load(number)
        return self._read[number]

    @property
    def chapters(self) -> list[range]:
        """An empty book has one, which is empty."""
        numbers = range(len(self))
        return [numbers[start:][:CHAPTER_LENGTH] for start in numbers[::CHAPTER_LENGTH] or [0]]

    def number_of(self, puzzle: Puzzle) -> int | None:
        """None unless it was taken from this book."""
        return next((number for number, each in self._read.items() if each is puzzle), None)

    def rating(self, number: int) -> int | None:
        return None

    def namesakes_before(self, number: int) -> int:
        """How many earlier puzzles its title must be told apart from."""
        return 0

    def hides(self, number: int, solved: bool) -> bool:
        """Whether that puzzle keeps back whatever would give it away."""
        return False

    def bookmark(self, is_solved: Callable[[Puzzle], object]) -> int:
        """Where the book opens."""
        return 0

    def suiting(self, rating: int, solved: Collection[str], tried: Collection[str]) -> int | None:
        """The unsolved puzzle that suits that rating best. One that was tried comes only after all others."""
        numbers = sorted(range(len(self)), key=lambda each: abs((self.rating(each) or 0) + COMFORT - rating))
        fresh = (each for each in numbers if self[each].id not in solved and self[each].id not in tried)
        unsolved = (each for each in numbers if self[each].id not in solved)
        return next(fresh, next(unsolved, None))


class ShippedBook(Book):
    """From the easiest to the hardest."""

    def __init__(self, kind: str, paths: Sequence[Path]) -> None:
        super().__init__(kind, len(paths))
        self._paths = paths

    def _load(self, number: int) -> Puzzle:
        return parse_puzzle(self._paths[number].read_text(encoding="utf-8"))

    def rating(self, number: int) -> int:
        return puzzle_rating(float(self._headings[number]["difficulty"]))

    def namesakes_before(self, number: int) -> int:
        """The further books have too many of each idea to tell apart by more than their number."""
        if self.kind != FIRST:
            return 0
        *earlier, idea = (each["idea"] for each in self._headings[: number + 1])
        return earlier.count(idea)

    @cached_property
    def _headings(self) -> list[dict[str, str]]:
        """Reading every puzzle whole would take twenty times as long."""
        texts = (path.read_text(encoding="utf-8") for path in self._paths)
        return [dict(re.findall(r"^(idea|difficulty): (\S+)", text, re.MULTILINE)) for text in texts]

    def hides(self, number: int, solved: bool) -> bool:
        """Those of the chapters that begin in the second half do, until they are solved."""
        return not solved and 2 * (number - number % CHAPTER_LENGTH) >= len(self)

    def bookmark(self, is_solved: Callable[[Puzzle], object]) -> int:
        """The first unsolved puzzle of the first chapter whose end has not been reached."""
        chapter = next((each for each in self.chapters if not is_solved(self[each[-1]])), range(0))
        return next((number for number in chapter if not is_solved(self[number])), 0)


class MissedBook(Book):
    """The newest first."""

    def __init__(self, missed: Sequence[Missed]) -> None:
        super().__init__(MISSED, len(missed))
        self.missed = missed

    def _load(self, number: int) -> Puzzle:
        return parse_puzzle(self.missed[number].text)


def files_of(folder: Path, name: str) -> list[Path]:
    return sorted(folder.glob(f"{name}-[0-9]*.txt"))


def book(game: str, kind: str = FIRST) -> ShippedBook:
    return shipped_books(game)[kind]


@cache
def shipped_books(game: str) -> dict[str, ShippedBook]:
    """By kind."""
    names = {FIRST: game} | {kind: f"{game}-{kind}" for kind in game_named(game).more_books}
    return {kind: ShippedBook(kind, files_of(asset("puzzles"), name)) for kind, name in names.items()}


def books_of(store: Store, person: Player, game: str) -> dict[str, Book]:
    return {**shipped_books(game), MISSED: MissedBook(store.missed.of(person, game))}


def keep_missed_chances(store: Store, match: AnyMatch) -> None:
    for seat in match.setup.people:
        for text in missed_texts(match, seat):
            store.missed.add(match.setup.players[seat], match.setup.game, text)


def missed_texts(match: AnyMatch, seat: int) -> list[str]:
    game = game_named(match.setup.game)
    return [text_of(game.name, "", game.puzzle_lines(each)) for each in game.missed_chances(match, seat)]

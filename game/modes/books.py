"""The puzzles that come with each game. A file is read only when its puzzle is wanted."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import overload

from assets import asset
from game.engine.puzzle import Puzzle
from game.storage.exchange import open_puzzle

CHAPTER_LENGTH = 12


class Book(Sequence[Puzzle]):
    """From the easiest to the hardest."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths, self._read = paths, dict[int, Puzzle]()

    def __len__(self) -> int:
        return len(self._paths)

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...

    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]: ...

    def __getitem__(self, index: int | slice) -> Puzzle | list[Puzzle]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        if (number := range(len(self))[index]) not in self._read:
            self._read[number] = open_puzzle(self._paths[number])
        return self._read[number]

    @property
    def chapters(self) -> list[range]:
        numbers = range(len(self))
        return [numbers[start:][:CHAPTER_LENGTH] for start in numbers[::CHAPTER_LENGTH]]

    def number_of(self, puzzle: Puzzle) -> int | None:
        """None unless it was taken from this book."""
        return next((number for number, each in self._read.items() if each is puzzle), None)

    def is_hard(self, number: int) -> bool:
        """Whether its chapter begins in the second half."""
        return 2 * (number - number % CHAPTER_LENGTH) >= len(self)

    def bookmark(self, is_solved: Callable[[Puzzle], object]) -> int:
        """The first unsolved puzzle of the first chapter whose end has not been reached."""
        chapter = next((each for each in self.chapters if not is_solved(self[each[-1]])), range(0))
        return next((number for number in chapter if not is_solved(self[number])), 0)


def file_prefix(game: str, duels: bool) -> str:
    """A number follows it."""
    return f"{game}-duel-" if duels else f"{game}-"


def book(game: str, duels: bool = False) -> Book:
    """In `duels`, a rival replies. That book is empty for a game that has none."""
    return _book(file_prefix(game, duels))


@cache
def _book(prefix: str) -> Book:
    return Book(sorted(asset("puzzles").glob(f"{prefix}[0-9]*.txt")))

"""The puzzles that come with the game."""

from functools import cache

from assets import asset
from game.engine.puzzle import Puzzle
from game.storage.exchange import open_puzzle

CHAPTER_LENGTH = 12


@cache
def book(game: str) -> tuple[Puzzle, ...]:
    """From the easiest to the hardest."""
    return tuple(map(open_puzzle, sorted(asset("puzzles").glob(f"{game}-*.txt"))))


def numbered_title(title: str, earlier: int) -> str:
    """For an idea that so many earlier puzzles have had."""
    return title + ("", "\u00a0II", "\u00a0III")[earlier]

"""Checks a family's own puzzles. It takes too long for a frame, so the window asks the thinker."""

from collections.abc import Sequence

from game.director.solutions import checked
from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.formats.errors import RecordError
from game.games import game_named
from game.storage.exchange import parse_puzzle
from game.storage.study_files import text_of


def composed(position: Position, luck: Sequence[str]) -> list[str]:
    """The lines of a puzzle with those draws or rolls, or none if no solution is found.

    They are read back, and their solution is played, as they will be by whoever is given the file.
    """
    game = game_named(position.game)
    for draft in game.puzzle_drafts(position, luck):
        lines = game.puzzle_lines(draft)
        if isinstance(ready(parse_puzzle(text_of(game.name, "", lines))), Puzzle):
            return lines
    return []


def ready(puzzle: Puzzle) -> Puzzle | str:
    """With a solution that works, or else why it has none."""
    try:
        return checked(puzzle)
    except RecordError as error:
        return str(error)

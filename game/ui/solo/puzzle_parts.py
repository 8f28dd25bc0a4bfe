"""What the puzzles' screens share: the way back, and a puzzle's words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from game.engine.puzzle import Puzzle
from game.engine.setup import Player
from game.games import game_named, new_match
from game.i18n import _
from game.modes.puzzle import HINTS, PuzzleAttempt, book, numbered_title
from game.ui.games import ui_of
from game.ui.shell import routes
from game.ui.shell.screen import Screen


@dataclass(frozen=True)
class Origin:
    """The screen that a puzzle was opened from, and what the button that returns to it says."""

    screen: Screen
    label: str
    # Told the number of each puzzle of the book that is opened, so that a list can follow.
    follow: Callable[[int], None] = lambda number: None

    def leave(self) -> None:
        self.screen.nav.pop_to(self.screen)

    def open(self, attempt: PuzzleAttempt) -> None:
        """It takes the place of any earlier attempt."""
        self.leave()
        if attempt.number is not None:
            self.follow(attempt.number)
        self.screen.nav.push(routes.PuzzleScreen, attempt, self)


@cache
def picture_of(puzzle: Puzzle) -> str:
    return game_named(puzzle.game).position(new_match(puzzle.setup(Player("solver")), 0))


def book_title(game: str, number: int) -> str:
    puzzles = book(game)
    earlier = sum(puzzle.idea == puzzles[number].idea for puzzle in puzzles[:number])
    return f"{number + 1}. {numbered_title(ui_of(game).ideas()[puzzles[number].idea][0], earlier)}"


def title_of(attempt: PuzzleAttempt) -> str:
    if attempt.number is not None:
        return book_title(attempt.puzzle.game, attempt.number)
    return _("Puzzle of the day") if attempt.day else attempt.puzzle.title or _("Puzzle")


def first_hint(attempt: PuzzleAttempt) -> str:
    puzzle, usual = attempt.puzzle, _("Look at the whole of it before you touch anything.")
    return puzzle.hint or ui_of(puzzle.game).ideas().get(puzzle.idea, ("", usual))[1]


def hint_label(attempt: PuzzleAttempt) -> str:
    return _("Show me") if attempt.hints >= HINTS - 1 else _("Hint")

"""What the puzzles' screens share: the way back, and a puzzle's words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from game.engine.puzzle import Puzzle
from game.engine.setup import Player
from game.games import game_named, new_match
from game.i18n import _
from game.modes.books import Book
from game.modes.puzzle import HINTS, PuzzleAttempt, numbered_title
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


def book_title(book: Book, number: int, hidden: bool) -> str:
    """A title names the idea, which is half of the answer."""
    if hidden:
        return _("Puzzle {number}").format(number=number + 1)
    puzzle = book[number]
    # Duels have too many of each idea to tell apart by more than their number.
    earlier = 0 if puzzle.rival else sum(each.idea == puzzle.idea for each in book[:number])
    return f"{number + 1}. {numbered_title(ui_of(puzzle.game).ideas()[puzzle.idea][0], earlier)}"


def title_of(attempt: PuzzleAttempt) -> str:
    if attempt.number is not None:
        return book_title(attempt.book, attempt.number, hidden=attempt.unaided)
    return _("Puzzle of the day") if attempt.day else attempt.puzzle.title or _("Puzzle")


def first_hint(attempt: PuzzleAttempt) -> str:
    puzzle, usual = attempt.puzzle, _("Look at the whole of it before you touch anything.")
    return puzzle.hint or ui_of(puzzle.game).ideas().get(puzzle.idea, ("", usual))[1]


def hint_label(attempt: PuzzleAttempt) -> str:
    return _("Show me") if attempt.hints >= HINTS - 1 else _("Hint")

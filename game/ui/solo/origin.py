"""The way into a puzzle, and back."""

from collections.abc import Callable
from dataclasses import dataclass

from game.modes.puzzle import PuzzleAttempt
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
        self.screen.nav.push(routes.puzzle_screen, attempt, self)

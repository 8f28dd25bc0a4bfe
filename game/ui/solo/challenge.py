"""A puzzle as it is put to one person."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.engine.puzzle import HINTS, MOST_STARS, Puzzle, stars_after
from game.engine.setup import HandMode, Player
from game.games import new_match
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.menus.new_game import random_seed
from game.ui.shell import routes
from game.ui.shell.screen import Nav


@dataclass(frozen=True)
class Challenge:
    puzzle: Puzzle
    solver: Player
    title: str
    # The first hint.
    tip: str
    # Returns to the screen that it came from, whose name is `origin`.
    leave: Callable[[], None]
    origin: str
    # Takes the stars that were won, if any are kept.
    reward: Callable[[int], None] | None = None
    # Opens the next one.
    following: Callable[[], None] | None = None
    # How many hints are on show, and the stars that are left after all those ever seen.
    hints: int = 0
    worth: int = MOST_STARS
    # Takes the new `worth` as a hint is shown, so that leaving does not bring a star back.
    remember: Callable[[int], None] | None = None

    @property
    def guided(self) -> bool:
        return self.hints == HINTS

    @property
    def has_more_hints(self) -> bool:
        """An author may have left the solution out."""
        return self.hints < (HINTS if self.puzzle.solution else 1)

    @property
    def next_hint(self) -> str:
        return _("Show me") if self.hints >= HINTS - 1 else _("Hint")

    def with_a_hint(self) -> "Challenge":
        hints = self.hints + self.has_more_hints
        return replace(self, hints=hints, worth=min(self.worth, stars_after(hints)))

    def attempt(self) -> SavedGame:
        """Each has a new seed, so that an unlucky hand is not unlucky for ever."""
        solver = replace(self.solver, hand=HandMode.ASSISTED) if self.guided else self.solver
        return SavedGame(new_match(self.puzzle.setup(solver, self.guided), random_seed()), practice=True)

    def begin(self, nav: Nav) -> None:
        self.leave()
        nav.push(routes.PuzzleScreen, challenge=self)

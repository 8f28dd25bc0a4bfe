"""Puzzles: attempts and their hints, stars, and the streak of daily puzzles."""

from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from typing import Any, Self

from game.director.director import Director
from game.director.history import Allowed
from game.engine.puzzle import MOST_STARS, Puzzle
from game.engine.setup import HandMode, Player
from game.modes.books import Book, book
from game.modes.mode import Mode, random_match
from game.storage.progress import Progress
from game.storage.saved_game import SavedGame
from game.storage.store import Store

# The idea in words, where to look, and then the solution, move by move.
HINTS = 3
DAY = timedelta(days=1)
# Two time zones' dates can be this many days apart.
WIDEST_JUMP = 2


def numbered_title(title: str, earlier: int) -> str:
    """For an idea that so many earlier puzzles have had."""
    return title + ("", "\u00a0II", "\u00a0III")[earlier]


class PuzzleAttempt(Mode):
    # The puzzle's own hints take the place of the game's.
    allowed = Allowed(undo=False, bets=False)

    def __init__(
        self,
        store: Store,
        puzzle: Puzzle,
        solver: Player,
        *,
        day: date | None = None,
        for_stars: bool = True,
        hints: int = 0,
    ) -> None:
        """A daily puzzle has its `day`. `hints` is how many are on show."""
        self.puzzle, self.solver, self.day, self.for_stars, self.hints = puzzle, solver, day, for_stars, hints
        self._key = daily_key(puzzle.game, day) if day else puzzle.id
        progress = store.progress.of(solver)
        self._solved_before = self._key in progress.stars
        # The stars that it can still earn, after every hint that this person has ever seen.
        self.worth = progress.worth.get(self._key, MOST_STARS) if for_stars else MOST_STARS
        player = replace(solver, hand=HandMode.ASSISTED) if self.guided else solver
        # Each attempt has a new seed, so that an unlucky hand is not unlucky for ever.
        super().__init__(store, SavedGame(random_match(puzzle.setup(player, self.guided)), practice=True))

    def director(self, **options: Any) -> Director:
        return super().director(rival=self.puzzle.rival, **options)

    @property
    def book(self) -> Book:
        return book(self.puzzle.game, duels=self.puzzle.rival is not None)

    @property
    def number(self) -> int | None:
        """Its place in the book, from 0."""
        return self.book.number_of(self.puzzle) if self.for_stars else None

    @property
    def unaided(self) -> bool:
        """A hard puzzle keeps back whatever would give it away, until it is solved or a hint is taken."""
        hard = self.number is not None and self.book.is_hard(self.number)
        return hard and not (self.hints or self._solved_before or self.solved)

    @property
    def solved(self) -> bool:
        return self.puzzle.solved_in(self.saved.match)

    @property
    def guided(self) -> bool:
        """The last hint holds the solver to the solution, from the next attempt on."""
        return self.hints == HINTS

    @property
    def has_more_hints(self) -> bool:
        """An author may have left the solution out."""
        return self.hints < (HINTS if self.puzzle.solution else 1)

    def take_hint(self) -> None:
        """The first costs a star, and the last another. That is stored now, so leaving brings none back."""
        self.hints += self.has_more_hints
        if self.for_stars and (worth := MOST_STARS - 1 - self.guided) < self.worth:
            self.worth = worth
            self.store.progress.add(self.solver, Progress(worth={self._key: worth}))

    def reward(self) -> None:
        if not (self.for_stars and self.solved):
            return
        gained = Progress({self._key: self.worth})
        if self.day:
            now, game = local_now(), self.puzzle.game
            skipped = _jumped_over(self.store.progress.of(self.solver), game, now)
            minutes = (now.utcoffset() or timedelta()) // timedelta(minutes=1)
            gained = replace(gained, skipped=skipped, time_zones={game: minutes})
        self.store.progress.add(self.solver, gained)

    def restart(self) -> Self:
        """The hints stay on show until it is solved."""
        hints = 0 if self.saved.match.ending and self.solved else self.hints
        return type(self)(
            self.store, self.puzzle, self.solver, day=self.day, for_stars=self.for_stars, hints=hints
        )

    @property
    def has_next(self) -> bool:
        return self.number is not None and self.number + 1 < len(self.book)

    def next(self) -> Self:
        assert self.number is not None
        return type(self)(self.store, self.book[self.number + 1], self.solver)


def local_now() -> datetime:
    return datetime.now().astimezone()


def daily_key(game: str, day: date) -> str:
    return f"{game} {day.isoformat()}"


def streak(progress: Progress, game: str, now: datetime) -> int:
    """How many days in a row its daily puzzle was solved. Today's may be yet to come."""
    today, excused = now.date(), progress.skipped | _jumped_over(progress, game, now)
    # After a journey west, the last ones solved are dated tomorrow.
    day, days = today + WIDEST_JUMP * DAY, 0
    while (key := daily_key(game, day)) in progress.stars or key in excused or day >= today:
        day, days = day - DAY, days + (key in progress.stars)
    return days


def _jumped_over(progress: Progress, game: str, now: datetime) -> frozenset[str]:
    """Days that are over here, but not where the last daily puzzle was solved. They break no streak."""
    if game not in progress.time_zones:
        return frozenset()
    there = now.astimezone(timezone(timedelta(minutes=progress.time_zones[game]))).date()
    return frozenset(daily_key(game, there + days * DAY) for days in range((now.date() - there).days))

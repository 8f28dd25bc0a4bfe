"""An attempt at a puzzle: its hints, its stars, and what it does to the solver's rating."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

from game.director.director import Director
from game.director.history import Allowed
from game.engine.puzzle import MOST_STARS, Puzzle
from game.engine.setup import HandMode, Player
from game.modes import daily
from game.modes.books import Book, shipped_books
from game.modes.mode import Mode, random_match
from game.modes.ratings import Rating, rating_of
from game.storage.progress import Progress
from game.storage.rated import Pool, Rated
from game.storage.saved_game import SavedGame
from game.storage.store import Store

# The idea in words, where to look, and then the solution, move by move.
HINTS = 3


def numbered_title(title: str, earlier: int) -> str:
    """For an idea that so many earlier puzzles have had."""
    return title + ("", "\u00a0II", "\u00a0III")[earlier]


@dataclass(frozen=True)
class Day:
    """Which day's puzzle it is. One that is begun on its day is not late, even if midnight passes."""

    date: date
    is_late: bool


def begun_now(day: date) -> Day:
    return Day(day, day < daily.local_now().date())


class PuzzleAttempt(Mode):
    # The puzzle's own hints take the place of the game's.
    allowed = Allowed(undo=False, bets=False)

    def __init__(
        self,
        store: Store,
        puzzle: Puzzle,
        solver: Player,
        *,
        book: Book | None = None,
        day: Day | None = None,
        for_stars: bool = True,
        hints: int = 0,
    ) -> None:
        """A shipped puzzle finds its own `book`. `hints` is how many are on show."""
        self.puzzle, self.solver, self.day, self.for_stars, self.hints = puzzle, solver, day, for_stars, hints
        books = shipped_books(puzzle.game).values() if book is None else [book]
        self.book = next((each for each in books if each.number_of(puzzle) is not None), None)
        # Its place there, from 0.
        self.number = self.book.number_of(puzzle) if self.book else None
        self._key = daily.daily_key(puzzle.game, day.date) if day else puzzle.id
        progress = store.progress.of(solver)
        self._solved_before = self._key in progress.stars
        # The stars that it can still earn, after every hint that this person has ever seen.
        self.worth = progress.worth.get(self._key, MOST_STARS) if for_stars else MOST_STARS
        player = replace(solver, hand=HandMode.ASSISTED) if self.guided else solver
        # Each attempt has a new seed, so that an unlucky hand is not unlucky for ever.
        super().__init__(store, SavedGame(random_match(puzzle.setup(player, self.guided)), practice=True))
        self._rating_before = self.rating

    def director(self, **options: Any) -> Director:
        return super().director(rival=self.puzzle.rival, **options)

    @property
    def unaided(self) -> bool:
        """A hard puzzle keeps back whatever would give it away, until it is solved or a hint is taken."""
        if self.hints or not self.book or self.number is None:
            return False
        return self.book.hides(self.number, self._solved_before or self.solved)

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
        self._lower_worth(MOST_STARS - 1 - self.guided)

    def reward(self) -> None:
        self._rate(won=self.solved and self.worth == MOST_STARS)
        if not (self.for_stars and self.solved):
            return
        gained = Progress({self._key: self.worth})
        if self.day and self.day.is_late:
            gained = replace(gained, late=frozenset({self._key}))
        elif self.day:
            gained = daily.with_the_streak(gained, self.store.progress.of(self.solver), self.puzzle.game)
        self.store.progress.add(self.solver, gained)

    def give_up(self) -> None:
        """A try that is left after a move is lost. Otherwise a rival's reply would be a free hint."""
        if self.saved.match.state.turn and not self.saved.match.ending:
            self._rate(won=False)

    def restart(self) -> Self:
        """The hints stay on show until it is solved."""
        self.give_up()
        hints = 0 if self.saved.match.ending and self.solved else self.hints
        return type(self)(
            self.store,
            self.puzzle,
            self.solver,
            book=self.book,
            day=self.day,
            for_stars=self.for_stars,
            hints=hints,
        )

    @property
    def rating(self) -> Rating:
        """The solver's."""
        return rating_of(self.store, self.solver, self.puzzle.game, Pool.PUZZLES)

    @property
    def puzzle_rating(self) -> int | None:
        """Only those of the shipped books have one."""
        return self.book.rating(self.number) if self.book and self.number is not None else None

    @property
    def points_gained(self) -> int:
        return self.rating.points - self._rating_before.points

    @property
    def has_next(self) -> bool:
        """Asked once it is solved."""
        return self._next_puzzle() is not None

    def next(self) -> Self:
        puzzle = self._next_puzzle()
        assert puzzle
        return type(self)(self.store, puzzle, self.solver, book=self.book)

    def _next_puzzle(self) -> Puzzle | None:
        return puzzle_for(self.store, self.solver, self.puzzle.game, self.book) if self.book else None

    def _lower_worth(self, worth: int) -> None:
        if self.for_stars and worth < self.worth:
            self.worth = worth
            with self.store.database.transaction():
                self._rate(won=False)
                self.store.progress.add(self.solver, Progress(worth={self._key: worth}))

    def _rate(self, won: bool) -> None:
        """Only a person's first result at a puzzle is kept."""
        if (opponent := self.puzzle_rating) and not self._solved_before:
            self.store.rated.add(self.solver, self.puzzle.game, Pool.PUZZLES, self._key, Rated(opponent, won))


class QuestionAttempt(PuzzleAttempt):
    """At a puzzle that is answered, and not played. Each wrong answer costs a star, down to the last."""

    answers: tuple[str, ...] = ()

    @property
    def solved(self) -> bool:
        assert self.puzzle.question
        return self.puzzle.question.answer in self.answers

    @property
    def has_more_hints(self) -> bool:
        """There is no solution to be led through."""
        return self.hints < HINTS - 1

    def answer(self, choice: str) -> None:
        if self.solved or choice in self.answers:
            return
        self.answers += (choice,)
        if self.solved:
            with self.store.database.transaction():
                self.reward()
        else:
            self._lower_worth(max(1, self.worth - 1))


def attempt_at(store: Store, puzzle: Puzzle, solver: Player, **options: Any) -> PuzzleAttempt:
    return (QuestionAttempt if puzzle.question else PuzzleAttempt)(store, puzzle, solver, **options)


def puzzle_for(store: Store, person: Player, game: str, book: Book) -> Puzzle | None:
    """The one that suits them best. None once they have solved the whole book."""
    rating, solved = rating_of(store, person, game, Pool.PUZZLES), store.progress.of(person).stars
    number = book.suiting(rating.points, solved, store.rated.keys(person, game, Pool.PUZZLES))
    return None if number is None else book[number]

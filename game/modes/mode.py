"""What every mode has, and free play, which adds nothing to it."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any, ClassVar, Self

from game.director.director import Director
from game.director.history import Allowed
from game.engine.characters import character_of
from game.engine.match import AnyMatch
from game.engine.setup import Player, Setup
from game.games import new_match
from game.modes.books import keep_missed_chances
from game.modes.matching import seat_people
from game.modes.ratings import rate_game
from game.storage.results import Result, Tally
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.storage.summary import FREE_PLAY


class Sequel(Enum):
    """What a finished game leads to."""

    NEXT_GAME = auto()  # `Mode.next`
    RETRY = auto()  # `Mode.restart`
    SCORES = auto()
    LADDER = auto()
    REAL_GAME = auto()


def random_match(setup: Setup) -> AnyMatch:
    return new_match(setup, secrets.randbits(63))


class Mode:
    """One game of a way to play. `next` and `restart` give the mode with its following game."""

    allowed: ClassVar[Allowed] = Allowed()
    may_restart: ClassVar[bool] = True

    def __init__(self, store: Store, saved: SavedGame) -> None:
        self.store, self.saved = store, saved
        self._rewarded = saved.match.ending is not None
        # What the family had reached before this game was opened.
        self.milestones = frozenset(store.trophies.milestones(saved.game.name))

    def director(self, **options: Any) -> Director:
        """It calls `update` whenever the game changes."""
        return Director(self.saved, allowed=self.allowed, on_change=self.update, **options)

    def update(self) -> None:
        """Rewards the game's first ending, once."""
        if self.saved.match.ending and not self._rewarded:
            self._rewarded = True
            with self.store.database.transaction():
                self.reward()

    def reward(self) -> None:
        """Stores what the result earns."""

    @property
    def company(self) -> list[Player]:
        """Everyone who has a seat, or has lent it."""
        players = self.saved.match.setup.players
        return [*players, *map(self.saved.owner, range(len(players)))]

    @property
    def caption(self) -> str:
        """What is at stake, for the players' card."""
        return ""

    @property
    def score_to_beat(self) -> tuple[int, int] | None:
        return None

    @property
    def sequel(self) -> Sequel:
        return Sequel.RETRY

    def next(self) -> Self:
        raise NotImplementedError

    def restart(self) -> Self:
        raise NotImplementedError


class SavedMode(Mode):
    """Its games are saved as they go, can be resumed, and count in the records."""

    allowed = Allowed(stand_ins=True)
    # It is stored in each save, and may become a file's name.
    name: ClassVar[str]
    # A series keeps its standings in `SavedGame.series`, and has a "Continue" of its own.
    is_series: ClassVar[bool] = False

    def __init__(self, store: Store, saved: SavedGame) -> None:
        super().__init__(store, saved)
        saved.mode = self.name
        seat_people(store, saved)
        self._kept: set[str] = set()

    @classmethod
    def label(cls) -> str:
        """Marks its games in the list of replays."""
        return ""

    @classmethod
    def check(cls, saved: SavedGame) -> None:
        """Raises RecordError if what this mode stored in the save is damaged."""

    @property
    def goes_on(self) -> bool:
        """Whether the series has more games, once this one has ended."""
        return False

    def update(self) -> None:
        self._keep_milestones()
        super().update()
        self.saved.series_goes_on = self.saved.match.ending is not None and self.goes_on
        self.store.autosave(self.saved)

    def _keep_milestones(self) -> None:
        """Each is kept as soon as it is reached, since the game may never be finished."""
        saved, trophies = self.saved, self.store.trophies
        if not (saved.practice or saved.match.setup.scenario):
            for name in saved.game.milestones(saved.match) - self.milestones - self._kept:
                trophies.reach(saved.game.name, name)
                self._kept.add(name)

    def reward(self) -> None:
        saved, match = self.saved, self.saved.match
        assert match.ending
        if not (saved.practice or match.setup.scenario):
            seats = tallied(match.setup.players, saved.game.winners(match.view()))
            score, league = saved.game.best_score(match), saved.game.league(match.setup)
            self.store.results.add(Result(saved.id, saved.game.name, self.name, seats, score, league))
            rate_game(self.store, saved)
            keep_missed_chances(self.store, match)

    @property
    def score_to_beat(self) -> tuple[int, int] | None:
        """Only a team plays for one."""
        saved, setup = self.saved, self.saved.match.setup
        if not (saved.score and saved.game.best_score(saved.match)) or saved.practice or setup.scenario:
            return None
        return self.store.results.top_score(setup.game, saved.game.league(setup))

    @property
    def sequel(self) -> Sequel:
        return Sequel.NEXT_GAME

    def next(self) -> Self:
        return self._again(self._next_setup)

    def restart(self) -> Self:
        return self._again(self._own_seats)

    @property
    def _own_seats(self) -> Setup:
        setup = self.saved.match.setup
        return replace(setup, players=tuple(map(self.saved.owner, range(len(setup.players)))))

    @property
    def _next_setup(self) -> Setup:
        """A rematch's, which the next player starts."""
        setup = self._own_seats
        return replace(setup, first=(setup.first + 1) % len(setup.players))

    def _again(self, setup: Setup) -> Self:
        return type(self)(
            self.store, SavedGame(random_match(setup), self.saved.free_undo, aids=self.saved.aids)
        )


class FreePlay(SavedMode):
    name = FREE_PLAY

    def next(self, rules: frozenset[str] | None = None) -> Self:
        """A rematch, under other house rules if they are given."""
        setup = self._next_setup
        return self._again(setup if rules is None else replace(setup, rules=rules))


def tallied(players: Sequence[Player], winners: Collection[int]) -> list[tuple[Player, Tally]]:
    """A character who takes several seats has played one game between them."""
    who = [character_of(player) if player.level else seat for seat, player in enumerate(players)]
    won = {who[seat] for seat in winners}
    return [
        (player, Tally(who[seat] in won, 1) if who.index(who[seat]) == seat else Tally())
        for seat, player in enumerate(players)
    ]

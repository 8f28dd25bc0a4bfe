"""Games that are neither saved nor counted: a lesson, and another try at a moment of a real game."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Self

from game.director.history import Allowed
from game.engine.match import AnyMatch
from game.engine.setup import GUEST
from game.games import game_named, new_match
from game.i18n import _
from game.modes.mode import Mode, Sequel
from game.modes.players import solo_player
from game.storage.saved_game import SavedGame
from game.storage.store import Store


class Lesson(Mode):
    allowed = Allowed(undo=False, hints=False, bets=False)

    def __init__(self, store: Store, game: str) -> None:
        setup, seed = game_named(game).lesson(_("You"))
        if (person := solo_player(store)).id != GUEST:
            # With their name and looks, but the hand that the lesson teaches.
            players = (replace(person, hand=each.hand) if each.is_person else each for each in setup.players)
            setup = replace(setup, players=tuple(players))
        super().__init__(store, SavedGame(new_match(setup, seed)))
        store.save_preferences(replace(store.preferences, games_tried=store.preferences.with_tried(game)))

    @property
    def sequel(self) -> Sequel:
        match = self.saved.match
        return (
            Sequel.REAL_GAME if match.ending and match.ending.winner in match.setup.people else Sequel.RETRY
        )


class TryOut(Mode):
    allowed = Allowed(bets=False)

    def __init__(self, store: Store, original: SavedGame, length: int) -> None:
        """It goes on from that many entries of the original's log."""
        super().__init__(store, original.taken_up(length))
        self._original, self._length = original, length

    @classmethod
    def set_out(cls, store: Store, make: Callable[[int], AnyMatch], aids: frozenset[str]) -> Self:
        """It goes on from a match that is made for it, from a new seed."""
        match = make(secrets.randbits(63))
        return cls(store, SavedGame(match, aids=aids), len(match.log))

    def restart(self) -> Self:
        return type(self)(self.store, self._original, self._length)

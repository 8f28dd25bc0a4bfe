"""Exporting an unfinished game, or playing on from a copy, shows its secrets. So it must stop counting."""

from pathlib import Path

from game import modes
from game.modes.mode import FreePlay
from game.storage.exchange import write_game
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.storage.summary import Summary


class Secrets:
    def __init__(self, store: Store, viewed: SavedGame) -> None:
        self._store, self._viewed = store, viewed
        secret = any(isinstance(entry.action, viewed.game.secret_actions) for entry in viewed.timeline)
        kept = (
            [*store.in_slots(modes.slots()), *store.shelved()] if secret and not viewed.match.ending else []
        )
        # The stored games that the viewed one is a copy of, and that still count.
        self._at_stake = [game for game in kept if game.id == viewed.id and _counts(game)]

    @property
    def at_stake(self) -> bool:
        return bool(self._at_stake)

    @property
    def sealed(self) -> bool:
        """The game's mode never lets it become practice."""
        return any(map(_is_sealed, self._at_stake))

    def export(self) -> Path | None:
        """Writes a file to share. None if the secrets are sealed, or the disk refuses."""
        try:
            return write_game(self._viewed, self._store.exports) if self._give_up() else None
        except OSError:
            return None

    def take_up(self, length: int) -> FreePlay | None:
        """A practice game from that log length. None as for `export`."""
        return FreePlay(self._store, self._viewed.taken_up(length)) if self._give_up() else None

    def _give_up(self) -> bool:
        if self.sealed:
            return False
        if self._at_stake and all(self._store.amend(game, practice=True) for game in self._at_stake):
            self._at_stake, self._viewed.practice = [], True
        return not self._at_stake


def _counts(game: Summary) -> bool:
    """An evening's stars are still at stake in a game that a stand-in has made practice."""
    return not game.over and (not game.practice or _is_sealed(game))


def _is_sealed(game: Summary) -> bool:
    mode = modes.mode_named(game.mode)
    return not (mode and mode.allowed.practice)

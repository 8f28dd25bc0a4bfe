"""Ways to play. A mode decides which game comes next, what is allowed in it, and what its result earns.

This module lists the modes whose games are saved, and resumes those games.
"""

from game.formats.errors import quoted
from game.games import game_names
from game.modes.evening import Evening
from game.modes.ladder import Ladder
from game.modes.mode import FreePlay, SavedMode
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.storage.stored import NewerVersion
from game.storage.summary import Summary

_MODES: dict[str, type[SavedMode]] = {mode.name: mode for mode in (FreePlay, Ladder, Evening)}


def register(mode: type[SavedMode]) -> None:
    _MODES[mode.name] = mode


def mode_named(name: str) -> type[SavedMode] | None:
    return _MODES.get(name)


def slots() -> list[str]:
    """What "Continue" can resume: one of each kind of series, and one of each game."""
    return [*(name for name, mode in _MODES.items() if mode.is_series), *game_names()]


def check(saved: SavedGame) -> None:
    """Raises RecordError unless its mode can carry on from it."""
    if saved.mode not in _MODES:
        raise NewerVersion(f"the mode {quoted(saved.mode)} needs a newer Tower & Swivel")
    _MODES[saved.mode].check(saved)


def resume(store: Store, game: Summary | str) -> SavedMode | None:
    """A listed game, or the one in that slot. None if it is gone, or unreadable, which gives a notice."""
    saved = store.unfinished(game, check) if isinstance(game, str) else store.open(game, check)
    return _MODES[saved.mode](store, saved) if saved else None

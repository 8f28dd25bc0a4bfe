"""A log entry in a save: an action's name and values, and what any simulation made of it."""

from dataclasses import dataclass
from typing import Any

from game.engine.game import Game
from game.engine.match import AnyMatch, Entry
from game.engine.scenario import Words
from game.formats.errors import RecordError
from game.storage.stored import compact, shaped


@dataclass
class _StoredEntry:
    action: Words
    outcome: dict[str, Any] | None = None


def encode_entry(game: Game, entry: Entry[Any]) -> bytes:
    outcome = {} if entry.outcome is None else {"outcome": entry.outcome}
    return compact({"action": game.words_of(entry.action), **outcome})


def replay(game: Game, match: AnyMatch, entries: list[Any]) -> None:
    """Plays the stored entries, so that the rules check every one."""
    for number, fields in enumerate(entries, start=1):
        try:
            entry = shaped(fields, _StoredEntry)
            if entry.outcome is not None:
                game.check_outcome(entry.outcome)
            match.play(game.action_of(entry.action), entry.outcome)
        except ValueError as error:
            raise RecordError(f"action {number}: {error}") from None

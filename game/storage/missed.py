"""The chances that each person has missed in their games, kept as puzzles."""

from datetime import datetime
from typing import NamedTuple

from game.engine.setup import Player
from game.storage.database import Database
from game.storage.people import resolved
from game.storage.stored import now, time_of


class Missed(NamedTuple):
    # As a puzzle's file has it.
    text: str
    played: datetime


class MissedChances:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, person: Player, game: str, text: str) -> None:
        """It does nothing if they have that one already, or have been deleted."""
        played = now().isoformat()
        self._database.change(
            lambda db: db.execute(
                "INSERT OR IGNORE INTO missed SELECT NULL, id, ?, ?, ? FROM players WHERE id = ?",
                (game, played, text, resolved(db, person)),
            )
        )

    def of(self, person: Player, game: str) -> list[Missed]:
        """The newest first."""
        sql = "SELECT puzzle, played FROM missed WHERE person = ? AND game = ? ORDER BY number DESC"
        return [Missed(text, time_of(played)) for text, played in self._database.query(sql, person.id, game)]

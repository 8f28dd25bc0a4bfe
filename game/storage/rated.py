"""The results that ratings are worked out from."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.setup import Player
from game.storage.database import Database
from game.storage.people import resolved


class Pool(StrEnum):
    """Each game has a rating for each."""

    PUZZLES = "puzzles"
    GAMES = "games"


class Rated(NamedTuple):
    opponent: int
    # 1 for a win, and 0.5 for a draw.
    score: float


class RatedResults:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, person: Player, game: str, pool: Pool, key: str, result: Rated) -> None:
        """It does nothing if they have a result with that key, or have been deleted."""
        self._database.change(
            lambda db: db.execute(
                "INSERT OR IGNORE INTO rated SELECT NULL, id, ?, ?, ?, ?, ? FROM players WHERE id = ?",
                (game, pool, key, *result, resolved(db, person)),
            )
        )

    def latest(self, person: Player, game: str, pool: Pool, count: int) -> tuple[Rated, ...]:
        """In the order in which they came."""
        rows = self._database.query(
            """SELECT opponent, score FROM rated WHERE person = ? AND game = ? AND pool = ?
               ORDER BY number DESC LIMIT ?""",
            *(person.id, game, pool, count),
        )
        return tuple(Rated(*row) for row in reversed(rows))

    def keys(self, person: Player, game: str, pool: Pool) -> set[str]:
        sql = "SELECT id FROM rated WHERE person = ? AND game = ? AND pool = ?"
        return {key for (key,) in self._database.query(sql, person.id, game, pool)}

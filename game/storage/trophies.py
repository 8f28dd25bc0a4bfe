"""What goes on the shelf: each player's awards, and what the family has reached together."""

from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection

from game.engine.setup import GUEST, Player
from game.storage.database import Database
from game.storage.people import resolved
from game.storage.results import player_key
from game.storage.stored import now, time_of


@dataclass(frozen=True)
class Trophy:
    game: str
    kind: str
    count: int
    best: bool
    date: datetime


class Trophies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def award(self, result_id: str, player: Player, game: str, kind: str, count: int, best: bool) -> None:
        """A player has one for each result, which must have been added. A guest keeps none."""

        def change(db: Connection) -> None:
            key = player_key(player) if player.level else resolved(db, player)
            db.execute(
                """INSERT INTO awards SELECT players.id, number, ?, ?, ?, ? FROM players, results
                   WHERE players.id = ? AND players.id != ? AND results.id = ? ON CONFLICT DO NOTHING""",
                (game, kind, count, best, key, GUEST, result_id),
            )

        self._database.change(change)

    def of(self, player: Player) -> list[Trophy]:
        """The newest first."""
        rows = self._database.query(
            """SELECT awards.game, kind, count, best, ended FROM awards JOIN results ON result = number
               WHERE player = ? ORDER BY number DESC""",
            player_key(player),
        )
        return [
            Trophy(game, kind, count, bool(best), time_of(date)) for game, kind, count, best, date in rows
        ]

    def counts(self) -> dict[str, int]:
        """How many awards each has, by `player_key`."""
        return dict(self._database.query("SELECT player, count(*) FROM awards GROUP BY player"))

    def reach(self, game: str, name: str) -> None:
        """The first date is kept."""
        self._database.execute(
            "INSERT OR IGNORE INTO milestones VALUES (?, ?, ?)", game, name, now().isoformat()
        )

    def milestones(self, game: str) -> dict[str, datetime]:
        rows = self._database.query("SELECT name, reached FROM milestones WHERE game = ?", game)
        return {name: time_of(reached) for name, reached in rows}

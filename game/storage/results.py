"""Finished games, a row each. The records are queries over them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from game.engine.characters import CHARACTERS, character_of, computer
from game.engine.setup import COMPUTER_PREFIX, GUEST, Player
from game.storage.database import Database
from game.storage.people import People, resolved
from game.storage.stored import now, time_of

BEST_SCORES = 10


class Tally(NamedTuple):
    won: int = 0
    played: int = 0


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    mode: str
    seats: Sequence[tuple[Player, Tally]]
    score: tuple[int, int] | None = None
    league: str = ""
    ended: datetime = field(default_factory=now)


class BestScore(NamedTuple):
    id: str
    score: tuple[int, int]
    players: list[Player]
    ended: datetime


class Results:
    def __init__(self, database: Database, people: People) -> None:
        self._database, self._people = database, people

    def add(self, result: Result) -> None:
        """It does nothing if a result has that id already."""
        self._database.change(lambda db: insert_result(db, result))

    def tallies(self) -> dict[Player, dict[str, Tally]]:
        """By person or computer, and then by game. Whoever has not played is left out."""
        players, tallies = self._players(), defaultdict[Player, dict[str, Tally]](dict)
        for player, game, won, played in self._database.query(
            "SELECT player, game, sum(won), sum(played) FROM seats GROUP BY player, game HAVING sum(played)"
        ):
            if player in players:
                tallies[players[player]][game] = Tally(won, played)
        return dict(tallies)

    def leagues(self) -> list[tuple[str, str]]:
        """Each game and league that has had a score."""
        return self._database.query("SELECT DISTINCT game, league FROM results WHERE rings ORDER BY 1, 2")

    def best(self, game: str, league: str) -> list[BestScore]:
        """The best first. Of two equal scores, the earlier keeps its place."""
        rows = self._database.query(
            """SELECT number, id, rings, moved, ended FROM results
               WHERE rings NOTNULL AND game = ? AND league = ?
               ORDER BY rings DESC, moved DESC, number LIMIT ?""",
            game,
            league,
            BEST_SCORES,
        )
        if not rows:
            return []
        seats = self._database.query(
            f"""SELECT result, player FROM players CROSS JOIN seats ON player = id
                WHERE game = ? AND result IN ({", ".join("?" * len(rows))}) ORDER BY seat""",
            game,
            *(number for number, *_ in rows),
        )
        players = self._players()
        return [
            BestScore(
                result_id,
                (rings, moved),
                [players[key] for result, key in seats if result == number and key in players],
                time_of(ended),
            )
            for number, result_id, rings, moved, ended in rows
        ]

    def top_score(self, game: str, league: str) -> tuple[int, int] | None:
        rows = self._database.query(
            """SELECT rings, moved FROM results WHERE rings NOTNULL AND game = ? AND league = ?
               ORDER BY rings DESC, moved DESC LIMIT 1""",
            game,
            league,
        )
        return next(iter(rows), None)

    def forget_score(self, result_id: str) -> None:
        self._database.execute("UPDATE results SET rings = NULL, moved = NULL WHERE id = ?", result_id)

    def forget_player(self, player: Player) -> None:
        """Their wins, games, awards and ratings for games, and any score that was theirs alone."""
        with self._database.transaction():
            self._database.execute(
                """UPDATE results SET rings = NULL, moved = NULL
                   WHERE number IN (SELECT result FROM seats WHERE player = ?1)
                   AND number NOT IN (SELECT result FROM seats WHERE player != ?1)""",
                player_key(player),
            )
            for table in ("seats", "awards"):
                self._database.execute(f"DELETE FROM {table} WHERE player = ?", player_key(player))
            self._database.execute("DELETE FROM rated WHERE pool = 'games' AND person = ?", player.id)

    def clear(self) -> None:
        with self._database.transaction():
            for table in ("awards", "milestones", "seats", "results"):
                self._database.execute(f"DELETE FROM {table}")
            self._database.execute("DELETE FROM rated WHERE pool = 'games'")

    def _players(self) -> dict[str, Player]:
        return {player_key(each): each for each in (*map(computer, CHARACTERS), *self._people.all())}


def player_key(player: Player) -> str:
    """Their id in `players`."""
    return COMPUTER_PREFIX + character_of(player) if player.level else player.id


def insert_result(db: Connection, result: Result) -> None:
    about = (result.id, result.game, result.mode, result.ended.isoformat(), result.league)
    added = db.execute(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (*about, *(result.score or (None, None))),
    )
    if not added.rowcount:
        return
    for seat, (player, tally) in enumerate(result.seats):
        if player.level:
            db.execute("INSERT INTO players (id) VALUES (?) ON CONFLICT DO NOTHING", (player_key(player),))
        key = player_key(player) if player.level else resolved(db, player, result.id)
        # Someone who was deleted during the game is not found, and gets no row.
        db.execute(
            "INSERT INTO seats SELECT id, ?, ?, ?, ?, ? FROM players WHERE id = ? AND id != ?",
            (result.game, added.lastrowid, seat, tally.played, tally.won, key, GUEST),
        )

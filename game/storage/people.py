"""The family. Each person has a random id, which their games and results point at."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from game.engine.people import usable_name
from game.engine.setup import HandMode, Player, name_key
from game.storage.database import Database
from game.storage.stored import new_id

_COLUMNS = "name, hand, face, accent, spoken, id"


def alias_of(player: Player, game_id: str) -> str:
    """The key in `aliases`. A player with no id is known by name, within one game."""
    return player.id or f"{game_id} {name_key(player.name)}"


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Player]:
        """In the order in which they were made."""
        return self._select("ORDER BY rowid")

    def named(self, name: str) -> Player | None:
        return next(iter(self._select("AND name_key = ?", name_key(name))), None)

    def find(self, player: Player, game_id: str = "") -> Player | None:
        """None for a guest, a computer, or a person who has been deleted."""
        return next(iter(self._select("AND id = ?", self._id_of(player, game_id))), None)

    def current(self, players: Sequence[Player], game_id: str = "") -> tuple[Player, ...]:
        """A stored game's players, with their present names and looks, but the hands that they had."""
        people = [self.find(player, game_id) for player in players]
        table = [
            replace(person, hand=player.hand) if person else replace(player, id=self._id_of(player, game_id))
            for player, person in zip(players, people, strict=True)
        ]
        # A guest makes way for a person who has since taken their name.
        for seat, player in enumerate(table):
            if player.is_person and not people[seat]:
                table[seat] = replace(player, name=usable_name(player.name, table[:seat] + table[seat + 1 :]))
        return tuple(table)

    def add(self, person: Player) -> Player:
        person = replace(person, id=new_id())
        self._database.change(lambda db: insert_person(db, person))
        return self.find(person) or person

    def update(self, person: Player) -> Player:
        """It does nothing if they have been deleted meanwhile."""
        sql = f"UPDATE players SET (name_key, {_COLUMNS}) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
        self._database.change(lambda db: db.execute(sql, (*_row(db, person), person.id)))
        return self.find(person) or person

    def delete(self, person: Player) -> None:
        """With their progress, and their seats in the results."""
        self._database.execute("DELETE FROM players WHERE id = ?", person.id)

    def _id_of(self, player: Player, game_id: str) -> str:
        rows = self._database.query("SELECT person FROM aliases WHERE alias = ?", alias_of(player, game_id))
        return rows[0][0] if rows else player.id

    def _select(self, clause: str, *values: object) -> list[Player]:
        rows = self._database.query(
            f"SELECT {_COLUMNS} FROM players WHERE name_key NOTNULL {clause}", *values
        )
        return [
            Player(name, None, HandMode(hand), face, accent, bool(spoken), person_id)
            for name, hand, face, accent, spoken, person_id in rows
        ]


def insert_person(db: Connection, person: Player) -> None:
    sql = (
        f"INSERT INTO players (name_key, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING"
    )
    db.execute(sql, _row(db, person))


def _row(db: Connection, person: Player) -> tuple[object, ...]:
    """The name is numbered if another running copy has just given it to someone else."""
    others = db.execute("SELECT name FROM players WHERE id != ?", (person.id,))
    name = usable_name(person.name, (Player(name) for (name,) in others))
    return name_key(name), name, person.hand, person.face, person.accent, person.spoken, person.id

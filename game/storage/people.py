"""The family. Each person has a random id, which their games and results point at."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from game.engine.people import usable_name
from game.engine.setup import HandMode, Player, name_key
from game.storage.database import Database
from game.storage.stored import new_id

_CHOICES = ("hand", "face", "accent", "spoken")
_COLUMNS = ", ".join(["name", *_CHOICES, "id"])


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
        person, unchecked = replace(person, id=new_id()), not self._database.is_readable

        def change(db: Connection) -> None:
            # Someone who is made while the list cannot be read is most likely on it already.
            same = "INSERT OR IGNORE INTO aliases SELECT ?, id FROM players WHERE name_key = ?"
            if not (unchecked and db.execute(same, (person.id, name_key(person.name))).rowcount):
                insert_person(db, person)

        self._database.change(change)
        return self.find(person) or person

    def update(self, before: Player, after: Player) -> Player:
        """Only what differs is written, so that whatever another running copy has changed is kept."""

        def change(db: Connection) -> None:
            person = resolved(db, after)
            values = {
                name: getattr(after, name)
                for name in _CHOICES
                if getattr(after, name) != getattr(before, name)
            }
            if after.name != before.name:
                name = _free_name(db, replace(after, id=person))
                values |= {"name": name, "name_key": name_key(name)}
            for column, value in values.items():
                db.execute(f"UPDATE players SET {column} = ? WHERE id = ?", (value, person))

        self._database.change(change)
        return self.find(after) or after

    def delete(self, person: Player) -> None:
        """With their progress, and their seats in the results."""
        self._database.execute("DELETE FROM players WHERE id = ?", person.id)

    def _id_of(self, player: Player, game_id: str) -> str:
        return self._database.read(lambda db: resolved(db, player, game_id))

    def _select(self, clause: str, *values: object) -> list[Player]:
        rows = self._database.query(
            f"SELECT {_COLUMNS} FROM players WHERE name_key NOTNULL {clause}", *values
        )
        return [
            Player(name, None, HandMode(hand), face, accent, bool(spoken), person_id)
            for name, hand, face, accent, spoken, person_id in rows
        ]


def resolved(db: Connection, player: Player, game_id: str = "") -> str:
    """Their id in `players`. A change may have been queued before the aliases could be read."""
    row = db.execute("SELECT person FROM aliases WHERE alias = ?", (alias_of(player, game_id),)).fetchone()
    return str(row[0]) if row else player.id


def insert_person(db: Connection, person: Player) -> None:
    name = _free_name(db, person)
    db.execute(
        f"INSERT INTO players (name_key, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (name_key(name), name, *(getattr(person, column) for column in _CHOICES), person.id),
    )


def _free_name(db: Connection, person: Player) -> str:
    """It is numbered if another running copy has just given it to someone else."""
    others = db.execute("SELECT name FROM players WHERE id != ?", (person.id,))
    return usable_name(person.name, (Player(name) for (name,) in others))

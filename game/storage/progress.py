"""What each person has done alone: puzzles, and the rungs of each ladder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any

from game.engine.puzzle import MOST_STARS
from game.engine.setup import Player
from game.storage.database import Database
from game.storage.people import resolved


@dataclass(frozen=True)
class Progress:
    """The schema's files explain each field."""

    # By puzzle.
    stars: dict[str, int] = field(default_factory=dict)
    worth: dict[str, int] = field(default_factory=dict)
    skipped: frozenset[str] = frozenset()
    # By game.
    time_zones: dict[str, int] = field(default_factory=dict)
    # Each is a game and a character.
    rungs: frozenset[tuple[str, str]] = frozenset()
    # By puzzle.
    late: frozenset[str] = frozenset()


class ProgressTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, person: Player) -> Progress:
        return _read(self._database.query, person)

    def add(self, person: Player, gained: Progress) -> None:
        self._database.change(lambda db: merge_progress(db, resolved(db, person), gained))

    def move(self, giver: Player, taker: Player) -> None:
        """Whatever the taker has already is kept, if it is better."""

        def change(db: Connection) -> None:
            if merge_progress(
                db, resolved(db, taker), _read(lambda sql, key: db.execute(sql, (key,)).fetchall(), giver)
            ):
                for table in ("rated", "missed"):
                    db.execute(
                        f"UPDATE OR IGNORE {table} SET person = ? WHERE person = ?",
                        (resolved(db, taker), giver.id),
                    )
                for table in ("puzzles", "time_zones", "rungs", "rated", "missed"):
                    db.execute(f"DELETE FROM {table} WHERE person = ?", (giver.id,))

        self._database.change(change)


def _read(query: Callable[[str, str], list[Any]], person: Player) -> Progress:
    def puzzles(column: str, condition: str) -> dict[str, int]:
        return dict(
            query(f"SELECT puzzle, {column} FROM puzzles WHERE person = ? AND {condition}", person.id)
        )

    return Progress(
        puzzles("stars", "stars"),
        puzzles("worth", f"worth < {MOST_STARS}"),
        frozenset(puzzles("skipped", "skipped")),
        dict(query("SELECT game, minutes FROM time_zones WHERE person = ?", person.id)),
        frozenset(query("SELECT game, character FROM rungs WHERE person = ?", person.id)),
        frozenset(puzzles("late", "late")),
    )


def merge_progress(db: Connection, person: str, gained: Progress) -> bool:
    """Stars only rise, and a puzzle's worth only falls. One that was ever solved on its day is not late.

    False if that person has been deleted.
    """
    if not db.execute("SELECT 1 FROM players WHERE id = ?", (person,)).fetchone():
        return False
    db.executemany(
        """INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
           SET stars = max(stars, excluded.stars), worth = min(worth, excluded.worth),
               skipped = max(skipped, excluded.skipped),
               late = CASE WHEN NOT stars THEN excluded.late WHEN NOT excluded.stars THEN late
                           ELSE min(late, excluded.late) END""",
        (
            (
                person,
                key,
                gained.stars.get(key, 0),
                gained.worth.get(key, MOST_STARS),
                key in gained.skipped,
                key in gained.late,
            )
            for key in {*gained.stars, *gained.worth, *gained.skipped}
        ),
    )
    db.executemany(
        "REPLACE INTO time_zones VALUES (?, ?, ?)", ((person, *z) for z in gained.time_zones.items())
    )
    db.executemany("REPLACE INTO rungs VALUES (?, ?, ?)", ((person, *rung) for rung in gained.rungs))
    return True

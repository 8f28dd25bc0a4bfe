"""The records that outlive games: wins for each name, and the tallest cooperative towers."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from game.engine.setup import name_key, tidy_name
from game.games import GAMES
from game.storage import stored
from game.storage.saved_game import SavedGame
from game.storage.stored import Fields, take, take_list

KIND = "records"
TOWERS_KEPT = 10
IDS_KEPT = 200


@dataclass(frozen=True)
class TallTower:
    rings: int
    moved: int
    names: tuple[str, ...]
    when: datetime


@dataclass
class Records:
    # By game, then by name, most wins first.
    wins: dict[str, dict[str, int]] = field(default_factory=lambda: {game: {} for game in GAMES})
    # Tallest first.
    towers: list[TallTower] = field(default_factory=list)
    # The latest games counted. One that a crash cut off as it ended is resumed, and ends again.
    counted: list[str] = field(default_factory=list)

    def count(self, saved: SavedGame, when: datetime) -> None:
        setup, ending = saved.match.setup, saved.match.ending
        if not ending or saved.practice or saved.id in self.counted:
            return
        self.counted = [*self.counted, saved.id][-IDS_KEPT:]
        if ending.winner is not None:
            self._add_win(setup.game, setup.players[ending.winner].name)
        if saved.score:
            self.towers.append(TallTower(*saved.score, tuple(player.name for player in setup.players), when))
            self.towers.sort(key=lambda tower: (-tower.rings, -tower.moved))
            del self.towers[TOWERS_KEPT:]

    def encode(self) -> bytes:
        towers = [{**vars(tower), "when": tower.when.isoformat()} for tower in self.towers]
        return stored.encode(KIND, {"wins": self.wins, "towers": towers, "counted": self.counted})

    @staticmethod
    def decode(data: bytes) -> "Records":
        fields = stored.decode(KIND, data)
        wins = take(fields, "wins", dict)
        return Records(
            {game: {} for game in GAMES} | {game: _counts(take(wins, game, dict)) for game in wins},
            [_tower(tower) for tower in take_list(fields, "towers", dict)],
            take_list(fields, "counted", str),
        )

    def _add_win(self, game: str, name: str) -> None:
        wins = self.wins[game]
        name = next((known for known in wins if name_key(known) == name_key(name)), name)
        wins[name] = wins.get(name, 0) + 1
        self.wins[game] = dict(sorted(wins.items(), key=lambda pair: -pair[1]))


def read_records(path: Path) -> Records:
    return Records.decode(path.read_bytes())


def _counts(fields: Fields) -> dict[str, int]:
    return {tidy_name(name): stored.checked(count, int, "a count of wins") for name, count in fields.items()}


def _tower(fields: Fields) -> TallTower:
    names = tuple(map(tidy_name, take_list(fields, "names", str)))
    return TallTower(
        take(fields, "rings", int), take(fields, "moved", int), names, stored.take_time(fields, "when")
    )

"""The records that outlive games: wins for each name, and teams' best scores."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from game.engine.setup import name_key, tidy_name
from game.games import game_names
from game.storage import stored
from game.storage.saved_game import SavedGame

KIND = "records"
TOWERS_KEPT = 10
IDS_KEPT = 200


@dataclass(frozen=True)
class TeamScore:
    rings: int
    moved: int
    names: tuple[str, ...]
    when: datetime
    league: str = ""


@dataclass
class Records:
    # By game, then by name, most wins first.
    wins: dict[str, dict[str, int]] = field(default_factory=lambda: {game: {} for game in game_names()})
    # Tallest first.
    towers: list[TeamScore] = field(default_factory=list)
    # The latest games counted. One that a crash cut off as it ended is resumed, and ends again.
    counted: list[str] = field(default_factory=list)

    def count(self, saved: SavedGame, when: datetime) -> None:
        setup, ending = saved.match.setup, saved.match.ending
        if not ending or saved.practice or setup.scenario or saved.id in self.counted:
            return
        self.counted = [*self.counted, saved.id][-IDS_KEPT:]
        if ending.winner is not None:
            self._add_win(setup.game, setup.players[ending.winner].name)
        if saved.score:
            names, league = tuple(player.name for player in setup.players), saved.game.league(setup)
            self.towers.append(TeamScore(*saved.score, names, when, league))
            self.towers.sort(key=lambda tower: (-tower.rings, -tower.moved))
            for beaten in self.scores(league)[TOWERS_KEPT:]:
                self.towers.remove(beaten)

    def scores(self, league: str) -> list[TeamScore]:
        return [tower for tower in self.towers if tower.league == league]

    def to_beat(self, saved: SavedGame) -> tuple[int, int] | None:
        """None unless that game is a team's, and another has set a score."""
        setup = saved.match.setup
        scores = self.scores(saved.game.league(setup)) if saved.score and not setup.scenario else []
        return (scores[0].rings, scores[0].moved) if scores else None

    def encode(self) -> bytes:
        towers = [{**vars(tower), "when": tower.when.isoformat()} for tower in self.towers]
        return stored.encode(KIND, {"wins": self.wins, "towers": towers, "counted": self.counted})

    @staticmethod
    def decode(data: bytes) -> "Records":
        read = stored.shaped(stored.decode(KIND, data), _Stored)
        wins = {
            game: {tidy_name(name): n for name, n in counts.items()} for game, counts in read.wins.items()
        }
        towers = [
            TeamScore(
                each.rings,
                each.moved,
                tuple(map(tidy_name, each.names)),
                stored.time_of(each.when),
                each.league,
            )
            for each in read.towers
        ]
        return Records(Records().wins | wins, towers, read.counted)

    def _add_win(self, game: str, name: str) -> None:
        wins = self.wins[game]
        name = next((known for known in wins if name_key(known) == name_key(name)), name)
        wins[name] = wins.get(name, 0) + 1
        self.wins[game] = dict(sorted(wins.items(), key=lambda pair: -pair[1]))


def read_records(path: Path) -> Records:
    return Records.decode(path.read_bytes())


@dataclass
class _StoredScore:
    rings: int
    moved: int
    names: list[str]
    when: Any = None
    league: str = ""


@dataclass
class _Stored:
    wins: dict[str, dict[str, int]]
    towers: list[_StoredScore]
    counted: list[str]

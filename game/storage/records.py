"""The records that outlive games: games and wins for each name, and the best scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from game.engine.characters import USUAL, character_of, rung_of
from game.engine.evening import EVENING
from game.engine.setup import COMPUTER_PREFIX, GUEST, Player, name_key, tidy_name
from game.games import game_names
from game.storage import stored
from game.storage.progress import Progress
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
    # By game or EVENING, then by name, most wins first.
    wins: dict[str, dict[str, int]] = field(default_factory=lambda: {game: {} for game in game_names()})
    # Tallest first.
    towers: list[TeamScore] = field(default_factory=list)
    # The latest games counted. One that a crash cut off as it ended is resumed, and ends again.
    counted: list[str] = field(default_factory=list)
    # As `wins`. The first release did not count these.
    played: dict[str, dict[str, int]] = field(default_factory=dict)
    # By a person's id. Guests share one.
    progress: dict[str, Progress] = field(default_factory=dict)

    def progress_of(self, person: Player) -> Progress:
        return self.progress.setdefault(person.id or GUEST, Progress())

    def forget_progress(self, person: Player) -> None:
        self.progress.pop(person.id, None)

    def count(self, saved: SavedGame, when: datetime) -> None:
        setup, ending = saved.match.setup, saved.match.ending
        if not ending or saved.practice or setup.scenario or saved.id in self.counted:
            return
        self.counted = [*self.counted, saved.id][-IDS_KEPT:]
        self._count(
            setup.game, setup.players, [] if ending.winner is None else [setup.players[ending.winner]]
        )
        if saved.ladder and ending.winner in setup.people:
            rungs = max((rung_of(player) + 1 for player in setup.players if player.level), default=0)
            self.progress_of(setup.players[ending.winner]).climb(setup.game, rungs)
        if (evening := saved.evening_after) and evening.over:
            self._count(EVENING, evening.players, evening.winners)
        if score := saved.game.best_score(saved.match):
            names = tuple(record_name(player) for player in setup.players if player.id != GUEST)
            self.towers.append(TeamScore(*score, names, when, league := saved.game.league(setup)))
            self.towers.sort(key=lambda tower: (-tower.rings, -tower.moved))
            for beaten in self.scores(league)[TOWERS_KEPT:]:
                self.towers.remove(beaten)

    def tally(self, game: str, name: str) -> tuple[int, int]:
        """Games won, and played."""
        wins, played = (_total(table.get(game, {}), name) for table in (self.wins, self.played))
        return wins, max(wins, played)

    @property
    def names(self) -> list[str]:
        """Everyone who played, once each, with the most wins first."""
        counted = (name for table in (self.wins, self.played) for counts in table.values() for name in counts)
        everyone = [*counted, *(name for tower in self.towers for name in tower.names)]
        once = {name_key(name): name for name in reversed(everyone) if name}.values()
        return sorted(once, key=lambda name: (-sum(self.tally(game, name)[0] for game in self.wins), name))

    def rename(self, name: str, new_name: str | None) -> None:
        """None takes the name out, and any tower that was theirs alone."""
        for table in (self.wins, self.played):
            for game, counts in table.items():
                count = sum(counts.pop(known) for known in list(counts) if _same(known, name))
                if count and new_name:
                    _set(table, game, new_name, count + _total(counts, new_name))
        towers = []
        for tower in self.towers:
            names = tuple(filter(None, (new_name if _same(each, name) else each for each in tower.names)))
            towers += [replace(tower, names=names)] if names or not tower.names else []
        self.towers = towers

    def count_played(self, games: Sequence[tuple[str, Sequence[Player]]]) -> None:
        """From stored games and their players, for the first release, which counted only wins."""
        names = Counter(
            (game, name)
            for game, players in games
            for name in {record_name(each) for each in players if each.id != GUEST}
        )
        for (game, name), count in names.items():
            _set(self.played, game, name, max(count, self.tally(game, name)[1]))

    def forget_tower(self, tower: TeamScore) -> None:
        self.towers = [each for each in self.towers if each != tower]

    def clear(self) -> None:
        self.wins, self.played, self.towers = Records().wins, {}, []

    def scores(self, league: str) -> list[TeamScore]:
        return [tower for tower in self.towers if tower.league == league]

    def to_beat(self, saved: SavedGame) -> tuple[int, int] | None:
        """None unless that game is a team's, and another has set a score."""
        setup = saved.match.setup
        scores = self.scores(saved.game.league(setup)) if saved.score and not setup.scenario else []
        return (scores[0].rings, scores[0].moved) if scores else None

    def encode(self) -> bytes:
        towers = [{**vars(tower), "when": tower.when.isoformat()} for tower in self.towers]
        progress = {person: asdict(each) for person, each in self.progress.items()}
        return stored.encode(KIND, {**vars(self), "towers": towers, "progress": progress})

    @staticmethod
    def decode(data: bytes) -> "Records":
        read = stored.shaped(stored.decode(KIND, data), _Stored)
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
        return Records(
            Records().wins | _tidy(read.wins), towers, read.counted, _tidy(read.played), read.progress
        )

    def _count(self, game: str, players: Sequence[Player], winners: Sequence[Player]) -> None:
        # Twin computers share a name, and have played one game between them.
        for name in dict.fromkeys(record_name(player) for player in players if player.id != GUEST):
            wins, played = self.tally(game, name)
            _set(self.played, game, name, played + 1)
            if name in (record_name(winner) for winner in winners if winner.id != GUEST):
                _set(self.wins, game, name, wins + 1)


def record_name(player: Player) -> str:
    """A level's usual character keeps the level's name."""
    usual = player.level is None or character_of(player) == USUAL[player.level]
    return player.name if usual else COMPUTER_PREFIX + character_of(player)


def _same(name: str, other: str) -> bool:
    return name_key(name) == name_key(other)


def _total(counts: dict[str, int], name: str) -> int:
    return sum(count for known, count in counts.items() if _same(known, name))


def _set(table: dict[str, dict[str, int]], game: str, name: str, count: int) -> None:
    counts = table.get(game, {})
    counts[next((known for known in counts if _same(known, name)), name)] = count
    table[game] = dict(sorted(counts.items(), key=lambda pair: -pair[1]))


def _tidy(table: dict[str, dict[str, int]]) -> dict[str, dict[str, int]]:
    return {game: {tidy_name(name): n for name, n in counts.items()} for game, counts in table.items()}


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
    played: dict[str, dict[str, int]] = field(default_factory=dict)
    progress: dict[str, Progress] = field(default_factory=dict)

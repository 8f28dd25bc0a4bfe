"""Fills a new database from the JSON files in which releases up to 1.1 kept people and records.

It only reads those files. The database appears in one rename, so a killed migration simply runs again.
"""

import hashlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated, Any

from msgspec import Meta

from game.engine.characters import USUAL, computer
from game.engine.people import made_up_names, with_free_looks
from game.engine.setup import COMPUTER_PREFIX, GUEST, HandMode, Player, is_reserved, name_key, tidy_name
from game.games import game_named
from game.storage import stored
from game.storage.archive import Archive
from game.storage.folder import Folder
from game.storage.people import alias_of, insert_person
from game.storage.preferences import Preferences
from game.storage.progress import Progress, merge_progress
from game.storage.results import Result, Tally, insert_result
from game.storage.safe_file import Content, SafeFile
from game.storage.summary import Summary, read_summary

MODE = "migrated"
# As those releases had them. Their files count rungs of this ladder.
LADDER = ("zigzag", "pip", "boulon", "radar", "domino", "nova")
SLOTS = ("tower", "swivel", "evening")
COMPUTERS = {COMPUTER_PREFIX + name: computer(name) for name in LADDER} | {
    COMPUTER_PREFIX + level: computer(name) for level, name in USUAL.items()
}

# A game's id, which game it is, and its players.
LineUp = tuple[str, str, tuple[Player, ...]]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Stars = Annotated[int, Meta(ge=0, le=3)]


@dataclass
class _Tower:
    rings: Count
    moved: Count
    names: list[str]
    when: Any = None
    league: str = ""


@dataclass
class _Progress:
    stars: dict[str, Stars] = field(default_factory=dict)
    rungs: dict[str, Count] = field(default_factory=dict)
    limits: dict[str, Stars] = field(default_factory=dict)
    zones: dict[str, Annotated[int, Meta(gt=-1440, lt=1440)]] = field(default_factory=dict)
    skipped: frozenset[str] = frozenset()


@dataclass
class _Records:
    # By game, and then by name.
    wins: dict[str, dict[str, Count]]
    towers: list[_Tower]
    counted: list[str]
    # The first release did not count these.
    played: dict[str, dict[str, Count]] | None = None
    # By a person's old id.
    progress: dict[str, _Progress] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        lists = (*self.wins.values(), *(self.played or {}).values(), *(tower.names for tower in self.towers))
        return [name for names in lists for name in map(tidy_name, names) if name and not is_reserved(name)]


def migrate(folder: Folder, db: Connection) -> None:
    """Raises OSError if the records or the preferences cannot be read, so that nobody is left behind."""
    records = _read(folder.file("records.json"), _read_records) or _Records({}, [], [])
    preferences, listed = _read(folder.file("preferences.json"), _read_preferences) or (Preferences(), ())
    archive = Archive(folder)
    files = [*(folder.file(f"{slot}.json") for slot in SLOTS), *map(archive.file, archive.names())]
    # One unreadable replay must not hide the whole family.
    games = [game for file in files if (game := folder.read(file, read_summary))]
    # The latest first. A set-up has no id.
    line_ups = [("", game, last.setup.players) for game, last in preferences.last_setups.items()]
    line_ups += [(game.id, game.game, game.players) for game in games]

    # The second release made people of the names that it found. If it never ran, the games are all there is.
    to_recount = [] if listed or (records.played is not None and not records.names) else games
    family = _Family(listed, "".join(records.counted))
    for name in _names(records, preferences, to_recount):
        if not family.named(name):
            family.add(Player(name, hand=_hand_of(name, line_ups)))

    for old_id in sorted(records.progress.keys() - {GUEST, *family.new_ids}):
        # The list of people was lost, and all that is left of this one is an id, made from their name.
        name = tidy_name(old_id.rstrip("+")).title()
        if name and not family.named(name):
            family.add(Player(name))
        family.new_ids[old_id] = (family.named(name) or Player(name, id=GUEST)).id

    for person in family.people:
        insert_person(db, person)
    aliases = family.new_ids | {
        alias_of(player, game_id): found.id
        for game_id, _, players in line_ups
        for player in players
        if player.is_person and not player.id and (found := family.first_named(player.name))
    }
    db.executemany("INSERT INTO aliases VALUES (?, ?)", aliases.items())
    for result in _results(records, family, games, to_recount):
        insert_result(db, result)
    for old_id, progress in records.progress.items():
        merge_progress(db, family.new_ids.get(old_id, old_id), _progress(progress))


class _Family:
    def __init__(self, listed: tuple[Player, ...], salt: str) -> None:
        self.people: list[Player] = []
        # By old id, which was made from the first name that a person had.
        self.new_ids: dict[str, str] = {}
        self._salt = salt
        for person in listed:
            self.add(person)

    def add(self, person: Player) -> None:
        # Hashed with the random ids of this folder's games, so that two copies which migrate it agree.
        text = f"{self._salt} {len(self.people)} {person.name}"
        new_id = hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
        self.new_ids.setdefault(person.id or name_key(person.name), new_id)
        self.new_ids.pop(GUEST, None)
        self.people.append(
            replace(person if person.face else with_free_looks(person, self.people), id=new_id)
        )

    def named(self, name: str) -> Player | None:
        return next((each for each in self.people if name_key(each.name) == name_key(name)), None)

    def first_named(self, name: str) -> Player | None:
        """Who had that name when games were stored without ids, though they may have another now."""
        new_id = self.new_ids.get(name_key(name))
        return next((each for each in self.people if each.id == new_id), None) or self.named(name)

    def in_records(self, name: str) -> Player:
        return COMPUTERS.get(name) or self.named(tidy_name(name)) or Player(name, id=GUEST)


def _names(records: _Records, preferences: Preferences, games: list[Summary]) -> list[str]:
    """Everyone who is known by name alone. A made-up name, such as "Player 1", counts only if it has won."""
    seated = [player for last in preferences.last_setups.values() for player in last.setup.players]
    played = [player for game in games if not game.practice for player in game.players]
    in_set_ups, in_games = (
        [p.name for p in players if p.is_person and not p.id] for players in (seated, played)
    )
    winners = {tidy_name(name) for table in records.wins.values() for name, wins in table.items() if wins}
    guests = made_up_names().keys() - winners
    return [name for name in dict.fromkeys([*in_set_ups, *records.names, *in_games]) if name not in guests]


def _hand_of(name: str, line_ups: list[LineUp]) -> HandMode:
    """The latest that they chose. In a game with no choice of hand, it is only that release's default."""
    by_choice = sorted(line_ups, key=lambda line_up: not game_named(line_up[1]).has_hands)
    players = (player for _, _, players in by_choice for player in players if not player.id)
    return next((player.hand for player in players if name_key(player.name) == name_key(name)), HandMode.FREE)


def _results(
    records: _Records, family: _Family, games: list[Summary], recount: list[Summary]
) -> list[Result]:
    """A row for each game's totals, one for each tallest tower, and an empty one for each game counted."""

    def totals(table: dict[str, int]) -> Counter[Player]:
        return sum((Counter({family.in_records(name): n}) for name, n in table.items()), Counter())

    results, played = [], records.played or {}
    for name in dict.fromkeys([*records.wins, *played, *(game.game for game in recount)]):
        won = totals(records.wins.get(name, {}))
        stored_games = Counter(
            player
            for game in recount
            if game.game == name and game.over and not game.practice
            for player in {
                family.in_records(each.name) for each in game.players if not each.id and not each.face
            }
        )
        counts = totals(played.get(name, {})) | won | stored_games
        seats = [(player, Tally(won[player], count)) for player, count in counts.items()]
        results.append(Result(f"totals {name}", name, MODE, seats))
    for number, tower in enumerate(records.towers):
        seats = [(family.in_records(name), Tally()) for name in tower.names]
        score, ended = (tower.rings, tower.moved), stored.time_of(tower.when)
        results.append(Result(f"tower {number}", SLOTS[0], MODE, seats, score, tower.league, ended))
    # A game that was cut off as it ended is in the totals, and must not count again when it is resumed.
    return results + [Result(game.id, game.game, MODE, []) for game in games if game.id in records.counted]


def _progress(old: _Progress) -> Progress:
    # Only a hint ever cost a star, so fewer stars also say what a puzzle can still earn.
    worth = old.limits | {key: min(n, old.limits.get(key, n)) for key, n in old.stars.items() if n}
    rungs = frozenset((game, name) for game, count in old.rungs.items() for name in LADDER[:count])
    return Progress(old.stars, worth, old.skipped, old.zones, rungs)


def _read(file: SafeFile, reader: Callable[[Path], Content]) -> Content | None:
    with suppress(stored.NewerVersion):
        return file.read(reader)
    return None


def _read_records(path: Path) -> _Records:
    return stored.shaped(stored.decode("records", path.read_bytes()), _Records)


def _read_preferences(path: Path) -> tuple[Preferences, tuple[Player, ...]]:
    preferences = Preferences.decode(path.read_bytes())
    players = stored.tidy_players(stored.shaped(preferences.unknown.get("people", []), tuple[Player, ...]))
    return preferences, tuple(player for player in players if player.is_person)

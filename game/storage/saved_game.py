"""A game with all that is kept of it: how far it may be undone, and its file."""

import hashlib
import itertools
import os
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from game.engine.match import Entry, IllegalMove
from game.engine.undo import stops
from game.formats.decoding import MEGABYTE, decoded, read_bytes
from game.formats.errors import RecordError
from game.formats.text import Document, parse_document
from game.games import AnyMatch, new_match
from game.games.swivel import rules as swivel
from game.games.swivel.record import read_swivel, write_swivel
from game.games.tower import rules as tower
from game.storage import stored
from game.storage.log_format import encode_entry, replay
from game.storage.stored import take, take_list, take_optional
from game.storage.summary import KIND, LOG_CLOSES, LOG_OPENS, take_id

MOST_SAVE_BYTES = 128 * MEGABYTE

_OPENERS = (tower.Roll, swivel.Draw)
_TESTS = (tower.Tap, tower.GiveUp)


def new_id() -> str:
    return os.urandom(8).hex()


def revision(data: bytes) -> bytes:
    """Identifies a file's exact content."""
    return hashlib.blake2b(data, digest_size=12).digest()


@dataclass
class SavedGame:
    match: AnyMatch
    free_undo: bool = False
    practice: bool = False
    aids: frozenset[str] = frozenset()
    id: str = field(default_factory=new_id)
    started: datetime = field(default_factory=stored.now)
    # The log length that the last undo went back to. Several people may go no further.
    undo_floor: int = 0
    # The most turns that had been played when any undo was made.
    furthest_turn: int = 0
    # Every file that this game was read from or written to, which a later save may replace.
    revisions: set[bytes] = field(default_factory=set, repr=False, compare=False)
    # By the entry's id(), so that each save encodes only what is new.
    _encoded: dict[int, tuple[Entry[Any], bytes]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @property
    def timeline(self) -> list[Entry[Any]]:
        """The log, then what redo would play."""
        return [*self.match.log, *reversed(self.match.undone)]

    @property
    def score(self) -> tuple[int, int] | None:
        return self.match.state.score if tower.COOPERATIVE in self.match.setup.rules else None

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.match.undone)

    @property
    def undo_makes_practice(self) -> bool:
        """Whether undoing now would take the game out of the records."""
        target = self._undo_target()
        return not self.practice and target is not None and self._too_much_seen_after(target)

    def undo(self) -> None:
        target = self._undo_target()
        if target is None:
            raise IllegalMove("nothing may be undone")
        self.practice = self.practice or self._too_much_seen_after(target)
        self.undo_floor, self.furthest_turn = target, max(self.furthest_turn, self.match.state.turn)
        self.match.seek(target)

    def redo(self) -> None:
        if not self.can_redo:
            raise IllegalMove("nothing has been undone")
        timeline = self.timeline
        later = (length for length in self._stops(timeline) if length > len(self.match.log))
        self.match.seek(next(later, len(timeline)))

    def taken_up(self, length: int) -> "SavedGame":
        """A practice game that goes on from that log length."""
        match = new_match(self.match.setup, self.match.chance.seed)
        for index, entry in enumerate(self.timeline):
            if index < length or isinstance(entry.action, swivel.Deal):
                match.play(entry.action, entry.outcome)
        return SavedGame(match, self.free_undo, practice=True, aids=self.aids)

    def encode(self, when: datetime | None = None) -> bytes:
        """One JSON document: everything but the log on the first line, then an entry a line."""
        known = self._encoded
        self._encoded = {id(e): known.get(id(e)) or (e, encode_entry(e)) for e in self.timeline}
        header = stored.compact(stored.labelled(KIND, self._header(when or stored.now())))
        log = b",\n".join(line for _, line in self._encoded.values())
        return b"".join((header.removesuffix(b"}"), LOG_OPENS, log, LOG_CLOSES))

    @staticmethod
    def decode(data: bytes | str) -> "SavedGame":
        fields = stored.decode(KIND, data)
        match = new_match(stored.take_setup(fields), take(fields, "seed", int))
        entries = take_list(fields, "log", dict)
        played, undone = take(fields, "played", int), take(fields, "undone", int)
        if min(played, undone) < 0 or played + undone != len(entries):
            raise RecordError(f"the log has {len(entries)} actions, not {played} played and {undone} undone")
        replay(match, entries)
        furthest_turn = max(take_optional(fields, "furthest_turn", int) or 0, match.state.turn)
        match.seek(played)
        return SavedGame(
            match,
            free_undo=take(fields, "free_undo", bool),
            practice=take(fields, "practice", bool),
            aids=frozenset(take_list(fields, "aids", str)),
            id=take_id(fields),
            started=stored.take_time(fields, "started"),
            undo_floor=take(fields, "undo_floor", int),
            furthest_turn=furthest_turn,
            revisions={revision(data if isinstance(data, bytes) else data.encode(errors="replace"))},
        )

    def _header(self, when: datetime) -> stored.Fields:
        match = self.match
        return {
            "id": self.id,
            "started": self.started.isoformat(),
            "saved": when.isoformat(),
            **stored.setup_fields(match.setup),
            "seed": match.chance.seed,
            "free_undo": self.free_undo,
            "practice": self.practice,
            "aids": sorted(self.aids),
            "undo_floor": self.undo_floor,
            "furthest_turn": self.furthest_turn,
            "over": match.ending is not None,
            "winner": match.ending.winner if match.ending else None,
            "score": self.score,
            "played": len(match.log),
            "undone": len(match.undone),
        }

    def _stops(self, entries: list[Entry[Any]]) -> list[int]:
        return stops(entries, self.match.setup.people, _OPENERS, kept=_TESTS)

    def _undo_target(self) -> int | None:
        log = self.match.log
        floor = 0 if self.free_undo or len(self.match.setup.people) == 1 else self.undo_floor
        return max((length for length in self._stops(log) if floor <= length < len(log)), default=None)

    def _too_much_seen_after(self, length: int) -> bool:
        """The end, a fall, or a person's test or half-made pull, which undoing would make free."""
        match, people = self.match, self.match.setup.people
        turns_back = max(self.furthest_turn, match.state.turn) - match.states[length].turn
        # Going back more than one of a person's own turns shows the coming draws.
        if match.setup.game == swivel.NAME and turns_back > len(match.setup.players):
            return True
        if match.ending or (isinstance(match.log[-1].action, tower.Grip) and match.current in people):
            return True
        return any(
            isinstance(entry.action, tower.Topple)
            or (isinstance(entry.action, _TESTS) and entry.seat in people)
            for entry in match.log[length:]
        )


def open_file(path: Path) -> SavedGame | Document:
    """A save or a text file, or RecordError."""
    return parse_file(read_bytes(path, MOST_SAVE_BYTES))


def parse_file(data: bytes) -> SavedGame | Document:
    text = decoded(data)
    return SavedGame.decode(text) if text.lstrip().startswith("{") else parse_document(data)


def open_game(path: Path) -> SavedGame:
    """A save or a Swivel record, or RecordError."""
    return as_game(open_file(path))


def as_game(content: SavedGame | Document) -> SavedGame:
    if isinstance(content, SavedGame):
        return content
    if content.game == tower.NAME:
        raise RecordError("a tower position has no moves to replay; 'tower-swivel judge' simulates it")
    return SavedGame(read_swivel(content))


def parse_game(data: bytes) -> SavedGame:
    return as_game(parse_file(data))


def write_game(saved: SavedGame, folder: Path) -> Path:
    """A new numbered file in the folder: a record for Swivel, a save for the tower. May raise OSError."""
    game = saved.match.setup.game
    suffix, data = (
        ("txt", write_swivel(saved.match).encode()) if game == swivel.NAME else ("json", saved.encode())
    )
    folder.mkdir(parents=True, exist_ok=True)
    numbers = itertools.count(1 + sum(1 for _ in folder.glob(f"{game}-*.{suffix}")))
    while True:
        path = folder / f"{game}-{next(numbers):04}.{suffix}"
        try:
            file = path.open("xb")
        except FileExistsError:
            continue
        try:
            with file:
                file.write(data)
        except OSError:
            path.unlink()
            raise
        return path

"""The user's data folder. Disk trouble never raises: it becomes a notice, and play goes on."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
from filelock import FileLock

from game.records.archive import Archive
from game.records.honours import Records
from game.records.preferences import Preferences
from game.records.safe_file import Notice, SafeFile, Trouble, set_aside, stamp
from game.records.saved_game import SavedGame, new_id, write_game
from game.records.stored import NewerVersion, now
from game.records.summary import Summary, read_summary
from game.records.text import RecordError

__all__ = ["Notice", "Records", "Store", "Summary", "Trouble"]

HOME_VARIABLE = "TOWER_SWIVEL_HOME"
LOCK_WAIT_SECONDS = 3
# A deal and a draw, or a roll and a touch: a game that got no further is not worth keeping.
_OPENING_ACTIONS = 2

Content = TypeVar("Content")


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get(HOME_VARIABLE)
        self._in_usual_place = not chosen
        self.folder = Path(chosen or platformdirs.user_data_dir("tower-swivel", appauthor=False)).absolute()
        self._archive = Archive(self.folder / "games")
        self._lock = FileLock(self.folder / "lock")
        self._notices: list[Notice] = []
        self._reported: set[Notice] = set()
        self._unsaved_settings: dict[str, Any] = {}
        # By game id: the time in the file that this copy of the program last read or wrote.
        self._last_seen: dict[str, datetime] = {}

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    @cached_property
    def preferences(self) -> Preferences:
        return self._read("preferences", _read_preferences) or Preferences()

    def save_preferences(self, preferences: Preferences) -> None:
        before, self.preferences = vars(self.preferences), preferences
        self._unsaved_settings |= {
            name: value for name, value in vars(preferences).items() if value != before[name]
        }
        file = self._file("preferences")
        try:
            with self._locked(), suppress(NewerVersion):
                # Only what changed here is written, to keep what another running copy has changed.
                on_disk = file.read(_read_preferences) or preferences
                file.write(replace(on_disk, **self._unsaved_settings).encode())
                self._unsaved_settings.clear()
        except OSError:
            self._notify(Notice(Trouble.NOT_SAVED, self.folder))

    def slot_path(self, game: str) -> Path:
        return self._file(game).path

    def has_unfinished(self, game: str) -> bool:
        return self._read(game, _read_slot_summary) is not None

    def unfinished(self, game: str) -> SavedGame | None:
        return self._read(game, self._read_game)

    def autosave(self, saved: SavedGame) -> Path | None:
        """Where the game is now kept, or None if it could not be."""
        not_saved = Notice(Trouble.NOT_SAVED, self.folder)
        try:
            with self._locked():
                path = self._keep(saved)
        except OSError:
            self._notify(not_saved)
            return None
        self._reported.discard(not_saved)
        return path

    def finished_count(self) -> int:
        return len(self._archive.names())

    def finished(self, page: int = 0, per_page: int = 10) -> list[Summary]:
        """Newest first; pages count from 0."""
        summaries = []
        for name in self._archive.names()[page * per_page : (page + 1) * per_page]:
            path = self._archive.folder / name
            try:
                summaries.append(read_summary(path))
            except NewerVersion:
                self._notify(Notice(Trouble.NEWER, path))
            except RecordError:
                self._notify(Notice(Trouble.DAMAGED, set_aside(path)))
            except OSError:
                continue
        return summaries

    def records(self) -> Records:
        return self._read("records", _read_records) or Records()

    def export(self, saved: SavedGame) -> Path | None:
        """Writes a file to share: a text record for Swivel, a save for the tower."""
        if self._in_usual_place:
            folder = platformdirs.user_documents_path() / "Tower & Swivel"
        else:
            folder = self.folder / "exports"
        try:
            return write_game(saved, folder)
        except OSError:
            self._notices.append(Notice(Trouble.NOT_SAVED, folder))
            return None

    def write_crash_log(self, text: str) -> Path | None:
        path = self.folder / "logs" / f"crash-{stamp()}.txt"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", errors="backslashreplace")
        except OSError:
            return None
        return path

    def _keep(self, saved: SavedGame) -> Path:
        slot = self._file(saved.match.setup.game)
        try:
            held = slot.read(_read_slot_summary)
        except NewerVersion:
            return self._finish(saved) if saved.match.ending else self._archive.add(saved)
        if held and held.id == saved.id and held.when > self._last_seen.get(saved.id, held.when):
            # Another copy resumed this game too and has played on: from here they are two games.
            saved.id = new_id()
        if not saved.match.ending:
            return self._fill(slot, held, saved)
        path = self._finish(saved)
        if held and held.id == saved.id:
            slot.remove()
        return path

    def _fill(self, slot: SafeFile, held: Summary | None, saved: SavedGame) -> Path:
        if held and held.id != saved.id:
            if held.actions > _OPENING_ACTIONS:
                self._archive.shelve(slot, held.id)
            else:
                slot.remove()
        when = now()
        slot.write(saved.encode(when))
        self._last_seen[saved.id] = when
        if not held or held.id != saved.id:
            self._archive.drop_unfinished(saved.id)
        return slot.path

    def _finish(self, saved: SavedGame) -> Path:
        if path := self._archive.find_ended(saved):
            return path
        file = self._file("records")
        with suppress(NewerVersion):
            records = file.read(_read_records) or Records()
            records.count(saved, now())
            file.write(records.encode())
        return self._archive.add(saved)

    def _read_game(self, path: Path) -> SavedGame:
        saved = SavedGame.decode(path.read_bytes())
        self._last_seen[saved.id] = _read_slot_summary(path).when
        return saved

    def _file(self, name: str) -> SafeFile:
        return SafeFile(self.folder / f"{name}.json", self._notify)

    def _read(self, name: str, reader: Callable[[Path], Content]) -> Content | None:
        with ExitStack() as stack, suppress(NewerVersion, OSError):
            # A read-only folder cannot be locked, but can still be read.
            with suppress(OSError):
                stack.enter_context(self._locked())
            return self._file(name).read(reader)
        return None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._lock.acquire(timeout=LOCK_WAIT_SECONDS, poll_interval=0.002):
            yield

    def _notify(self, notice: Notice) -> None:
        if notice not in self._reported:
            self._reported.add(notice)
            self._notices.append(notice)


def _read_slot_summary(path: Path) -> Summary:
    summary = read_summary(path)
    if not path.name.startswith(summary.game):
        raise RecordError("the file holds the other game")
    return summary


def _read_preferences(path: Path) -> Preferences:
    return Preferences.decode(path.read_bytes())


def _read_records(path: Path) -> Records:
    return Records.decode(path.read_bytes())

"""All that the program keeps. Disk trouble never raises: play goes on, and saving is tried again."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import platformdirs

from game import TITLE
from game.storage.archive import Archive
from game.storage.database import Database
from game.storage.folder import LOCK_WAIT_SECONDS, Folder
from game.storage.missed import MissedChances
from game.storage.people import People
from game.storage.preferences import Preferences
from game.storage.progress import ProgressTables
from game.storage.rated import RatedResults
from game.storage.results import Results
from game.storage.safe_file import SafeFile, stamp
from game.storage.save_files import SaveFiles, check_slot, read_save
from game.storage.saved_game import SavedGame
from game.storage.stored import NewerVersion
from game.storage.summary import Summary, read_summary
from game.storage.trophies import Trophies

HOME_VARIABLE = "TOWER_SWIVEL_HOME"
RETRY_SECONDS = 2.0

# Raises RecordError for a game that reads well, but is damaged in a way that only the caller can tell.
Check = Callable[[SavedGame], object]


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get(HOME_VARIABLE)
        self._in_usual_place = not chosen
        self.folder = Path(chosen or platformdirs.user_data_dir("tower-swivel", appauthor=False)).absolute()
        self._folder = Folder(self.folder)
        self.take_notices = self._folder.take_notices
        self._archive = Archive(self._folder)
        self._saves = SaveFiles(self._file, self._archive)
        self.database = Database(self._folder, self._migrate, self.flush)
        self.people, self.progress = People(self.database), ProgressTables(self.database)
        self.results, self.trophies = Results(self.database, self.people), Trophies(self.database)
        self.rated, self.missed = RatedResults(self.database), MissedChances(self.database)
        # What the disk has refused so far. Games are in the order in which they were last played.
        self._unsaved_games: list[SavedGame] = []
        self._preferences_before: Preferences | None = None
        self._failed_at: float | None = None
        self.last_saved: Path | None = None

    def _migrate(self, db: Connection) -> None:
        # Imported here, because only the first launch needs it.
        from game.storage.migration import migrate

        migrate(self._folder, db)

    # Writing

    @property
    def failing(self) -> bool:
        """Something could not be saved, and is waiting to be tried again."""
        return self._failed_at is not None

    def retry(self) -> None:
        """Call it often. Now and then, it tries again what could not be saved."""
        if self._failed_at is not None and time.monotonic() - self._failed_at > RETRY_SECONDS:
            self.flush(lock_wait=0)

    def flush(self, lock_wait: float = LOCK_WAIT_SECONDS) -> None:
        """Writes all that is unsaved. Trouble with one kind of file does not hold up the others."""
        failed = False
        try:
            with self._folder.locked(lock_wait):
                for write in (self.database.flush, self._write_games, self._write_preferences):
                    try:
                        write()
                    except OSError:
                        failed = True
        except OSError:
            failed = True
        self._failed_at = time.monotonic() if failed else None

    # Preferences

    @cached_property
    def preferences(self) -> Preferences:
        file = self._file("preferences")
        # If another program holds the file, its second copy says the same.
        copies = (file, self._folder.file(file.backup))
        return next(
            filter(None, (self._folder.read(each, _read_preferences) for each in copies)), Preferences()
        )

    def save_preferences(self, preferences: Preferences) -> None:
        self._preferences_before = self._preferences_before or self.preferences
        self.preferences = preferences
        self.flush()

    def _write_preferences(self) -> None:
        if self._preferences_before:
            file = self._file("preferences")
            with suppress(NewerVersion):
                on_disk = file.read(_read_preferences) or self.preferences
                file.write(on_disk.with_changes(self._preferences_before, self.preferences).encode())
            self._preferences_before = None

    # Games

    def autosave(self, saved: SavedGame) -> Path | None:
        """Where the game is now stored, or None if that must be tried again."""
        self._unsaved_games = [*(game for game in self._unsaved_games if game is not saved), saved]
        self.flush()
        return None if self._unsaved_games else self.last_saved

    def _write_games(self) -> None:
        # Until its result is stored, a game stays unfinished on disk. So a kill cannot leave it uncounted.
        while self._unsaved_games and not (self._unsaved_games[0].match.ending and self.database.is_behind):
            self.last_saved = self._saves.save(self._unsaved_games[0])
            del self._unsaved_games[0]

    def slot_path(self, slot: str) -> Path:
        return self._file(slot).path

    def has_unfinished(self, slot: str) -> bool:
        unsaved = self._unsaved(slot)
        return unsaved.resumable if unsaved else bool(self.in_slots([slot]))

    def unfinished(self, slot: str, check: Check | None = None) -> SavedGame | None:
        """The game that "Continue" resumes."""
        if unsaved := self._unsaved(slot):
            return unsaved if unsaved.resumable else None
        return self._read_game(self._file(slot), slot, check)

    def in_slots(self, slots: Iterable[str]) -> list[Summary]:
        """The games that "Continue" resumes."""
        found = (self._summary(self._file(slot), partial(_read_slot_summary, slot)) for slot in slots)
        return list(filter(None, found))

    def shelved(self) -> list[Summary]:
        """The unfinished games that others have displaced from their slots, the newest first."""
        return self._summaries(self._archive.unfinished())

    def archive_size(self) -> int:
        return len(self._archive.names())

    def archived(self, page: int = 0, per_page: int = 10) -> list[Summary]:
        """Finished and shelved games, the newest first. Pages count from 0."""
        return self._summaries(self._archive.names()[page * per_page : (page + 1) * per_page])

    def finished(self, game_id: str) -> SavedGame | None:
        """None if it has been deleted, or cannot be read."""
        names = (name for name in self._archive.names() if f"-{game_id}-" in name)
        return next((self.open(game) for game in self._summaries(list(names)) if game.over), None)

    def open(self, summary: Summary, check: Check | None = None) -> SavedGame | None:
        """None comes with a notice."""
        return self._read_game(self._folder.file(summary.path), summary.slot, check)

    def amend(self, summary: Summary, **changes: Any) -> bool:
        """Changes fields of a stored `SavedGame`. False if the disk refuses, or the game has gone."""
        with suppress(OSError), self._folder.locked():
            if (saved := self.open(summary)) and saved.id == summary.id:
                self._folder.file(summary.path).write(replace(saved, **changes).encode(summary.when))
                return True
        return False

    def delete(self, summary: Summary) -> bool:
        """False if the disk refuses, or if another running copy has put a different game there."""
        file = self._folder.file(summary.path)
        with suppress(OSError), self._folder.locked():
            if (found := self._folder.read(file, read_summary)) is None or found.id == summary.id:
                file.remove()
                return True
        return False

    def _unsaved(self, slot: str) -> SavedGame | None:
        return next((saved for saved in self._unsaved_games[::-1] if saved.slot == slot), None)

    def _read_game(self, file: SafeFile, slot: str, check: Check | None) -> SavedGame | None:
        def read(path: Path) -> SavedGame:
            saved = read_save(slot, path)
            if check:
                check(saved)
            return saved

        return self._folder.read(file, read)

    def _summaries(self, names: list[str]) -> list[Summary]:
        with self._folder.locked_if_possible():
            return list(
                filter(None, (self._summary(self._archive.file(name), read_summary) for name in names))
            )

    def _summary(self, file: SafeFile, reader: Callable[[Path], Summary]) -> Summary | None:
        # It may have been read from the second copy.
        summary = self._folder.read(file, reader)
        return summary and replace(summary, path=file.path)

    def _file(self, name: str) -> SafeFile:
        return self._folder.file(f"{name}.json")

    # Other files

    @property
    def exports(self) -> Path:
        """The folder for files to share."""
        return platformdirs.user_documents_path() / TITLE if self._in_usual_place else self.folder / "exports"

    def write_crash_log(self, text: str) -> Path | None:
        path = self.folder / "logs" / f"crash-{stamp()}.txt"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", errors="backslashreplace")
        except OSError:
            return None
        return path


def _read_slot_summary(slot: str, path: Path) -> Summary:
    summary = read_summary(path)
    check_slot(summary.slot, slot)
    return summary


def _read_preferences(path: Path) -> Preferences:
    return Preferences.decode(path.read_bytes())

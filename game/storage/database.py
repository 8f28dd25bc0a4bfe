"""The SQLite file of people, results and progress, and its backup.

Queries read a checked copy in memory, which is loaded again whenever the file changes. A change shows in
that copy at once, and stays queued until the disk takes it. So play goes on when the disk is full.
"""

import math
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from importlib.resources import files
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from game.formats.errors import RecordError
from game.storage.folder import Folder
from game.storage.safe_file import Content, Notice, Trouble, write_atomically
from game.storage.stored import NewerVersion

FILE, VERSION = "family.db", 3
Change = Callable[[Connection], object]

# The errors that say nothing against the file's content.
_UNAVAILABLE = ("BUSY", "LOCKED", "CANTOPEN", "IOERR", "FULL", "READONLY", "PERM", "NOMEM")
_COLUMNS = (
    "SELECT tables.name, info.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS info"
)
_HEADER_BYTES = 100
_RETRY_SECONDS = 2.0


class Database:
    def __init__(self, folder: Folder, populate: Change, save: Callable[[], object]) -> None:
        """`populate` fills a new database. `save` is called after each change, and should `flush`."""
        self._folder, self._file = folder, folder.file(FILE)
        self._populate, self._save = populate, save
        self._queued: list[Change] = []
        self._in_transaction = self._is_newer = self._was_read = False
        self._retry_at = math.inf
        self._copy: Connection | None = None
        self._copy_of: object = None

    @property
    def is_behind(self) -> bool:
        """Changes wait for the disk. A later release's file is never written, so nothing waits for that."""
        return bool(self._queued) and not self._is_newer

    def create(self) -> None:
        """Makes the file, if there is none yet."""
        if self._revision() is None:
            self._current()

    @property
    def is_readable(self) -> bool:
        """If not, queries find nothing but the changes made since, and nobody can be known to be new."""
        self._current()
        return self._was_read

    def open(self) -> None:
        """As the first query does, but it raises OSError or NewerVersion if there is nothing to read."""
        self._load()

    def query(self, sql: str, *values: object) -> list[Any]:
        return self._current().execute(sql, values).fetchall()

    def read(self, reader: Callable[[Connection], Content]) -> Content:
        return reader(self._current())

    def execute(self, sql: str, *values: object) -> None:
        self.change(lambda db: db.execute(sql, values))

    def change(self, change: Change) -> None:
        """It is run on the copy, and again on the file, which another running game may have changed."""
        with self.transaction():
            change(self._current())
            self._queued.append(change)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """The changes made within reach the file together, or not at all."""
        nested, self._in_transaction, before = self._in_transaction, True, len(self._queued)
        try:
            yield
        except BaseException:
            del self._queued[before:]
            self._copy = None
            raise
        finally:
            self._in_transaction = nested
        if not nested:
            self._save()

    def flush(self) -> None:
        """Commits the queued changes. The caller holds the folder's lock. May raise OSError."""
        if not self._queued:
            return
        try:
            # Checked again, with its indexes, or unnoticed damage would be copied into the backup.
            self._repaired("integrity_check")
        except NewerVersion:
            self._is_newer = True
            return
        with _opened(self._file.path, OSError) as db:
            db.executescript(f"BEGIN IMMEDIATE; {_upgrade(_version(db), VERSION)}")
            for change in self._queued:
                change(db)
            # The backup comes first, so that it never lacks anything that was committed.
            write_atomically(self._file.backup, content := db.serialize())
            db.execute("COMMIT")
        self._queued.clear()
        self._was_read = True
        self._adopt(content)

    def _current(self) -> Connection:
        if self._copy is None or self._copy_of != self._revision() or time.monotonic() > self._retry_at:
            self._retry_at = math.inf
            try:
                self._load()
            except (OSError, NewerVersion) as error:
                if isinstance(error, OSError):
                    self._folder.notify(Notice(Trouble.UNREADABLE, Path(error.filename or self._file.path)))
                    self._retry_at = time.monotonic() + _RETRY_SECONDS
                self._copy_of = self._revision()
                if self._copy is None:
                    self._adopt(_blank().serialize())
        assert self._copy
        return self._copy

    def _load(self) -> None:
        with self._folder.locked_if_possible():
            try:
                content = self._with_backup(self._repaired())
            except OSError as error:
                # Another program holds the file, and the backup has the same content.
                try:
                    content = _checked_content(self._file.backup)
                except (OSError, RecordError):
                    raise error from None
            self._adopt(content)
            self._was_read = True

    def _with_backup(self, content: bytes) -> bytes:
        """Makes the backup again if it differs, but only from a file whose indexes are sound too."""
        backup = self._file.backup
        with suppress(OSError, NewerVersion), self._folder.locked(0):
            if not backup.exists() or not backup.read_bytes().endswith(memoryview(content)[_HEADER_BYTES:]):
                # Reading it sets a damaged one aside, with a notice.
                self._folder.file(backup).read(_checked_content)
                write_atomically(backup, content := self._repaired("integrity_check"))
        return content

    def _repaired(self, check: str = "quick_check") -> bytes:
        """The file's content, after restoring the backup or starting anew if need be."""
        existed = self._file.path.exists() or self._file.backup.exists()
        if (content := self._file.read(partial(_checked_content, check=check))) is None:
            if existed:
                self._folder.notify(Notice(Trouble.LOST, self._file.path))
            self._populate(new := _blank())
            content = new.serialize()
            with suppress(OSError), self._folder.locked(0):
                self._file.write(content)
        return content

    def _adopt(self, content: bytes) -> None:
        self._copy, self._copy_of = _connect(":memory:"), self._revision()
        self._copy.deserialize(content)
        self._copy.executescript(_upgrade(_version(self._copy), VERSION))
        for change in self._queued:
            change(self._copy)

    def _revision(self) -> object:
        """It differs after any write: SQLite counts commits in the file's header."""
        with suppress(OSError), self._file.path.open("rb") as file:
            return file.read(_HEADER_BYTES), self._file.path.stat().st_mtime_ns
        return None


def _connect(path: Path | str) -> Connection:
    db = sqlite3.connect(path, timeout=0.02, isolation_level=None)
    db.text_factory = lambda data: data.decode(errors="replace")
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _blank(version: int = VERSION) -> Connection:
    db = _connect(":memory:")
    db.executescript(_upgrade(0, version))
    return db


def _version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _upgrade(old: int, new: int) -> str:
    """The SQL that migrates a database. An older file is read as it is, and migrated with its next change."""
    return "".join(
        files("game.storage").joinpath(f"schema-{version}.sql").read_text(encoding="utf-8")
        + f"PRAGMA user_version = {version};"
        for version in range(old + 1, new + 1)
    )


@contextmanager
def _opened(path: Path, if_damaged: type[Exception]) -> Iterator[Connection]:
    """Turns SQLite's errors into those that SafeFile knows."""
    # SQLite would create a missing file.
    path.open("rb").close()
    try:
        with closing(_connect(path)) as db:
            yield db
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        cause = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
        raise (OSError if cause.startswith(_UNAVAILABLE) else if_damaged)(str(error)) from None


def _checked_content(path: Path, check: str = "integrity_check") -> bytes:
    try:
        with _opened(path, RecordError) as db:
            db.execute("BEGIN")
            if (version := _version(db)) > VERSION:
                raise NewerVersion(f"{path} needs a newer Tower & Swivel")
            # Exactly that version's tables, or the migration would fail on the others.
            columns = set(db.execute(_COLUMNS))
            whole = version > 0 and columns & set(_blank().execute(_COLUMNS)) == set(
                _blank(version).execute(_COLUMNS)
            )
            if not whole or db.execute(f"PRAGMA {check}(1)").fetchone() != ("ok",):
                raise RecordError("the database is damaged")
            return db.serialize()
    except (FileNotFoundError, RecordError) as error:
        if not isinstance(error, NewerVersion):
            # SQLite would roll this file's leftover journal back into the file that takes its place.
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
        raise

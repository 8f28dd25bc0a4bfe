"""A file that neither a crash nor damage can spoil: replaced in one step, with a second copy beside it."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from game.formats.errors import RecordError
from game.i18n import _
from game.storage.stored import NewerVersion, now

Content = TypeVar("Content")

BACKUP = ".bak"
RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2)


class Trouble(Enum):
    # The path is where the damaged file is now kept.
    DAMAGED = auto()
    # The second copy stands in for this path.
    RESTORED = auto()
    # A later release wrote this path, so it is left alone.
    NEWER = auto()
    # Neither this path nor its second copy can be read just now.
    UNREADABLE = auto()
    # Both copies of the database were damaged.
    LOST = auto()


@dataclass(frozen=True)
class Notice:
    kind: Trouble
    path: Path

    @property
    def text(self) -> str:
        return {
            Trouble.DAMAGED: _("A file was damaged. It is kept as {path}"),
            Trouble.RESTORED: _("The last good copy was used for {path}"),
            Trouble.NEWER: _("This file comes from a newer version of the game, and was left alone: {path}"),
            Trouble.UNREADABLE: _("The players and records will be back once this file can be read: {path}"),
            Trouble.LOST: _(
                "The players and records could not be recovered. Only those from before version 1.2 are left."
            ),
        }[self.kind].format(path=self.path)


def stamp() -> str:
    """The time, as part of a file's name that sorts."""
    return f"{now():%Y%m%d-%H%M%S-%f}"


def with_retries(operation: Callable[[], Content]) -> Content:
    """Virus scanners and indexers hold a file for a moment, above all on Windows."""
    for pause in RETRY_SECONDS:
        try:
            return operation()
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            raise
        except OSError:
            time.sleep(pause)
    return operation()


def write_atomically(path: Path, data: bytes, flush: bool = True) -> None:
    """The caller holds the folder's lock, so one draft name serves, and a crash leaves no litter."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name("draft.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        with_retries(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


class SafeFile:
    def __init__(self, path: Path, notify: Callable[[Notice], None]) -> None:
        self.path = path
        self.backup = path.with_name(path.name + BACKUP)
        self._notify = notify

    def read(self, reader: Callable[[Path], Content]) -> Content | None:
        """The file's content, or its second copy's, or None. Raises NewerVersion and OSError."""
        damaged = self.path.exists()
        content = self._read_one(self.path, reader)
        if content is None and (content := self._read_one(self.backup, reader)) is not None:
            # With no file at all, its damage has been reported before.
            if damaged:
                self._notify(Notice(Trouble.RESTORED, self.path))
            with suppress(OSError):
                if not self.path.exists():
                    write_atomically(self.path, self.backup.read_bytes())
        return content

    def write(self, data: bytes) -> None:
        write_atomically(self.path, data)
        # One flushed copy is enough to survive a power cut, and flushing is most of a save's time.
        write_atomically(self.backup, data, flush=False)

    def remove(self) -> None:
        # The copy goes first, or a crash in between would bring the file back to life.
        with_retries(lambda: self.backup.unlink(missing_ok=True))
        with_retries(lambda: self.path.unlink(missing_ok=True))

    def _read_one(self, path: Path, reader: Callable[[Path], Content]) -> Content | None:
        try:
            return with_retries(lambda: reader(path))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except NewerVersion:
            self._notify(Notice(Trouble.NEWER, path))
            raise
        except (RecordError, IsADirectoryError):
            self._notify(Notice(Trouble.DAMAGED, _set_aside(path)))
            return None


def _set_aside(path: Path) -> Path:
    """Where the damaged file is now. In a read-only folder it stays in place."""
    try:
        return with_retries(lambda: path.rename(path.with_name(f"{path.name}.{stamp()}.damaged")))
    except OSError:
        return path

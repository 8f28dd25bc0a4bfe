"""A file that a crash cannot spoil: replaced in one step, with its last good copy beside it."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from game.records.stored import NewerVersion, now
from game.records.text import RecordError

Content = TypeVar("Content")


class Trouble(Enum):
    # The path is where the damaged file is now kept.
    DAMAGED = auto()
    # The last good copy stands in for this path.
    RESTORED = auto()
    # A later release wrote this path, so it is left alone.
    NEWER = auto()
    # Nothing can be written here: the disk is full, or the folder is read-only.
    NOT_SAVED = auto()


@dataclass(frozen=True)
class Notice:
    kind: Trouble
    path: Path


def stamp() -> str:
    """The time, as part of a file's name that sorts."""
    return f"{now():%Y%m%d-%H%M%S-%f}"


def write_atomically(path: Path, data: bytes, backup: Path | None = None) -> None:
    """The caller holds the folder's lock, so one draft name serves, and a crash leaves no litter."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name("draft.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup and path.exists():
            path.replace(backup)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Where the damaged file is now. In a read-only folder it stays in place."""
    try:
        return path.rename(path.with_name(f"{path.name}.{stamp()}.damaged"))
    except OSError:
        return path


class SafeFile:
    def __init__(self, path: Path, notify: Callable[[Notice], None]) -> None:
        self.path = path
        self._backup = path.with_name(f"{path.name}.bak")
        self._notify = notify

    def read(self, reader: Callable[[Path], Content]) -> Content | None:
        """The file's content, or its last good copy's, or None. Raises NewerVersion and OSError."""
        damaged = self.path.exists()
        content = self._read_one(self.path, reader)
        if content is None and (content := self._read_one(self._backup, reader)) is not None:
            # With no file at all, a crash came between the two renames of a write: nothing to report.
            if damaged:
                self._notify(Notice(Trouble.RESTORED, self.path))
            with suppress(OSError):
                write_atomically(self.path, self._backup.read_bytes())
        return content

    def write(self, data: bytes) -> None:
        write_atomically(self.path, data, self._backup)

    def remove(self) -> None:
        # The copy goes first, or a crash in between would bring it back to life.
        self._backup.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)

    def move(self, target: Path) -> None:
        target.parent.mkdir(exist_ok=True)
        self._backup.unlink(missing_ok=True)
        self.path.replace(target)

    def _read_one(self, path: Path, reader: Callable[[Path], Content]) -> Content | None:
        try:
            return reader(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except NewerVersion:
            self._notify(Notice(Trouble.NEWER, path))
            raise
        except (RecordError, IsADirectoryError):
            self._notify(Notice(Trouble.DAMAGED, set_aside(path)))
            return None

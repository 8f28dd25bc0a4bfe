"""The data folder: its files, the lock that running copies take turns with, and notices for the players."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from game.storage.safe_file import Content, Notice, SafeFile
from game.storage.stored import NewerVersion

LOCK_WAIT_SECONDS = 3.0


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, FileLock(path / "lock")
        self._notices: list[Notice] = []
        self._reported: set[Notice] = set()

    def file(self, name: str | Path) -> SafeFile:
        return SafeFile(self.path / name, self.notify)

    def read(self, file: SafeFile, reader: Callable[[Path], Content]) -> Content | None:
        """None if the file is missing or cannot be read."""
        with self.locked_if_possible(), suppress(NewerVersion, OSError):
            return file.read(reader)
        return None

    @contextmanager
    def locked(self, wait: float = LOCK_WAIT_SECONDS) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        with self._lock.acquire(timeout=wait, poll_interval=0.002):
            yield

    def locked_if_possible(self) -> ExitStack:
        """A read-only folder cannot be locked, but can still be read."""
        stack = ExitStack()
        with suppress(OSError):
            stack.enter_context(self.locked())
        return stack

    def notify(self, notice: Notice) -> None:
        """Each notice is given once a run."""
        if notice not in self._reported:
            self._reported.add(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

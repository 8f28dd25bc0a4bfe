"""A family's own puzzles and positions: text files in one folder, to which anyone may add."""

from dataclasses import dataclass
from pathlib import Path

from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.formats.errors import RecordError
from game.formats.text import Document
from game.games import game_named
from game.storage.exchange import is_puzzle, open_file, write_numbered
from game.storage.safe_file import with_retries
from game.storage.store import Store


@dataclass(frozen=True)
class StudyFile:
    path: Path
    title: str
    content: Puzzle | Position | RecordError


def text_of(game: str, title: str, lines: list[str]) -> str:
    return "\n".join([f"game: {game}", *([f"title: {title}"] if title else []), *lines, ""])


class StudyFiles:
    def __init__(self, store: Store) -> None:
        self.folder, self._exports = store.folder / "puzzles", store.exports

    def paths(self) -> list[Path]:
        """The newest first."""
        return sorted(
            self.folder.glob("*.[tT][xX][tT]"), key=lambda path: (_changed(path), path), reverse=True
        )

    def read(self, path: Path) -> StudyFile:
        """A file that cannot be used holds its error, and is left as it is."""
        try:
            document = open_file(path)
            if isinstance(document, Document):
                game = game_named(document.game)
                if (
                    content := game.read_puzzle(document)
                    if is_puzzle(document)
                    else game.read_position(document)
                ):
                    return StudyFile(path, document.title or path.stem, content)
            raise RecordError("this is a game; 'tower-swivel replay' opens it")
        except RecordError as error:
            return StudyFile(path, path.stem, error)

    def add(self, game: str, text: str) -> Path:
        """May raise OSError, as may the next two."""
        return write_numbered(self.folder, game, "txt", text.encode())

    def export(self, path: Path) -> Path:
        return write_numbered(self._exports, "puzzle", "txt", with_retries(path.read_bytes))

    def delete(self, path: Path) -> None:
        with_retries(lambda: path.unlink(missing_ok=True))


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0

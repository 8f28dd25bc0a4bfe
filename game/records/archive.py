"""The folder of games that can be replayed. A file's name is its time, its game's id and how it ended."""

import hashlib
import os
from pathlib import Path

from game.records.log_format import action_words
from game.records.safe_file import SafeFile, stamp, write_atomically
from game.records.saved_game import SavedGame
from game.records.stored import compact

_UNFINISHED = "unfinished"


class Archive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        """Newest first."""
        try:
            # Plain names, since making a Path of each of thousands takes several times as long.
            names = os.listdir(self.folder)  # noqa: PTH208
        except OSError:
            return []
        return sorted((name for name in names if name.endswith(".json")), reverse=True)

    def find_ended(self, saved: SavedGame) -> Path | None:
        return next(iter(self._find(saved.id, _digest(saved))), None)

    def add(self, saved: SavedGame) -> Path:
        """Stores the game in place of any unfinished copy of it."""
        path = self._new_path(saved.id, _digest(saved) if saved.match.ending else _UNFINISHED)
        write_atomically(path, saved.encode())
        self.drop_unfinished(saved.id, but=path)
        return path

    def shelve(self, slot: SafeFile, game_id: str) -> None:
        path = self._new_path(game_id, _UNFINISHED)
        slot.move(path)
        self.drop_unfinished(game_id, but=path)

    def drop_unfinished(self, game_id: str, but: Path | None = None) -> None:
        for path in self._find(game_id, _UNFINISHED):
            if path != but:
                path.unlink()

    def _new_path(self, game_id: str, end: str) -> Path:
        return self.folder / f"{stamp()}-{game_id}-{end}.json"

    def _find(self, game_id: str, end: str) -> list[Path]:
        tail = f"-{game_id}-{end}.json"
        return [self.folder / name for name in self.names() if name.endswith(tail)]


def _digest(saved: SavedGame) -> str:
    """Tells apart the endings of a game that was undone and played again."""
    actions = compact([action_words(entry.action) for entry in saved.match.log])
    return hashlib.blake2b(actions, digest_size=4).hexdigest()

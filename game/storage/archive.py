"""The folder of games that can be replayed. A file's name is its time, its game's id and how it ended."""

import hashlib
import os

from game.storage.folder import Folder
from game.storage.safe_file import BACKUP, SafeFile, stamp
from game.storage.saved_game import SavedGame
from game.storage.stored import compact
from game.storage.summary import UNFINISHED_SUFFIX


class Archive:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.path / "games"

    def names(self) -> list[str]:
        """Newest first. A game of which only the second copy is left is still there."""
        try:
            # Plain names, since making a Path of each of thousands takes several times as long.
            names = {name.removesuffix(BACKUP) for name in os.listdir(self._path)}  # noqa: PTH208
        except OSError:
            return []
        return sorted((name for name in names if name.endswith(".json")), reverse=True)

    def unfinished(self) -> list[str]:
        return [name for name in self.names() if name.endswith(UNFINISHED_SUFFIX)]

    def file(self, name: str) -> SafeFile:
        return self._folder.file(self._path / name)

    def new_file(self, game_id: str, end: str) -> SafeFile:
        return self.file(f"{stamp()}-{game_id}-{end}.json")

    def find(self, game_id: str, end: str) -> list[SafeFile]:
        tail = f"-{game_id}-{end}.json"
        return [self.file(name) for name in self.names() if name.endswith(tail)]


def ending_name(saved: SavedGame) -> str:
    """Tells apart the endings of a game that was undone and played again."""
    actions = compact([saved.game.words_of(entry.action) for entry in saved.match.log])
    return hashlib.blake2b(actions, digest_size=4).hexdigest()

"""Puts a game in its file without ever losing another.

Each kind of game, and each kind of series, has one slot, which "Continue" resumes. All other games are in
the archive. A file is overwritten or deleted only if its very bytes are an earlier revision of the game being
saved, or once it has been copied to the archive. That one rule covers damage, and a second running copy.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.formats.errors import RecordError
from game.storage.archive import Archive, ending_name
from game.storage.safe_file import SafeFile
from game.storage.saved_game import SavedGame, revision
from game.storage.stored import NewerVersion, new_id
from game.storage.summary import UNFINISHED, read_summary

# A deal and a draw, or a roll and a touch: a game that got no further holds no move to keep.
OPENING_ACTIONS = 2


@dataclass(frozen=True)
class _Stored:
    data: bytes
    # None if the file is an earlier revision of the game being saved.
    other: SavedGame | None


class SaveFiles:
    """The caller holds the folder's lock. `save` may raise OSError at any point, and be called again."""

    def __init__(self, file: Callable[[str], SafeFile], archive: Archive) -> None:
        self._file, self._archive = file, archive

    def save(self, saved: SavedGame) -> Path:
        slot: SafeFile | None = self._file(saved.slot)
        assert slot
        try:
            held = slot.read(partial(_read, saved))
        except NewerVersion:
            slot = held = None
        if slot and held and not held.other and not saved.match.ending:
            return _write(slot, saved)

        outdated = self._outdated_copies(saved)
        if held and held.other and held.other.id == saved.id:
            # Another copy of the program has played on from here, so there are two games now.
            saved.id = new_id()
        if saved.match.ending:
            path = self._finish(saved)
        if not saved.resumable:
            outdated += [slot] if slot and held and not held.other else []
        else:
            if held and held.other and _is_worth_keeping(held.other):
                self._shelve(held.other, held.data)
            path = _write(slot or self._archive.new_file(saved.id, UNFINISHED), saved)
        for file in outdated:
            file.remove()
        return path

    def _outdated_copies(self, saved: SavedGame) -> list[SafeFile]:
        """The game's earlier revisions in the archive. Finding someone else's gives it a new id."""
        outdated = []
        for game_id in filter(None, (saved.follows, saved.id)):
            for file in self._archive.find(game_id, UNFINISHED):
                with suppress(NewerVersion):
                    if (stored := file.read(partial(_read, saved))) and not stored.other:
                        outdated.append(file)
                    elif stored and game_id == saved.id:
                        saved.id = new_id()
        return outdated

    def _shelve(self, game: SavedGame, data: bytes) -> None:
        # An attempt that was cut short may have left this very copy.
        for file in self._archive.find(game.id, UNFINISHED):
            with suppress(NewerVersion):
                if (stored := file.read(partial(_read, game))) and stored.data == data:
                    return file.write(data)
        return self._archive.new_file(game.id, UNFINISHED).write(data)

    def _finish(self, saved: SavedGame) -> Path:
        for file in self._archive.find(saved.id, ending_name(saved)):
            with suppress(NewerVersion):
                if summary := file.read(read_summary):
                    # Saved again, a game gains its fall's last pictures. Undone and redone, it stays counted.
                    saved.title = summary.title
                    return _write(file, saved) if summary.practice == saved.practice else file.path
        return _write(self._archive.new_file(saved.id, ending_name(saved)), saved)


def _is_worth_keeping(saved: SavedGame) -> bool:
    """A series is kept whatever this game holds, for the sake of its standings."""
    return saved.series is not None or len(saved.timeline) > OPENING_ACTIONS


def read_save(slot: str, path: Path) -> SavedGame:
    saved = SavedGame.decode(path.read_bytes())
    check_slot(saved.slot, slot)
    return saved


def check_slot(found: str, expected: str) -> None:
    if found != expected:
        raise RecordError("the file holds another game")


def _read(saved: SavedGame, path: Path) -> _Stored:
    """Any file that is not the game's own is read in full, so that damage is found before it is relied on."""
    data = path.read_bytes()
    return _Stored(data, None if revision(data) in saved.revisions else read_save(saved.slot, path))


def _write(file: SafeFile, saved: SavedGame) -> Path:
    data = saved.encode()
    # Noted first, since a write that fails may still have replaced one of the two copies.
    saved.revisions.add(revision(data))
    file.write(data)
    return file.path

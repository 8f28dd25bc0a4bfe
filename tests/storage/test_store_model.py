"""Two running copies share a folder, among failing writes, damage and kills, in a seeded random order."""

import errno
import os
import random
import shutil
from collections import Counter

import pytest

from game.games import game_names
from game.storage import safe_file
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tools.drive.random_play import match_of, step

# Before a first move, a game is not worth a place in the replays.
OPENING_ACTIONS = 2


class Killed(BaseException):
    pass


class Disk:
    """Makes the store's renames, deletions and flushes fail, after letting a given number through."""

    def __init__(self, monkeypatch):
        self.trouble, self.countdown, self.lasting = None, 0, False
        monkeypatch.setattr(safe_file.time, "sleep", lambda seconds: None)
        for name in ("replace", "rename", "unlink"):
            monkeypatch.setattr(os, name, self._unreliable(getattr(os, name)))
        monkeypatch.setattr(os, "fsync", self._unreliable(lambda descriptor: None))

    def _unreliable(self, operation):
        def call(*arguments, **options):
            self.countdown -= 1
            if (trouble := self.trouble) and self.countdown < 0:
                self.trouble = trouble if self.lasting else None
                raise trouble
            return operation(*arguments, **options)

        return call


class Copy:
    def __init__(self, folder):
        self.store, self.game = Store(folder), None

    def act(self, rng):
        """Returns the game if it was saved."""
        store, choice = self.store, rng.random()
        if choice < 0.07:
            self.game = SavedGame(match_of(rng.choice(game_names()), seed=rng.getrandbits(60)))
        elif choice < 0.2 or self.game is None or self.game.match.ending:
            self.game = store.unfinished(rng.choice(game_names())) or SavedGame(
                match_of(rng.choice(game_names()), seed=rng.getrandbits(60))
            )
        elif choice < 0.27 and (shelved := [game for game in store.archived(0, 99) if not game.over]):
            self.game = store.open(rng.choice(shelved))
        else:
            for _ in range(rng.randint(1, 4)):
                if not self.game.match.ending:
                    step(self.game.match, rng, fall_chance=0.04)
        return self.game if self.game and store.autosave(self.game) else None


def damage(folder, rng):
    """One of a file's two copies, while the other is whole."""
    pairs = [(path, path.with_name(path.name + ".bak")) for path in sorted(folder.rglob("*.json"))]
    whole = [pair for pair in pairs if pair[1].exists() and not any(b"\0" in p.read_bytes() for p in pair)]
    # The slots are few, and matter most.
    if whole := [pair for pair in whole if pair[0].parent == folder or rng.random() < 0.2]:
        path = rng.choice(whole)[rng.random() < 0.25]
        data = path.read_bytes()
        middle = rng.randrange(len(data))
        path.write_bytes(data[:middle] + bytes(9) + (data[middle + 9 :] if rng.random() < 0.7 else b""))
    return bool(whole)


def history(saved):
    return (saved.match.chance.seed, *(entry.action for entry in saved.match.log))


def check_none_lost(folder, promised):
    """As a new start would find them. It reads a copy of the folder, since reading repairs."""
    store = Store(shutil.copytree(folder, folder.with_name("check")))
    games = [*map(store.unfinished, game_names()), *map(store.open, store.archived(0, 999))]
    found = [history(saved) for saved in games if saved]
    shutil.rmtree(store.folder)
    for game in promised:
        assert any(stored[: len(game)] == game for stored in found)


@pytest.mark.parametrize("seed", range(int(os.environ.get("STORE_MODEL_RUNS", 12))))
def test_no_game_that_was_saved_is_ever_lost(tmp_path, monkeypatch, seed):
    rng, folder, disk = random.Random(seed), tmp_path / "home", Disk(monkeypatch)
    copies, promised, met = [Copy(folder), Copy(folder)], set(), Counter()
    for turn in range(1, 151):
        index, event = rng.randrange(2), rng.choice(("calm",) * 5 + ("full", "held", "kill", "damage"))
        troubles = {"full": OSError(errno.ENOSPC, "full"), "held": PermissionError(), "kill": Killed()}
        disk.trouble, disk.countdown, disk.lasting = troubles.get(event), rng.randrange(9), event != "held"
        try:
            if event == "damage":
                met["damage"] += damage(folder, rng)
            elif (saved := copies[index].act(rng)) is None:
                met["failure"] += 1
            elif len(saved.match.log) > OPENING_ACTIONS:
                promised.add(history(saved))
        except Killed:
            met["kill"] += 1
            copies[index] = Copy(folder)
        disk.trouble = None
        if turn % 30 == 0:
            check_none_lost(folder, promised)
    assert min(met["damage"], met["failure"], met["kill"]) > 0 and len(promised) > 20

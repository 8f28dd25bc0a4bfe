"""Two running copies make, rename and delete people and finish games, in a seeded order, among troubles.

Each copy is a real process. A kill ends it on the spot, even inside SQLite's commit. A limit on the size of
files stands for a full disk, so that SQLite's own writes fail too.
"""

import io
import multiprocessing
import os
import random
import resource
import shutil
import signal
import sqlite3
import time
from collections import Counter, defaultdict
from contextlib import closing, contextmanager, suppress
from dataclasses import replace

import pytest

from game import modes
from game.engine.setup import Player, Setup
from game.formats.errors import RecordError
from game.games import new_match
from game.modes.mode import FreePlay
from game.modes.players import delete_person, save_person
from game.storage import database
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import toppled
from tools.drive.random_play import step

NAMES = ["Zoé", "ZOÉ", "Sam", "Léa", "Mamie", "Papi"]
TROUBLES = ["calm"] * 6 + ["kill", "kill in commit", "full", "full in commit", "held", "locked", "damage"]


class Disk:
    """In a copy's process: makes the next action meet its trouble."""

    def __init__(self):
        self.trouble, self.amount = "calm", 0
        time.sleep, os.fsync = lambda seconds: None, lambda descriptor: None
        for name in ("replace", "rename", "unlink", "fsync"):
            setattr(os, name, self._mortal(getattr(os, name)))
        connect, open_file = sqlite3.connect, io.open

        def traced(*arguments, **options):
            db = connect(*arguments, **options)
            db.set_trace_callback(self._before_statement)
            return db

        def open_unless_held(path, *arguments, **options):
            if self.trouble == "held" and str(path).endswith(
                ("family.db", "family.db.bak")[: 1 + self.amount % 2]
            ):
                raise PermissionError
            return open_file(path, *arguments, **options)

        sqlite3.connect, io.open = traced, open_unless_held

    def expect(self, trouble, amount):
        self.trouble, self.amount = trouble, amount
        # With the default handler, a write past the limit kills the process.
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if trouble == "kill in commit" else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        self._limit(amount * 300 if trouble == "full" else resource.RLIM_INFINITY)

    def _limit(self, size):
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def _before_statement(self, sql):
        if sql == "COMMIT" and self.trouble.endswith("in commit"):
            self._limit(4096 * self.amount)

    def _mortal(self, operation):
        def call(*arguments, **options):
            if self.trouble == "kill":
                self.amount -= 1
                if self.amount < 0:
                    os.kill(os.getpid(), signal.SIGKILL)
            return operation(*arguments, **options)

        return call


def act(store, rng, tag, tell):
    """Each person's accent is a tag of their own. `tell` says what is about to be tried."""
    people, choice, name = store.people.all(), rng.random(), rng.choice(NAMES)
    if choice < 0.25 or len(people) < 2:
        # While the list cannot be read, a name that is on it means that person, and not a new one.
        name = name if store.database.is_readable else f"N{tag[:9]}"
        tell(("make", tag, name))
        save_person(store, Player(name, accent=tag))
    elif choice < 0.45:
        tell(("rename", (person := rng.choice(people)).accent, name))
        save_person(store, replace(person, name=name))
    elif choice < 0.53:
        tell(("delete", (person := rng.choice(people)).accent, None))
        delete_person(store, person)
    else:
        mode = FreePlay(store, SavedGame(new_match(Setup("tower", tuple(rng.sample(people, 2))), 0)))
        for _ in range(3):
            step(mode.saved.match, random.Random(0), fall_chance=0)
        players = [player.accent for player in mode.saved.match.setup.players]
        # The loser, and then the winner.
        tell(("game", mode.saved.id, players[:: 1 if mode.saved.match.current == 0 else -1]))
        mode.update()
        toppled(mode)


def run_copy(folder, pipe):
    disk, store = Disk(), Store(folder)
    while order := pipe.recv():
        trouble, amount, seed = order
        disk.expect(trouble, amount)
        act(store, random.Random(seed), str(seed), pipe.send)
        pipe.send(store.failing)


class Copy:
    def __init__(self, folder):
        self.pipe, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.get_context("fork").Process(
            target=run_copy, args=(folder, theirs), daemon=True
        )
        self.process.start()
        theirs.close()
        # What it has tried since it last had nothing left to save.
        self.unsaved = []

    def act(self, *order):
        """ "saved", "failing" or "killed"."""
        self.pipe.send(order)
        with suppress(EOFError):
            while not isinstance(answer := self.pipe.recv(), bool):
                self.unsaved.append(answer)
            return "failing" if answer else "saved"
        self.process.join()
        assert self.process.exitcode in (-signal.SIGKILL, -signal.SIGXFSZ), "the copy crashed"
        return "killed"


class Model:
    def __init__(self):
        # By tag, the names that a person may now have.
        self.names, self.made, self.deleted, self.maybe_deleted = defaultdict(set), set(), set(), set()
        self.games, self.finished = {}, set()

    def tried(self, kind, key, value):
        if kind in ("make", "rename"):
            self.names[key].add(value)
        elif kind == "delete":
            self.maybe_deleted.add(key)
        else:
            self.games[key] = value

    def saved(self, kind, key, value):
        if kind in ("make", "rename"):
            self.names[key] = {value}
            self.made |= {key} if kind == "make" else set()
        else:
            (self.deleted if kind == "delete" else self.finished).add(key)

    def check(self, folder):
        """As a new start would find it. It reads a copy of the folder, since reading repairs."""
        store = Store(shutil.copytree(folder, folder.with_name("check")))
        while under_way := [*store.in_slots(["tower"]), *store.shelved()]:
            toppled(modes.resume(store, under_way[0]))
        people = {person.accent: person for person in store.people.all()}
        assert len(people) == len(store.people.all()), "someone is doubled"
        assert self.made - self.maybe_deleted <= people.keys(), "someone is lost"
        assert not self.deleted & people.keys(), "someone came back"
        assert all(person.name.split()[0] in self.names[tag] for tag, person in people.items())

        counted = [game for (game,) in store.database.query("SELECT id FROM results")]
        assert self.finished | {game.id for game in store.archived(0, 999)} <= set(counted)
        played = Counter(tag for game in counted for tag in self.games[game])
        won = Counter(self.games[game][1] for game in counted)
        tallies = {person.accent: counts["tower"] for person, counts in store.results.tallies().items()}
        assert tallies == {tag: (won[tag], played[tag]) for tag in people if played[tag]}
        shutil.rmtree(store.folder)


def is_sound(path):
    scratch = shutil.copytree(path.parent, path.parent.with_name("scratch"), ignore=lambda *_: ["games"])
    try:
        return bool(database._checked_content(scratch / path.name))
    except (OSError, RecordError):
        return False
    finally:
        shutil.rmtree(scratch)


def damage(folder, rng):
    """The file or its backup, while the other is whole."""
    path, other = [folder / "family.db", folder / "family.db.bak"][:: 1 if rng.random() < 0.8 else -1]
    if not (path.exists() and is_sound(other)):
        return False
    data = path.read_bytes()
    page = rng.randrange(len(data) // 4096 or 1) * 4096
    ruins = [b"", data[: rng.randrange(page + 1)], None]
    ruins += [data[:page] + filling + data[page + 4096 :] for filling in (bytes(4096), rng.randbytes(4096))]
    ruin = rng.choice(ruins)
    path.unlink() if ruin is None else path.write_bytes(ruin)
    return True


@contextmanager
def locked(path, really):
    """By another program that has the database open."""
    with closing(sqlite3.connect(path if really and path.exists() else ":memory:")) as db:
        with suppress(sqlite3.DatabaseError):
            db.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.long
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("seed", range(int(os.environ.get("STORE_MODEL_RUNS", 8))))
def test_nobody_is_lost_or_doubled_and_each_result_counts_once_for_the_right_person(tmp_path, seed):
    rng, folder, model, met = random.Random(seed), tmp_path / "home", Model(), Counter()
    folder.mkdir()
    copies = [Copy(folder), Copy(folder)]
    try:
        for turn in range(1, 161):
            index, trouble, tag = rng.randrange(2), rng.choice(TROUBLES), rng.getrandbits(60)
            copy = copies[index]
            if trouble == "damage":
                met["damage"] += damage(folder, rng)
            with locked(folder / "family.db", trouble == "locked"):
                outcome = copy.act(trouble, rng.randrange(14), tag)
            met[trouble, outcome] += 1
            for attempt in copy.unsaved:
                model.tried(*attempt)
            if outcome == "saved":
                for attempt in copy.unsaved:
                    model.saved(*attempt)
                copy.unsaved.clear()
            elif outcome == "killed":
                copies[index] = Copy(folder)
            if turn % 20 == 0:
                model.check(folder)
    finally:
        for copy in copies:
            copy.process.kill()
    kinds = [(kill, "killed") for kill in ("kill", "kill in commit")]
    kinds += [(each, "failing") for each in ("full", "full in commit", "held", "locked")]
    assert all(met[kind] for kind in ("damage", *kinds)), met
    assert len(model.made) > 5 and len(model.finished) > 20 and model.deleted

"""The database's file: damage, a later release's, a disk that refuses, and the released sample."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from game import modes
from game.engine.setup import Player, Setup
from game.games import new_match
from game.modes.mode import FreePlay
from game.storage import database
from game.storage.progress import Progress
from game.storage.rated import Pool
from game.storage.safe_file import Trouble
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import SAMPLES, names_in, toppled, wins

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-5000],
    "zeroed": lambda data: bytes(len(data)),
    "a page zeroed": lambda data: data[:-4096] + bytes(4096),
    "another type": lambda data: b"[1, 2]" * 999,
    "a column renamed": lambda data: data.replace(b"accent", b"ascent"),
    "a hand misspelt": lambda data: data.replace("zoéfree".encode(), "zoéfrog".encode()),
}


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "Jeux d'été #1")
    toppled(game_of(store))
    return store


def game_of(store):
    return FreePlay(store, SavedGame(new_match(Setup("tower", (Player("Sam"), Player("Zoé"))), 0)))


def troubles(store):
    return [notice.kind for notice in store.take_notices()]


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("while_running", [False, True])
def test_a_damaged_file_is_kept_aside_and_the_backup_has_everything(store, damage, while_running):
    path = store.folder / "family.db"
    path.write_bytes(broken := damage(path.read_bytes()))
    store = store if while_running else Store(store.folder)
    toppled(game_of(store))
    aside, restored = store.take_notices()
    assert (aside.kind, restored.kind) == (
        Trouble.DAMAGED,
        Trouble.RESTORED,
    ) and aside.path.read_bytes() == broken
    assert wins(again := Store(store.folder), "tower") == {"Zoé": 2} and troubles(again) == []


def test_with_both_copies_damaged_it_starts_again_from_the_old_files_and_says_so(tmp_path):
    store = Store(shutil.copytree(SAMPLES / "data-folder-2", tmp_path / "home"))
    before = store.people.all()
    for path in store.folder.glob("family.db*"):
        path.write_bytes(b"?")
    store = Store(store.folder)
    assert store.people.all() == before and troubles(store) == [
        Trouble.DAMAGED,
        Trouble.DAMAGED,
        Trouble.LOST,
    ]


def test_a_damaged_backup_is_made_again_as_soon_as_the_database_is_read(store):
    (store.folder / "family.db.bak").write_bytes(b"?")
    store = Store(store.folder)
    assert names_in(store) == ["Sam", "Zoé"] and troubles(store) == [Trouble.DAMAGED]
    (store.folder / "family.db").write_bytes(b"?")
    assert wins(Store(store.folder), "tower") == {"Zoé": 1}


def test_a_later_releases_file_is_left_alone_and_games_are_still_saved(store):
    with closing(sqlite3.connect(path := store.folder / "family.db")) as db:
        db.execute(f"PRAGMA user_version = {database.VERSION + 1}")
    before, store = path.read_bytes(), Store(store.folder)
    toppled(game_of(store))
    assert path.read_bytes() == before and troubles(store) == [Trouble.NEWER]
    assert store.archive_size() == 2 and not store.failing


def test_a_result_that_the_disk_refuses_shows_at_once_and_is_stored_later(store, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        store.people.add(Player("Léa"))
        toppled(game_of(store))
    assert store.failing and wins(store, "tower") == {"Zoé": 2} and "Léa" in names_in(store)
    assert wins(Store(store.folder), "tower") == {"Zoé": 1}
    store.flush()
    assert wins(again := Store(store.folder), "tower") == {"Zoé": 2} and "Léa" in names_in(again)


def test_a_game_stays_unfinished_on_disk_until_its_result_is_stored(store):
    (mode := game_of(store)).update()
    with closing(sqlite3.connect(store.folder / "family.db")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        toppled(mode)
        assert store.failing and names_in(Store(store.folder)) == ["Sam", "Zoé"]
    toppled(modes.resume(after_a_kill := Store(store.folder), "tower"))
    assert wins(after_a_kill, "tower") == {"Zoé": 2} and after_a_kill.archive_size() == 2


def test_a_transaction_that_fails_changes_nothing(store):
    with pytest.raises(ZeroDivisionError), store.database.transaction():
        store.people.add(Player("Léa"))
        raise ZeroDivisionError
    store.flush()
    assert names_in(store) == names_in(Store(store.folder)) == ["Sam", "Zoé"]


@pytest.mark.parametrize("version", range(1, database.VERSION + 1))
def test_the_sample_of_each_version_opens_whole(tmp_path, version):
    shutil.copy(SAMPLES / f"family-{version}.db", tmp_path / "family.db")
    store = Store(tmp_path)
    # The second is the first after one more evening, and a team's game or two. The third only adds
    # Zoé's puzzles, and a game of Swivel.
    zoes_wins, awards, milestones = {
        1: (1, [], set()),
        2: (2, [("moved", 6, True), ("daring", 3, False)], {"pony", "ice"}),
    }[min(version, 2)]
    assert names_in(store) == ["Zoé", "Sam", "Mamie"]
    assert wins(store, "tower") == {"Mamie": 1, "Zoé": zoes_wins}
    trophies = [trophy for person in store.people.all() for trophy in store.trophies.of(person)]
    assert [(trophy.kind, trophy.count, trophy.best) for trophy in trophies] == awards
    assert set(store.trophies.milestones("tower")) == milestones
    assert store.progress.of(store.people.find(Player("", id="sam"))) == Progress(
        {"dddc45e02d6f": 3, "2740cb22d77e": 2}, {"2740cb22d77e": 2}, rungs=frozenset({("swivel", "zigzag")})
    )
    zoe = store.people.all()[0]
    rated = [list(store.rated.latest(zoe, "swivel", pool, 9)) for pool in Pool]
    third = [[(843, 1)], [(600, 1)]], 1, {"swivel 2026-12-01"}
    assert (rated, len(store.missed.of(zoe, "swivel")), store.progress.of(zoe).late) == (
        third if version == 3 else ([[], []], 0, set())
    )
    assert troubles(store) == []


def test_a_damaged_index_is_not_copied_into_the_backup(store):
    path = store.folder / "family.db"
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT max(rootpage) FROM sqlite_schema WHERE tbl_name = 'players'").fetchone()
    data, start = path.read_bytes(), (page - 1) * 4096
    path.write_bytes(data[:start] + data[start:].replace(b"sam", b"sal", 1))
    store = Store(store.folder)
    assert store.people.named("Sam") and troubles(store) == [Trouble.DAMAGED, Trouble.RESTORED]

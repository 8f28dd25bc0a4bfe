import errno
import json
import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from game import modes
from game.director.history import History
from game.games import game_names
from game.games.tower import rules as tower
from game.modes.mode import FreePlay
from game.modes.secrets import Secrets
from game.storage import safe_file
from game.storage.exchange import open_game
from game.storage.preferences import LastSetup, Preferences
from game.storage.safe_file import Notice, Trouble
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import ROOT, SAMPLES, toppled, wins
from tools.drive.random_play import match_of, play_to_end, step

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-20],
    "zeroed": lambda data: bytes(len(data)),
    "another type": lambda data: b"[1, 2]",
    "not text": lambda data: b"\xff\x00\x81" * 50,
    "version as text": lambda data: json.dumps({**json.loads(data), "version": "1"}).encode(),
}
each_damage = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "Jeux d'été")


def play(store, saved, actions, seed=0):
    rng = random.Random(seed)
    for _ in range(actions):
        step(saved.match, rng, fall_chance=0)
        store.autosave(saved)
    return saved


def begun(store, game="swivel", actions=9):
    return play(store, SavedGame(match_of(game)), actions)


def won_by(name, **options):
    match = match_of("tower", f"Loser,{name}")
    match.play_chance()
    match.play(tower.Topple())
    return SavedGame(match, **options)


def win(store, name, **options):
    """Through free play, which counts it."""
    return toppled(FreePlay(store, SavedGame(match_of("tower", f"Loser,{name}"), **options)))


def troubles(store):
    return [notice.kind for notice in store.take_notices()]


def from_the_future(path):
    path.write_text(json.dumps({**json.loads(path.read_text()), "version": 2}))
    return path.read_bytes()


def test_a_first_start_is_empty_and_quiet(store):
    assert store.preferences == Preferences()
    assert not store.has_unfinished("tower") and store.unfinished("swivel") is None
    assert store.archived() == [] and store.results.tallies() == {}
    assert troubles(store) == []


def test_one_game_of_each_kind_resumes_exactly(store):
    games = {game: begun(store, game) for game in game_names()}
    again = Store(store.folder)
    for game, saved in games.items():
        assert again.has_unfinished(game)
        resumed = again.unfinished(game)
        assert (resumed.id, resumed.match.states) == (saved.id, saved.match.states)
        assert resumed.match.chance == saved.match.chance
    assert again.archive_size() == 0 and troubles(again) == []


def test_an_ended_game_is_archived_and_counted_once(store):
    mode = FreePlay(store, saved := begun(store))
    play_to_end(saved.match, random.Random(1))
    mode.update()
    mode.update()
    paths = {store.autosave(saved), store.autosave(saved), Store(store.folder).autosave(saved)}
    (summary,) = store.archived()
    assert paths == {summary.path} and not store.has_unfinished("swivel")
    assert (summary.over, summary.winners, summary.practice) == (True, (saved.match.ending.winner,), False)
    assert wins(store, "swivel") == {summary.players[summary.winners[0]].name: 1}
    assert open_game(summary.path).match.log == saved.match.log


def test_undoing_the_end_keeps_the_first_result(store):
    mode = win(store, "Zoé")
    saved = mode.saved
    History(saved).undo()
    mode.update()
    assert store.has_unfinished("tower")
    History(saved).redo()
    mode.update()
    assert store.archive_size() == 1 and not store.has_unfinished("tower")
    History(saved).undo()
    for action in (tower.Grip(saved.match.state.takeable[0]), tower.Take(), tower.Place(0), tower.Topple()):
        saved.match.play(action)
        mode.update()
    assert [(*game.winners, game.practice) for game in store.archived()] == [(0, True), (1, False)]
    assert wins(store, "tower") == {"Zoé": 1}


def test_wins_go_by_name_whatever_its_case_and_skip_practice(store):
    for name in ("Sam", "Zoé", "ZOÉ"):
        win(store, name)
    win(store, "Sam", practice=True)
    assert wins(store, "tower") == {"Zoé": 2, "Sam": 1}


def test_the_tallest_cooperative_towers_are_kept(store):
    for moves in range(13):
        saved = SavedGame(match_of("tower", "Zoé,Sam", tower.COOPERATIVE))
        while saved.match.state.moved < moves:
            step(saved.match, random.Random(len(saved.match.log)), fall_chance=0)
        mode = toppled(FreePlay(store, saved))
    towers = store.results.best("tower", "")
    assert [each.score[1] for each in towers] == list(range(12, 2, -1))
    assert mode.next().score_to_beat == (8, 12) and towers[0].players == store.people.all()
    assert [game.score for game in store.archived(1, 5)] == [(7, moved) for moved in (7, 6, 5, 4, 3)]


def test_a_new_game_shelves_the_old_one_which_can_come_back(store):
    old = begun(store)
    begun(store, actions=2)
    (shelved,) = store.archived()
    assert not shelved.over
    back = store.open(shelved)
    assert back.match.log == old.match.log
    store.autosave(back)
    assert store.unfinished("swivel").id == old.id and store.archive_size() == 0


@pytest.mark.parametrize("name", ["../x", "a: b", "# c", "cpu", "🦊", "100%s", "CON", '"]}', "<red>"])
def test_names_are_only_ever_text(store, name):
    saved = SavedGame(play_to_end(match_of("swivel", f"{name},Sam"), random.Random(0)))
    for path in (store.autosave(saved), Secrets(store, saved).export()):
        assert path.parent.parent == store.folder and name not in path.name
        assert open_game(path).match.setup.players[0].name == name
    win(store, name)
    assert wins(store, "tower") == {name: 1}


@each_damage
@pytest.mark.parametrize("game", game_names())
def test_a_damaged_save_is_kept_aside_and_the_last_good_one_resumed(store, game, damage):
    saved = begun(store, game)
    path = store.slot_path(game)
    path.write_bytes(broken := damage(path.read_bytes()))
    again = Store(store.folder)
    assert again.has_unfinished(game)
    aside, restored = again.take_notices()
    assert aside.kind is Trouble.DAMAGED and aside.path.read_bytes() == broken
    assert restored == Notice(Trouble.RESTORED, path)
    assert again.unfinished(game).match.log == saved.match.log
    assert troubles(again) == []


def test_damage_in_the_middle_of_the_log_is_found_on_resuming(store):
    saved = begun(store)
    path = store.slot_path("swivel")
    path.write_bytes(path.read_bytes().replace(b'"place"', b'"plaice"', 1))
    assert store.unfinished("swivel").match.log == saved.match.log
    assert troubles(store) == [Trouble.DAMAGED, Trouble.RESTORED]


def test_a_slot_that_holds_a_folder_or_the_other_game_is_put_aside(store):
    begun(store, actions=1)
    store.slot_path("swivel").rename(store.slot_path("tower"))
    (store.folder / "swivel.json.bak").unlink()
    store.slot_path("swivel").mkdir()
    assert store.unfinished("tower") is None and store.unfinished("swivel") is None
    assert troubles(store) == [Trouble.DAMAGED] * 2


@each_damage
def test_damaged_preferences_fall_back_on_the_last_good_ones_then_the_defaults(store, damage):
    store.save_preferences(Preferences(language="fr"))
    store.save_preferences(Preferences(language="fr", volume=0.1))
    path = store.folder / "preferences.json"
    path.write_bytes(damage(path.read_bytes()))
    again = Store(store.folder)
    assert again.preferences == Preferences(language="fr", volume=0.1)
    assert troubles(again) == [Trouble.DAMAGED, Trouble.RESTORED]
    for copy in (path, store.folder / "preferences.json.bak"):
        copy.write_bytes(damage(copy.read_bytes()))
    again = Store(store.folder)
    assert again.preferences == Preferences()
    assert troubles(again) == [Trouble.DAMAGED] * 2
    assert len(list(store.folder.glob("*.damaged"))) == 3


def test_a_damaged_replay_is_restored_or_else_leaves_the_list(store):
    lost, restored = store.autosave(won_by("Zoé")), store.autosave(won_by("Sam"))
    for path in (lost, lost.with_suffix(".json.bak"), restored):
        path.write_bytes(b"{")
    assert [game.path for game in store.archived()] == [restored]
    assert troubles(store) == [Trouble.DAMAGED, Trouble.RESTORED, Trouble.DAMAGED, Trouble.DAMAGED]
    assert store.archive_size() == 1


def test_a_new_game_keeps_the_good_copy_of_a_save_damaged_in_the_middle(store):
    old = begun(store, "tower", 30)
    data = store.slot_path("tower").read_bytes()
    store.slot_path("tower").write_bytes(data[:-300] + bytes(100) + data[-200:])
    again = Store(store.folder)
    begun(again, "tower")
    assert troubles(again) == [Trouble.DAMAGED, Trouble.RESTORED]
    assert [open_game(game.path).match.log for game in again.archived()] == [old.match.log]


def test_newer_files_are_named_and_left_alone(store):
    begun(store)
    store.save_preferences(Preferences(volume=0.1))
    paths = [store.autosave(won_by("Zoé")), store.slot_path("swivel")]
    paths += [store.folder / "preferences.json"]
    before = [from_the_future(path) for path in paths]
    again = Store(store.folder)
    assert again.unfinished("swivel") is None
    again.save_preferences(replace(again.preferences, volume=0.2))
    again.autosave(won_by("Sam"))
    saved = begun(again)
    assert open_game(again.archived()[0].path).match.log == saved.match.log
    assert again.archive_size() == 3 and again.preferences.volume == 0.2
    assert [path.read_bytes() for path in paths] == before
    assert sorted(again.take_notices(), key=str) == sorted((Notice(Trouble.NEWER, p) for p in paths), key=str)


def test_a_full_disk_spoils_nothing_and_saving_is_tried_until_it_works(store, monkeypatch):
    def full(descriptor):
        os.ftruncate(descriptor, 10)
        raise OSError(errno.ENOSPC, "No space left on device")

    saved = begun(store)
    with monkeypatch.context() as patch:
        patch.setattr(safe_file.os, "fsync", full)
        play(store, saved, 4)
        store.save_preferences(Preferences(language="fr"))
        assert store.failing and store.unfinished("swivel") is saved
        newer = begun(store)
    assert Store(store.folder).unfinished("swivel").match.log == saved.match.log[:9]
    monkeypatch.setattr("game.storage.store.RETRY_SECONDS", 0)
    store.retry()
    again = Store(store.folder)
    assert not store.failing and again.preferences == Preferences(language="fr")
    assert again.unfinished("swivel").id == newer.id
    assert [open_game(game.path).match.log for game in again.archived()] == [saved.match.log]


def test_a_file_held_for_a_moment_is_still_saved(store, monkeypatch):
    saved, rename, refusals = begun(store), os.replace, [PermissionError()] * 2

    def held(source, target):
        if refusals:
            raise refusals.pop()
        rename(source, target)

    monkeypatch.setattr(os, "replace", held)
    play(store, saved, 1)
    assert Store(store.folder).unfinished("swivel").match.log == saved.match.log


@pytest.mark.parametrize(
    "date", ["1969-12-31T23:59:00+00:00", "0001-01-01T00:00+23:00", "9999-12-31", "?", 7]
)
def test_a_date_never_makes_a_file_unreadable(store, date):
    saved = begun(store)
    for path in (store.slot_path("swivel"), store.autosave(won_by("Zoé"))):
        path.write_text(json.dumps({**json.loads(path.read_text()), "started": date, "saved": date}))
    again = Store(store.folder)
    assert again.has_unfinished("swivel") and again.unfinished("swivel").match.log == saved.match.log
    assert 1970 <= again.archived()[0].when.astimezone().year < 3000 and troubles(again) == []


def test_a_renamed_game_keeps_its_time_and_a_deleted_one_leaves_no_copy(tmp_path):
    store = Store(shutil.copytree(SAMPLES / "data-folder-1", tmp_path / "home"))
    for game in (store.archived()[1], *store.in_slots(["tower"])):
        assert store.amend(game, title="Noël")
        (renamed,) = (each for each in (*store.archived(), *store.in_slots(["tower"])) if each.id == game.id)
        assert (renamed.title, renamed.when, bool(renamed.position)) == ("Noël", game.when, True)
        assert store.delete(game) and not list(game.path.parent.glob(f"{game.path.name}*"))


def test_a_read_only_folder_still_resumes(store, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.EROFS, "Read-only file system")

    saved = begun(store)
    # Permission bits do not stop root, which is who runs the tests in a container.
    monkeypatch.setattr("filelock.FileLock.acquire", refuse)
    again = Store(store.folder)
    assert again.unfinished("swivel").match.log == saved.match.log
    assert troubles(again) == []
    assert again.autosave(saved) is None and again.failing


def test_a_folder_that_cannot_be_made_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "data")
    store.save_preferences(Preferences(language="fr"))
    saved = begun(store)
    assert store.preferences.language == "fr" and store.failing and store.unfinished("swivel") is saved
    assert Secrets(store, saved).export() is store.write_crash_log("x") is None
    assert store.archived() == [] and store.results.tallies() == {}


def test_two_copies_keep_both_their_games(store):
    other = Store(store.folder)
    ours, theirs = begun(store), begun(other)
    for _ in range(3):
        play(store, ours, 1)
        play(other, theirs, 1)
    (shelved,) = store.archived()
    assert open_game(shelved.path).match.log == ours.match.log
    assert store.unfinished("swivel").match.log == theirs.match.log


def test_two_copies_that_resume_one_game_keep_both_lines(store):
    begun(store)
    copies = [Store(store.folder), Store(store.folder)]
    games = [copy.unfinished("swivel") for copy in copies]
    for seed in range(4):
        play(copies[seed % 2], games[seed % 2], 2, seed)
    (shelved,) = store.archived()
    assert open_game(shelved.path).match.log == games[0].match.log != games[1].match.log
    assert store.unfinished("swivel").match.log == games[1].match.log


def test_a_copy_that_plays_on_deletes_no_line_that_another_has_shelved(store):
    begun(store)
    one, other = Store(store.folder), Store(store.folder)
    ours, theirs = one.unfinished("swivel"), play(other, other.unfinished("swivel"), 6, seed=1)
    begun(other, actions=2)
    play(one, ours, 2, seed=2)
    assert [open_game(game.path).match.log for game in store.archived()] == [theirs.match.log]
    assert store.unfinished("swivel").match.log == ours.match.log and ours.id != theirs.id


def test_copies_that_write_at_once_lose_no_win(store):
    def win_often(name):
        copy = Store(store.folder)
        for _ in range(15):
            win(copy, name)
        return troubles(copy)

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(win_often, ["Zoé", "Sam"])) == [[], []]
    assert wins(store, "tower") == {"Zoé": 15, "Sam": 15} and store.archive_size() == 30


def test_two_copies_keep_each_others_preferences(store):
    other = Store(store.folder)
    ours, theirs = store.preferences, other.preferences
    last_setups = {
        "tower": LastSetup(match_of("tower", "Zoé,cpu:hard").setup, True, frozenset({"load-view"}))
    }
    store.save_preferences(replace(ours, last_setups=last_setups))
    theirs_too = {"swivel": LastSetup(match_of("swivel").setup)}
    other.save_preferences(replace(theirs, bindings={"undo": ("u", "z")}, last_setups=theirs_too))
    assert Store(store.folder).preferences == Preferences(
        last_setups=last_setups | theirs_too, bindings={"undo": ("u", "z")}
    )


def test_the_menu_reads_no_finished_game_and_loads_no_numpy(store):
    begun(store, "tower")
    store.autosave(won_by("Zoé"))
    menu = (
        "import sys; from game.storage.store import Store; touched = [];"
        "sys.addaudithook(lambda event, args: touched.extend(map(str, args[:1])));"
        "store = Store(); store.preferences; assert store.has_unfinished('tower');"
        "assert 'numpy' not in sys.modules;"
        "assert not [path for path in touched if path.startswith(str(store.folder / 'games'))]"
    )
    environment = {**os.environ, "TOWER_SWIVEL_HOME": str(store.folder)}
    subprocess.run([sys.executable, "-c", menu], env=environment, cwd=ROOT, check=True)


def test_exports_never_overwrite_and_crash_logs_take_any_text(store):
    saved = begun(store)
    first, second = Secrets(store, saved).export(), Secrets(store, saved).export()
    first.unlink()
    assert Secrets(store, saved).export().name == "swivel-0003.txt" and second.exists()
    assert store.write_crash_log("Zoé \udc80").read_text(encoding="utf-8") == "Zoé \\udc80"


class Crash(BaseException):
    """Stands for the process dying: nothing catches it."""


@pytest.mark.parametrize("steps", range(4))
def test_a_crash_between_any_two_renames_as_a_game_ends_counts_it_once(store, monkeypatch, steps):
    win(store, "Sam")
    mode = FreePlay(store, saved := SavedGame(match_of("tower")))
    play(store, saved, 2)
    saved.match.play(tower.Topple())
    done, rename = [], os.replace

    def rename_then_crash(source, target):
        if len(done) < steps:
            done.append(rename(source, target))
        if len(done) == steps:
            raise Crash

    with monkeypatch.context() as patch, pytest.raises(Crash):
        patch.setattr(os, "replace", rename_then_crash)
        mode.update()
    again = Store(store.folder)
    toppled(modes.resume(again, "tower"))
    assert wins(again, "tower") == {"Sam": 2} and again.archive_size() == 2
    assert not again.has_unfinished("tower") and troubles(again) == []

"""A person has one identity: no way of using the game may lose, split or mix up their data."""

import builtins
import errno
import io
import os
import random
import shutil
import sqlite3
from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest

from game import modes
from game.engine.characters import computer
from game.engine.setup import GUEST, HandMode, Player, Setup
from game.games import new_match
from game.modes.evening import Evening
from game.modes.ladder import Ladder, rungs
from game.modes.mode import FreePlay
from game.modes.players import delete_person, guest, guest_has_progress, save_person, solo_player
from game.storage import database
from game.storage.progress import Progress
from game.storage.results import Tally
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import SAMPLES, names_in, nearly_won, played_out, toppled, win_with_d1, wins
from tools.drive.random_play import match_of


def again(store):
    return Store(store.folder)


def released(tmp_path, number):
    return Store(shutil.copytree(SAMPLES / f"data-folder-{number}", tmp_path / "released"))


def tower_of(store, *players):
    mode = FreePlay(store, SavedGame(new_match(Setup("tower", players), 0)))
    mode.update()
    return mode


def test_two_running_copies_each_add_a_person(store):
    other = again(store)
    assert store.people.all() == other.people.all() == []
    save_person(store, Player("Zoé"))
    save_person(other, Player("Sam"))
    assert names_in(store) == names_in(other) == names_in(again(store)) == ["Zoé", "Sam"]


def test_two_copies_that_choose_one_name_make_two_people(store, zoe):
    assert save_person(again(store), Player("ZOÉ")).name == "ZOÉ 2"
    assert names_in(store) == ["Zoé", "ZOÉ 2"]


def test_a_copy_that_changes_a_hand_keeps_the_name_that_another_has_just_given(store, zoe):
    save_person(again(store), replace(zoe, name="Zazie"))
    changed = save_person(store, replace(zoe, hand=HandMode.MANUAL), before=zoe)
    assert (changed.name, changed.hand) == ("Zazie", HandMode.MANUAL)


@contextmanager
def holding(monkeypatch, name):
    def open_unless_held(path, *arguments, **options):
        if name in str(path):
            raise PermissionError(errno.EACCES, "in use", str(path))
        return builtins.open(path, *arguments, **options)  # noqa: PTH123

    with monkeypatch.context() as patch:
        patch.setattr("time.sleep", lambda seconds: None)
        patch.setattr(io, "open", open_unless_held)
        yield


@pytest.mark.parametrize(("release", "slot", "played"), [(1, "swivel", 2), (2, "evening", 1)])
def test_what_is_done_while_the_migration_waits_goes_to_the_people_that_it_brings(
    tmp_path, monkeypatch, release, slot, played
):
    store = released(tmp_path, release)
    with holding(monkeypatch, "records.json"):
        played_out(modes.resume(store, slot), random.Random(0))
        store.progress.add(sam := save_person(store, Player("Sam")), Progress({"new": 3}))
    store.flush()
    store = again(store)
    assert (
        len(names_in(store)) == {1: 4, 2: 3}[release]
        and store.progress.of(store.people.find(sam)).stars["new"] == 3
    )
    assert store.results.tallies()[store.people.named("Zoé")]["swivel"].played == played


def test_stars_outlive_a_list_of_people_that_was_lost_before_the_upgrade(tmp_path):
    store = released(tmp_path, 2)
    for path in store.folder.glob("preferences.json*"):
        path.unlink()
    path = store.folder / "records.json"
    path.write_bytes(path.read_bytes().replace(b'"-":', b'"papi+":'))
    stars = {person.name: sum(store.progress.of(person).stars.values()) for person in store.people.all()}
    assert stars == {"Zoé": 3, "Sam": 5, "Mamie": 0, "Papi": 1}
    assert modes.resume(store, "evening").scoreboard.players[2].id == store.people.named("Mamie").id


@pytest.mark.parametrize("held", ["preferences.json", "records.json", "family.db", "-57daf86f.json"])
@pytest.mark.parametrize("migrated", [False, True])
def test_a_file_held_at_launch_costs_nobody(tmp_path, monkeypatch, held, migrated):
    folder = released(tmp_path, 2).folder
    if migrated:
        Store(folder).database.create()
    store = Store(folder)
    with holding(monkeypatch, held):
        store.database.create()
        store.save_preferences(replace(store.preferences, volume=0.3))
        save_person(store, Player("Léa"))
    store.flush()
    assert names_in(again(store)) == ["Zoé", "Sam", "Mamie", "Léa"] and not store.failing
    assert wins(again(store), "tower") == {"Mamie": 1}
    kept = again(store).preferences
    assert (kept.volume, kept.quality, len(kept.last_evening.players)) == (0.3, "low", 3)


def test_a_person_renamed_in_the_first_releases_folder_keeps_their_games_and_has_no_double(tmp_path):
    store = released(tmp_path, 1)
    before = names_in(store)
    zoe = save_person(store, replace(store.people.named("Zoé"), name="<b>{0}", face="frog"))
    newcomer = save_person(store, Player("Zoé"))
    store = again(store)
    assert names_in(store) == [*("<b>{0}" if name == "Zoé" else name for name in before), "Zoé"]
    assert wins(store, "swivel")["<b>{0}"] == 1
    seated = [
        player.id for game in store.archived() for player in store.people.current(game.players, game.id)
    ]
    assert seated.count(zoe.id) == 3 and newcomer.id not in seated
    assert modes.resume(store, "swivel").saved.match.setup.players[0] == zoe


class Killed(BaseException):
    pass


@pytest.mark.parametrize("step", ["fsync", "replace", "COMMIT", None])
def test_a_kill_during_a_rename_leaves_stars_and_wins_with_one_person(store, zoe, sam, monkeypatch, step):
    def kill(*_):
        raise Killed

    class Mortal(sqlite3.Connection):
        def execute(self, sql, *values):
            return kill() if sql == step else super().execute(sql, *values)

    toppled(tower_of(store, sam, zoe))
    store.progress.add(zoe, Progress({"abc": 3}))
    connect = sqlite3.connect
    with monkeypatch.context() as patch, suppress(Killed):
        patch.setattr(database.sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Mortal))
        if step in ("fsync", "replace"):
            patch.setattr(os, step, kill)
        save_person(store, replace(zoe, name="Zazie"))
    store, name = again(store), "Zoé" if step else "Zazie"
    assert names_in(store) == [name, "Sam"] and wins(store, "tower") == {name: 1}
    assert store.progress.of(store.people.named(name)).stars == {"abc": 3}


def test_swapping_two_names_during_a_game_leaves_the_win_with_the_winner(store, zoe, sam):
    tower_of(store, sam, zoe)
    for person, name in ((zoe, "-"), (sam, "Zoé"), (zoe, "Sam")):
        save_person(store, replace(person, name=name))
    mode = toppled(modes.resume(store := again(store), "tower"))
    assert [(each.name, each.id) for each in mode.saved.match.setup.players] == [
        ("Zoé", sam.id),
        ("Sam", zoe.id),
    ]
    assert {each.id: counts["tower"] for each, counts in store.results.tallies().items()} == {
        zoe.id: Tally(1, 1),
        sam.id: Tally(0, 1),
    }


@pytest.mark.parametrize("newcomer", [False, True])
@pytest.mark.parametrize("old_save", [False, True])
def test_a_deleted_persons_ladder_game_is_won_for_nobody(tmp_path, store, zoe, newcomer, old_save):
    if old_save:
        store = released(tmp_path, 2)
        shutil.copy(SAMPLES / "ladder-save-1.json", store.slot_path("swivel"))
        zoe = store.people.named("Zoé")
    else:
        store.autosave(nearly_won(zoe, 5))
    delete_person(store, zoe)
    heir = save_person(store, Player("Zoé")) if newcomer else guest(store)
    assert heir.id != zoe.id and not any(rung.under_way for rung in rungs(store, "swivel", heir))
    mode = win_with_d1(modes.resume(store := again(store), "swivel"))
    assert isinstance(mode, Ladder) and mode.won and "Zoé" not in wins(store, "swivel")
    assert store.progress.of(heir).rungs == store.progress.of(guest(store)).rungs == frozenset()
    assert names_in(store).count("Zoé") == newcomer


@pytest.mark.parametrize("moves_into_the_next", [None, 0])
def test_an_evening_left_between_games_outlives_the_resuming_of_an_older_one(
    store, zoe, sam, moves_into_the_next
):
    Evening.start(store, (sam, zoe), 2).update()
    left = toppled(Evening.start(store, (zoe, sam), 3, {"tower": {"quick"}}))
    if moves_into_the_next is not None:
        left.next().update()
    (older,) = (store := again(store)).shelved()
    modes.resume(store, older).update()

    (shelved,) = (store := again(store)).shelved()
    back = modes.resume(store, shelved)
    assert shelved.resumable and (back.scoreboard.totals, len(back.scoreboard.games)) == ([0, 3], 3)
    (back.next() if back.saved.match.ending else back).update()
    assert [game.id for game in store.shelved()] == [older.id]
    assert modes.resume(again(store), "evening").scoreboard.totals == [0, 3]


def test_a_guests_stars_streak_and_rungs_go_to_the_person_who_takes_them(store):
    earned = Progress({"abc": 2, "tower 2026-12-25": 3}, {"abc": 2}, time_zones={"tower": 60})
    earned = replace(earned, rungs=frozenset({("swivel", "zigzag")}))
    store.progress.add(solo_player(store), earned)
    assert guest_has_progress(store)
    zoe = save_person(store, Player("Zoé"), takes_guests_progress=True)
    store = again(store)
    assert solo_player(store) == zoe and store.progress.of(zoe) == earned
    assert not guest_has_progress(store)


def test_the_first_releases_people_keep_the_hand_that_they_chose(tmp_path):
    hands = {person.name: person.hand for person in released(tmp_path, 1).people.all()}
    assert hands == dict.fromkeys(["Zo", "Sam", "Zoé", "Léo"], HandMode.ASSISTED)


def test_a_hand_chosen_for_the_tower_outranks_the_default_that_swivel_stored(tmp_path):
    store = released(tmp_path, 1)
    path = store.slot_path("tower")
    path.write_bytes(path.read_bytes().replace(b'"assisted"', b'"manual"'))
    assert store.people.named("Zoé").hand is HandMode.MANUAL


def test_a_name_from_the_command_line_is_that_person_and_a_made_up_one_is_a_guest(store, zoe):
    save_person(store, replace(zoe, hand=HandMode.MANUAL))
    mode = FreePlay(store, SavedGame(match_of("tower", "ZOÉ,Ann,Player 1,cpu:easy")))
    players = mode.saved.match.setup.players
    assert [each.id for each in players] == [zoe.id, store.people.named("ann").id, GUEST, ""]
    assert (players[0].name, players[0].hand) == ("Zoé", HandMode.MANUAL) and names_in(store) == [
        "Zoé",
        "Ann",
    ]


def test_a_guest_makes_way_for_a_person_who_takes_their_name(store, zoe):
    tower_of(store, Player("Mamie", id=GUEST), zoe)
    save_person(store, replace(zoe, name="Mamie"))
    mode = toppled(modes.resume(store, "tower"))
    assert [each.name for each in mode.saved.match.setup.players] == ["Mamie 2", "Mamie"]
    assert wins(store, "tower") == {"Mamie": 1}


def test_guests_are_not_counted_and_twin_computers_once(store, zoe):
    toppled(
        tower_of(store, zoe, Player("Mamie", id=GUEST), computer("zigzag"), computer("pip"), computer("pip"))
    )
    assert {each.face: counts for each, counts in store.results.tallies().items()} == {
        "owl": {"tower": Tally(0, 1)},
        "zigzag": {"tower": Tally(0, 1)},
        "pip": {"tower": Tally(1, 1)},
    }


def test_deleting_a_person_takes_their_own_tower_and_leaves_a_shared_one(store, zoe, sam):
    for players in ((zoe, Player("Mamie", id=GUEST)), (zoe, sam)):
        toppled(tower_of(store, *players))
    delete_person(store, zoe)
    assert [best.players for best in store.results.best("tower", "rivals")] == [[sam]]


def test_clearing_the_records_spares_people_stars_and_rungs(store, zoe):
    win_with_d1(Ladder(store, nearly_won(zoe, 0)))
    store.progress.add(zoe, Progress({"abc": 3}))
    store.results.clear()
    assert again(store).results.tallies() == {} and names_in(store) == ["Zoé"]
    assert store.progress.of(zoe) == Progress({"abc": 3}, rungs=frozenset({("swivel", "zigzag")}))

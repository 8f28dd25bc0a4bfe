"""An evening's awards, its best fall and its rematch, and the shelf on which awards are kept."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from game import modes
from game.engine.characters import computer
from game.engine.people import new_guest
from game.engine.setup import SetupError
from game.games import game_named
from game.modes.awards import SPORT, Award, awards_for
from game.modes.evening import Evening, minutes
from game.modes.players import delete_person
from game.storage import database
from game.storage.store import Store
from tests.shared import SAMPLES, names_in, played_out, toppled


def whole_evening(store, players, **options):
    mode = toppled(Evening.start(store, players, 2, options))
    return played_out(mode.next(), random.Random(1))


def test_each_gets_what_they_were_best_at_or_else_something_of_their_own():
    first = {"daring": (1, 1, 0, 0), "steady": (0, 2, 1, 0), "moved": (2, 3, 3, 0)}
    second = {"daring": (2, 0, 0, 0), "moved": (1, 0, 0, 0)}
    assert awards_for([("tower", first), ("tower", second)], [2] * 4) == [
        Award(0, "tower", "daring", 3, best=True),
        Award(1, "tower", "steady", 2, best=True),
        Award(2, "tower", "moved", 3, best=False),
        Award(3, "", SPORT, 2, best=False),
    ]


@pytest.mark.parametrize("seed", range(100))
def test_everyone_has_one_and_it_is_true(seed):
    rng, size = random.Random(seed), 2 + seed % 7
    games = [
        (name, {kind: rng.choices((0, 0, 1, 2), k=size) for kind in game_named(name).feat_kinds})
        for name in ("tower", "swivel", "tower")
    ]
    awards = awards_for(games, [3] * size)
    assert [award.player for award in awards] == list(range(size))
    for award in awards:
        rows = [feats[award.kind] for name, feats in games if name == award.game]
        totals = list(map(sum, zip(*rows, strict=True)))
        assert totals.pop(award.player) == award.count > 0 and award.best == (award.count > max(totals))


def test_an_evening_begun_in_an_earlier_release_keeps_its_rules_and_calls_nobody_the_best(store):
    store.folder.mkdir()
    shutil.copy(SAMPLES / "evening-save-1.json", store.slot_path("evening"))
    mode = played_out(modes.resume(store, "evening"), random.Random(0))
    while mode.goes_on:
        mode = played_out(mode.next(), random.Random(0))
        assert mode.saved.match.setup.rules == mode.saved.game.short_rules
    assert len(mode.awards) == 3 and not any(award.best for award in mode.awards)


def test_awards_are_kept_once_for_people_and_computers_and_go_with_their_records(store, zoe, sam):
    mode = whole_evening(store, (zoe, sam, new_guest([]), computer("pip")))
    mode.reward()
    store = Store(store.folder)
    for player in (0, 1, 3):
        (trophy,), award = store.trophies.of(mode.scoreboard.players[player]), mode.awards[player]
        assert (trophy.game, trophy.kind, trophy.count, trophy.best) == tuple(vars(award).values())[1:]
    assert set(store.trophies.counts()) == {zoe.id, sam.id, "cpu:pip"}
    delete_person(store, zoe)
    store.results.forget_player(sam)
    assert Store(store.folder).trophies.counts() == {"cpu:pip": 1}
    store.trophies.reach("tower", "pony")
    store.results.clear()
    assert Store(store.folder).trophies.counts() == Store(store.folder).trophies.milestones("tower") == {}


def test_the_usual_evening_is_a_party_with_hunches_and_chosen_options_last_into_the_rematch(store, zoe, sam):
    usual = toppled(Evening.start(store, (zoe, sam), 2))
    assert (usual.saved.match.setup.rules, usual.next().saved.match.setup.rules) == ({"party"}, {"hunches"})
    options = {"tower": {"quick", "load-view"}, "swivel": {"top-only", "threes"}}
    again = whole_evening(store, (zoe, sam), **options).rematch()
    assert (again.scoreboard.players, again.scoreboard.totals) == ((sam, zoe), [0, 0])
    for mode in (again, toppled(again).next()):
        assert mode.saved.match.setup.rules | mode.saved.aids == options[mode.saved.game.name]
    assert minutes(4, 3) < 20 < minutes(4, 3, {"tower": ()})


@pytest.mark.parametrize("rules", [{"cooperative"}, {"ice"}, {"party", "quick"}])
def test_an_evening_is_between_rivals_under_rules_that_go_together(store, zoe, sam, rules):
    with pytest.raises(SetupError):
        Evening.start(store, (zoe, sam), 2, {"tower": rules})


def test_the_best_fall_is_the_biggest_of_the_whole_evening_until_its_replay_is_deleted(store):
    mode = Evening.start(store, (computer("zigzag"), computer("pip")), 2)
    with closing(mode.director()) as director:
        director.run()
    falls = mode.saved.game.falls(mode.saved.match)
    last = played_out(modes.resume(store := Store(store.folder), "evening").next(), random.Random(1))
    saved, length = last.best_fall()
    assert saved.id == mode.saved.id and falls[length] == max(falls.values()) > min(falls.values())
    store.delete(next(game for game in store.archived() if game.id == saved.id))
    assert last.best_fall() is None


def test_a_first_version_database_is_read_as_it_is_and_migrated_by_its_next_change(store):
    store.folder.mkdir()
    path = shutil.copy(SAMPLES / "family-1.db", store.folder / "family.db")
    names, tallies = names_in(store), store.results.tallies()
    assert (
        names
        and store.trophies.counts() == {}
        and path.read_bytes() == (SAMPLES / "family-1.db").read_bytes()
    )
    store.trophies.reach("tower", "pony")
    store = Store(store.folder)
    assert (names_in(store), store.results.tallies(), store.take_notices()) == (names, tallies, [])
    for file in ("family.db", "family.db.bak"):
        with closing(sqlite3.connect(store.folder / file)) as db:
            assert db.execute(
                "SELECT name, user_version FROM milestones, pragma_user_version"
            ).fetchall() == [("pony", database.VERSION)]

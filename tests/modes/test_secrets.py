"""A file to share holds a game's secrets, so that game must stop counting."""

from dataclasses import replace

import pytest

from game.modes.secrets import Secrets
from game.storage.exchange import open_game, parse_game
from game.storage.store import Store

RECORD = b"game: swivel\nplayer: green Ann\nplayer: orange Bob\ngreen a1\nviolet h8\ndrawn: green"


def practice_flags(store, saved):
    return [game.practice for game in (*store.in_slots(["swivel"]), *store.archived()) if game.id == saved.id]


@pytest.mark.parametrize("shelved", [False, True])
def test_exporting_a_copy_of_an_unfinished_game_makes_the_game_practice(tmp_path, shelved):
    store = Store(tmp_path)
    copy = open_game(store.autosave(parse_game(RECORD)))
    if shelved:
        store.autosave(parse_game(RECORD))
    assert practice_flags(store, copy) == [False]
    assert b"orange Bob" in Secrets(store, copy).export().read_bytes()
    assert practice_flags(store, copy) == [True]
    assert not Secrets(store, copy).at_stake


def test_another_game_is_left_alone(tmp_path):
    store = Store(tmp_path)
    store.autosave(mine := parse_game(RECORD))
    assert Secrets(store, parse_game(RECORD)).export()
    assert practice_flags(store, mine) == [False]


def test_a_game_that_must_count_is_not_exported(tmp_path):
    store = Store(tmp_path)
    store.autosave(saved := replace(parse_game(RECORD), mode="ladder"))
    assert Secrets(store, saved).export() is None
    assert practice_flags(store, saved) == [False]
    assert not store.exports.exists()


def test_nothing_is_exported_if_the_game_cannot_be_marked(tmp_path):
    store = Store(tmp_path)
    store.autosave(saved := parse_game(RECORD))
    # Every write in the folder goes through this name.
    (tmp_path / "draft.tmp").mkdir()
    assert Secrets(store, saved).export() is None
    assert practice_flags(store, saved) == [False]
    assert not store.exports.exists()

import random

import pytest

from game import modes
from game.engine import characters
from game.engine.match import IllegalMove
from game.engine.setup import Level
from game.games.swivel.rules import Token
from game.modes import ladder
from game.modes.ladder import Ladder, rungs
from game.modes.mode import FreePlay, Sequel
from game.storage.exchange import open_game
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import SAMPLES, nearly_won, played_out, win_with_d1, wins
from tools.drive.random_play import match_of, step


def state(store, person, game="swivel"):
    return "".join(
        "x" if r.beaten else "o" if r.is_open else "." for r in rungs(Store(store.folder), game, person)
    )


def test_a_person_climbs_the_whole_ladder_a_rung_for_each_win(store, zoe, sam):
    rng, lost = random.Random(0), 0
    for number in range(6):
        assert state(store, zoe) == "x" * number + "o" + "." * (5 - number)
        mode = Ladder.start(store, "swivel", zoe, rungs(store, "swivel", zoe)[number])
        while not played_out(mode, rng).won:
            assert mode.sequel is Sequel.NEXT_GAME and state(store, zoe).count("x") == number
            mode, lost = mode.next(), lost + 1
        assert mode.sequel is Sequel.LADDER
    assert (state(store, zoe), state(store, sam), state(store, zoe, "tower")) == (
        "xxxxxx",
        "o.....",
        "o.....",
    )
    assert store.results.tallies()[zoe] == {"swivel": (6, 6 + lost)}


def test_a_closed_rung_cannot_be_started(store, zoe):
    with pytest.raises(IllegalMove):
        Ladder.start(store, "tower", zoe, rungs(store, "tower", zoe)[1])


def test_only_a_win_on_the_ladder_counts_and_no_rung_closes_again(store, zoe):
    win_with_d1(FreePlay(store, nearly_won(zoe, 3)))
    win_with_d1(Ladder(store, nearly_won(zoe, 3, (Token.ORANGE, Token.GREEN))))
    assert state(store, zoe) == "o....." and wins(store, "swivel") == {"Zoé": 1, "radar": 1}
    for rung in (0, 1, 0):
        win_with_d1(Ladder(store, nearly_won(zoe, rung)))
    assert state(store, zoe) == "xxo..."


def test_a_new_character_changes_nobodys_progress(store, zoe, monkeypatch):
    for rung in (0, 1):
        win_with_d1(Ladder(store, nearly_won(zoe, rung)))
    for module in (characters, ladder):
        monkeypatch.setattr(module, "CHARACTERS", {"newcomer": Level.EASY} | characters.CHARACTERS)
    assert state(store, zoe) == "oxxo..."


def test_it_has_no_undo_and_no_hints(store, zoe):
    assert FreePlay(store, nearly_won(zoe, 0)).director().can_undo
    director = Ladder(store, nearly_won(zoe, 0)).director()
    assert not director.allowed.hints
    with pytest.raises(IllegalMove):
        director.undo()


def test_a_rungs_game_is_found_again_after_other_games_displaced_it(store, zoe, sam):
    store.autosave(mine := nearly_won(zoe, 0))
    store.autosave(nearly_won(sam, 0))
    other = SavedGame(match_of("swivel"))
    step(other.match, random.Random(0))
    store.autosave(other)
    first, *higher = rungs(store, "swivel", zoe)
    assert first.under_way.id == mine.id and not any(rung.under_way for rung in higher)
    win_with_d1(modes.resume(store, first.under_way))
    assert (state(store, zoe), state(store, sam)) == ("xo....", "o.....")
    assert not rungs(store, "swivel", zoe)[0].under_way


def test_the_released_ladder_save_is_still_one():
    assert open_game(SAMPLES / "ladder-save-1.json").mode == Ladder.name

from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from game.director.director import Director
from game.engine.chance import Chance
from game.engine.match import IllegalMove
from game.engine.table import Table
from game.games import new_match
from game.games.tower.pieces import FRESH_TOWER, colour_of, spelt, thinned_tower
from game.games.tower.rules import Stack, Topple
from game.modes.mode import FreePlay
from game.storage.exchange import open_game
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import SAMPLES, toppled
from tools.bench.tower_scenes import static_margin
from tools.drive.random_play import match_of


def quick(*rules, seed=0):
    setup = match_of("tower", "A,B,C").setup
    return new_match(replace(setup, rules=frozenset({"quick", *rules})), seed)


def test_each_start_is_new_tall_sound_and_reachable_by_legal_play():
    towers = [thinned_tower(Chance(seed), round_) for seed in range(40) for round_ in range(2)]
    assert len({spelt(tower) for tower in towers}) == 80
    for tower in towers:
        assert len(tower) == 10 and sorted(c for storey in tower for c in storey if c is not None) == list(
            range(60)
        )
        # Columns only ever leave the first six storeys.
        assert all(
            c in (None, first)
            for storey, fresh in zip(tower, FRESH_TOWER[:-1], strict=False)
            for c, first in zip(storey, fresh, strict=True)
        )
        assert static_margin([[s for s, c in enumerate(storey) if c is not None] for storey in tower]) > 20


@pytest.mark.parametrize("rules", [(), ("three-lives",), ("first-fall",), ("cooperative",)])
def test_it_goes_with_any_rule_and_every_round_is_stacked_and_saved(rules):
    saved, starts = SavedGame(quick(*rules)), []
    while not saved.match.ending:
        with closing(Director(saved, make_table=Table)) as director:
            starts.append(director.view().storeys)
            assert set(
                Counter(colour_of(c) for storey in starts[-1] for c in storey if c is not None).values()
            ) == {12}
        saved.match.play(Topple())
        saved = SavedGame.decode(saved.encode())
    assert len(set(starts)) == len(starts) == len(saved.match.state.rounds) and FRESH_TOWER not in starts


def test_a_stored_start_that_is_no_tower_is_refused():
    with pytest.raises(IllegalMove):
        quick().play(Stack("RRRRRRRRRR/RRRRRRRRRR/.........."))


def test_its_scores_are_kept_apart(tmp_path):
    store, games = Store(tmp_path), [quick("cooperative", seed=seed) for seed in range(12)]
    classic = new_match(replace(games[0].setup, rules=frozenset({"cooperative"})), 0)
    played = [toppled(FreePlay(store, SavedGame(match))) for match in (classic, *games)]
    assert [len(store.results.best("tower", league)) for league in ("", "quick")] == [1, 10]
    assert [mode.score_to_beat for mode in played[:2]] == [(7, 0), (10, 0)]
    assert FreePlay(store, SavedGame(quick())).score_to_beat is None


def test_a_stored_quick_game_opens_whole():
    match = open_game(SAMPLES / "quick-save-1.json").match
    assert (match.ending.winner, match.state.rounds) == (1, (8, 3, 1))

"""Whole evenings; and ties, sitting out and stars, over every pattern that an evening can have."""

import json
import random
import shutil
from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import accumulate, pairwise, permutations, product
from types import SimpleNamespace

import pytest

from game import games, modes
from game.director.director import Waiting
from game.engine.bets import Bet
from game.engine.chance import Chance
from game.engine.match import Ending, IllegalMove
from game.engine.setup import HandMode, Player
from game.engine.turns import Turns
from game.formats.errors import RecordError
from game.games.tower.rules import Topple
from game.modes.evening import Evening, programme
from game.modes.scoreboard import Scoreboard, stars_of
from game.storage.safe_file import Trouble
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.director.test_third_game import Nim
from tests.shared import SAMPLES, played_out, toppled, wins
from tools.drive.random_play import match_of

SIZES = range(2, 9)
DRAWS = 400


def evening_with(totals, games=("tower", "swivel")):
    return Scoreboard(tuple(Player(f"P{number}") for number in range(len(totals))), games, (tuple(totals),))


def patterns(size):
    """Each way in which that many totals can tie, with the seats out of the order of merit."""
    for steps in product((0, 1), repeat=size - 1):
        yield Chance(size).shuffled(accumulate(steps, initial=0), *steps)


def drawn(evening, seed):
    """Its game in progress, ended in a draw."""
    match = match_of("tower", ",".join(map(str, evening.seats)), "party", seed=seed)
    while not match.ending:
        match.play_chance()
        match.play(Topple())
    return evening.scored(SavedGame(match))


def points_of(seat, turns, ending, bets, points=()):
    return stars_of(
        games.game_named("tower"), seat, SimpleNamespace(turns=turns, ending=ending, points=points), bets
    )


@pytest.mark.parametrize("size", SIZES)
def test_tied_players_share_a_step_of_the_podium_or_all_miss_it(size):
    for totals in patterns(size):
        steps = {player: rank for rank, step in evening_with(totals).podium.items() for player in step}
        ahead = [sum(other > total for other in totals) for total in totals]
        assert steps == {player: rank for player, rank in enumerate(ahead) if rank < 3}


@pytest.mark.parametrize("size", SIZES)
def test_leaders_sit_out_and_tied_players_are_as_likely_to(size):
    for totals in patterns(size):
        evening = evening_with(totals)
        seats = Counter(seat for lots in range(DRAWS) for seat in replace(evening, lots=lots).seated().seats)
        for player, total in enumerate(totals):
            left = 4 - sum(other < total for other in totals)
            fair = min(1, max(0, left / totals.count(total)))
            assert seats[player] / DRAWS == pytest.approx(fair, abs=0.1 if 0 < fair < 1 else 0)


@pytest.mark.parametrize("size", SIZES)
def test_sitting_out_goes_round_whatever_the_score(size):
    for totals in patterns(size):
        evening, rests = evening_with([10 * total for total in totals], ("swivel",) * 5), [0] * size
        for seed in range(4):
            evening = evening.seated()
            rests = [count + (player not in evening.seats) for player, count in enumerate(rests)]
            assert max(rests) - min(rests) <= 1
            evening = drawn(evening, seed)


def test_each_game_draws_new_lots():
    evening = evening_with([0] * 7, ("tower", "tower", "swivel")).seated()
    assert len({drawn(evening, seed).seated().seats for seed in range(20)}) > 10


@pytest.mark.parametrize("size", SIZES)
def test_lasting_longer_never_scores_less_and_the_winner_has_the_most(size):
    *out, winner = order = Chance(size).shuffled(range(size))
    turns, ending = Turns(size, winner, tuple(out)), Ending(winner, "")
    for wise in product((False, True), repeat=size - 2):
        bets = [
            Bet(seat, stage, out[stage] if right else winner)
            for place, (seat, right) in enumerate(zip(out, wise, strict=False))
            for stage in range(place + 1, size - 1)
        ]
        points = [points_of(seat, turns, ending, bets) for seat in order]
        assert all(earlier <= later for earlier, later in pairwise(points)) and points[-1] > points[-2]
        assert points[0] == (size > 2 and wise[0]) and points[-1] >= 3


def test_a_game_without_knock_outs_gives_three_for_a_win_and_one_each_for_a_draw():
    for winner, other in permutations(range(4), 2):
        points = [points_of(seat, Turns(4, 0), Ending(winner, ""), ()) for seat in (winner, other)]
        assert points == [3, 0] and points_of(other, Turns(4, 0), Ending(None, ""), ()) == 1


@pytest.mark.parametrize("size", SIZES)
def test_in_a_party_more_points_always_earn_more_stars_and_equal_points_equal_ones(size):
    for points in patterns(size):
        stars = [points_of(seat, Turns(size, 0), Ending(None, ""), (), points) for seat in range(size)]
        for a, b in permutations(range(size), 2):
            assert (points[a] > points[b]) == (stars[a] > stars[b])
        assert max(stars) >= 3 if max(points) else stars == [1] * size
        assert not any(points_of(seat, Turns(size, 0), None, (), points) for seat in range(size))


def test_a_whole_evening_of_five_is_resumed_between_its_games_and_counted_once(store):
    mode = Evening.start(store, tuple(map(Player, "ABCDE")), 3, {"tower": {"quick"}})
    match = mode.saved.match
    for bets in ((), (Bet(0, 1, 1),), (Bet(0, 2, 4), Bet(1, 2, 2)), ()):
        mode.saved.bets += bets
        match.play_chance()
        match.play(Topple())
    mode.update()
    mode = modes.resume(store := Store(store.folder), "evening")
    assert mode.scoreboard.totals == [1, 2, 2, 3, 4] and not store.has_unfinished("tower")

    swivel = played_out(mode.next(), random.Random(0))
    assert [player.name for player in swivel.saved.match.setup.players] == list("ABCD")
    mode = modes.resume(store := Store(store.folder), "evening")
    mode.update()
    assert (
        mode.scoreboard == swivel.scoreboard
        and mode.scoreboard.sat_out == (4,)
        and wins(store, "evening") == {}
    )

    last = toppled(mode.next())
    last.update()
    assert (last.caption, last.saved.match.setup.first, last.goes_on) == ("Game 3 of 3", 2, False)
    assert not store.has_unfinished("evening") and store.archive_size() == 3
    totals = dict(zip("ABCDE", last.scoreboard.totals, strict=True))
    for person, counts in store.results.tallies().items():
        played = {game: tally.played for game, tally in counts.items()}
        assert played == {"tower": 2, "evening": 1} | ({} if person.name == "E" else {"swivel": 1})
        assert counts["evening"].won == (totals.pop(person.name) == max(last.scoreboard.totals))
    assert not totals


def test_the_game_waits_for_the_bet_of_each_person_who_is_out_and_no_fall_is_undone(store):
    mode = Evening.start(
        store, tuple(map(Player.named, ("A", "B", "C", "cpu:easy"))), 2, {"tower": {"quick"}}
    )
    mode.saved.match.play_chance()
    mode.saved.match.play(Topple())
    with closing(mode.director()) as director:
        assert (director.waiting, director.bettor, director.can_undo) == (Waiting.BETTOR, 0, False)
        with pytest.raises(IllegalMove):
            director.bet(0)
        director.bet(2)
        assert (director.waiting, director.bettor) == (Waiting.PERSON, None)
    assert Store(store.folder).unfinished("evening").bets == (Bet(0, 1, 2),)


def test_a_new_game_joins_no_evening_unless_it_asks_to(monkeypatch):
    monkeypatch.setattr(games, "_GAMES", dict(games._GAMES))
    games.register(Nim())
    assert programme(3) == ("tower", "swivel", "tower")


@pytest.mark.parametrize(
    "damage",
    [
        {"seats": [0, 7]},
        {"seats": [1, 1]},
        {"games": ["chess"]},
        {"games": []},
        {"points": [[1]]},
        {"players": []},
        {"lots": "x"},
        {"options": {"tower": ["party", "quick"]}},
        {"feats": [{"moved": [1, 1]}]},
        {"stand_ins": [[0, {"name": ""}]]},
    ],
)
def test_an_evening_that_does_not_add_up_is_resumed_from_its_second_copy(store, zoe, sam, damage):
    Evening.start(store, (zoe, sam), 3).update()
    fields = json.loads((path := store.slot_path("evening")).read_bytes())
    fields["evening"] |= damage
    path.write_text(json.dumps(fields))
    with pytest.raises(RecordError):
        modes.check(SavedGame.decode(path.read_bytes()))
    assert modes.resume(store, "evening").scoreboard.players == (zoe, sam)
    assert [notice.kind for notice in store.take_notices()] == [Trouble.DAMAGED, Trouble.RESTORED]


def test_the_sample_evening_opens(store):
    store.folder.mkdir()
    shutil.copy(SAMPLES / "evening-save-1.json", store.slot_path("evening"))
    mode = modes.resume(store, "evening")
    assert (mode.saved.title, mode.scoreboard.totals, mode.saved.bets) == ("Noël", [3, 0, 1], (Bet(0, 1, 2),))
    assert mode.scoreboard.players[0] == Player("Zoé", None, HandMode.ASSISTED, "owl", "pink", True, "zoé")

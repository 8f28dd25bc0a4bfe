from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from game.director.director import OffScript, Throw
from game.engine.setup import HandMode
from game.games import game_named
from game.modes import puzzle as puzzles
from game.modes.books import book
from game.modes.puzzle import PuzzleAttempt, daily_key, streak
from game.storage.progress import Progress
from game.storage.store import Store


def solve(attempt):
    game = game_named(attempt.puzzle.game)
    with closing(attempt.director()) as director:
        for turn in attempt.puzzle.solution:
            intents = [game.intent_for(game.action_of(words)) for words in turn]
            director.submit(0, *([Throw()] if game.players_throw else []), *intents)
            director.run()
    assert attempt.solved
    return attempt


def stars(store, person):
    return list(Store(store.folder).progress.of(person).stars.values())


@pytest.mark.parametrize("game", ["swivel", "tower"])
@pytest.mark.parametrize(("hints", "earned"), [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1)])
def test_hints_cost_stars_for_good_even_after_leaving(store, zoe, sam, game, hints, earned):
    attempt = PuzzleAttempt(store, book(game)[0], zoe)
    for _ in range(hints):
        attempt.take_hint()
    assert (attempt.restart().hints, attempt.has_more_hints, stars(store, zoe)) == (
        min(hints, 3),
        hints < 3,
        [],
    )
    back = PuzzleAttempt(Store(store.folder), book(game)[0], zoe)
    assert (back.hints, back.worth) == (0, earned)
    solve(back)
    assert (stars(store, zoe), stars(store, sam)) == ([earned], [])
    assert PuzzleAttempt(store, book(game)[0], sam).worth == 3
    assert store.archive_size() == 0 and not store.has_unfinished(game) and store.results.tallies() == {}


def test_the_last_hint_holds_the_solver_to_the_solution_until_it_is_solved(store, zoe):
    attempt = PuzzleAttempt(store, book("swivel")[0], zoe)
    for _ in range(3):
        attempt.take_hint()
    guided = attempt.restart()
    match, director = guided.saved.match, guided.director()
    right = director.game.action_of(guided.puzzle.solution[0][0])
    with pytest.raises(OffScript):
        director.submit(0, next(move for move in match.rules.choices(match.state) if move != right))
    assert match.setup.players[0].hand is HandMode.ASSISTED and solve(guided).restart().hints == 0


def test_a_failure_earns_nothing_and_a_later_hint_takes_no_star_away(store, zoe):
    attempt = PuzzleAttempt(store, book("swivel")[0], zoe)
    director, match = attempt.director(), attempt.saved.match
    director.submit(0, match.rules.choices(match.state)[0])
    assert match.ending and stars(store, zoe) == []
    again = solve(attempt.restart()).restart()
    again.take_hint()
    assert solve(again).worth == 2 and stars(store, zoe) == [3]


def test_the_book_goes_on_to_its_last_puzzle_and_other_puzzles_lead_nowhere(store, zoe):
    first, second, *_, last = book("swivel")
    assert PuzzleAttempt(store, first, zoe).next().puzzle is second
    assert not any(PuzzleAttempt(store, puzzle, zoe).has_next for puzzle in (last, replace(first)))
    from_a_review = PuzzleAttempt(store, first, zoe, for_stars=False)
    from_a_review.take_hint()
    assert not solve(from_a_review).has_next and store.progress.of(zoe) == Progress()


@pytest.mark.parametrize(
    ("days", "length"), [((), 0), ((25,), 1), ((23, 24), 2), ((22, 24, 25), 2), ((22, 23), 0)]
)
def test_a_streak_waits_for_today(days, length):
    progress = Progress({daily_key("tower", date(2026, 12, day)): 1 for day in days})
    assert streak(progress, "tower", datetime(2026, 12, 25, tzinfo=UTC)) == length
    assert streak(progress, "swivel", datetime(2026, 12, 25, tzinfo=UTC)) == 0


@pytest.mark.parametrize("hour", [0, 12, 23])
@pytest.mark.parametrize(("home", "away"), [(14, -12), (-12, 14), (1, -8), (1, 9), (-10, 1)])
def test_no_journey_hides_or_breaks_a_streak_that_staying_at_home_would_keep(
    store, zoe, monkeypatch, home, away, hour
):
    def solve_daily(now):
        monkeypatch.setattr(puzzles, "local_now", lambda: now)
        solve(PuzzleAttempt(store, book("swivel")[0], zoe, day=now.date()))
        return store.progress.of(zoe)

    there = timezone(timedelta(hours=away))
    for day in (23, 24, 25):
        progress = solve_daily(last := datetime(2026, 12, day, hour, tzinfo=timezone(timedelta(hours=home))))
    too_late = last.replace(day=27, hour=0)
    for hours in range(48 - hour):
        now = (last + timedelta(hours=hours)).astimezone(there)
        assert streak(progress, "swivel", now) == 3
    progress = solve_daily(now)
    assert streak(progress, "swivel", now + timedelta(days=1)) == len(progress.stars)
    assert streak(progress, "swivel", (too_late + timedelta(days=5)).astimezone(there)) == 0

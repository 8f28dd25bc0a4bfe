from datetime import UTC, date, datetime, timedelta, timezone
from statistics import mean

import pytest

from game.games import game_named
from game.modes import daily
from game.modes.books import book
from game.modes.daily import daily_key, streak
from game.modes.players import guest
from game.modes.puzzle import PuzzleAttempt, begun_now
from game.storage.progress import Progress
from game.storage.store import Store
from tests.shared import solve
from tools.puzzles import swivel, tower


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
        monkeypatch.setattr(daily, "local_now", lambda: now)
        solve(PuzzleAttempt(store, book("swivel")[0], zoe, day=begun_now(now.date())))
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


@pytest.fixture
def begin(store, monkeypatch):
    """An attempt at one December day's puzzle, on that day or another."""

    def attempt(person, day, on):
        monkeypatch.setattr(daily, "local_now", lambda: datetime(2026, 12, on, 23, 59, tzinfo=UTC))
        return PuzzleAttempt(store, book("swivel")[0], person, day=begun_now(date(2026, 12, day)))

    return attempt


def streak_on(store, person, day):
    return streak(Store(store.folder).progress.of(person), "swivel", datetime(2026, 12, day, tzinfo=UTC))


def test_a_past_days_puzzle_earns_stars_and_mends_no_streak(store, zoe, begin):
    for day, on in ((21, 21), (22, 22), (24, 24), (23, 24), (20, 24)):
        solve(begin(zoe, day, on))
    assert (streak_on(store, zoe, 24), sum(store.progress.of(zoe).stars.values())) == (1, 15)


def test_solving_one_again_later_breaks_no_streak(store, zoe, begin):
    for day, on in ((21, 21), (22, 22), (23, 23), (22, 23)):
        solve(begin(zoe, day, on))
    begin(zoe, 21, 23).take_hint()
    assert streak_on(store, zoe, 23) == 3


def test_a_hint_on_the_day_does_not_make_a_late_solution_count(store, zoe, begin):
    begin(zoe, 22, 22).take_hint()
    solve(begin(zoe, 22, 23))
    assert streak_on(store, zoe, 23) == 0


def test_one_that_is_begun_before_midnight_counts_after_it(store, zoe, begin):
    attempt = begin(zoe, 22, 22)
    begin(zoe, 23, 23)
    solve(attempt.restart())
    assert streak_on(store, zoe, 23) == 1


def test_a_guests_late_solution_is_still_late_once_it_is_someones(store, zoe, begin):
    for day, on in ((21, 21), (22, 23), (23, 23)):
        solve(begin(guest(store), day, on))
    store.progress.move(guest(store), zoe)
    assert streak_on(store, zoe, 23) == 1


@pytest.mark.parametrize(("game", "finder"), [("swivel", swivel), ("tower", tower)])
def test_the_week_gets_harder(game, finder):
    weeks = [daily.week_of(date(2027, 1, 6) + timedelta(weeks=each)) for each in range(6)]
    means = [
        mean(finder.difficulty(game_named(game).daily_puzzle(day)) for day in days)
        for days in zip(*weeks, strict=True)
    ]
    assert weeks[0][0] == date(2027, 1, 4) and means == sorted(means) and means[-1] > means[0] + 4

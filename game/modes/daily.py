"""The puzzle of each day, and the streak of those that were solved on their day."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from functools import cache

from game.engine.puzzle import Puzzle
from game.games import game_named
from game.storage.progress import Progress

DAY = timedelta(days=1)
# Two time zones' dates can be this many days apart.
WIDEST_JUMP = 2

# Making one takes longer than a frame, but less time than starting the thinking process.
_maker = ThreadPoolExecutor(1)


def daily_puzzle(game: str, day: date) -> Puzzle | None:
    """None until it has been made. Asking starts the work."""
    made = _making(game, day)
    return made.result() if made.done() else None


@cache
def _making(game: str, day: date) -> Future[Puzzle]:
    return _maker.submit(game_named(game).daily_puzzle, day)


def week_of(day: date) -> list[date]:
    """From Monday."""
    return [day + (weekday - day.weekday()) * DAY for weekday in range(7)]


def local_now() -> datetime:
    return datetime.now().astimezone()


def daily_key(game: str, day: date) -> str:
    return f"{game} {day.isoformat()}"


def streak(progress: Progress, game: str, now: datetime) -> int:
    """How many days in a row its daily puzzle was solved. Today's may be yet to come."""
    today, excused = now.date(), progress.skipped | _jumped_over(progress, game, now)
    # After a journey west, the last ones solved are dated tomorrow.
    day, days = today + WIDEST_JUMP * DAY, 0
    on_time = progress.stars.keys() - progress.late
    while (key := daily_key(game, day)) in on_time or key in excused or day >= today:
        day, days = day - DAY, days + (key in on_time)
    return days


def with_the_streak(gained: Progress, before: Progress, game: str) -> Progress:
    """Adds what a streak must remember of a daily puzzle that is solved on its day."""
    now = local_now()
    minutes = (now.utcoffset() or timedelta()) // timedelta(minutes=1)
    return replace(gained, skipped=_jumped_over(before, game, now), time_zones={game: minutes})


def _jumped_over(progress: Progress, game: str, now: datetime) -> frozenset[str]:
    """Days that are over here, but not where the last daily puzzle was solved. They break no streak."""
    if game not in progress.time_zones:
        return frozenset()
    there = now.astimezone(timezone(timedelta(minutes=progress.time_zones[game]))).date()
    return frozenset(daily_key(game, there + days * DAY) for days in range((now.date() - there).days))

"""What one person has done alone: the stars of each puzzle, and the rungs of each ladder."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import count, takewhile
from typing import Annotated

from msgspec import Meta

from game.engine.puzzle import MOST_STARS


def daily_key(game: str, day: date) -> str:
    return f"{game} {day.isoformat()}"


@dataclass
class Progress:
    # By `Puzzle.id` or `daily_key`.
    stars: dict[str, Annotated[int, Meta(ge=0, le=MOST_STARS)]] = field(default_factory=dict)
    # By game: how many characters have been beaten.
    rungs: dict[str, Annotated[int, Meta(ge=0)]] = field(default_factory=dict)

    def earn(self, key: str, stars: int) -> None:
        self.stars[key] = max(stars, self.stars.get(key, 0))

    def climb(self, game: str, rungs: int) -> None:
        self.rungs[game] = max(rungs, self.rungs.get(game, 0))

    def streak(self, game: str, today: date) -> int:
        """How many days in a row its daily puzzle was solved. Today's may be yet to come."""
        solved = (daily_key(game, today - timedelta(days)) in self.stars for days in count())
        return next(solved) + sum(takewhile(bool, solved))

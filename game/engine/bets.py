"""Something to do for those who are out: guessing who will be out next."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.setup import Setup
from game.engine.turns import Turns


@dataclass(frozen=True)
class Bet:
    seat: int
    # How many players were out when it was made.
    stage: int
    # None if they would rather not guess.
    on: int | None

    def won(self, turns: Turns) -> bool:
        return turns.out[self.stage : self.stage + 1] == (self.on,)


def next_bettor(setup: Setup, turns: Turns, bets: Sequence[Bet]) -> int | None:
    """A person who is out, and has yet to bet on those who are left."""
    done = {bet.seat for bet in bets if bet.stage == len(turns.out)}
    waiting = (seat for seat in turns.out if seat in setup.people and seat not in done)
    return next(waiting, None) if len(turns.clockwise()) > 1 else None


def bets_won(seat: int, turns: Turns, bets: Sequence[Bet]) -> int:
    return sum(bet.won(turns) for bet in bets if bet.seat == seat)

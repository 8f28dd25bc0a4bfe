"""An evening's match: a few games in a row, for points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.bets import Bet, bets_won
from game.engine.match import AnyMatch
from game.engine.setup import Player

EVENING = "evening"
WIN_POINTS, RUNNER_UP_POINTS, DRAW_POINTS, BET_POINTS = 3, 1, 1, 1


@dataclass(frozen=True)
class Evening:
    players: tuple[Player, ...]
    games: tuple[str, ...]
    # For each game that is over, every player's points.
    points: tuple[tuple[int, ...], ...] = ()
    # For each seat of the game in progress, its place in `players`.
    seats: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.points) == len(self.games)

    @property
    def totals(self) -> list[int]:
        return [sum(row[player] for row in self.points) for player in range(len(self.players))]

    @property
    def ranks(self) -> list[int]:
        """From 0. Equal totals share a rank."""
        return [sum(other > total for other in self.totals) for total in self.totals]

    @property
    def winners(self) -> list[Player]:
        return [player for player, rank in zip(self.players, self.ranks, strict=True) if rank == 0]

    def seated(self, most: int) -> "Evening":
        """For the next game. If it has too few seats, the leaders sit it out."""
        trailing = sorted(range(len(self.players)), key=lambda player: self.totals[player])
        return replace(self, seats=tuple(sorted(trailing[:most])))

    def scored(self, match: AnyMatch, bets: Sequence[Bet]) -> "Evening":
        """With the points of the game in progress, which has ended."""
        assert match.ending
        turns, winner, row = match.state.turns, match.ending.winner, [0] * len(self.players)
        runner_up = turns.out[-1] if len(turns.out) > 1 else None
        for seat, player in enumerate(self.seats):
            placing = {winner: WIN_POINTS, runner_up: RUNNER_UP_POINTS}.get(seat, 0)
            row[player] = (DRAW_POINTS if winner is None else placing) + BET_POINTS * bets_won(
                seat, turns, bets
            )
        return replace(self, points=(*self.points, tuple(row)), seats=())

    def check(self, seats: int) -> None:
        """Raises ValueError unless a game of that many seats can be the one in progress."""
        everyone = range(len(self.players))
        seated = len(self.seats) == len(set(self.seats).intersection(everyone)) == seats
        if not (
            seated
            and len(self.points) < len(self.games)
            and all(len(row) == len(everyone) for row in self.points)
        ):
            raise ValueError("the evening's players, games and points do not agree")

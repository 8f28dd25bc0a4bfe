"""What the analysis board shows of a position. Importing this loads no numpy."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.games.swivel.rules import Move, Token, Turn


@dataclass(frozen=True)
class Analysis:
    # The mover's chances between equal players, in which a draw is a shared win. Every move has a cell,
    # even if its turn would end the game first.
    chances: Mapping[Move, float]
    # The moves that win, and those that lose, whoever holds what.
    sure: frozenset[Move]
    # By rival's seat: how likely they are to hold each colour.
    holders: Mapping[int, Mapping[Token, float]]
    # The moves whose replies have not been looked at yet.
    unsearched: tuple[Move, ...]

    def percent(self, move: Move) -> int:
        """It is 0 or 100 only if that is certain."""
        rounded = round(100 * self.chances[move])
        return rounded if move in self.sure else min(99, max(1, rounded))

    def best(self, turn: Turn) -> int:
        return max(self.percent(move) for move in self.chances if move.turn == turn)

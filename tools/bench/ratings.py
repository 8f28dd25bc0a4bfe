"""Rates scripted solvers of five strengths, who take the duels that "Next puzzle" offers."""

import random
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from statistics import mean, stdev

from game.games.swivel.puzzles.duel import Duel
from game.games.swivel.puzzles.position import moves_of
from game.games.swivel.rules import Move
from game.modes.books import book
from game.modes.ratings import NEWCOMER, rating_after
from game.storage.rated import Rated
from tools.bench.measures import print_measures
from tools.puzzles.duels import best_at_a_glance, duel_of, good_moves


@dataclass(frozen=True)
class Solver:
    # How many turns it searches. In a longer duel it looks one move ahead, and with none it plays anywhere.
    turns: int
    # The share of the board's tokens that it fails to notice.
    overlooks: float = 0.0

    def first_move(self, duel: Duel, rng: random.Random) -> Move:
        if self.overlooks:
            seen = tuple(None if rng.random() < self.overlooks else token for token in duel.board)
            return rng.choice(best_at_a_glance(replace(duel, board=seen)))
        return rng.choice(_candidates(duel, self.turns))


# From the weakest.
SOLVERS = (Solver(0), Solver(1, overlooks=0.15), Solver(1), Solver(3), Solver(5))


@cache
def _candidates(duel: Duel, turns: int) -> list[Move]:
    if turns >= len(duel.draws):
        return good_moves(duel, 1)
    search = duel.search()
    every = [search.move_of(each, 0) for each in search.options(search.masks_of(duel.board), 0)]
    return best_at_a_glance(duel) if turns else every


def rating_of(solver: Solver, puzzles: int, rng: random.Random) -> int:
    """A duel counts as solved if its one good first move is found."""
    duels, points = book("swivel", "duel"), NEWCOMER
    results, tried = list[Rated](), set[str]()
    for _ in range(puzzles):
        number = duels.suiting(points, (), tried)
        assert number is not None
        tried.add((puzzle := duels[number]).id)
        results.append(
            Rated(duels.rating(number), solver.first_move(duel_of(puzzle), rng) == moves_of(puzzle)[0])
        )
        points = rating_after(tuple(results)).points
    return points


def order(runs: int = 200, puzzles: int = 30) -> str:
    rng = random.Random(0)
    table = [[rating_of(solver, puzzles, rng) for solver in SOLVERS] for _ in range(runs)]
    right = sum(all(weaker < stronger for weaker, stronger in pairwise(run)) for run in table)
    spreads = (f"{mean(each):.0f} ± {stdev(each):.0f}" for each in zip(*table, strict=True))
    return f"right in {right} of {runs} runs; the ratings are {', '.join(spreads)}"


if __name__ == "__main__":
    print_measures(__doc__, {"order": order})

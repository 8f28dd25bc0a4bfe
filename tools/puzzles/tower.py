"""Measures, proves and writes the tower's puzzles."""

import math
import sys
from collections.abc import Hashable, Iterator
from contextlib import closing
from itertools import product

from game.director.solutions import solves
from game.engine.chance import Draws
from game.engine.puzzle import Puzzle
from game.engine.setup import Player
from game.games.tower.game import GAME
from game.games.tower.pieces import gap_without
from game.games.tower.puzzles.ideas import IDEAS
from game.games.tower.puzzles.maker import made
from game.games.tower.puzzles.solver import PuzzleSpec, solutions
from game.games.tower.rules import Grip, Place, TowerState
from physics.dimensions import SOCKETS
from tools.drive.tower_rig import Rig

SEEDS = range(20)
# The finder keeps a puzzle if its solution stands with every seed, and random columns with no more than this.
MOST_FLUKES = 3
# Storeys below the top, for an idea of one move and for any other.
HEIGHTS_FOR_ONE_MOVE, HEIGHTS = (5, 6), (4, 5, 6)
# A hasty eye is this many times as likely to settle on a column that is safe for now.
LURE = 6
# At each move, how often it looks at all before it pulls.
ATTENTION = 0.6


def found() -> Iterator[Puzzle]:
    for name, idea in IDEAS.items():
        for height in HEIGHTS_FOR_ONE_MOVE if idea.moves == 1 else HEIGHTS:
            draws = Draws("book", name, height)
            while flaw := _flaw(puzzle := made(name, height, draws)):
                print(f"{name}, {height} storeys: {flaw}", file=sys.stderr)
            yield puzzle


def _flaw(puzzle: Puzzle) -> str | None:
    if not all(solves(puzzle, seed) for seed in SEEDS):
        return "the solution falls"
    return "luck solves it" if sum(fluke(puzzle, seed) for seed in SEEDS) > MOST_FLUKES else None


def fluke(puzzle: Puzzle, seed: int) -> bool:
    """Whether random columns and seats solve it, with the same careful hand."""
    draws, match = Draws("fluke", puzzle.id, seed), GAME.new_match(puzzle.setup(Player("solver")), seed)

    def at_random(rig: Rig) -> object:
        state = match.state
        return (
            GAME.intent_for(Grip(draws.pick(state.takeable)))
            if state.takeable
            else Place(draws.pick(state.free_sockets))
        )

    with closing(Rig(match)) as rig:
        while not match.ending:
            rig.play(at_random)
    return match.goal_met


def difficulty(puzzle: Puzzle) -> float:
    """In bits, for a hasty player: one who mostly sees what is safe now, but never looks ahead."""
    widest = IDEAS[puzzle.idea].widest

    def chance(state: TowerState, column: int) -> float:
        lures = {each: LURE if gap_without(state.storeys, each) <= widest else 1 for each in state.takeable}
        return ATTENTION * lures[column] / sum(lures.values())

    paths = solutions(PuzzleSpec.of(puzzle), widest)
    return -math.log2(sum(math.prod(chance(state, column) for state, (column, _) in path) for path in paths))


def shape(puzzle: Puzzle) -> Hashable:
    """The same for a puzzle that is turned, mirrored or recoloured."""
    storeys = PuzzleSpec.of(puzzle).position.split("/")[:-1]
    return min(
        tuple(storey[(start + way * step) % SOCKETS] == "." for storey in storeys for step in range(SOCKETS))
        for start, way in product(range(SOCKETS), (1, -1))
    )

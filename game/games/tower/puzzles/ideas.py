"""What each puzzle teaches. A puzzle has an idea only if every one of its solutions shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.games.tower.pieces import DOUBTFUL_GAP, SOUND_GAP, gap_without
from game.games.tower.puzzles.solver import Path
from physics.dimensions import SOCKETS

# The sockets furthest from where the camera starts.
BACK = (2, 3)


class FirstRoll(Enum):
    COLOUR = auto()
    BLACK = auto()
    MISSING = auto()  # a colour that the tower lacks


class Solution:
    """The features of one solution, which an `Idea` tests."""

    def __init__(self, path: Path) -> None:
        self.places = [state.place_of(column) for state, (column, _) in path]
        start, level = path[0][0], self.places[0][0]
        self.top = len(start.storeys) - 1
        sizes = [SOCKETS - storey.count(None) for storey in start.storeys]
        # How many columns stand on the storey of the first pull, and on that of each fatal choice.
        self.size = sizes[level]
        fatal = (column for column in start.takeable if gap_without(start.storeys, column) > DOUBTFUL_GAP)
        self.fatal_sizes = [sizes[start.place_of(column)[0]] for column in fatal]
        beside = ((self.places[0][1] + step) % SOCKETS for step in (-1, 1))
        self.has_a_twin = any(start.storeys[level][socket] is not None for socket in beside)

    @property
    def levels(self) -> set[int]:
        return {level for level, _ in self.places}


@dataclass(frozen=True)
class Idea:
    moves: int
    shown_by: Callable[[Solution], bool] = lambda won: True
    first_roll: FirstRoll = FirstRoll.COLOUR
    # Whether a first pull must be on offer that is safe, and yet loses.
    tempts: bool = False
    # After this many moves, a new ring goes on. If that is the last, it is the goal.
    ring_after: int | None = None
    # The goal is to leave so many columns on one storey.
    legs: int | None = None
    # How many storeys may have columns to spare.
    rich: int = 3
    # Storeys beyond the usual, to hide the safe columns among more.
    taller: int = 0

    @property
    def widest(self) -> int:
        """Two columns hold a ring only if they face each other."""
        return DOUBTFUL_GAP if self.legs == 2 else SOUND_GAP


IDEAS = {
    "tripods": Idea(1, lambda won: set(won.fatal_sizes) == {3}),
    "twins": Idea(1, lambda won: won.has_a_twin and won.size == 4 and 4 in won.fatal_sizes),
    "crowd": Idea(1, lambda won: max(won.fatal_sizes, default=0) > won.size),
    "behind": Idea(1, lambda won: won.places[0][1] in BACK),
    "black": Idea(1, first_roll=FirstRoll.BLACK, rich=1, taller=2),
    "missing": Idea(1, first_roll=FirstRoll.MISSING, rich=1, taller=2),
    "gaps-apart": Idea(2, lambda won: len(won.levels) == 1, tempts=True, rich=1),
    "save-it": Idea(2, lambda won: len(won.levels) == 2, tempts=True),
    "black-first": Idea(3, first_roll=FirstRoll.BLACK, tempts=True),
    "new-ring": Idea(3, ring_after=3),
    "fresh": Idea(4, lambda won: won.top in won.levels, ring_after=2),
    "three-legs": Idea(3, tempts=True, legs=3),
    "two-legs": Idea(2, tempts=True, legs=2),
    "five": Idea(5, tempts=True),
}

# The book of plans, whose puzzles need several rolls to be looked at together.
PLAN_IDEAS = ("from-the-end", "two-colours", "spend-the-black")

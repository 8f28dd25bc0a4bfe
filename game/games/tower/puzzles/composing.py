"""Makes a puzzle of a tower from the editor: to play some rolls without a fall."""

from collections.abc import Sequence
from itertools import islice

from game.engine.puzzle import Puzzle
from game.games.tower.model import Model
from game.games.tower.pieces import SOUND_GAP, Colour
from game.games.tower.puzzles.solver import PuzzleSpec, solutions
from game.games.tower.rules import MOVED

# The solver only counts gaps, so the simulation may refuse its first answers.
MOST_DRAFTS = 3


def drafts(model: Model, rolls: Sequence[Colour]) -> list[Puzzle]:
    spec = PuzzleSpec(model.picture, tuple(rolls), MOVED, len(rolls))
    paths = islice(solutions(spec, SOUND_GAP), MOST_DRAFTS)
    return [spec.puzzle([step for _state, step in path]) for path in paths]

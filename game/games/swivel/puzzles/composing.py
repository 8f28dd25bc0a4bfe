"""Makes a puzzle of a position from the editor."""

from collections.abc import Sequence
from itertools import islice

from game.engine.puzzle import Puzzle
from game.games.swivel.position import Position
from game.games.swivel.puzzles import position as puzzles
from game.games.swivel.puzzles.solver import solutions
from game.games.swivel.rules import Token


def drafts(position: Position, tokens: Sequence[Token]) -> list[Puzzle]:
    """Its rivals are all the colours that a rival may hold."""
    asked = puzzles.Position(position.board, position.colour, position.view().suspects, tuple(tokens))
    return [asked.puzzle(solution) for solution in islice(solutions(asked), 1)]

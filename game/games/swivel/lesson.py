"""Swivel's lesson: a short arranged game against a robot, in which each move teaches one thing."""

from game.engine.scenario import THEN, Goal, Scenario, Words
from game.engine.setup import Level, Player, Setup
from game.games.swivel.board import CELL_BY_NAME
from game.games.swivel.rules import NAME

# The learner holds green, and the robot orange.
START = "GO ......../.....G../......../......../......../......../......../OO......"
# The learner's moves and the robot's, in turn.
MOVES = ("green c6", "violet e3", "green d6", "orange c1", "yellow d1", "violet b4", "orange h5", "yellow g2")
LAST_TURN: Words = ("turn", "top", "cw", THEN, "place", CELL_BY_NAME["f4"])


def setup(learner: str) -> Setup:
    tokens, cells = zip(*(move.split() for move in MOVES), strict=True)
    scenario = Scenario(
        START,
        Goal(),
        luck=tuple(("draw", token) for token in (*tokens, "wild")),
        script=(*(("place", CELL_BY_NAME[cell]) for cell in cells), LAST_TURN),
    )
    return Setup(NAME, (Player(learner), Player.computer(Level.EASY)), scenario=scenario)

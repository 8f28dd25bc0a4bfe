"""The tower's lesson: three real turns alone, of which the second begins with a tap."""

from game.engine.scenario import Goal, Scenario
from game.engine.setup import HandMode, Player, Setup
from game.games.tower.rules import COOPERATIVE, MOVED, NAME

# It gives columns of the rolled colours that are loose, and easy to see.
SEED = 39
TURNS = 3
TAPPING_TURN = 1


def setup(learner: str) -> Setup:
    scenario = Scenario(goal=Goal(MOVED, TURNS), luck=(("roll", "blue"),), script=((), ("tap",)))
    return Setup(
        NAME, (Player(learner, hand=HandMode.ASSISTED),), frozenset({COOPERATIVE}), scenario=scenario
    )

"""The tower's lesson: four real turns alone. A click, a tap, the black face, and then a fall."""

from game.engine.scenario import Goal, Scenario
from game.engine.setup import HandMode, Player, Setup
from game.games.tower.pieces import storeys_of
from game.games.tower.rules import COOPERATIVE, MOVED, NAME

# The second storey has a column with gaps on both sides of it.
START = "RBYGWRBYGW/.GWRB..W../WRBYGWRBYG/BYGWRBYGWR/GWRBYGWRBY/RBYGWRBYGW/Y....YG.RB"
LONE_COLUMN = storeys_of(START)[0][1][7]
# It gives columns of the rolled colours that are loose, and easy to see.
SEED = 0
ROLLS = ("blue", "yellow", "black", "white")
TAPPING_TURN, DRAGGING_TURN, FALLING_TURN = 1, 2, 3


def setup(learner: str) -> Setup:
    assert LONE_COLUMN is not None
    luck = tuple(("roll", face) for face in ROLLS)
    scenario = Scenario(
        START, Goal(MOVED, len(ROLLS)), luck, script=((), ("tap",), (), ("grip", LONE_COLUMN))
    )
    return Setup(
        NAME, (Player(learner, hand=HandMode.ASSISTED),), frozenset({COOPERATIVE}), scenario=scenario
    )

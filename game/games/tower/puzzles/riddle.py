"""What a tower puzzle asks, in the rules' own terms."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.puzzle import Puzzle
from game.engine.scenario import Goal, Scenario
from game.engine.setup import Player
from game.games.tower.pieces import Colour
from game.games.tower.rules import COOPERATIVE, NAME, Grip, Place, Roll, Take, TowerRules, TowerState, gaps_in
from physics.dimensions import RINGS

# The column that is pulled, and its socket on the top ring.
Step = tuple[int, int]

_RULES = TowerRules()


@dataclass(frozen=True)
class Riddle:
    position: str
    rolls: tuple[Colour, ...]
    measure: str
    target: int

    def puzzle(self, solution: Sequence[Step] = (), idea: str = "") -> Puzzle:
        goal = Goal(self.measure, self.target, len(self.rolls))
        scenario = Scenario(self.position, goal, tuple(("roll", roll.value) for roll in self.rolls))
        turns = tuple((("grip", column), ("place", socket)) for column, socket in solution)
        return Puzzle(NAME, scenario, turns, frozenset({COOPERATIVE}), idea)

    @staticmethod
    def of(puzzle: Puzzle) -> "Riddle":
        scenario = puzzle.scenario
        assert scenario.goal
        rolls = tuple(Colour(str(face)) for _, face in scenario.luck)
        return Riddle(scenario.start, rolls, scenario.goal.measure, scenario.goal.target)

    @property
    def thinned(self) -> int | None:
        """The storey that must lose columns, if that is the goal."""
        return next((level for level in range(RINGS) if gaps_in(level) == self.measure), None)

    def start(self) -> TowerState:
        return _RULES.start(self.puzzle().setup(Player("solver")))

    def rolled(self, state: TowerState) -> TowerState:
        return _RULES.apply(state, Roll(self.rolls[state.turn]))

    def met(self, state: TowerState) -> bool:
        return _RULES.measures(state)[self.measure] >= self.target


def moved(state: TowerState, step: Step) -> TowerState:
    """After the roll, and supposing that the tower stands."""
    for action in (Grip(step[0]), Take(), Place(step[1])):
        state = _RULES.apply(state, action)
    return state

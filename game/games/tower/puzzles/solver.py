"""Solves a puzzle by counting the gaps that each pull leaves. It runs no simulation, which may disagree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine.puzzle import Puzzle
from game.engine.scenario import Goal, Scenario
from game.engine.setup import Player
from game.games.tower.pieces import Colour, gap_without
from game.games.tower.rules import COOPERATIVE, NAME, Grip, Place, Roll, Take, TowerRules, TowerState, gaps_in
from physics.dimensions import RINGS

# The column that is pulled, and its socket on the top ring.
Step = tuple[int, int]

_RULES = TowerRules()


@dataclass(frozen=True)
class PuzzleSpec:
    """A `Puzzle`'s start, rolls and goal, in the compact form that the solver and the maker work on."""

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
    def of(puzzle: Puzzle) -> "PuzzleSpec":
        scenario = puzzle.scenario
        assert scenario.goal
        rolls = tuple(Colour(str(face)) for _, face in scenario.luck)
        return PuzzleSpec(scenario.start, rolls, scenario.goal.measure, scenario.goal.target)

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


# Filled in this order, the top ring stays in balance.
SOCKET_ORDER = (0, 5, 2, 7, 4, 9, 1, 6, 3, 8)

# Each move, with the state in which it is made.
Path = tuple[tuple[TowerState, Step], ...]


def solutions(spec: PuzzleSpec, widest: int, state: TowerState | None = None) -> Iterator[Path]:
    """Every way to the goal that leaves no gap wider than `widest`."""
    state = state or spec.start()
    if spec.met(state):
        yield ()
    elif state.turn < len(spec.rolls):
        state = spec.rolled(state)
        for column in state.takeable:
            if gap_without(state.storeys, column) <= widest:
                step = column, min(state.free_sockets, key=SOCKET_ORDER.index)
                for rest in solutions(spec, widest, moved(state, step)):
                    yield ((state, step), *rest)

"""Solves a puzzle on paper, by the gaps that each pull leaves. The simulation has the last word."""

from collections.abc import Iterator

from game.games.tower.gaps import gap_without
from game.games.tower.puzzles.riddle import Riddle, Step, moved
from game.games.tower.rules import TowerState

# Filled in this order, the top ring stays in balance.
SOCKET_ORDER = (0, 5, 2, 7, 4, 9, 1, 6, 3, 8)

# Each move, with the state in which it is made.
Path = tuple[tuple[TowerState, Step], ...]


def step_for(state: TowerState, column: int) -> Step:
    return column, min(state.free_sockets, key=SOCKET_ORDER.index)


def solutions(riddle: Riddle, widest: int, state: TowerState | None = None) -> Iterator[Path]:
    """Every way to the goal that leaves no wider gap than that."""
    state = state or riddle.start()
    if riddle.met(state):
        yield ()
    elif state.turn < len(riddle.rolls):
        state = riddle.rolled(state)
        for column in state.takeable:
            if gap_without(state, column) <= widest:
                step = step_for(state, column)
                for rest in solutions(riddle, widest, moved(state, step)):
                    yield ((state, step), *rest)

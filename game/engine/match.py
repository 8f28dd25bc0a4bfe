"""One game in progress: it checks actions, logs them, and can walk back through the log."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol, Self, TypeVar

from game.engine.chance import Chance
from game.engine.scenario import SURVIVE, WIN
from game.engine.setup import Setup, SetupError
from game.engine.turns import Turns

GOAL_MET, OUT_OF_TURNS = "goal met", "out of turns"


class IllegalMove(ValueError):
    """An action that can be read, but cannot happen here."""


@dataclass(frozen=True)
class Ending:
    winner: int | None
    reason: str


class State(Protocol):
    @property
    def turns(self) -> Turns: ...

    @property
    def turn(self) -> int:
        """How many turns have been completed in the whole game."""

    @property
    def ending(self) -> Ending | None: ...


S = TypeVar("S", bound=State)
A = TypeVar("A")
V_co = TypeVar("V_co", covariant=True)


class Rules(ABC, Generic[S, A, V_co]):
    """States are immutable, and chance is an action like any other."""

    @abstractmethod
    def start(self, setup: Setup) -> S:
        """The first state, from `setup.start` if there is one, or SetupError."""

    def chance_action(self, state: S, chance: Chance) -> A | None:
        """The deal, draw or roll that is due, if one is."""
        return None

    @abstractmethod
    def choices(self, state: S) -> Sequence[A]:
        """Every legal action that is not chance's."""

    @abstractmethod
    def apply(self, state: S, action: A) -> S:
        """The next state, or IllegalMove."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V_co:
        """What that seat knows; None is an onlooker."""

    def measures(self, state: S) -> Mapping[str, int]:
        """What a scenario's goal may count."""
        return {"turns": state.turn}


@dataclass(frozen=True)
class Entry(Generic[A]):
    seat: int
    action: A
    # What the simulation made of the action, ready for JSON. The engine only keeps it.
    outcome: dict[str, Any] | None = None


class Match(Generic[S, A, V_co]):
    def __init__(self, rules: Rules[S, A, V_co], setup: Setup, seed: int) -> None:
        self.rules = rules
        self.setup = setup
        self.chance = Chance(seed)
        self.log: list[Entry[A]] = []
        self.undone: list[Entry[A]] = []
        self.states: list[S] = [rules.start(setup)]
        self._goal = setup.scenario.goal if setup.scenario else None
        if self._goal and self._goal.measure not in (WIN, SURVIVE, *rules.measures(self.state)):
            raise SetupError(f"{setup.game} has no goal {self._goal.measure!r}")

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def current(self) -> int:
        return self.state.turns.current

    @property
    def ending(self) -> Ending | None:
        """The rules' own, or else that of a scenario's goal."""
        state, goal = self.state, self._goal
        if state.ending or goal is None:
            return state.ending
        if self.goal_met:
            return Ending(self.setup.first, GOAL_MET)
        return (
            None
            if goal.within_turns is None or state.turn < goal.within_turns
            else Ending(None, OUT_OF_TURNS)
        )

    @property
    def goal_met(self) -> bool:
        state, goal = self.state, self._goal
        if goal and goal.measure == WIN:
            return state.ending is not None and state.ending.winner == self.setup.first
        if goal and goal.measure == SURVIVE:
            if state.ending:
                return state.ending.winner in (None, self.setup.first)
            return state.turn == goal.within_turns
        return goal is not None and self.rules.measures(state)[goal.measure] >= goal.target

    def view(self, seat: int | None = None) -> V_co:
        return self.rules.view(self.state, seat)

    def view_at(self, length: int, seat: int | None = None) -> V_co:
        """The view after the first `length` entries."""
        return self.rules.view(self.states[length], seat)

    def play(self, action: A, outcome: dict[str, Any] | None = None) -> None:
        if self.ending:
            raise IllegalMove("the game is over")
        entry = Entry(self.current, action, outcome)
        self.states.append(self.rules.apply(self.state, action))
        self.log.append(entry)
        if self.undone and self.undone[-1] == entry:
            self.undone.pop()
        else:
            self.undone.clear()

    def amend(self, outcome: dict[str, Any] | None) -> None:
        """Gives the last action a fuller outcome."""
        self.log[-1] = replace(self.log[-1], outcome=outcome)

    def play_chance(self) -> A:
        """Deal, draw or roll."""
        action = self.rules.chance_action(self.state, self.chance)
        if action is None:
            raise IllegalMove("nothing is to be drawn or rolled now")
        self.play(action)
        return action

    def fork(self, length: int) -> Self:
        """A match of its own, which goes on from that many entries of this one's log."""
        forked = copy(self)
        forked.log, forked.states, forked.undone = self.log[:length], self.states[: length + 1], []
        return forked

    def seek(self, length: int) -> None:
        """Undo or redo until the log has that many entries."""
        while len(self.log) > length:
            self.states.pop()
            self.undone.append(self.log.pop())
        while len(self.log) < length:
            self.play(self.undone[-1].action, self.undone[-1].outcome)


AnyMatch = Match[Any, Any, Any]

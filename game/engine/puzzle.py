"""A scenario for one person, with a goal and its solution."""

import hashlib
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, replace
from typing import Any, Protocol

from game.engine.characters import computer
from game.engine.match import AnyMatch
from game.engine.scenario import THEN, Scenario, Words
from game.engine.setup import Player, Setup

# A player's actions in one turn.
TurnPlayed = tuple[Words, ...]

MOST_STARS = 3
# Who sits opposite, in a puzzle that has a rival.
RIVALS_CHARACTER = "nova"


class Task(Protocol):
    """What a puzzle asks in its game's own terms, where a scenario's goal cannot say it."""

    def done_in(self, match: AnyMatch) -> bool: ...


class Rival(Protocol):
    """Replies to each of the solver's turns. It must pickle, for the thinking process."""

    def choose(self, sight: Any, character: str, seed: int) -> Sequence[object]:
        """As `Game.choose`."""


class Question(Protocol):
    """A puzzle that is answered, and not played."""

    @property
    def answer(self) -> str: ...


@dataclass(frozen=True)
class Puzzle:
    game: str
    scenario: Scenario
    solution: tuple[TurnPlayed, ...] = ()
    rules: frozenset[str] = frozenset()
    # What it teaches. The window has a title and a hint for each of a game's ideas.
    idea: str = ""
    # An author's own words, for a puzzle with no such idea.
    title: str = ""
    hint: str = ""
    # If there is one, it decides whether the puzzle is solved, and the goal only ends the attempt.
    task: Task | None = None
    # If there is one, the solution has its turns too, between the solver's.
    rival: Rival | None = None
    # If there is one, the scenario only holds the position that it is about.
    question: Question | None = None
    # Said when it is solved.
    praise: str = ""
    # For telling an author why a solution fails: its moves as typed, and anything in the file that is
    # allowed but may not be what they meant. Two spellings of one puzzle are equal.
    typed_moves: tuple[str, ...] = field(default=(), compare=False)
    doubt: str = field(default="", compare=False)

    @property
    def id(self) -> str:
        """Of what is asked, so that stars stay with a puzzle that is renamed or moved."""
        start, goal, luck = self.scenario.start, self.scenario.goal, self.scenario.luck
        asked = [
            self.game,
            start,
            *(astuple(goal) if goal else ()),
            *(word for words in luck for word in words),
        ]
        return hashlib.blake2b(" ".join(map(str, asked)).encode(), digest_size=6).hexdigest()

    def setup(self, solver: Player, guided: bool = False) -> Setup:
        """A guided solver is held to the solution."""
        script = tuple(
            tuple(word for action in turn for word in (THEN, *action))[1:] for turn in self.solution
        )
        players = (solver, computer(RIVALS_CHARACTER)) if self.rival else (solver,)
        return Setup(
            self.game, players, self.rules, 0, replace(self.scenario, script=script if guided else ())
        )

    def solved_in(self, match: AnyMatch) -> bool:
        return self.task.done_in(match) if self.task else match.goal_met

"""Where a player's intent becomes actions: at once, or by way of a simulation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from game.engine.chance import Chance
from game.engine.match import Entry, IllegalMove, Rules
from game.engine.setup import Setup


@dataclass(frozen=True)
class TableAction:
    """An action that an intent has led to, for the director to log."""

    action: Any
    outcome: dict[str, Any] | None = None
    # It adds no action, but gives the last one a fuller outcome.
    amends: bool = False


class ReadOnlyMatch(Protocol):
    """What a table may know of the match."""

    @property
    def rules(self) -> Rules[Any, Any, Any]: ...

    @property
    def setup(self) -> Setup: ...

    @property
    def chance(self) -> Chance: ...

    @property
    def log(self) -> Sequence[Entry[Any]]: ...

    @property
    def states(self) -> Sequence[Any]: ...

    @property
    def state(self) -> Any: ...


class Table:
    """With no simulation, an intent is one of the rules' own choices. A game that has one overrides all this.

    A table never writes to the match: the director plays its actions after each `perform` and `step`.
    """

    def __init__(self, match: ReadOnlyMatch) -> None:
        self._match = match
        self._actions: list[TableAction] = []

    @property
    def busy(self) -> bool:
        """A motion must run to its end before the next intent."""
        return False

    @property
    def resting(self) -> bool:
        """There is nothing to step."""
        return True

    @property
    def in_hand(self) -> bool:
        """A person is in the middle of a gesture."""
        return False

    @property
    def spent(self) -> bool:
        """Play can only go on at a new table."""
        return False

    def perform(self, intent: object) -> None:
        """Raises IllegalMove, and then changes nothing."""
        rules, state = self._match.rules, self._match.state
        # The rules' own refusal says more than ours.
        rules.apply(state, intent)
        if intent not in rules.choices(state):
            raise IllegalMove("that is not a player's to do")
        self._actions.append(TableAction(intent))

    def step(self) -> None:
        """One tick of the simulation."""

    def abandon(self) -> None:
        """Ends a person's gesture without making a move of it."""

    def take_actions(self) -> list[TableAction]:
        actions, self._actions = self._actions, []
        return actions

    def sight(self, seat: int) -> object:
        """What a computer in that seat is told."""
        return self._match.rules.view(self._match.state, seat)

    def close(self) -> None:
        pass

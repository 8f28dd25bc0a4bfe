"""What the director tells its client. No event holds a secret."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Dealt:
    """Secrets have been given out, and each player may look at their own view."""


@dataclass(frozen=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True)
class Thinking:
    """A computer is about to act."""

    seat: int


@dataclass(frozen=True)
class Chose:
    """A computer's intent, which a table with a simulation has yet to carry out."""

    intent: Any


@dataclass(frozen=True)
class Played:
    seat: int
    action: Any


@dataclass(frozen=True)
class TableSpent:
    """The pieces lie where they ended. Once that is shown, a new table is set if play goes on."""


@dataclass(frozen=True)
class TableSet:
    pass


@dataclass(frozen=True)
class Rewound:
    """Undo or redo has changed everything at once."""


Event = Dealt | TurnBegan | Thinking | Chose | Played | TableSpent | TableSet | Rewound

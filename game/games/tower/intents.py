"""What a player may ask of the tower, beside the rules' own Tap and Place. Lengths are in millimetres."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pull:
    """The whole pull at once: a click's, or a computer's."""

    column: int
    # How much the hand was shaking at that moment, from 0 to 1.
    waver: float = 0.0


@dataclass(frozen=True)
class Ease:
    """A whole gentle drag, straight out: a computer's."""

    column: int


@dataclass(frozen=True)
class Hold:
    """Begins a drag. The tower is not touched until the hand is steered."""

    column: int


@dataclass(frozen=True)
class Steer:
    """Where the held column should be, counted from its socket."""

    x: float
    y: float
    z: float


@dataclass(frozen=True)
class LetGo:
    pass


@dataclass(frozen=True)
class PushBack:
    pass


@dataclass(frozen=True)
class Carry:
    """Where the column in hand should be, above the top ring."""

    x: float
    y: float


@dataclass(frozen=True)
class SetDown:
    """Puts the carried column in the nearest free socket."""

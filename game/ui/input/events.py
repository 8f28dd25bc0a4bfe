"""What the devices report."""

from dataclasses import dataclass

from game.ui.geometry import Point


@dataclass(frozen=True)
class Key:
    """Any button, the mouse's included, by Panda3D's name."""

    name: str
    down: bool
    repeat: bool = False
    # Where the pointer was at that moment.
    at: Point | None = None
    # Which of "shift", "control" and "alt" were down at that moment.
    modifiers: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Typed:
    character: str


@dataclass(frozen=True)
class FocusLost:
    """The player has gone to another window."""


Event = Key | Typed | FocusLost

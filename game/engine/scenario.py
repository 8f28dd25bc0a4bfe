"""A game that starts from a position, has a goal, or follows a script: a lesson, or a puzzle."""

from dataclasses import dataclass

# An action as a save spells it, such as ("place", 11).
Words = tuple[str | int, ...]

WIN, SURVIVE, THEN = "win", "survive", "then"


@dataclass(frozen=True)
class Goal:
    """It is the first player's. Meeting it ends the game, and so does running out of turns."""

    # WIN; SURVIVE, which is met unless somebody else wins within the turns; or one of the game's
    # `Rules.measures`, which must reach the target.
    measure: str = WIN
    target: int = 1
    within_turns: int | None = None


@dataclass(frozen=True)
class Scenario:
    # A position in the game's own notation. Empty for the usual start.
    start: str = ""
    goal: Goal | None = None
    # By turn: what is drawn or rolled. After the last, the seed decides.
    luck: tuple[Words, ...] = ()
    # By turn: the action that must come first, which a computer plays and a person is held to.
    # For a person it may be cut short: ("tap",) is any tap, and () is anything.
    # THEN joins the actions of a turn that has several.
    script: tuple[Words, ...] = ()

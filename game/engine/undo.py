"""Where undo and redo stop in a log."""

from collections.abc import Collection, Sequence
from typing import Any

from game.engine.match import Entry


def stops(
    entries: Sequence[Entry[Any]],
    people: Collection[int],
    openers: tuple[type, ...],
    kept: tuple[type, ...],
) -> list[int]:
    """One log length for each person's turn: just after its opener, or after the last of its kept actions.

    An opener is the roll or draw. A kept action taught the player something, so it stays paid for.
    """
    lengths = []
    for length, entry in enumerate(entries, start=1):
        if entry.seat not in people:
            continue
        if isinstance(entry.action, openers):
            lengths.append(length)
        elif isinstance(entry.action, kept):
            lengths[-1] = length
    return lengths

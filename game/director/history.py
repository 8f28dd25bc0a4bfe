"""Undo and redo: where they stop, how far they may go, and when they make a game practice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.match import Entry, IllegalMove
from game.storage.saved_game import SavedGame


@dataclass(frozen=True)
class Allowed:
    """What a game's mode lets its players do."""

    undo: bool = True
    # Whether players may see too much, by an undo or otherwise, at the price of the game's not counting.
    practice: bool = True
    hints: bool = True
    # Whether people who are out are asked to guess who will be next.
    bets: bool = True
    # Whether a seat may be given to someone else during the game.
    stand_ins: bool = False


# For a game that no mode runs, as in the commands: nobody is there to bet.
UNATTENDED = Allowed(bets=False)


class History:
    def __init__(self, saved: SavedGame, allowed: Allowed = UNATTENDED) -> None:
        self._saved, self._match, self._game, self._allowed = saved, saved.match, saved.game, allowed

    @property
    def can_undo(self) -> bool:
        if not self._allowed.undo or (target := self._undo_target()) is None:
            return False
        return self._allowed.practice or not self._shows_too_much(target)

    @property
    def can_redo(self) -> bool:
        return bool(self._match.undone)

    @property
    def undo_makes_practice(self) -> bool:
        """Whether undoing now would take the game out of the records."""
        target = self._undo_target()
        return not self._saved.practice and target is not None and self._shows_too_much(target)

    def undo(self) -> None:
        saved, target = self._saved, self._undo_target()
        if target is None or not self.can_undo:
            raise IllegalMove("nothing may be undone")
        saved.practice = saved.practice or self._shows_too_much(target)
        saved.undo_floor, saved.furthest_turn = target, self._furthest_turn
        saved.rewind(target)

    def redo(self) -> None:
        if not self.can_redo:
            raise IllegalMove("nothing has been undone")
        timeline = self._saved.timeline
        later = (length for length in self._stops(timeline) if length > len(self._match.log))
        self._match.seek(next(later, len(timeline)))

    @property
    def _furthest_turn(self) -> int:
        return max(self._saved.furthest_turn, int(self._match.state.turn))

    def _stops(self, entries: Sequence[Entry[Any]]) -> list[int]:
        """One log length for each person's turn: just after its roll or draw, or after its last tap."""
        lengths: list[int] = []
        people, game = self._match.setup.people, self._game
        for length, entry in enumerate(entries, start=1):
            if entry.seat not in people:
                continue
            if isinstance(entry.action, game.turn_openers):
                lengths.append(length)
            elif isinstance(entry.action, game.unrefunded):
                lengths[-1:] = [length]
            elif not game.turn_openers and (length == 1 or entries[length - 2].seat != entry.seat):
                lengths.append(length - 1)
        return lengths

    def _undo_target(self) -> int | None:
        saved, log = self._saved, self._match.log
        floor = 0 if saved.free_undo or len(self._match.setup.people) == 1 else saved.undo_floor
        return max((length for length in self._stops(log) if floor <= length < len(log)), default=None)

    def _shows_too_much(self, length: int) -> bool:
        match, game = self._match, self._game
        refunds = any(
            isinstance(entry.action, game.unrefunded) and entry.seat in match.setup.people
            for entry in match.log[length:]
        )
        return bool(match.ending) or refunds or game.undo_shows_too_much(match, length, self._furthest_turn)

"""Where the figures sit beside Swivel's board, with their pawns, and what they do."""

import math
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from game.games.swivel.rules import SwivelView
from game.ui.cast.acting import Act
from game.ui.cast.reach import Reach
from game.ui.render.spatial import Array, around

SIZE, WINNERS_SIZE, PAW_SIZE = 0.8, 1.15, 0.62
# Left and right only, where no figure hides a cell. Clockwise, from the near left.
_NEAR, _FAR, _ALONE = (180, -68), (180, 72), (180, 6)
_SEATS = {1: [_ALONE], 2: [_ALONE, _ALONE], 3: [_NEAR, _FAR, _ALONE], 4: [_NEAR, _FAR, _FAR, _NEAR]}
# The paw holds a token by its rim.
RIM_MM = 10.0


class Seats(NamedTuple):
    figures: Array
    # The drawn token is on a figure's other side from its pawn, where it is not taken for that pawn's colour.
    pawns: Array
    tokens: Array


def seats(count: int) -> Seats:
    sides = np.where(np.arange(count) < (count + 1) // 2, -1, 1)
    x, y = np.transpose(_SEATS[count])
    outer_end = np.where(y > _ALONE[1], 1, -1)

    def beside(inward: float, along: float, height: float) -> Array:
        return np.column_stack([sides * (x - inward), y + outer_end * along, np.full(count, height)])

    return Seats(beside(0, 0, 0), beside(31, -42, 0), beside(20, 56, 26))


def acts(view: SwivelView, unmasked: Collection[int] | None) -> list[Act]:
    """While the pawns are being turned over, `unmasked` has those who now know that they have not won."""

    def act(seat: int) -> Act:
        if unmasked is not None:
            return Act.SULK if seat in unmasked else Act.HOLD_BREATH
        if view.ending is None:
            return Act.PLAY if seat == view.turns.current else Act.WATCH
        if view.ending.winner is None:
            return Act.SMILE
        return (
            Act.CHEER if seat == view.ending.winner else Act.SULK if seat == view.turns.current else Act.CLAP
        )

    return [act(seat) for seat in range(view.turns.seats)]


def reach_for(token: Array, seat: int, figure: Array, share: float = 1.0) -> Reach:
    """The further the paw is from its figure, the more it comes from above, to clear the board."""
    x, y, _ = (figure - token).tolist()
    bearing, rise = math.atan2(y, x), min(0.7, max(0.0, math.hypot(x, y) - 60) / 60)
    return Reach(seat, token + around(RIM_MM, bearing, 4), bearing, rise, share, 0.5, size=PAW_SIZE)

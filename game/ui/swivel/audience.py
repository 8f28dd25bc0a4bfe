"""Where the figures sit beside Swivel's board, with their pawns, and what they do."""

import math
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

import numpy as np

from game.games.swivel.rules import SwivelView
from game.ui.cast.acting import Act
from game.ui.cast.reach import Reach
from game.ui.render.spatial import Array, around, vector

SIZE, WINNERS_SIZE, PAW_SIZE = 0.8, 1.15, 0.62
# Left and right only, where no figure hides a cell. Clockwise, from the near left.
_NEAR, _FAR, _ALONE = (180, -68), (180, 72), (180, 6)
_SEATS = {1: [_ALONE], 2: [_ALONE, _ALONE], 3: [_NEAR, _FAR, _ALONE], 4: [_NEAR, _FAR, _FAR, _NEAR]}
# Where the drawn token waits in the flat view, and how far above it each pawn is.
FLAT_HAND = vector(150, 0, 4)
_FLAT_ROWS = {1: [58], 2: [58, -46], 3: [112, 58, -46], 4: [112, 58, -46, -100]}
MARKER_PITCH_MM = 36.0
# The paw holds a token by its rim.
RIM_MM = 10.0


class Seats(NamedTuple):
    figures: Array
    # The drawn token is on a figure's other side from its pawn, where it is not taken for that pawn's colour.
    pawns: Array
    tokens: Array
    # The way that each pawn's row of hunches runs, and the side of it on which their faces go.
    along: Array
    outward: Array
    # The seats whose pawn is not beside their figure, and so has their face by it.
    labelled: list[int]


@cache
def seats(count: int, hunches: bool = False) -> Seats:
    """Two figures on one side leave no room for hunches, so their pawns then go to the board's corners."""
    sides = np.where(np.arange(count) < (count + 1) // 2, -1, 1)
    x, y = np.transpose(_SEATS[count])
    outer_end, zero = np.where(y > _ALONE[1], 1, -1), np.zeros(count)

    def beside(inward: float, along: float, height: float) -> Array:
        return np.column_stack([sides * (x - inward), y + outer_end * along, np.full(count, height)])

    across, lengthwise = np.column_stack([sides, zero, zero]), np.column_stack([zero, outer_end, zero])
    cornered = (hunches & (y != _ALONE[1]))[:, None]
    return Seats(
        beside(0, 0, 0),
        np.where(cornered, across * 128 + lengthwise * 152 + (0, 3, 0), beside(31, -42, 0)),
        np.where(cornered, beside(28, -48, 26), beside(20, 56, 26)),
        np.where(cornered, -across, -lengthwise),
        np.where(cornered, lengthwise, across),
        np.flatnonzero(cornered).tolist(),
    )


@cache
def flat_seats(count: int) -> Seats:
    """The flat view has no figures. The pawns are to the right of the board, above and below the token."""
    pawns = np.array([(FLAT_HAND[0], y, 0) for y in _FLAT_ROWS[count]])
    tokens, along, outward = (np.tile(each, (count, 1)) for each in (FLAT_HAND, (1, 0, 0), (0, -1, 0)))
    return Seats(seats(count).figures, pawns, tokens, along, outward, list(range(count)))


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

"""Where the figures sit round the tower, and what they make of what it does."""

from typing import NamedTuple

import numpy as np

from game.games.tower.rules import COMPLETE, COOPERATIVE, TowerView
from game.games.tower.table.readouts import HIGH_DANGER
from game.ui.cast.acting import Act
from game.ui.render.spatial import UP, Array, around, rotate, spin

# By the number on one side of the tower, the figures' size.
SIZES = {1: 1.05, 2: 0.92, 3: 0.8, 4: 0.72}
# How near to the tower's axis a figure's shoulder comes, how far off its middle goes, and its half width.
NEAREST_MM, FURTHEST_MM, FIGURE_MM = 74.0, 215.0, 36.0
# In a row, they stand this far apart if there is room. The less there is, the further back some sit.
APART_MM, FRONT_ROW_MM, MOST_BEHIND_MM = 78.0, -22.0, 125.0
# In a crowd, the back row sits on stools, to see and be seen.
STOOL_MM = 58.0
# Those on the right sit this much further out, if they have coins before them.
PAST_THE_DIE_MM = 28.0
WINNERS_PLACE, WINNERS_SIZE = (-135.0, -40.0, 0.0), 1.6
# At a fall they jump back, as little as they can to be this far from the middle of every piece.
ROOM_MM = 100.0
_ROUND = around(np.arange(130, 460, 20)[:, None], np.radians(np.arange(-40, 221, 10))).reshape(-1, 3)
# Any further to the side, they would be under the panels.
RETREATS = _ROUND[np.abs(_ROUND[:, 0]) < 265]
# A figure would hide another, or its coins, that is within this far across and behind. It goes this much
# further so as not to.
HIDES_MM, DETOUR_MM = (80.0, 235.0), 500.0
TENSE, VERY_TENSE = 0.4, HIGH_DANGER


class Fall(NamedTuple):
    # Who made the tower fall.
    seat: int
    moving: bool


def seats(count: int, room: float, with_coins: bool = False) -> tuple[Array, Array]:
    """Places and sizes, from left to right as the camera sees them. `room` is how far it sees to each side.

    None is in front of the tower or straight behind it, where it would hide a column, or be hidden.
    """
    size = SIZES[(count + 1) // 2]
    left, right = (
        _side((count + 1) // 2, size, room),
        _side(count // 2, size, room, PAST_THE_DIE_MM * with_coins),
    )
    return np.vstack([left[::-1] * (-1, 1, 1), right]), np.full(count, size)


def with_the_winner_in_front(count: int, winner: int, room: float) -> tuple[Array, Array]:
    """The others gather on the other side to clap, or behind the winner if that is full."""
    size = SIZES[min(4, max(1, count - 1))]
    behind = _side(max(0, count - 5), size, room) * (-1, 1, 1) + (0, 110, 0)
    others = np.vstack([_side(min(4, count - 1), size, room), behind])
    return np.insert(others, winner, WINNERS_PLACE, axis=0), np.where(
        np.arange(count) == winner, WINNERS_SIZE, size
    )


def _side(count: int, size: float, room: float, further: float = 0.0) -> Array:
    """Seats to the right of the tower, from the nearest outwards. The outermost is in the front row."""
    nearest = NEAREST_MM + FIGURE_MM * size + 12 * (count == 1) + further
    span = np.clip(
        min(room - FIGURE_MM * size, FURTHEST_MM + further) - nearest, 0, APART_MM * size * (count - 1)
    )
    crowding = 1 - span / max(1.0, APART_MM * size * (count - 1))
    from_outside = np.arange(count)[::-1]
    behind = from_outside % 2 * (30 + crowding * MOST_BEHIND_MM * size) + from_outside // 2 * crowding * 70
    # Someone alone on that side sits nearer, and so further back, clear of the die.
    behind += 45 * (count == 1)
    stools = from_outside % 2 * STOOL_MM * size * (count > 2 and crowding > 0.25)
    return np.column_stack([np.linspace(nearest, nearest + span, count), FRONT_ROW_MM + behind, stools])


def clear_of(pieces: Array, places: Array, circled: float) -> Array:
    """The simulation knows nothing of the figures, so it is they who get out of the way."""
    x, y, _ = rotate(spin(UP, -circled), pieces).T
    # This runs on every frame of a fall, and `np.linalg.norm` is slow over so many pairs.
    gaps = np.sqrt(((RETREATS[:, :1] - x) ** 2 + (RETREATS[:, 1:2] - y) ** 2).min(axis=1))
    chosen, in_line = [], np.zeros(len(RETREATS), bool)
    for place in places:
        way = np.linalg.norm(RETREATS - place * (1.25, 1.25, 0), axis=1)
        costs = way + 20 * np.maximum(0, ROOM_MM - gaps) + DETOUR_MM * in_line
        chosen.append(best := RETREATS[costs.argmin()])
        gaps = np.minimum(gaps, np.linalg.norm(RETREATS - best, axis=1) + 20)
        in_line |= (np.abs(RETREATS - best)[:, :2] < HIDES_MM).all(axis=1)
    return np.array(chosen)


def acts(view: TowerView, danger: float, fall: Fall | None, down: bool) -> list[Act]:
    """`danger` is the meter's level while the tower is touched or aimed at, and otherwise 0."""
    turns, ending, together = view.turns, view.ending, COOPERATIVE in view.rules

    def act(seat: int) -> Act:
        if fall and fall.moving:
            return Act.DUCK if down else Act.HOLD_BREATH
        if fall:
            return Act.SULK if together or seat == fall.seat else Act.SMILE
        if ending:
            return _at_the_end(view, seat)
        if danger >= VERY_TENSE or (danger >= TENSE and seat != turns.current):
            return Act.HOLD_BREATH
        return Act.SIT_OUT if seat in turns.out else Act.PLAY if seat == turns.current else Act.WATCH

    return [act(seat) for seat in range(turns.seats)]


def _at_the_end(view: TowerView, seat: int) -> Act:
    assert view.ending
    if view.points:
        return Act.CHEER if view.points[seat] == max(view.points) else Act.CLAP
    if view.challenge and view.ending.reason != COMPLETE:
        return Act.CLAP
    if COOPERATIVE in view.rules or seat == view.ending.winner:
        return Act.CHEER
    return Act.SULK if seat == view.toppled_by else Act.CLAP

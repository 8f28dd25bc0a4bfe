"""A party's points, as coins before each figure: those in its box are kept, and those on the lid at stake."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from ursina import Entity

from game.games.tower.rules import TowerView
from game.ui.render.batch import Batch, Material
from game.ui.render.meshes import POSITION, Shape, block, disc
from game.ui.render.spatial import UP, Array, aim, around, compose, rotate, spin, vector
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.theme import BLACK, DARK, GOLD, Rgb, mix
from game.ui.timeline import ease, hop

PAINTED = Material(shine=0.1, flags=("NO_GRAIN",), shadowless=True)
TO_THE_CAMERA = vector(0, -1, 0)
# The boxes stand in a row this far forward, from beside the tower on the left, and the die on the right.
ROW_MM, LEFT_FROM_MM, RIGHT_FROM_MM = -72.0, 70.0, 110.0
LEAST_ROOM_MM, BEYOND_THE_FIGURES_MM = 16.0, 36.0
# The share of its room that a box leaves empty.
BETWEEN = 0.12
# How far to each side the camera must see.
HALF_WIDTH_MM = RIGHT_FROM_MM + 4 * LEAST_ROOM_MM
LARGEST_COIN_MM, TALLEST_MM, LID_MM = 15.0, 60.0, 3.5
# By the coins in a row, how much such rows are liked.
PREFERENCES = {5: 1.4, 10: 1.3, 3: 1.0}
# The last coin of a move sets out this share of the animation after the first.
STAGGER = 0.4
# The coins that a column will earn hang before it, clear of its symbol and its tick. A second row
# overlaps the first.
PRIZE_MM, PRIZE_PITCH_MM, PRIZE_PLACE = 10.5, 6.0, vector(0, -11.0, 11.5)
PRIZES_IN_A_ROW, NEXT_PRIZE_ROW = 3, vector(0, -2.6, -3.2)


class Purse(NamedTuple):
    banked: int
    at_stake: int

    @property
    def total(self) -> int:
        return self.banked + self.at_stake


def purses_of(view: TowerView) -> list[Purse]:
    return [Purse(*counts) for counts in zip(view.banked, view.at_stake, strict=True)]


@dataclass(frozen=True)
class Payment:
    """The coins on their way from how they were."""

    before: Sequence[Purse]
    # Where new ones come from.
    source: Array
    share: float


class Rack(NamedTuple):
    """How a box holds its coins. Places are across and up from the middle of its foot."""

    in_a_row: int
    coin: float

    @staticmethod
    def fitting(purses: Sequence[Purse], room: float) -> "Rack":
        """In fives or tens, which are the easiest to count, unless threes let the coins be much larger."""

        def of(count: int) -> Rack:
            rows = max(math.ceil(each.banked / count) + math.ceil(each.at_stake / count) for each in purses)
            # In a crowd the figures are smaller, and a tall box would hide a face.
            tallest = min(TALLEST_MM, 1.1 * room)
            return Rack(count, min(LARGEST_COIN_MM, room * (1 - BETWEEN) / count, tallest / max(1, rows)))

        return max(map(of, PREFERENCES), key=lambda rack: rack.coin * PREFERENCES[rack.in_a_row])

    def lid(self, purse: Purse) -> float:
        return math.ceil(purse.banked / self.in_a_row) * self.coin

    def place(self, purse: Purse, index: int) -> Array:
        kept = index < purse.banked
        row, along = divmod(index if kept else index - purse.banked, self.in_a_row)
        floor = 0 if kept else self.lid(purse) + LID_MM
        return vector((along - (self.in_a_row - 1) / 2) * self.coin, 0, floor + (row + 0.5) * self.coin)


def box_places(seats: Array) -> tuple[Array, float]:
    """One for each of the figures' seats, as the camera sees them, and the width that each may take."""
    across, rooms = [], []
    for side, start in ((-1, LEFT_FROM_MM), (1, RIGHT_FROM_MM)):
        outwards = side * seats[side * seats[:, 0] > 0, 0]
        room = max(LEAST_ROOM_MM, (outwards.max() + BEYOND_THE_FIGURES_MM - start) / len(outwards))
        across += sorted(side * (start + room * (np.arange(len(outwards)) + 0.5)))
        rooms.append(float(room))
    return np.array([(x, ROW_MM, 0) for x in across]), min(rooms)


def coin() -> Shape:
    """Of unit width, facing up. It is flat, so it must always be turned to the camera."""
    bar = disc(0.2, 4).turned(np.pi / 4)
    bar = bar.with_values(POSITION, bar.vertices[:, POSITION] * (0.35, 1.3, 1)).moved(UP * 0.04)
    return disc(0.5, 12).shaded(0.4) + disc(0.41, 12).moved(UP * 0.02) + bar.shaded(0.7)


class CoinRenderer:
    def __init__(self, stage: Stage, root: Entity) -> None:
        plank = block(1, 1, 0.02, 0.01)
        plank = plank.with_values(POSITION, plank.vertices[:, POSITION] * (1, 0.1, 1))
        self._coins = Batch(stage, root, coin(), models.MARK, 20)
        self._prizes = Batch(stage, root, coin(), models.MARK, 20)
        self._rims = Batch(stage, root, disc(0.5, 12), models.MARK, 20)
        self._planks = Batch(stage, root, plank, PAINTED, 8)

    def clear(self) -> None:
        self._coins.clear()
        self._prizes.clear()
        self._rims.clear()
        self._planks.clear()

    def draw_prizes(self, columns: Array, counts: Collection[int], circled: float) -> None:
        """For each of those centres of columns, that many coins."""
        turn, places = spin(UP, circled), []
        for centre, count in zip(columns, counts, strict=True):
            rows, along = np.divmod(np.arange(count), PRIZES_IN_A_ROW)
            steps = along - (min(count, PRIZES_IN_A_ROW) - 1) / 2
            # Each is a little nearer than the last, which it overlaps.
            offsets = np.outer(steps, (PRIZE_PITCH_MM, -0.8, 0)) + np.outer(rows, NEXT_PRIZE_ROW)
            places += list(centre + rotate(turn, PRIZE_PLACE + offsets))
        self._prizes.put(places, GOLD, facing(circled), scale=PRIZE_MM)
        # Gold alone is lost on a yellow column.
        behind = np.reshape(places, (-1, 3)) - rotate(turn, TO_THE_CAMERA * 0.4)
        self._rims.put(behind, BLACK, facing(circled), scale=PRIZE_MM + 2)

    def draw(
        self,
        purses: Sequence[Purse],
        payment: Payment | None,
        boxes: Array,
        room: float,
        accents: Sequence[Rgb],
        circled: float,
    ) -> None:
        """`boxes` are as the camera sees them, which has `circled` that far round."""
        turn, payment = spin(UP, circled), payment or Payment(purses, UP, 1.0)
        rack, source = Rack.fitting(purses, room), rotate(spin(UP, -circled), payment.source)
        coins: list[tuple[Array, float]] = []
        # Each is its foot, its colour, its width and its height.
        planks: list[tuple[Array, Rgb, float, float]] = []
        for before, after, box, accent in zip(payment.before, purses, boxes, accents, strict=True):
            for index in range(max(before.total, after.total)):
                place, size = _on_its_way(rack, before, after, index, source - box, payment.share)
                coins.append((box + place, size * rack.coin))
            lid = rack.lid(before) + (rack.lid(after) - rack.lid(before)) * ease(payment.share)
            width = rack.in_a_row * rack.coin * 1.06
            behind = box - TO_THE_CAMERA * (0.05 * width + 0.5)
            planks += [(behind, mix(accent, DARK, 0.45), width, lid), (box + UP * lid, accent, width, LID_MM)]
        places, sizes = np.reshape([at for at, _ in coins], (-1, 3)), [size for _, size in coins]
        self._coins.put(rotate(turn, places), GOLD, facing(circled), scale=sizes)
        feet, colours, widths, heights = zip(*(each for each in planks if each[3]), strict=True)
        self._planks.put(
            rotate(turn, np.array(feet)), colours, turn, scale=widths, stretch=np.divide(heights, widths)
        )


def facing(circled: float) -> Array:
    """Stands a coin upright, towards a camera that has gone that far round from the front."""
    return compose(spin(UP, circled), aim(TO_THE_CAMERA))


def _on_its_way(
    rack: Rack, before: Purse, after: Purse, index: int, source: Array, share: float
) -> tuple[Array, float]:
    """A coin's place, and its share of its full size."""
    if index >= after.total:
        # A lost one jumps off the lid, bounces away over the table, and is gone.
        start, way = rack.place(before, index), around(90.0, -1.57 + 1.1 * math.sin(2.4 * index))
        height = start[2] * max(0, 1 - 2 * share) + 70 * hop(2 * share) + 18 * hop(3 * share - 1.5)
        place = start * (1, 1, 0) + way * share + UP * max(height, rack.coin / 2)
        return place, min(1 + 3 * share, 1.6, 8 * (1 - share))
    end = rack.place(after, index)
    if index < before.total:
        start = rack.place(before, index)
        return start + (end - start) * ease(share), 1.0
    late = STAGGER * (index - before.total) / max(1, after.total - before.total - 1)
    own = min(1.0, max(0.0, (share - late) / (1 - STAGGER)))
    return source + (end - source) * (ease(own), own, own**2) + UP * 30 * hop(own), (own > 0) + hop(own)

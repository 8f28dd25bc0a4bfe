"""Where each storey and each seat is on the tower's plan."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from game.games.tower.rules import TowerView
from game.ui.geometry import Point, Rect
from physics.dimensions import SOCKETS

# As shares of the room that a storey has. Columns are drawn larger than life, for their symbols.
RING, SEATS, COLUMN, HUB = 0.475, 0.355, 0.098, 0.22
# A pointer within this many of a column's radii is on it.
REACH = 1.5


@dataclass(frozen=True)
class PlanLayout:
    """Storeys are in rows, the lowest at the bottom left. Each has the front of the table at its bottom."""

    rect: Rect
    storeys: int

    @cached_property
    def across(self) -> int:
        return max(range(1, self.storeys + 1), key=self._side_with)

    @cached_property
    def side(self) -> float:
        """Of the square that a storey has."""
        return self._side_with(self.across)

    def centre(self, storey: int) -> Point:
        row, place = divmod(storey, self.across)
        rows, (x, y) = math.ceil(self.storeys / self.across), self.rect.centre
        return x + (place - (self.across - 1) / 2) * self.side, y - (row - (rows - 1) / 2) * self.side

    def seat(self, storey: int, socket: int) -> Point:
        (x, y), angle = self.centre(storey), math.tau * socket / SOCKETS
        return x + SEATS * self.side * math.cos(angle), y - SEATS * self.side * math.sin(angle)

    @property
    def hand(self) -> Point:
        """A column that is out waits in the middle of the top ring."""
        return self.centre(self.storeys - 1)

    def columns(self, view: TowerView) -> dict[int, Point]:
        return {
            column: self.seat(storey, socket)
            for storey, sockets in enumerate(view.storeys)
            for socket, column in enumerate(sockets)
            if column is not None
        }

    def free_seats(self, view: TowerView) -> dict[int, Point]:
        return {socket: self.seat(self.storeys - 1, socket) for socket in view.free_sockets}

    def under(self, places: Mapping[int, Point], point: Point) -> int | None:
        near = (key for key, place in places.items() if math.dist(place, point) < REACH * COLUMN * self.side)
        return min(near, key=lambda key: math.dist(places[key], point), default=None)

    def over_hand(self, point: Point) -> bool:
        return math.dist(self.hand, point) < HUB * self.side

    def beside(self, places: Mapping[int, Point], start: int, right: int, down: int) -> int:
        """Where an arrow leads. Left and right run along a row and on to the next, so they reach all."""
        x, y = places[start]
        if right:
            order = sorted(places, key=lambda key: self._along_rows(places[key]))
            return order[(order.index(start) + right) % len(order)]
        ahead = (key for key, place in places.items() if (place[1] - y) * down > 1e-6)
        return min(
            ahead, key=lambda key: math.hypot(2 * (places[key][0] - x), places[key][1] - y), default=start
        )

    def _along_rows(self, point: Point) -> tuple[int, float, float]:
        return round((self.centre(0)[1] - point[1]) / self.side), round(point[0], 3), point[1]

    def _side_with(self, across: int) -> float:
        return max(1.0, min(self.rect.width / across, self.rect.height / math.ceil(self.storeys / across)))

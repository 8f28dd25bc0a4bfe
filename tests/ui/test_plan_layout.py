"""Where things are on the tower's plan."""

import itertools
import math

import pytest

from game.ui.geometry import Rect
from game.ui.tower.plan_layout import COLUMN, PlanLayout
from physics.dimensions import RINGS, SOCKETS

# The least room that it gets, at 800 by 600 with the largest text, and a wide one. In pixels.
ROOMS = (Rect(380, 90, 250, 380), Rect(340, 90, 810, 610))


@pytest.mark.parametrize("room", ROOMS)
def test_any_tower_fits_in_order_and_the_pointer_and_the_arrows_reach_every_seat(room):
    for storeys in range(1, RINGS + 1):
        layout = PlanLayout(room, storeys)
        radius, centres = COLUMN * layout.side, [layout.centre(storey) for storey in range(storeys)]
        assert radius > 8 and centres == sorted(centres, key=lambda at: (-at[1], at[0]))
        seats = {number: layout.seat(*divmod(number, SOCKETS)) for number in range(storeys * SOCKETS)}
        assert all(math.dist(*pair) > 2 * radius for pair in itertools.combinations(seats.values(), 2))
        for number, (x, y) in seats.items():
            assert room.inset(radius).holds((x, y)) and layout.under(seats, (x + 0.9 * radius, y)) == number
        for way in (-1, 1):
            assert {layout.beside(seats, number, way, 0) for number in seats} == set(seats)
            assert all((seats[layout.beside(seats, n, 0, way)][1] - seats[n][1]) * way >= 0 for n in seats)

"""A small picture of a tower, from the side."""

import math

from PIL.ImageDraw import ImageDraw

from game.games.tower.pieces import COLUMN_COLOURS
from game.ui.theme import BLACK, mix
from game.ui.tower.paints import COLUMN_PAINTS
from game.ui.widgets.sketch import CANVAS, ink
from physics.dimensions import RINGS, SOCKETS

RING_WOOD = (237, 194, 135)
_COLOURS = {colour[0].upper(): COLUMN_PAINTS[colour].colour for colour in COLUMN_COLOURS}


def sketch(pen: ImageDraw, position: str) -> None:
    storeys = position.split("/")[:RINGS]
    step = (CANVAS - 44) / max(8, len(storeys))
    middle, radius, half = CANVAS / 2, 2.1 * step, 0.22 * step
    for level, storey in enumerate(storeys):
        floor = CANVAS - 26 - level * step
        pen.rounded_rectangle(
            (middle - 1.25 * radius, floor, middle + 1.25 * radius, floor + step / 4), 4, RING_WOOD
        )
        # A little turned, so that no column stands just behind another. The far ones first, and darker.
        angles = {socket: math.tau * (socket + 0.25) / SOCKETS for socket in range(len(storey[:SOCKETS]))}
        for socket in sorted(angles, key=lambda socket: -math.sin(angles[socket])):
            if colour := _COLOURS.get(storey[socket]):
                x = middle + radius * math.cos(angles[socket])
                shade = mix(colour, BLACK, 0.4 * (math.sin(angles[socket]) > 0))
                pen.rectangle((x - half, floor - 0.75 * step, x + half, floor), ink(shade))

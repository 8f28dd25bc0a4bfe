"""The tower in 2D: each colour's paint and symbol, and a small sketch of a position from the side."""

import math
from dataclasses import replace

from PIL.ImageDraw import ImageDraw

from game.games.tower.pieces import COLUMN_COLOURS, Colour, colour_of
from game.games.tower.rules import TowerView
from game.ui.icons import Icon
from game.ui.theme import BLACK, Paint, mix
from game.ui.widgets.sketch import CANVAS, ink
from physics.dimensions import RINGS, SOCKETS

COLUMN_PAINTS = {
    Colour.RED: Paint((0.80, 0.17, 0.13), Icon.HEART),
    Colour.BLUE: Paint((0.10, 0.30, 0.76), Icon.DROP),
    Colour.YELLOW: Paint((1.0, 0.79, 0.15), Icon.STAR),
    Colour.GREEN: Paint((0.14, 0.62, 0.46), Icon.TRIANGLE),
    Colour.WHITE: Paint((0.97, 0.96, 0.94), Icon.CIRCLE),
    Colour.BLACK: Paint((0.10, 0.10, 0.11), Icon.BURST),
}
HEAVY_ICONS = {Colour.RED: Icon.HEAVY_HEART, Colour.BLUE: Icon.HEAVY_DROP}

RING_WOOD = (237, 194, 135)
_COLOURS = {colour[0].upper(): COLUMN_PAINTS[colour].colour for colour in COLUMN_COLOURS}


def paint_of(column: int, view: TowerView) -> Paint:
    """A heavy one has its symbol on a weight."""
    paint = COLUMN_PAINTS[colour := colour_of(column)]
    return (
        replace(paint, icon=HEAVY_ICONS[colour])
        if view.challenge and view.challenge.heavy is colour
        else paint
    )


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

"""A small picture of a board, from above."""

from PIL.ImageDraw import ImageDraw

from game.games.swivel.board import SIZE
from game.ui.swivel.paints import TIER_COLOURS, TOKEN_PAINTS
from game.ui.widgets.sketch import CANVAS, ink

RIM = 16
CELL = (CANVAS - 2 * RIM) / SIZE
_COLOURS = {token[0].upper(): paint.colour for token, paint in TOKEN_PAINTS.items()}


def sketch(pen: ImageDraw, position: str) -> None:
    for depth, colour in enumerate(TIER_COLOURS.values()):
        near, far = RIM + depth * CELL, CANVAS - RIM - depth * CELL
        pen.rounded_rectangle((near, near, far, far), CELL / 2, ink(colour))
    for row, rank in enumerate(position.split("/")[:SIZE]):
        for file, letter in enumerate(rank[:SIZE]):
            if letter in _COLOURS:
                centre = RIM + (file + 0.5) * CELL, RIM + (row + 0.5) * CELL
                pen.circle(centre, CELL * 0.47, ink(_COLOURS[letter]), (40, 30, 25), 3)

"""A small picture of a board, from above."""

from dataclasses import dataclass

from PIL.ImageDraw import ImageDraw

from game.games.swivel.board import SIZE
from game.games.swivel.lines import ColouredLine
from game.ui.swivel.paints import TIER_COLOURS, TOKEN_PAINTS
from game.ui.theme import WHITE
from game.ui.widgets.sketch import CANVAS, ink

RIM = 16
EDGE = (40, 30, 25)
CELL = (CANVAS - 2 * RIM) / SIZE
_COLOURS = {token[0].upper(): paint.colour for token, paint in TOKEN_PAINTS.items()}


def sketch(pen: ImageDraw, position: str) -> None:
    _draw_tiers(pen)
    _draw_tokens(pen, position)


def _draw_tiers(pen: ImageDraw) -> None:
    for depth, colour in enumerate(TIER_COLOURS.values()):
        near, far = RIM + depth * CELL, CANVAS - RIM - depth * CELL
        pen.rounded_rectangle((near, near, far, far), CELL / 2, ink(colour))


def _draw_tokens(pen: ImageDraw, position: str) -> None:
    for row, rank in enumerate(position.split("/")[:SIZE]):
        for file, letter in enumerate(rank[:SIZE]):
            if letter in _COLOURS:
                centre = RIM + (file + 0.5) * CELL, RIM + (row + 0.5) * CELL
                pen.circle(centre, CELL * 0.47, ink(_COLOURS[letter]), EDGE, 3)


@dataclass(frozen=True)
class MoveSketch:
    """Draws a board with a ring round the token just played, and some lines."""

    cell: int | None
    lines: tuple[ColouredLine, ...]

    def __call__(self, pen: ImageDraw, position: str) -> None:
        _draw_tiers(pen)
        for colour, line in self.lines:
            for fill, width in ((ink(WHITE), 24), (ink(TOKEN_PAINTS[colour].colour), 14)):
                pen.line([_centre(line[0]), _centre(line[-1])], fill, width)
        _draw_tokens(pen, position)
        if self.cell is not None:
            pen.circle(_centre(self.cell), CELL * 0.82, None, EDGE, 15)
            pen.circle(_centre(self.cell), CELL * 0.75, None, ink(WHITE), 8)


def _centre(cell: int) -> tuple[float, float]:
    rank, file = divmod(cell, SIZE)
    return RIM + (file + 0.5) * CELL, CANVAS - RIM - (rank + 0.5) * CELL

"""Each colour's paint and symbol."""

from game.games.tower.pieces import Colour
from game.ui.icons import Icon
from game.ui.theme import Paint

COLUMN_PAINTS = {
    Colour.RED: Paint((0.80, 0.17, 0.13), Icon.HEART),
    Colour.BLUE: Paint((0.10, 0.30, 0.76), Icon.DROP),
    Colour.YELLOW: Paint((1.0, 0.79, 0.15), Icon.STAR),
    Colour.GREEN: Paint((0.14, 0.62, 0.46), Icon.TRIANGLE),
    Colour.WHITE: Paint((0.97, 0.96, 0.94), Icon.CIRCLE),
    Colour.BLACK: Paint((0.10, 0.10, 0.11), Icon.BURST),
}

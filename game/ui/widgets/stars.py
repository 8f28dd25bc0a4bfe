"""A row of stars, of which some are won."""

from panda3d.core import NodePath

from game.engine.puzzle import MOST_STARS
from game.ui.geometry import Rect
from game.ui.icons import Icon
from game.ui.theme import GOLD, mix
from game.ui.widgets.layout import Size, Widget
from game.ui.widgets.painter import Painter


class Stars(Widget):
    def __init__(self, won: int, side: float, scale: float = 1) -> None:
        super().__init__()
        self._won, self._side, self._scale = won, side, scale

    def measure(self, painter: Painter, room: float) -> Size:
        return MOST_STARS * self._side, self._side

    def draw(self, painter: Painter, parent: NodePath) -> None:
        theme, (x, y) = painter.theme, self.rect.centre
        for star in range(MOST_STARS):
            at, side = (x + (star - (MOST_STARS - 1) / 2) * self._side, y), self._side * self._scale
            if star < self._won:
                # Gold alone is lost on the paper.
                painter.icon(parent, Rect.about(at, 1.1 * side, 1.1 * side), Icon.STAR, theme.ink)
                painter.icon(parent, Rect.about(at, 0.8 * side, 0.8 * side), Icon.STAR, GOLD)
            else:
                painter.icon(
                    parent,
                    Rect.about(at, 0.8 * side, 0.8 * side),
                    Icon.STAR,
                    mix(theme.edge, theme.button, 0.3),
                )

"""The program's name, in letters like painted wooden blocks."""

from itertools import cycle

from panda3d.core import NodePath

from game.ui.theme import BLACK, GOLD, WARM, Rgb, mix
from game.ui.widgets.layout import Size, Widget
from game.ui.widgets.painter import LINE_HEIGHT, Painter

PAINTS: tuple[Rgb, ...] = ((1.0, 0.47, 0.38), GOLD, (0.36, 0.85, 0.64), (0.50, 0.73, 1.0), WARM.paper)
# Of the letters' size.
EDGE, THICKNESS, BOUNCE = 0.06, 0.09, 0.03
_AROUND = ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7))


class Logo(Widget):
    def __init__(self, text: str, size: float) -> None:
        super().__init__()
        self._text, self._size = text, size

    def measure(self, painter: Painter, room: float) -> Size:
        width = sum(painter.width(letter, self._size, heavy=True) for letter in self._text)
        return width + 6 * EDGE * self._size, self._size * (LINE_HEIGHT + THICKNESS)

    def draw(self, painter: Painter, parent: NodePath) -> None:
        size, paints = self._size, cycle(PAINTS)
        letters, x = [], self.rect.x + 3 * EDGE * size
        for index, letter in enumerate(self._text):
            if letter != " ":
                letters.append((letter, x, self.rect.y + index % 2 * BOUNCE * size, next(paints)))
            x += painter.width(letter, size, heavy=True)
        node = parent.attach_new_node("logo")
        edge = [(right * EDGE, down * EDGE + THICKNESS * (down > 0), 0.88) for right, down in _AROUND]
        for right, down, darkness in (*edge, (0, THICKNESS, 0.5), (0, THICKNESS / 2, 0.4), (0, 0, 0)):
            for letter, x, y, paint in letters:
                at = (x + right * size, y + down * size)
                painter.text(node, at, letter, size, mix(paint, BLACK, darkness), heavy=True)
        node.flatten_strong()

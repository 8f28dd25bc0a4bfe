"""What can be read from the sofa. None of it takes a click."""

from panda3d.core import NodePath

from game.ui.geometry import Rect
from game.ui.theme import BLACK, SMALL, WHITE, Paint, Rgb
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Padded, Row, Size, Widget
from game.ui.widgets.painter import Painter

RIM, KEYLINE = 7, 2


class Banner(Label):
    """A player's face and a few words, on their accent."""

    def __init__(self, face: Paint, text: str, size: float, grown: float = 1.0) -> None:
        super().__init__(text, size, one_line=True)
        self._face, self._height, self._grown = face, 2 * size, grown

    def measure(self, painter: Painter, room: float) -> Size:
        return super().measure(painter, room - 1.5 * self._height)[0] + 1.5 * self._height, self._height

    def draw(self, painter: Painter, parent: NodePath) -> None:
        side, face = self._height, self._face
        rect = self.rect.shifted(0, (self._grown - 1) * 1.5 * side)
        painter.box(parent, rect.shifted(0, 5), BLACK, side / 3, opacity=0.3)
        painter.box(parent, rect, face.colour, side / 3, edge=WHITE, border=3)
        painter.portrait(parent, Rect(rect.x + 0.15 * side, rect.y, side, side).inset(3), face.icon)
        self.draw_in(
            painter, parent, Rect(rect.x + 1.2 * side, rect.y, rect.width - 1.5 * side, side), face.ink
        )


class Bubble(Padded):
    """What a character says."""

    def __init__(self, face: Paint, text: str) -> None:
        super().__init__(Row(Picture(face, 44), Label(text, SMALL).growing()), 8)

    def draw(self, painter: Painter, parent: NodePath) -> None:
        painter.box(parent, self.rect, WHITE, 22, edge=painter.theme.ink, border=2)
        super().draw(painter, parent)


class Rimmed(Widget):
    """A rim of colour round the whole window."""

    def __init__(self, child: Widget, colour: Rgb) -> None:
        super().__init__([child])
        self._colour = colour

    def draw(self, painter: Painter, parent: NodePath) -> None:
        x, y, width, height = self.rect
        # The white shows as a line inside it, without which a brown rim is lost on the table.
        for colour, rim in ((WHITE, RIM + KEYLINE), (self._colour, RIM)):
            # Four strips, since one hollow box would cost every pixel of the window.
            for strip in (
                Rect(x, y, width, rim),
                Rect(x, y + height - rim, width, rim + 1),
                Rect(x, y, rim, height),
                Rect(x + width - rim, y, rim + 1, height),
            ):
                painter.box(parent, strip, colour, 0)
        super().draw(painter, parent)

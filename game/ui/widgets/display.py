"""Widgets that only show something."""

from typing import Literal

from panda3d.core import NodePath

from game.ui.geometry import Rect
from game.ui.icons import Icon
from game.ui.theme import BODY, HEADING, SMALL, Paint, Rgb
from game.ui.widgets.layout import Size, Widget
from game.ui.widgets.painter import LINE_HEIGHT, Painter

Ink = Literal["ink", "soft_ink", "accent", "alert", "paper"]


class Label(Widget):
    def __init__(
        self,
        text: str,
        size: float = BODY,
        ink: Ink = "ink",
        *,
        centred: bool = False,
        one_line: bool = False,
    ) -> None:
        super().__init__()
        self.text, self._size, self._ink = text, size, ink
        self._heavy, self._centred, self._one_line = size >= HEADING, centred, one_line

    def measure(self, painter: Painter, room: float) -> Size:
        lines, size = self.lines(painter, room)
        widest = max(painter.width(line, size, self._heavy) for line in lines)
        return widest, len(lines) * self._size * LINE_HEIGHT

    def lines(self, painter: Painter, room: float) -> tuple[list[str], float]:
        """The lines and their size. A single line shrinks before it is cut."""
        if not self._one_line:
            return painter.wrap(self.text, room, self._size, self._heavy), self._size
        sizes = (
            size for size in (self._size, BODY) if painter.width(self.text, size, self._heavy) <= room + 0.5
        )
        size = next(sizes, min(self._size, SMALL))
        return [painter.shorten(self.text, room, size, self._heavy)], size

    def draw(self, painter: Painter, parent: NodePath) -> None:
        self.draw_in(painter, parent, self.rect, getattr(painter.theme, self._ink))

    def draw_in(self, painter: Painter, parent: NodePath, rect: Rect, colour: Rgb) -> None:
        lines, size = self.lines(painter, rect.width)
        y = rect.centre[1] - len(lines) * size * LINE_HEIGHT / 2
        for line in lines:
            indent = (rect.width - painter.width(line, size, self._heavy)) / 2 if self._centred else 0
            painter.text(parent, (rect.x + indent, y), line, size, colour, self._heavy)
            y += size * LINE_HEIGHT


class Picture(Widget):
    """A bare icon, or a piece's symbol or a player's face on its colour."""

    def __init__(
        self, subject: Icon | Paint, side: float = 36, ink: Ink = "accent", scale: float = 1
    ) -> None:
        super().__init__()
        self._subject, self._side, self._ink, self._scale = subject, side, ink, scale

    def measure(self, painter: Painter, room: float) -> Size:
        return self._side, self._side

    def draw(self, painter: Painter, parent: NodePath) -> None:
        rect, theme = Rect.about(self.rect.centre, *[self._side * self._scale] * 2), painter.theme
        if isinstance(self._subject, Icon):
            painter.icon(parent, rect, self._subject, getattr(theme, self._ink))
        else:
            draw_disc(painter, parent, rect, self._subject)


class Meter(Widget):
    """Bars that light up. Rising ones grow taller, and end in the colour of alarm."""

    def __init__(self, lit: int, steps: int, rising: bool = True) -> None:
        super().__init__()
        self._lit, self._steps, self._rising = lit, steps, rising

    def measure(self, painter: Painter, room: float) -> Size:
        return room, 20

    def draw(self, painter: Painter, parent: NodePath) -> None:
        theme, pitch = painter.theme, self.rect.width / self._steps
        for step in range(self._steps):
            level = step / (self._steps - 1) if self._rising else 0.2
            height = 7 + 13 * level
            lit = theme.alert if level >= 0.6 else theme.accent
            bar = Rect.about((self.rect.x + (step + 0.5) * pitch, self.rect.centre[1]), pitch - 3, height)
            fill = lit if step < self._lit else theme.button
            painter.box(parent, bar, fill, 3, edge=theme.edge, border=theme.border)


def draw_disc(painter: Painter, parent: NodePath, rect: Rect, paint: Paint) -> None:
    painter.box(
        parent,
        rect,
        paint.colour,
        rect.width * (0.26 if paint.is_face else 1),
        edge=painter.theme.soft_ink,
        border=1.5,
    )
    if paint.is_face:
        painter.portrait(parent, rect.inset(1), paint.icon)
    else:
        painter.icon(parent, rect.inset(rect.width * 0.13), paint.icon, paint.ink)

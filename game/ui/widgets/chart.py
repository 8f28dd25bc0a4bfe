"""Shares over the moves of a game. It is a slider too: a click picks a move."""

from collections.abc import Callable, Sequence

from panda3d.core import NodePath

from game.ui.geometry import Rect
from game.ui.icons import Icon
from game.ui.theme import GOLD, WHITE, Paint
from game.ui.widgets.controls import Look, Slider
from game.ui.widgets.display import draw_disc
from game.ui.widgets.layout import Size
from game.ui.widgets.painter import Painter

MARKER = 22


class Chart(Slider):
    def __init__(
        self,
        name: str,
        shares: Sequence[Sequence[float]],
        paints: Sequence[Paint],
        move: int,
        starred: int | None,
        change: Callable[[float], object],
    ) -> None:
        """`shares` has a row for each move and a value from 0 to 1 for each of the paints."""
        super().__init__(name, move, (0, len(shares) - 1), 1, change)
        self._shares, self._paints, self._move, self._starred = shares, paints, move, starred

    def measure(self, painter: Painter, room: float) -> Size:
        return room, 132

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        theme, plot = painter.theme, self.rect.inset(self.KNOB / 2)
        painter.box(node, self.rect, WHITE, edge=theme.edge, border=1.5)
        for level in (plot.y, plot.centre[1], plot.bottom):
            painter.box(node, Rect(plot.x, level, plot.width, 1), theme.edge, 0)
        if self._starred is not None:
            x = self.x_of(self._starred)
            painter.box(node, Rect(x - 4, plot.y, 8, plot.height), GOLD, 3)
            painter.icon(node, Rect.about((x, plot.centre[1]), 18, 18), Icon.FLAG, theme.ink)
        painter.box(
            node, Rect(self.x_of(self._move) - 1, self.rect.y + 3, 2, self.rect.height - 6), theme.ink, 0
        )
        curves = [
            [
                (self.x_of(move), plot.bottom - plot.height * row[seat])
                for move, row in enumerate(self._shares)
            ]
            for seat in range(len(self._paints))
        ]
        for curve, paint in zip(curves, self._paints, strict=True):
            painter.polyline(node, curve, theme.ink, 5)
            painter.polyline(node, curve, paint.colour, 3)
        for curve, paint in zip(curves, self._paints, strict=True):
            draw_disc(painter, node, Rect.about(curve[self._move], MARKER, MARKER), paint)

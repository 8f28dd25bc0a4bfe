"""Shares over the moves of a game. It is a slider too: a click picks a move."""

from collections.abc import Callable, Sequence

import numpy as np
from panda3d.core import NodePath
from ursina import Mesh

from game.ui.geometry import Point, Rect
from game.ui.icons import Icon
from game.ui.render.spatial import unit
from game.ui.theme import GOLD, WHITE, Paint, Rgb
from game.ui.widgets.controls import Look, Slider
from game.ui.widgets.display import draw_disc
from game.ui.widgets.layout import Size
from game.ui.widgets.painter import Painter
from game.ui.words import percent

MARKER = 22
AXIS_TEXT, AXIS_WIDTH = 13, 40


class Chart(Slider):
    def __init__(
        self,
        name: str,
        shares: Sequence[Sequence[float]],
        paints: Sequence[Paint],
        move: int,
        flagged: Sequence[int],
        change: Callable[[float], object],
    ) -> None:
        """`shares` has a row for each move and a value from 0 to 1 for each of the paints."""
        super().__init__(name, move, (0, len(shares) - 1), 1, change)
        self._shares, self._paints, self._move, self._flagged = shares, paints, move, flagged

    @property
    def travel(self) -> Rect:
        x, y, width, height = self.rect
        return Rect(x + AXIS_WIDTH, y, width - AXIS_WIDTH, height)

    def measure(self, painter: Painter, room: float) -> Size:
        return room, 132

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        theme, plot = painter.theme, self.travel.inset(self.KNOB / 2)
        painter.box(node, self.rect, WHITE, edge=theme.edge, border=1.5)
        for share in (0, 0.5, 1):
            level = plot.bottom - plot.height * share
            painter.text(node, (self.rect.x + 7, level - 9), percent(share), AXIS_TEXT, theme.soft_ink)
            painter.box(node, Rect(plot.x, level, plot.width, 1), theme.edge, 0)
        for x in map(self.x_of, self._flagged):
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
            _draw_curve(painter, node, curve, theme.ink, 5)
            _draw_curve(painter, node, curve, paint.colour, 3)
        for curve, paint in zip(curves, self._paints, strict=True):
            draw_disc(painter, node, Rect.about(curve[self._move], MARKER, MARKER), paint)


def _draw_curve(
    painter: Painter, parent: NodePath, points: Sequence[Point], colour: Rgb, width: float
) -> None:
    """Ribbons whose edges fade over a pixel: OpenGL's own wide lines are jagged."""
    path = np.array(points) * (painter.scale, -painter.scale)
    along = unit(np.diff(path, axis=0))
    half = width * painter.scale / 2
    across = (
        along[:, None, ::-1] * (1, -1) * np.array([-half - 0.5, 0.5 - half, half - 0.5, half + 0.5])[:, None]
    )
    ends = (path[:-1] - along * half / 2, path[1:] + along * half / 2)
    corners = np.stack([end[:, None] + across for end in ends], axis=1).reshape(-1, 2).tolist()
    strips = (start + strip for start in range(0, len(corners), 8) for strip in range(3))
    triangles = [first + step for first in strips for step in (0, 1, 5, 0, 5, 4)]
    colours = [(*colour, opacity) for opacity in (0, 1, 1, 0)] * (len(corners) // 4)
    Mesh([(x, y, 0) for x, y in corners], triangles, colours).reparent_to(parent)

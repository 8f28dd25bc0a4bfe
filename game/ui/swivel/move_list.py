"""A game's moves in a row, as many as fit. Left and right step through them."""

from collections.abc import Callable

from panda3d.core import NodePath

from game.games.swivel.board import Tier, cell_name
from game.games.swivel.rules import Move
from game.games.swivel.study import Study
from game.ui.geometry import Point, Rect
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.words import way_icon
from game.ui.theme import GOLD, WHITE, mix
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.display import Label, draw_disc
from game.ui.widgets.layout import Size
from game.ui.widgets.painter import Painter

LEAST_WIDTH, HEIGHT = 56, 44


class MoveList(Control):
    """Its first entry is the start. It turns a page at a time, so that no move slides under the pointer."""

    def __init__(self, study: Study, go_to: Callable[[int], object]) -> None:
        super().__init__("moves")
        self._moves, self._index, self._branch, self._go_to = study.moves, study.index, study.branch, go_to

    def measure(self, painter: Painter, room: float) -> Size:
        return room, HEIGHT

    def entries(self) -> dict[int, Rect]:
        """By the number of moves made."""
        count = max(1, int(self.rect.width // LEAST_WIDTH))
        first, width = self._index // count * count, self.rect.width / count
        return {
            number: self.rect._replace(x=self.rect.x + place * width, width=width).inset(1, 0)
            for place, number in enumerate(range(first, min(first + count, len(self._moves) + 1)))
        }

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        theme = painter.theme
        painter.box(node, self.rect, theme.paper, 8)
        for number, rect in self.entries().items():
            tried = self._branch is not None and number > self._branch
            fill = mix(GOLD, WHITE, 0.45) if tried else theme.button
            painter.box(node, rect, fill, 8, edge=theme.accent, border=3 * (number == self._index))
            if number:
                _paint_move(painter, node, rect, number, self._moves[number - 1])
            else:
                painter.icon(node, Rect.about(rect.centre, 24, 24), Icon.BOARD, theme.ink)

    def drag(self, point: Point) -> None:
        for number, rect in self.entries().items():
            if rect.holds(point) and number != self._index:
                self._go_to(number)

    def command(self, command: Command) -> bool:
        if stepping := command in (Command.LEFT, Command.RIGHT):
            self._go_to(self._index + (1 if command is Command.RIGHT else -1))
        return stepping


def _paint_move(painter: Painter, node: NodePath, rect: Rect, number: int, move: Move) -> None:
    theme, left, top = painter.theme, rect.centre[0] - 23, rect.y + 3
    Label(str(number), 13).draw_in(painter, node, Rect(left + 1, top, 30, 16), theme.soft_ink)
    if move.turn:
        tier = Icon.TOP_TIER if move.turn.tier is Tier.TOP else Icon.MIDDLE_TIER
        for place, icon in enumerate((tier, way_icon(move.turn.way))):
            painter.icon(node, Rect(left + 18 + 14 * place, top + 1, 14, 14), icon, theme.ink)
    draw_disc(painter, node, Rect(left, top + 17, 20, 20), TOKEN_PAINTS[move.token])
    if move.cell is not None:
        Label(cell_name(move.cell), 16).draw_in(painter, node, Rect(left + 23, top + 17, 30, 20), theme.ink)

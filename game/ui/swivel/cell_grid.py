"""Swivel's board as a control, flat and with its coordinates, for the analysis board and the editor."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from panda3d.core import NodePath

from game.games.swivel.board import CELLS, SIZE, cell_name, tier_of
from game.games.swivel.rules import Board
from game.ui.geometry import Point, Rect
from game.ui.input.bindings import DIRECTIONS, Command
from game.ui.swivel.paints import TIER_COLOURS, TOKEN_PAINTS
from game.ui.theme import BLACK, DARK, GOLD, WHITE, Rgb, mix
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.display import draw_disc
from game.ui.widgets.layout import Size
from game.ui.widgets.painter import LINE_HEIGHT, Painter

# The room for the coordinates, in cells.
EDGE = 0.42
POOR: Rgb = (0.96, 0.66, 0.60)
GOOD: Rgb = (0.60, 0.90, 0.62)
# A cell this many points behind the best is as red as can be.
FAR_BEHIND = 20


@dataclass
class Cursor:
    """Kept by the screen from one build to the next."""

    cell: int = 27
    # False after a press beside the cells.
    aimed: bool = True


@dataclass(frozen=True)
class CellMarks:
    percents: Mapping[int, int] = field(default_factory=dict)
    # The best of all the moves, which may come after another turn than these cells do.
    best: int = 0
    ringed: Collection[int] = ()
    # Where the next move of the list goes.
    framed: int | None = None


class CellGrid(Control):
    def __init__(
        self, board: Board, marks: CellMarks, cursor: Cursor, choose: Callable[[int], object] | None
    ) -> None:
        """With nothing to `choose`, it is only looked at."""
        super().__init__("board", enabled=choose is not None)
        self._board, self._marks, self._cursor, self._choose = board, marks, cursor, choose

    def measure(self, painter: Painter, room: float) -> Size:
        return room, room

    def cell_rect(self, cell: int) -> Rect:
        (rank, file), pitch = divmod(cell, SIZE), min(self.rect.width, self.rect.height) / (SIZE + EDGE)
        x, y = self.rect.centre
        left, top = x - (SIZE - EDGE) / 2 * pitch, y - (SIZE + EDGE) / 2 * pitch
        return Rect(left + file * pitch, top + (SIZE - 1 - rank) * pitch, pitch, pitch)

    def places(self, scale: float) -> dict[str, Point]:
        """The middle of each cell, in pixels."""
        return {cell_name(cell): self.cell_rect(cell).scaled(scale).centre for cell in CELLS}

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        painter.box(node, self.rect, painter.theme.paper)
        corner = self.cell_rect(SIZE * (SIZE - 1))
        pitch = corner.width
        whole = Rect(corner.x, corner.y, SIZE * pitch, SIZE * pitch)
        for depth, colour in enumerate(TIER_COLOURS.values()):
            painter.box(node, whole.inset(depth * pitch), colour, pitch / 5, edge=DARK, border=1.5)
        for step in range(SIZE):
            below = self.cell_rect(step).shifted(0, (1 + EDGE) / 2 * pitch)
            beside = self.cell_rect(step * SIZE).shifted(-(1 + EDGE) / 2 * pitch, 0)
            for rect, name in ((below, cell_name(step)[0]), (beside, str(step + 1))):
                _write(painter, node, rect, name, max(12, 0.28 * pitch), painter.theme.ink)
        for cell in CELLS:
            self._paint_cell(painter, node, cell)
        if look.focused:
            rect = self.cell_rect(self._cursor.cell)
            painter.box(node, rect.inset(-2), GOLD, pitch / 5, edge=DARK, border=6, opacity=0)
            painter.box(node, rect.inset(-0.5), GOLD, pitch / 5, edge=GOLD, border=3, opacity=0)

    def drag(self, point: Point) -> None:
        cell = next((cell for cell in CELLS if self.cell_rect(cell).holds(point)), None)
        self._cursor.aimed = cell is not None
        if cell is not None:
            self._cursor.cell = cell

    def activate(self) -> bool:
        if self._cursor.aimed and self._choose:
            self._choose(self._cursor.cell)
        return self._cursor.aimed

    def command(self, command: Command) -> bool:
        """An arrow that would leave the board takes the focus off it."""
        self._cursor.aimed = True
        if command not in DIRECTIONS:
            return False
        (rank, file), (right, down) = divmod(self._cursor.cell, SIZE), DIRECTIONS[command]
        if inside := 0 <= rank - down < SIZE and 0 <= file + right < SIZE:
            self._cursor.cell += right - down * SIZE
        return inside

    def _paint_cell(self, painter: Painter, node: NodePath, cell: int) -> None:
        rect, marks = self.cell_rect(cell), self._marks
        pitch = rect.width
        if cell == marks.framed:
            painter.box(node, rect.inset(1), DARK, pitch / 8)
        if token := self._board[cell]:
            if cell in marks.ringed:
                painter.box(node, rect.inset(0.02 * pitch), WHITE, pitch, edge=DARK, border=1.5)
            draw_disc(painter, node, rect.inset(0.12 * pitch), TOKEN_PAINTS[token])
        elif (percent := marks.percents.get(cell)) is None:
            painter.box(node, rect.inset(0.3 * pitch), mix(TIER_COLOURS[tier_of(cell)], BLACK, 0.16), pitch)
        else:
            behind = min(1, (marks.best - percent) / FAR_BEHIND)
            fill = mix(GOOD, WHITE, 2 * behind) if behind < 0.5 else mix(WHITE, POOR, 2 * behind - 1)
            fill, ink = (fill, DARK) if behind else (painter.theme.accent, WHITE)
            painter.box(
                node, rect.inset(0.13 * pitch), fill, pitch / 7, edge=WHITE, border=0 if behind else 1.5
            )
            _write(painter, node, rect, str(percent), (0.32 if percent == 100 else 0.4) * pitch, ink)


def _write(painter: Painter, node: NodePath, rect: Rect, text: str, size: float, ink: Rgb) -> None:
    x, y = rect.centre
    painter.text(node, (x - painter.width(text, size) / 2, y - size * LINE_HEIGHT / 2), text, size, ink)

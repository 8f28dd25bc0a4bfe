"""The tower's plan as a control, for the editor: every seat of every ring can be chosen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from panda3d.core import NodePath

from game.games.tower.model import Model, Seat
from game.ui.geometry import Point, Rect
from game.ui.icons import Icon
from game.ui.input.bindings import DIRECTIONS, Command
from game.ui.room.models import BEECH, WALNUT
from game.ui.theme import DARK, GOLD, WARM, WHITE, Paint
from game.ui.tower.pictures import COLUMN_PAINTS
from game.ui.tower.plan import HOLLOW, MAT, PADDING
from game.ui.tower.plan_layout import COLUMN, HUB, RING, PlanLayout
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.display import Label, draw_disc
from game.ui.widgets.layout import Size
from game.ui.widgets.painter import Painter
from physics.dimensions import SOCKETS

# By whether the tower stands without a column.
BADGES = {True: Paint(WARM.accent, Icon.CHECK), False: Paint(WARM.alert, Icon.CROSS)}


@dataclass
class Cursor:
    """Kept by the screen from one build to the next."""

    seat: Seat = (0, 0)
    # False after a press beside the seats.
    aimed: bool = True


class SeatGrid(Control):
    def __init__(
        self, model: Model, spared: Mapping[Seat, bool], cursor: Cursor, choose: Callable[[Seat], object]
    ) -> None:
        super().__init__("board")
        self._model, self._spared, self._cursor, self._choose = model, spared, cursor, choose

    def measure(self, painter: Painter, room: float) -> Size:
        return room, room

    def places(self) -> dict[int, Point]:
        """By storey * SOCKETS + socket."""
        layout = self._layout
        return {key: layout.seat(*divmod(key, SOCKETS)) for key in range(layout.storeys * SOCKETS)}

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        layout = self._layout
        side, across = layout.side, 2 * COLUMN * layout.side
        painter.box(node, self.rect, MAT)
        for storey in range(layout.storeys):
            for share, fill in ((RING, BEECH), (HUB, MAT)):
                rect = Rect.about(layout.centre(storey), 2 * share * side, 2 * share * side)
                painter.box(node, rect, fill, side, edge=WALNUT, border=1.5)
            Label(str(storey + 1), 0.18 * side, centred=True).draw_in(painter, node, rect, WHITE)
        for key, at in self.places().items():
            if colour := self._model.colour_at(divmod(key, SOCKETS)):
                draw_disc(painter, node, Rect.about(at, across, across), COLUMN_PAINTS[colour])
            else:
                painter.box(node, Rect.about(at, 0.6 * across, 0.6 * across), HOLLOW, across)
        for seat, stands in self._spared.items():
            (x, y), (middle_x, middle_y) = layout.seat(*seat), layout.centre(seat[0])
            at = x + 0.36 * (middle_x - x), y + 0.36 * (middle_y - y)
            draw_disc(painter, node, Rect.about(at, 0.62 * across, 0.62 * across), BADGES[stands])
        if look.focused:
            hoop = Rect.about(layout.seat(*self._cursor.seat), 1.3 * across, 1.3 * across)
            painter.box(node, hoop.inset(-1.5), DARK, side, edge=DARK, border=6, opacity=0)
            painter.box(node, hoop, GOLD, side, edge=GOLD, border=3, opacity=0)

    def drag(self, point: Point) -> None:
        key = self._layout.under(self.places(), point)
        self._cursor.aimed = key is not None
        if key is not None:
            self._cursor.seat = divmod(key, SOCKETS)

    def activate(self) -> bool:
        if self._cursor.aimed:
            self._choose(self._cursor.seat)
        return self._cursor.aimed

    def command(self, command: Command) -> bool:
        """The arrows work as on the plan in a game."""
        self._cursor.aimed = True
        if command in DIRECTIONS:
            storey, socket = self._cursor.seat
            key = self._layout.beside(self.places(), storey * SOCKETS + socket, *DIRECTIONS[command])
            self._cursor.seat = divmod(key, SOCKETS)
        return command in DIRECTIONS

    @property
    def _layout(self) -> PlanLayout:
        return PlanLayout(self.rect.inset(PADDING), len(self._model.rows))

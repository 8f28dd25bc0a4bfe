"""Leaves the table in view: cards on the left, tools on the right."""

from collections.abc import Iterable, Sequence

from game.ui.geometry import Rect
from game.ui.play.flat_view import FlatView
from game.ui.play.view_buttons import is_unfolded, view_buttons
from game.ui.render.orbit import Orbit
from game.ui.shell.settings import Area
from game.ui.theme import HEADING
from game.ui.widgets.banners import Banner, Bubble
from game.ui.widgets.cards import MARGIN
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Column, Grid, Padded, Row, Viewport, Widget, space
from game.ui.widgets.painter import Painter
from game.ui.widgets.scroll import Scroll, Scrolled

TOOLS_WIDTH = 96
# In a lower window, the tools lose their captions: sooner while the camera's buttons are unfolded.
CAPTIONS_NEED, UNFOLDED_NEEDS = 520, 725
# How far a banner's shadow falls below it.
SHADOW = 5


def banner_size(area: Area) -> float:
    return 36 if area.room.width >= 900 else HEADING


class _TableRoom(Widget):
    """The room between the cards and the tools. The table gets what a banner and a bubble leave of it."""

    def __init__(
        self, over_table: Widget | None, margins: dict[type[Widget], float], picture: Widget | None
    ) -> None:
        """`margins` outlives it, so that the table does not jump each time one comes or goes."""
        super().__init__([Viewport([picture]), over_table])
        self._margins = margins

    def arrange(self, painter: Painter) -> Iterable[Rect]:
        x, y, width, height = self.rect
        for widget in self.walk():
            if (kind := type(widget)) in self._margins:
                self._margins[kind] = max(self._margins[kind], widget.size(painter, width)[1] + SHADOW)
        top, bottom = self._margins[Banner], self._margins[Bubble]
        return [Rect(x, y + top, width, height - top - bottom), self.rect][: len(self.children)]


class TableLayout:
    def __init__(self, area: Area, orbit: Orbit, side_width: float = 300.0) -> None:
        self._area, self._orbit, self._side_width = area, orbit, side_width
        self._scrolled = Scrolled()
        # By the window's size, the height kept clear above the table and below it.
        self._margins: dict[Rect, dict[type[Widget], float]] = {}

    def around(
        self,
        cards: Sequence[Widget | None],
        tools: Sequence[Button | None] = (),
        over_table: Widget | None = None,
        flat: FlatView | None = None,
    ) -> Widget:
        side, room = Scroll(self._scrolled, *cards), self._area.room
        side.grows = False
        width = self._side_width * min(1, room.width / 700)
        roomy = room.height >= (UNFOLDED_NEEDS if is_unfolded(self._orbit, flat) else CAPTIONS_NEED)
        shown: list[Widget] = [tool.stacked() if roomy else tool.icon_only() for tool in tools if tool]
        if not roomy and len(shown) > 2:
            # Pause has the first row to itself, so that Undo and Redo share the second.
            shown.insert(0, Widget())
        buttons = Column(
            Grid(shown, TOOLS_WIDTH if roomy else 40, 4), space(), view_buttons(self._orbit, flat, roomy)
        )
        margins = self._margins.get(room, {Banner: 0.0, Bubble: 0.0})
        self._margins = {room: margins}
        table = _TableRoom(over_table, margins, flat.picture() if flat and flat.shown else None)
        return Padded(Row(side.wide(width), table.growing(), buttons.wide(TOOLS_WIDTH)), MARGIN)

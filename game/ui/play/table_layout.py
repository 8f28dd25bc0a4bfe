"""Leaves the table in view: cards on the left, tools on the right."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.ui.icons import Icon
from game.ui.render.orbit import Orbit
from game.ui.shell.settings import Area
from game.ui.theme import HEADING
from game.ui.widgets.cards import MARGIN
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Column, Grid, Padded, Row, Viewport, Widget, space
from game.ui.widgets.scroll import Scroll, Scrolled

TOOLS_WIDTH = 96
# In a lower window, the tools lose their captions.
CAPTIONS_NEED = 520
ORBIT_STEP, TILT_STEP, ZOOM_STEP = 0.6, 0.25, 1.3


def banner_size(area: Area) -> float:
    return 36 if area.room.width >= 900 else HEADING


class TableLayout:
    def __init__(self, area: Area, orbit: Orbit, side_width: float = 300.0) -> None:
        self._area, self._orbit, self._side_width = area, orbit, side_width
        self._scrolled = Scrolled()

    def around(
        self,
        cards: Sequence[Widget | None],
        tools: Sequence[Button | None] = (),
        over_table: Widget | None = None,
    ) -> Widget:
        side, room = Scroll(self._scrolled, *cards), self._area.room
        side.grows = False
        width = self._side_width * min(1, room.width / 700)
        roomy = room.height >= CAPTIONS_NEED
        shown: list[Widget] = [tool.stacked() if roomy else tool.icon_only() for tool in tools if tool]
        if not roomy and len(shown) > 2:
            # Pause has the first row to itself, so that Undo and Redo share the second.
            shown.insert(0, Widget())
        buttons = Column(Grid(shown, TOOLS_WIDTH if roomy else 40, 4), space(), self._camera_pad())
        return Padded(
            Row(side.wide(width), Viewport([over_table]).growing(), buttons.wide(TOOLS_WIDTH)), MARGIN
        )

    def _camera_pad(self) -> Widget:
        orbit = self._orbit
        moves = (
            ("orbit-left", _("Look from the left"), partial(orbit.turn, -ORBIT_STEP, 0), Icon.LEFT),
            ("orbit-right", _("Look from the right"), partial(orbit.turn, ORBIT_STEP, 0), Icon.RIGHT),
            ("orbit-down", _("Look from below"), partial(orbit.turn, 0, -TILT_STEP), Icon.DOWN),
            ("orbit-up", _("Look from above"), partial(orbit.turn, 0, TILT_STEP), Icon.UP),
            ("zoom-out", _("Zoom out"), partial(orbit.magnify, 1 / ZOOM_STEP), Icon.MINUS),
            ("zoom-in", _("Zoom in"), partial(orbit.magnify, ZOOM_STEP), Icon.PLUS),
        )
        reset = Button("reset-view", _("Put the view back"), orbit.reset, Icon.EYE).icon_only()
        return Column(Grid((Button(*move).icon_only() for move in moves), 40, 4), reset, gap=4)

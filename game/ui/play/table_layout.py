"""Screens that leave the table in view: cards on the left, tools on the right."""

from collections.abc import Sequence
from functools import partial

from game.engine.setup import Player
from game.i18n import _
from game.ui import words
from game.ui.icons import Icon
from game.ui.shell.screen import MARGIN, Screen
from game.ui.theme import EMBLEMS, HEADING
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Padded, Row, Viewport, Widget, space
from game.ui.widgets.scroll import Scroll

TOOLS_WIDTH = 96
# In a lower window, the tools lose their captions.
CAPTIONS_NEED = 520
ORBIT_STEP, TILT_STEP, ZOOM_STEP = 0.6, 0.25, 1.3


class AtTable(Screen):
    free_camera = True
    side_width = 300.0

    def hurry(self) -> bool:
        busy = self.app.timeline.busy
        self.app.timeline.hurry()
        return busy

    def beside_table(self, cards: Sequence[Widget | None], tools: Sequence[Button | None] = ()) -> Widget:
        side = Scroll(self.scrolled, *cards)
        side.grows = False
        width = min(self.side_width, self.app.layout_room.width * self.side_width / 700)
        roomy = self.app.layout_room.height >= CAPTIONS_NEED
        shown: list[Widget] = [tool.stacked() if roomy else tool.icon_only() for tool in tools if tool]
        if not roomy and len(shown) > 2:
            # Pause has the first row to itself, so that Undo and Redo share the second.
            shown.insert(0, Widget())
        buttons = Column(Grid(shown, TOOLS_WIDTH if roomy else 40, 4), space(), self._camera_pad())
        return Padded(Row(side.wide(width), Viewport().growing(), buttons.wide(TOOLS_WIDTH)), MARGIN)

    def _camera_pad(self) -> Widget:
        orbit = self.app.orbit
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


def player_heading(players: tuple[Player, ...], seat: int) -> Widget:
    name = Label(words.player_name(players, seat), HEADING, one_line=True)
    return Row(Picture(EMBLEMS[seat], 48), name.growing())

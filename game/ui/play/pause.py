"""The cards that stop a game for a moment."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.menus.new_game import lesson_of, rematch
from game.ui.shell.screen import Nav, Screen
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Row, Widget


class Pause(Screen):
    name = "pause"

    def __init__(
        self, nav: Nav, saved: SavedGame, lesson: bool, try_again: Callable[[], None] | None
    ) -> None:
        super().__init__(nav)
        self._saved, self._lesson, self._try_again = saved, lesson, try_again

    def build(self) -> Widget:
        nav = self.nav
        buttons: list[Widget | None] = [
            Button("back", _("Carry on"), self.back, Icon.PLAY, primary=True),
            Button("rules", _("Rules"), partial(nav.push, "rules", game=self._saved.game.name), Icon.BOOK),
            Button("options", _("Options"), partial(nav.push, "options"), Icon.GEAR),
            Button("restart", _("Start again"), self._try_again or self._restart, Icon.CCW),
            Button("menu", _("Menu"), partial(nav.go, "menu"), Icon.HOME),
            Button("quit", _("Quit"), nav.quit, Icon.POWER),
        ]
        return self.sheet(Icon.PAUSE, _("Pause"), buttons, None, 360)

    def _restart(self) -> None:
        saved = lesson_of(self._saved.game.name) if self._lesson else rematch(self._saved, rotate=False)
        self.nav.go("play", saved=saved, lesson=self._lesson)


class ConfirmUndo(Screen):
    name = "confirm-undo"

    def __init__(self, nav: Nav, undo: Callable[[], None]) -> None:
        super().__init__(nav)
        self._undo = undo

    def build(self) -> Widget:
        text = _(
            "You have seen what happens, so the rest of this game will be practice, outside the records."
        )
        undo = Button("confirm", _("Take it back"), self._undo, Icon.UNDO, primary=True)
        footer = Row(self.back_button(_("Leave it")).growing(), undo.growing())
        return self.sheet(Icon.UNDO, _("Take it back?"), [Label(text)], footer, 480)

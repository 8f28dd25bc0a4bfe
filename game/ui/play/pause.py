"""The card that stops a game for a moment."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.shell.screen import Nav, Screen
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Widget


class Pause(Screen):
    name = "pause"

    def __init__(self, nav: Nav, saved: SavedGame, restart: Callable[[], None]) -> None:
        super().__init__(nav)
        self._saved, self._restart = saved, restart

    def build(self) -> Widget:
        nav = self.nav
        restart = Button("restart", _("Start again"), self._restart, Icon.CCW)
        buttons: list[Widget | None] = [
            Button("back", _("Carry on"), self.back, Icon.PLAY, primary=True),
            Button("rules", _("Rules"), partial(nav.push, "rules", game=self._saved.game.name), Icon.BOOK),
            Button("options", _("Options"), partial(nav.push, "options"), Icon.GEAR),
            # In an evening, that would be a way out of losing.
            None if self._saved.evening else restart,
            Button("menu", _("Menu"), partial(nav.go, "menu"), Icon.HOME),
            Button("quit", _("Quit"), nav.quit, Icon.POWER),
        ]
        return self.sheet(Icon.PAUSE, _("Pause"), buttons, None, 360)

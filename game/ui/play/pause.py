"""The card that stops a game for a moment."""

from collections.abc import Callable

from game.i18n import _
from game.ui.icons import Icon
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Widget


class Pause(Screen):
    name = "pause"

    def __init__(
        self,
        services: Services,
        game: str,
        restart: Callable[[], None] | None,
        seats: Callable[[], None] | None,
    ) -> None:
        super().__init__(services)
        self._game, self._restart, self._seats = game, restart, seats

    def build(self) -> Widget:
        nav = self.nav
        restart = Button("restart", _("Start again"), self._restart, Icon.CCW) if self._restart else None
        buttons: list[Widget | None] = [
            Button("back", _("Carry on"), self.back, Icon.PLAY, primary=True),
            Button("seats", _("Hands and seats"), self._seats, Icon.SWAP) if self._seats else None,
            Button("rules", _("Rules"), nav.link(routes.RulesPage, self._game), Icon.BOOK),
            Button("options", _("Options"), nav.link(routes.Options), Icon.GEAR),
            restart,
            Button("menu", _("Menu"), lambda: nav.go(routes.Menu), Icon.HOME),
            Button("quit", _("Quit"), nav.quit, Icon.POWER),
        ]
        return self.sheet(Icon.PAUSE, _("Pause"), buttons, None, 360)

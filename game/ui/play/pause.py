"""The cards that stop a game for a moment."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.menus.new_game import rematch
from game.ui.menus.options import Options
from game.ui.menus.rules_page import RulesPage
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.screen import Screen
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Row, Widget


class Pause(Screen):
    name = "pause"

    def __init__(self, app: App, saved: SavedGame | None, game: str = "") -> None:
        """A lesson has no saved game, only the game's name."""
        super().__init__(app)
        self._saved, self._game = saved, saved.match.setup.game if saved else game

    def build(self) -> Widget:
        app = self.app
        buttons: list[Widget | None] = [
            Button("back", _("Carry on"), self.back, Icon.PLAY, primary=True),
            Button("rules", _("Rules"), lambda: app.push(RulesPage(app, self._game)), Icon.BOOK),
            Button("options", _("Options"), lambda: app.push(Options(app)), Icon.GEAR),
            Button("restart", _("Start again"), self._restart, Icon.CCW),
            Button("menu", _("Menu"), partial(navigation.open_menu, app), Icon.HOME),
            Button("quit", _("Quit"), app.quit, Icon.POWER),
        ]
        return self.sheet(Icon.PAUSE, _("Pause"), buttons, None, 360)

    def _restart(self) -> None:
        if self._saved:
            navigation.play(self.app, rematch(self._saved, rotate=False))
        else:
            navigation.learn(self.app, self._game)


class ConfirmUndo(Screen):
    name = "confirm-undo"

    def __init__(self, app: App, undo: Callable[[], None]) -> None:
        super().__init__(app)
        self._undo = undo

    def build(self) -> Widget:
        text = _(
            "You have seen what happens, so the rest of this game will be practice, outside the records."
        )
        undo = Button("confirm", _("Take it back"), self._undo, Icon.UNDO, primary=True)
        footer = Row(self.back_button(_("Leave it")).growing(), undo.growing())
        return self.sheet(Icon.UNDO, _("Take it back?"), [Label(text)], footer, 480)

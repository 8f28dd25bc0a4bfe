"""Something the players must be told."""

from game.i18n import _
from game.ui.icons import Icon
from game.ui.shell.screen import Nav, Screen
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Widget


class Message(Screen):
    name = "message"

    def __init__(self, nav: Nav, title: str, lines: list[str], icon: Icon = Icon.WARNING) -> None:
        super().__init__(nav)
        self._title, self._lines, self._icon = title, lines, icon

    def build(self) -> Widget:
        okay = Button("back", _("OK"), self.back, Icon.CHECK, primary=True)
        return self.sheet(self._icon, self._title, [Label(line) for line in self._lines], okay, 600)

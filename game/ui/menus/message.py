"""Something the players must be told."""

from game.i18n import _
from game.storage.store import Notice, Trouble
from game.ui.icons import Icon
from game.ui.shell.app import App
from game.ui.shell.screen import Screen
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Widget


class Message(Screen):
    name = "message"

    def __init__(self, app: App, title: str, lines: list[str], icon: Icon = Icon.WARNING) -> None:
        super().__init__(app)
        self._title, self._lines, self._icon = title, lines, icon

    def build(self) -> Widget:
        okay = Button("back", _("OK"), self.back, Icon.CHECK, primary=True)
        return self.sheet(self._icon, self._title, [Label(line) for line in self._lines], okay, 600)


def notice_text(notice: Notice) -> str:
    return {
        Trouble.DAMAGED: _("A file was damaged. It is kept as {path}"),
        Trouble.RESTORED: _("The last good copy was used for {path}"),
        Trouble.NEWER: _("This file comes from a newer version of the game, and was left alone: {path}"),
    }[notice.kind].format(path=notice.path)

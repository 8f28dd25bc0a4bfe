"""Something the players must be told, or asked."""

from collections.abc import Callable

from game.i18n import _
from game.ui.icons import Icon
from game.ui.shell.screen import Screen, Services
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Row, Widget


class Message(Screen):
    name = "message"

    def __init__(self, services: Services, title: str, lines: list[str], icon: Icon = Icon.WARNING) -> None:
        super().__init__(services)
        self._title, self._lines, self._icon = title, lines, icon

    def build(self) -> Widget:
        okay = Button("back", _("OK"), self.back, Icon.CHECK, primary=True)
        return self.sheet(self._icon, self._title, [Label(line) for line in self._lines], okay, 600)


class Confirm(Screen):
    """Keys start from the answer that changes nothing."""

    name = "confirm"

    def __init__(
        self,
        services: Services,
        title: str,
        text: str,
        then: Callable[[], object],
        yes: str = "",
        icon: Icon = Icon.BIN,
    ) -> None:
        super().__init__(services)
        self._title, self._text, self._then, self._yes, self._icon = title, text, then, yes, icon

    def build(self) -> Widget:
        yes = Button("confirm", self._yes or _("Delete"), self._agree, self._icon, primary=bool(self._yes))
        # A child who cannot read presses the coloured button, so that one never deletes.
        leave = Button("back", _("Leave it"), self.back, Icon.LEFT, primary=not self._yes)
        footer = Row(leave.growing(), yes.growing())
        return self.sheet(self._icon, self._title, [Label(self._text)], footer, 520)

    def _agree(self) -> None:
        self.back()
        self._then()

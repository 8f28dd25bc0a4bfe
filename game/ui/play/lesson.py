"""What makes a game a lesson: it is never saved, and never undone."""

from game.i18n import _
from game.ui.icons import Icon
from game.ui.play.pause import Pause
from game.ui.play.screen import Play
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Meter, Picture
from game.ui.widgets.layout import Panel, Row, Widget


class Lesson(Play):
    steps = 0

    @property
    def step(self) -> int:
        """How many steps are done."""
        raise NotImplementedError

    @property
    def may_rewind(self) -> bool:
        return False

    def keep(self) -> None:
        pass

    def tools(self) -> list[Button | None]:
        return [Button("pause", _("Pause"), self.back, Icon.PAUSE)]

    def players_card(self) -> Widget:
        title = Row(Picture(Icon.CAP, 28), Label(_("Lesson"), SMALL))
        return Panel(Row(title, Meter(self.step, self.steps, rising=False).growing()), padding=12)

    def back(self) -> None:
        self.app.push(Pause(self.app, None, self.saved.match.setup.game))

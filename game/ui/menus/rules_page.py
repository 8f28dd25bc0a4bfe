"""Each game's rules, and our rulings where its rulebook is silent."""

from game.i18n import _
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.shell.screen import Screen, Services
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Row, Widget


class RulesPage(Screen):
    name = "rules"

    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services)
        self._ui = ui_of(game)

    def usual_focus(self) -> str:
        return "scroll"

    def build(self) -> Widget:
        body: list[Widget | None] = [
            *(Row(Picture(icon, 44), Label(text).growing(), gap=14) for icon, text in self._ui.rule_steps()),
            Label(_("Where the rulebook is silent"), HEADING, "accent"),
            Label(
                _("These are our own rulings, so they may differ from the way you play with the box."),
                SMALL,
                "soft_ink",
            ),
            *(Row(Picture(Icon.DIAMOND, 12), Label(text, SMALL).growing()) for text in self._ui.rulings()),
        ]
        return self.sheet(Icon.BOOK, self._ui.title(), body, self.back_button(), 820)

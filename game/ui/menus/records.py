"""Wins for each name, and the tallest towers."""

from game.engine.setup import COMPUTER_PREFIX, Level
from game.games import GAMES
from game.i18n import _, ngettext
from game.ui import words
from game.ui.icons import Icon
from game.ui.menus.library import date_text
from game.ui.shell.app import App
from game.ui.shell.screen import Screen
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Column, Grid, Row, Widget


class RecordsScreen(Screen):
    name = "records"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._records = app.store.records()

    def build(self) -> Widget:
        towers: list[Widget] = [
            Column(
                Label(words.tower_score(tower.rings, tower.moved)),
                Label(f"{date_text(tower.when)} · {', '.join(map(_shown, tower.names))}", SMALL, "soft_ink"),
                gap=0,
            )
            for tower in self._records.towers
        ]
        body: list[Widget | None] = [
            Grid(map(self._wins, GAMES), 260, 30),
            Label(_("Tallest towers built together"), HEADING, "accent"),
            *(towers or [Label(_("None yet"), ink="soft_ink")]),
        ]
        return self.sheet(Icon.TROPHY, _("Records"), body, self.back_button(), 760)

    def _wins(self, game: str) -> Widget:
        rows: list[Widget] = [
            Row(Label(_shown(name), one_line=True).growing(), Label(ngettext("{n} win", "{n} wins", wins)))
            for name, wins in self._records.wins.get(game, {}).items()
        ]
        title = Label(words.game_name(game), HEADING, "accent")
        return Column(title, *(rows or [Label(_("None yet"), ink="soft_ink")]), gap=4)


def _shown(name: str) -> str:
    return next((words.robot_name(level) for level in Level if name == COMPUTER_PREFIX + level), name)

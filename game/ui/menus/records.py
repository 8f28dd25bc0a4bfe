"""Wins for each name, and teams' best scores."""

from game.engine.setup import COMPUTER_PREFIX, Level
from game.i18n import _, ngettext
from game.storage.records import TeamScore
from game.storage.store import Store
from game.ui import words
from game.ui.games import all_uis
from game.ui.icons import Icon
from game.ui.play.game_ui import GameUi
from game.ui.shell.screen import Nav, Screen
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Column, Grid, Row, Widget


class RecordsScreen(Screen):
    name = "records"

    def __init__(self, nav: Nav, store: Store) -> None:
        super().__init__(nav)
        self._records = store.records()

    def build(self) -> Widget:
        body: list[Widget | None] = [Grid(map(self._wins, all_uis()), 260, 30)]
        for ui in all_uis():
            for league, title in ui.leagues().items():
                scores = [_score(ui, each) for each in self._records.scores(league)]
                body += [Label(title, HEADING, "accent"), *(scores or [Label(_("None yet"), ink="soft_ink")])]
        return self.sheet(Icon.TROPHY, _("Records"), body, self.back_button(), 760)

    def _wins(self, ui: GameUi) -> Widget:
        rows: list[Widget] = [
            Row(Label(_shown(name), one_line=True).growing(), Label(ngettext("{n} win", "{n} wins", wins)))
            for name, wins in self._records.wins.get(ui.name, {}).items()
        ]
        title = Label(ui.title(), HEADING, "accent")
        return Column(title, *(rows or [Label(_("None yet"), ink="soft_ink")]), gap=4)


def _score(ui: GameUi, score: TeamScore) -> Widget:
    who = f"{words.date_text(score.when)} · {', '.join(map(_shown, score.names))}"
    return Column(Label(ui.score_text((score.rings, score.moved))), Label(who, SMALL, "soft_ink"), gap=0)


def _shown(name: str) -> str:
    return next((words.robot_name(level) for level in Level if name == COMPUTER_PREFIX + level), name)

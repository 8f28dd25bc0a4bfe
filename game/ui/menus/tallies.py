"""Everyone's games and wins, and the best scores."""

import itertools
import math
from collections.abc import Callable
from functools import partial

from game.engine.setup import Player
from game.i18n import _
from game.modes.evening import Evening
from game.storage.results import BestScore, Tally
from game.ui import words
from game.ui.faces import face_of
from game.ui.games import all_uis
from game.ui.icons import Icon
from game.ui.menus.message import Confirm
from game.ui.menus.person import PersonEditor
from game.ui.play.game_ui import GameUi
from game.ui.shell.screen import Screen, Services
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.cards import pager
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Row, Widget

TALLY_WIDTH, BUTTON_WIDTH = 72, 42
PER_PAGE = 12


class Tallies(Screen):
    name = "tallies"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._results, self._page = services.store.results, 0
        self._columns = {ui.name: ui.icon for ui in all_uis()} | {Evening.name: Icon.MOON}

    def enter(self) -> None:
        tallies = self._results.tallies().items()
        self._rows = sorted(
            tallies, key=lambda row: (-sum(won for won, _played in row[1].values()), row[0].name)
        )
        self._leagues = [
            (ui, title, scores)
            for ui in all_uis()
            for league, title in ui.leagues().items()
            if (scores := self._results.best(ui.name, league))
        ]
        self._milestones = any(self.services.store.trophies.milestones(ui.name) for ui in all_uis())
        self._pages = max(1, math.ceil(len(self._rows) / PER_PAGE))
        self._page = min(self._page, self._pages - 1)

    def build(self) -> Widget:
        heads = (Picture(icon, 30).wide(TALLY_WIDTH) for icon in self._columns.values())
        legend = Label(_("Won, out of those played"), SMALL, "soft_ink").growing()
        rows = list(enumerate(self._rows))[self._page * PER_PAGE :][:PER_PAGE]
        body: list[Widget | None] = [
            Row(legend, *heads, Widget().wide(2 * BUTTON_WIDTH + 6), gap=6),
            *(self._player(index, *row) for index, row in rows),
        ]
        numbers = itertools.count()
        for ui, title, scores in self._leagues:
            body += [
                Label(title, HEADING, "accent"),
                *(self._score(next(numbers), ui, each) for each in scores),
            ]
        anything = bool(self._rows or self._leagues)
        everything = _(
            "All the wins, cups and awards, the tallest towers, and the family’s heights and challenges. "
            "Puzzle stars and ladder wins stay."
        )
        wipe = partial(self._delete, everything, self._results.clear)
        clear = Button("clear", _("Delete all"), wipe, Icon.BIN, enabled=anything or self._milestones)
        body = body if anything else [Label(_("None yet"), ink="soft_ink")]
        paging = pager(
            self._page, self._pages, partial(setattr, self, "_page"), _("More wins"), _("Fewer wins")
        )
        return self.sheet(
            Icon.CHART, _("Wins and towers"), body, Row(self.back_button().growing(), *paging, clear), 820
        )

    def _player(self, index: int, player: Player, tallies: dict[str, Tally]) -> Widget:
        counts = (tallies.get(game, Tally()) for game in self._columns)
        edit = Button(f"edit-{index}", _("Rename"), self.nav.link(PersonEditor, player), Icon.PENCIL)
        what = _(
            "The wins, games, cups and awards of {name}, and any tallest tower that is theirs alone."
        ).format(name=words.name_of(player))
        forget = partial(self._delete, what, partial(self._results.forget_player, player))
        return Row(
            Picture(face_of(player), 42),
            Label(words.name_of(player), one_line=True).growing(),
            *(
                Label(f"{won} / {played}" if played else "–", centred=True).wide(TALLY_WIDTH)
                for won, played in counts
            ),
            edit.icon_only() if player.is_person else Widget().wide(BUTTON_WIDTH),
            Button(f"delete-{index}", _("Delete"), forget, Icon.BIN).icon_only(),
            gap=6,
        )

    def _score(self, number: int, ui: GameUi, best: BestScore) -> Widget:
        names, text = ", ".join(map(words.name_of, best.players)) or _("Guest"), ui.score_text(best.score)
        about = Column(
            Label(text), Label(f"{words.date_text(best.ended)} · {names}", SMALL, "soft_ink"), gap=0
        )
        forget = partial(self._delete, text, partial(self._results.forget_score, best.id))
        return Row(
            about.growing(),
            Aligned(Button(f"delete-score-{number}", _("Delete"), forget, Icon.BIN).icon_only()),
        )

    def _delete(self, what: str, delete: Callable[[], None]) -> None:
        def confirmed() -> None:
            delete()
            self.enter()

        self.nav.push(Confirm, _("Delete from the records?"), what, confirmed)

"""The games that have been kept, a page at a time."""

import math
from functools import partial

from game.i18n import _
from game.storage.store import Store, Summary
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.shell.screen import Nav, Screen
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Row, Widget, space

PER_PAGE = 7


class Library(Screen):
    name = "replays"

    def __init__(self, nav: Nav, store: Store) -> None:
        super().__init__(nav)
        self._store = store
        self._pages = max(1, math.ceil(store.finished_count() / PER_PAGE))
        self._turn_to(0)

    def build(self) -> Widget:
        rows: list[Widget | None] = [self._row(index, summary) for index, summary in enumerate(self._games)]
        page, last = self._page, self._pages - 1
        newer = Button("newer", _("Newer"), partial(self._turn_to, page - 1), Icon.LEFT, enabled=page > 0)
        older = Button("older", _("Older"), partial(self._turn_to, page + 1), Icon.RIGHT, enabled=page < last)
        paging = (newer.icon_only(), Label(f"{page + 1} / {self._pages}"), older.icon_only()) if last else ()
        empty = Label(_("Finish a game, and you can watch it again here."))
        return self.sheet(
            Icon.FILM, _("Replays"), rows or [empty], Row(self.back_button(), space(), *paging), 820
        )

    def _turn_to(self, page: int) -> None:
        self._page, self._games = page, self._store.finished(page, PER_PAGE)

    def _row(self, index: int, game: Summary) -> Widget:
        if not game.over:
            result = _("Unfinished")
        else:
            result = (
                ui_of(game.game).score_text(game.score)
                if game.score
                else words.winner_text(game.players, game.winner)
            )
        names = ", ".join(words.player_name(game.players, seat) for seat in range(len(game.players)))
        details = [words.date_text(game.when), *([_("Practice")] if game.practice else []), names]
        about = Column(Label(result, one_line=True), Label(" · ".join(details), SMALL, "soft_ink"), gap=0)
        text = _("Watch") if game.over else _("Continue")
        button = Button(f"game-{index}", text, partial(self._open, game), Icon.PLAY, size=SMALL)
        return Row(Picture(ui_of(game.game).icon), about.growing(), button.wide(150))

    def _open(self, game: Summary) -> None:
        if (saved := self._store.open(game)) is None:
            self._turn_to(self._page)
        elif game.over:
            self.nav.push("replay", saved=saved)
        else:
            self.nav.go("play", saved=saved)

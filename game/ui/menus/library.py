"""The games that have been kept, a page at a time."""

import math
from datetime import datetime
from functools import partial

from game.i18n import _, current_language
from game.storage.store import Summary
from game.ui import words
from game.ui.icons import Icon
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.screen import Screen, game_icon
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Row, Widget, space

PER_PAGE = 7


class Library(Screen):
    name = "replays"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = max(1, math.ceil(app.store.finished_count() / PER_PAGE))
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
        self._page, self._games = page, self.app.store.finished(page, PER_PAGE)

    def _row(self, index: int, game: Summary) -> Widget:
        if not game.over:
            result = _("Unfinished")
        else:
            result = (
                words.tower_score(*game.score) if game.score else words.winner_text(game.players, game.winner)
            )
        names = ", ".join(words.player_name(game.players, seat) for seat in range(len(game.players)))
        details = [date_text(game.when), *([_("Practice")] if game.practice else []), names]
        about = Column(Label(result, one_line=True), Label(" · ".join(details), SMALL, "soft_ink"), gap=0)
        text = _("Watch") if game.over else _("Continue")
        button = Button(f"game-{index}", text, partial(self._open, game), Icon.PLAY, size=SMALL)
        return Row(Picture(game_icon(game.game)), about.growing(), button.wide(150))

    def _open(self, game: Summary) -> None:
        if saved := self.app.store.open(game):
            (navigation.watch if game.over else navigation.play)(self.app, saved)
        else:
            self._turn_to(self._page)


def date_text(when: datetime) -> str:
    from babel.dates import format_date

    return format_date(when.astimezone(), "medium", locale=current_language())

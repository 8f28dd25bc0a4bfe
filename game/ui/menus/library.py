"""The games that have been kept, a page at a time."""

import math
from dataclasses import replace
from functools import partial

from game import modes
from game.engine.setup import tidy_name
from game.i18n import _
from game.storage.summary import Summary
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.menus.message import Confirm, Message
from game.ui.menus.name_entry import NameEntry
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.cards import pager
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Aligned, Column, Row, Widget, space
from game.ui.widgets.sketch import Sketch

PER_PAGE = 6


class Library(Screen):
    name = "replays"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._store = services.store
        self._turn_to(0)

    def build(self) -> Widget:
        rows: list[Widget | None] = [self._row(index, summary) for index, summary in enumerate(self._games)]
        paging = pager(self._page, self._pages, self._turn_to, _("Newer"), _("Older"))
        empty = Label(_("Finish a game, and you can watch it again here."))
        return self.sheet(
            Icon.FILM, _("Replays"), rows or [empty], Row(self.back_button(), space(), *paging), 820
        )

    def _turn_to(self, page: int) -> None:
        store = self._store
        self._pages = max(1, math.ceil(store.archive_size() / PER_PAGE))
        self._page = min(page, self._pages - 1)
        playing = [] if self._page else store.in_slots(modes.slots())
        games = [*playing, *store.archived(self._page, PER_PAGE)]
        self._games = list(map(self._as_shown, games))

    def _as_shown(self, game: Summary) -> Summary:
        """The first release's saves must be read whole for their picture."""
        if not game.position and (saved := self._store.open(game)):
            game = replace(game, position=saved.game.position(saved.match))
        return replace(game, players=self._store.people.current(game.players, game.id))

    def _row(self, index: int, game: Summary) -> Widget:
        ui, result = ui_of(game.game), _result(game)
        names = ", ".join(words.player_name(game.players, seat) for seat in range(len(game.players)))
        mode = modes.mode_named(game.mode)
        kind = filter(None, [_("Practice") if game.practice else mode.label() if mode else ""])
        details = [*([result] if game.title else []), words.moment_text(game.when), *kind, names]
        about = Column(
            Label(game.title or result, one_line=True), Label(" · ".join(details), SMALL, "soft_ink"), gap=0
        )
        rename = self.nav.link(
            NameEntry,
            title=_("A name for this game"),
            text=game.title,
            accept=partial(self._rename, game),
        )
        delete = self.nav.link(
            Confirm,
            title=_("Delete this game?"),
            text=" · ".join([game.title or result, *details]),
            then=partial(self._delete, game),
        )
        buttons = (
            Button(
                f"game-{index}",
                _("Continue") if game.resumable else _("Watch"),
                partial(self._open, game),
                Icon.PLAY,
                primary=True,
            ),
            Button(f"rename-{index}", _("Rename"), rename, Icon.PENCIL),
            Button(f"delete-{index}", _("Delete"), delete, Icon.BIN),
        )
        return Row(
            Sketch(ui.sketch, game.position, 62),
            Aligned(about, 0).growing(),
            *(Aligned(each.icon_only()) for each in buttons),
            gap=8,
        )

    def _open(self, game: Summary) -> None:
        if game.resumable and (mode := modes.resume(self._store, game)):
            self.nav.go(routes.resumed, mode)
        elif not game.resumable and (saved := self._store.open(game)):
            self.nav.push(routes.Replay, saved)
        else:
            self._turn_to(self._page)

    def _rename(self, game: Summary, typed: str) -> None:
        self._after_a_change(self._store.amend(game, title=tidy_name(typed)))

    def _delete(self, game: Summary) -> None:
        self._after_a_change(self._store.delete(game))

    def _after_a_change(self, made: bool) -> None:
        self._turn_to(self._page)
        if not made:
            self.nav.push(Message, title=_("The file could not be written"), lines=[])


def _result(game: Summary) -> str:
    if game.resumable and game.over:
        return _("Left between two games")
    if game.resumable:
        return _("In progress, under Continue") if game.in_slot else _("Unfinished")
    return (
        ui_of(game.game).score_text(game.score)
        if game.score
        else words.winners_text(game.players, game.winners)
    )

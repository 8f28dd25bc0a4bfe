"""Who plays the evening's match, and for how long."""

from functools import partial

from game.engine.setup import MOST_PLAYERS
from game.i18n import _, ngettext
from game.modes.evening import LENGTHS, USUAL_LENGTH, Evening, programme
from game.storage.preferences import LastEvening
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.menus.line_up import LineUp
from game.ui.menus.set_up import set_up_footer
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Grid, Row, Widget
from game.ui.widgets.tiles import Tile


class EveningSetUp(Screen):
    name = "evening-set-up"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._settings, last = services.settings, services.settings.chosen.last_evening
        self._line_up = LineUp(services, last.players if last else (), MOST_PLAYERS)
        self._length = len(last.games) if last and len(last.games) in LENGTHS else USUAL_LENGTH
        self._replaces_one = services.store.has_unfinished(Evening.name)

    def enter(self) -> None:
        self._line_up.refresh()

    def usual_focus(self) -> str:
        return "start"

    def build(self) -> Widget:
        body: list[Widget | None] = [
            Label(_("Tap the faces in playing order."), SMALL, "soft_ink"),
            self._line_up.build(),
            Grid(map(self._length_tile, LENGTHS), 170),
            Label(words.about_stars(), SMALL, "soft_ink"),
        ]
        note = _("The evening you have not finished will wait under Replays.") if self._replaces_one else ""
        footer = set_up_footer(self, 2 - len(self._line_up.players), note, self._start)
        return self.sheet(Icon.MOON, _("An evening’s match"), body, footer, 900)

    def _length_tile(self, length: int) -> Widget:
        games = Row(*(Picture(ui_of(game).icon, 28) for game in programme(length)), gap=2)
        content = Column(
            Aligned(games), Label(ngettext("{n} game", "{n} games", length), centred=True), gap=2
        )
        return Tile(
            f"games-{length}", content, partial(setattr, self, "_length", length), length == self._length
        )

    def _start(self) -> None:
        self._settings.change(last_evening=LastEvening(self._line_up.to_remember, programme(self._length)))
        self.nav.go(
            routes.PlayScreen, Evening.start(self.services.store, self._line_up.players, self._length)
        )

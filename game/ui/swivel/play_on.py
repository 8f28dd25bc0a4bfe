"""Who plays on from the analysis board."""

from collections.abc import Sequence

from game.engine.setup import Player
from game.games.swivel.study import Study
from game.i18n import _
from game.modes.practice import TryOut
from game.ui.icons import Icon
from game.ui.menus.line_up import LineUp
from game.ui.menus.set_up import set_up_footer
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.swivel.sketch import sketch
from game.ui.swivel.words import OPEN_COLOURS, of_tokens
from game.ui.theme import SMALL
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Aligned, Column, Row, Widget
from game.ui.widgets.sketch import Sketch


class PlayOn(Screen):
    name = "play-on"

    def __init__(self, services: Services, study: Study, picture: str, sides: Sequence[Player]) -> None:
        """`sides` is who is offered each seat."""
        super().__init__(services)
        self._study, self._picture, self._seats = study, picture, study.spot.public.turns.seats
        in_order = [sides[seat] for seat in study.spot.public.turns.clockwise()]
        self._line_up = LineUp(services, in_order, self._seats)

    def enter(self) -> None:
        self._line_up.refresh()

    def usual_focus(self) -> str:
        return "start"

    def build(self) -> Widget:
        order = _("Tap the faces in playing order. The first moves now, and plays the {tokens}.")
        unknown = _("The colours that are unknown will be dealt at random.")
        about = Column(
            Label(order.format(tokens=of_tokens(self._study.colour)), SMALL),
            Label(unknown, SMALL, "soft_ink") if self._study.deals_at_random else None,
            gap=4,
        )
        body: list[Widget | None] = [
            Row(Sketch(sketch, self._picture, 84), Aligned(about, 0).growing()),
            self._line_up.build(),
        ]
        missing = self._seats - len(self._line_up.players)
        footer = set_up_footer(self, missing, _("This is practice. It is not saved."), self._start)
        return self.sheet(Icon.HAND, _("Play from here"), body, footer, 900)

    def _start(self) -> None:
        study, players, nav = self._study, self._line_up.players, self.nav
        aids = frozenset({OPEN_COLOURS} if study.open_colours else ())
        mode = TryOut.set_out(self.services.store, lambda seed: study.match(players, seed), aids)
        nav.pop()
        board = nav.top
        nav.push(routes.TryOutScreen, mode, lambda: nav.pop_to(board))

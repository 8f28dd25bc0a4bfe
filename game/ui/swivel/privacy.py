"""Who may see which secret on a shared screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.director.director import Director
from game.games.swivel.rules import Move, SwivelView
from game.ui.play.submitter import Submitter
from game.ui.shell.screen import Nav
from game.ui.swivel.hint import HintCard
from game.ui.swivel.secrets import EyesShut, OwnColour
from game.ui.swivel.words import OPEN_COLOURS


class Privacy:
    def __init__(self, director: Director, submitter: Submitter, nav: Nav) -> None:
        self._director, self._submitter, self._nav = director, submitter, nav
        self._players, self._people = director.setup.players, director.setup.people
        self._open = OPEN_COLOURS in director.saved.aids or not self._people

    @property
    def keeps_secrets(self) -> bool:
        return len(self._people) > 1 and not self._open

    @property
    def shared_view(self) -> SwivelView:
        """What everyone at the screen may see."""
        return self._view(self._people[0] if len(self._people) == 1 else None)

    def show_colour(self, seat: int, next_seat: int | None = None) -> None:
        colour = self._director.view(seat).own_colour
        self._in_private(seat, self._nav.link(OwnColour, self._players, seat, colour, next_seat))

    def show_hint(self) -> None:
        director, seat = self._director, self._director.current
        follow = partial(self._follow, director.moment)
        hint = self._nav.link(HintCard, self._players, self._view(seat), director.seed_for(seat), follow)
        self._in_private(seat, hint)

    def _view(self, seat: int | None) -> SwivelView:
        view: SwivelView = self._director.view(seat)
        if not self._open:
            return view
        colours = tuple(self._director.view(each).own_colour for each in range(len(self._players)))
        return replace(view, colours=colours)

    def _follow(self, moment: int, move: Move) -> None:
        self._submitter.submit(*move.choices(), moment=moment)

    def _in_private(self, looker: int, reveal: Callable[[], None]) -> None:
        if len(self._people) > 1:
            self._nav.push(EyesShut, players=self._players, seat=looker, reveal=reveal)
        else:
            reveal()

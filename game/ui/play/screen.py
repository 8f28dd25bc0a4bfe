"""A game being played: it is saved, can be undone, and takes bets."""

from collections.abc import Callable

from game.director.director import Waiting
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.menus.message import Confirm
from game.ui.menus.new_game import rematch
from game.ui.play.betting import Betting
from game.ui.play.players_card import players_card
from game.ui.play.result import Result
from game.ui.play.table_screen import TableScreen
from game.ui.reactions import Mood
from game.ui.shell import routes
from game.ui.shell.screen import Services
from game.ui.widgets.cards import saving_warning
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Column, Panel, Widget


class PlayScreen(TableScreen):
    def __init__(
        self, services: Services, saved: SavedGame, way_back: Callable[[], None] | None = None
    ) -> None:
        """With a `way_back`, this is a try-out on top of another screen, and is not saved."""
        self._way_back, self._opening, fresh = way_back, len(saved.match.log), not saved.match.state.turn
        super().__init__(services, saved, None if way_back else services.store.autosave)
        self._thinker, self._warmed = services.thinker, False
        if fresh:
            self._commentary.react(dict.fromkeys(range(len(self._players)), Mood.GREETING))

    def update(self, seconds: float) -> bool:
        director = self.director
        if director.table.spent and not self._warmed:
            # The players may now ask what went wrong, and the thinking process takes a second to start.
            self._warmed = True
            self._thinker.ask(director.game.warm_up)
        at_leisure = (
            director.waiting in (Waiting.PERSON, Waiting.COMPUTER) and not self._scenery.timeline.busy
        )
        if at_leisure and not (self._presenter.skipping or self._way_back) and director.bettor is not None:
            self.nav.push(Betting, director=director, seat=director.bettor)
            return True
        return super().update(seconds)

    def command(self, command: Command) -> None:
        if command in (Command.UNDO, Command.REDO):
            (self._undo if command is Command.UNDO else self._redo)()
        else:
            super().command(command)

    def _tools(self) -> list[Button | None]:
        rewinding = [
            Button("undo", _("Undo"), self._undo, Icon.UNDO, enabled=self.director.can_undo),
            Button("redo", _("Redo"), self._redo, Icon.REDO, enabled=self.director.can_redo),
        ]
        return [*([] if self.director.saved.ladder else rewinding), *self.parts.panel.tools()]

    def _lower_card(self) -> Widget:
        if legend := self.parts.panel.legend():
            card: Widget = Panel(legend, saving_warning(self._store.failing), padding=12)
        else:
            card = players_card(self.director.saved, self.parts, self._area.room.height, self._store.failing)
        if self._way_back is None:
            return card
        return Column(Button("way-back", _("Stop practising"), self._way_back, Icon.LEFT), card)

    def _show_result(self) -> None:
        self.nav.push(
            Result,
            director=self.director,
            presenter=self._presenter,
            verdict=self.parts.panel.verdict(),
            lower_card=self._lower_card,
            commentary=self._commentary,
            spoken=self._narrator.has_listeners,
            undo=self._undo,
            try_again=self._way_back and self._restart,
        )

    def _restart(self) -> None:
        saved = self.director.saved
        if self._way_back:
            self._way_back()
            self.nav.push(routes.PlayScreen, saved=saved.taken_up(self._opening), way_back=self._way_back)
        else:
            self.nav.go(routes.PlayScreen, saved=rematch(saved, rotate=False))

    def _undo(self) -> None:
        if self.director.can_undo and self.director.undo_makes_practice:
            text = _(
                "You have seen what happens, so the rest of this game will be practice, outside the records."
            )
            self.nav.push(
                Confirm,
                title=_("Take it back?"),
                text=text,
                then=self._undo_now,
                yes=_("Take it back"),
                icon=Icon.UNDO,
            )
        elif self.director.can_undo:
            self._undo_now()

    def _undo_now(self) -> None:
        self.nav.pop_to(self)
        self._scenery.timeline.hurry()
        self.director.undo()
        self._show_events()

    def _redo(self) -> None:
        if self.director.can_redo:
            self._scenery.timeline.hurry()
            self.director.redo()
            self._show_events()

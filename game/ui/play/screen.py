"""A game being played, with undo and bets."""

from collections.abc import Callable
from dataclasses import replace

from game.director.director import Waiting
from game.i18n import _
from game.modes.evening import Evening
from game.modes.ladder import Ladder
from game.modes.mode import Mode, SavedMode
from game.modes.practice import TryOut
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.menus.message import Confirm
from game.ui.play.betting import Betting
from game.ui.play.parts import Verdict
from game.ui.play.players_card import players_card
from game.ui.play.result import GameEnd, ResultScreen, open_ladder
from game.ui.play.seating import Reopening
from game.ui.play.table_screen import TableScreen
from game.ui.reactions import Mood
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.widgets.cards import saving_warning
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Column, Panel, Widget


def resumed(services: Services, mode: SavedMode) -> Screen:
    """An evening that was left between two games carries on from its score."""
    if isinstance(mode, Evening) and mode.saved.match.ending:
        return routes.Scores(services, mode) if mode.goes_on else routes.Finale(services, mode)
    return PlayScreen(services, mode)


class PlayScreen(TableScreen):
    def __init__(self, services: Services, mode: Mode) -> None:
        fresh = not mode.saved.match.state.turn
        super().__init__(services, mode)
        self._warmed = False
        if fresh:
            self._commentary.react(dict.fromkeys(range(len(self._players)), Mood.GREETING))

    def update(self, seconds: float) -> bool:
        director = self.director
        if director.table.spent and not self._warmed:
            # The players may now ask what went wrong, and the thinking process takes a second to start.
            self._warmed = True
            self.services.thinker.ask(director.game.warm_up)
        if director.waiting is not Waiting.BETTOR or self._scenery.timeline.busy:
            return super().update(seconds)
        if self._presenter.skipping:
            director.bet(None)
        else:
            self.nav.push(Betting, director)
        return True

    def command(self, command: Command) -> None:
        if command in (Command.UNDO, Command.REDO):
            (self._undo if command is Command.UNDO else self._redo)()
        else:
            super().command(command)

    def _tools(self) -> list[Button | None]:
        redo = Button("redo", _("Redo"), self._redo, Icon.REDO, enabled=self.director.can_redo)
        return [self._undo_button(), redo if self.mode.allowed.undo else None, *self.parts.panel.tools()]

    def _undo_button(self) -> Button | None:
        undo = Button("undo", _("Undo"), self._undo, Icon.UNDO, enabled=self.director.can_undo)
        return undo if self.mode.allowed.undo else None

    def _lower_card(self) -> Widget:
        failing = self.services.store.failing
        if legend := self.parts.panel.legend():
            return Panel(legend, saving_warning(failing), padding=12)
        return players_card(self.mode, self.parts, self._area.room.height, failing)

    def _show_result(self) -> None:
        self.nav.push(ResultScreen, self._ending())

    def _ending(self) -> GameEnd:
        end = self._game_end(self.parts.panel.verdict())
        return replace(end, tools=self._result_tools, undo=self._undo, shows_finale=True)

    def _result_tools(self) -> list[Button | None]:
        saved, nav = self.mode.saved, self.nav
        ladder = Button("ladder", _("Ladder"), lambda: open_ladder(nav, saved), Icon.LADDER)
        return [
            Button("watch", _("Watch"), nav.link(routes.Replay, saved), Icon.FILM),
            Button(
                "clip", _("Save a clip"), nav.link(routes.ClipMaker, saved, len(saved.match.log)), Icon.CAMERA
            ),
            ladder if isinstance(self.mode, Ladder) else self._undo_button(),
        ]

    def _restart(self) -> None:
        self.nav.go(PlayScreen, self.mode.restart())

    def _reopening(self) -> Reopening:
        return Reopening(self.nav.close_all, self.nav.link(PlayScreen, self.mode))

    def _undo(self) -> None:
        if self.director.can_undo and self.director.undo_makes_practice:
            text = _(
                "You have seen what happens, so the rest of this game will be practice, outside the records."
            )
            self.nav.push(Confirm, _("Take it back?"), text, self._undo_now, _("Take it back"), Icon.UNDO)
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


class TryOutScreen(PlayScreen):
    """It opens on top of another screen, to which `leave` returns. It crowns nobody."""

    def __init__(self, services: Services, mode: TryOut, leave: Callable[[], None]) -> None:
        super().__init__(services, mode)
        self._try_out, self._leave = mode, leave

    def _lower_card(self) -> Widget:
        return Column(Button("way-back", _("Stop practising"), self._leave, Icon.LEFT), super()._lower_card())

    def _reopening(self) -> Reopening:
        return Reopening(self._leave, self.nav.link(TryOutScreen, self._try_out, self._leave))

    def _ending(self) -> GameEnd:
        end = super()._ending()
        verdict = Verdict(_("That was only practice"), end.verdict.title, False, end.verdict.look_back)
        return replace(end, verdict=verdict, winners=(), shows_finale=False)

    def _restart(self) -> None:
        self._leave()
        self.nav.push(TryOutScreen, self._try_out.restart(), self._leave)

"""The end of a game, or of a lesson."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from game.director.director import Director
from game.i18n import _
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.input.controller import Spectator
from game.ui.menus.new_game import rematch
from game.ui.play.parts import Presenter, Verdict
from game.ui.play.table_layout import TableLayout
from game.ui.room import confetti
from game.ui.room.scenery import Scenery
from game.ui.shell.screen import Nav, Screen
from game.ui.shell.settings import Area
from game.ui.theme import EMBLEMS, HEADING, SMALL
from game.ui.timeline import overshoot
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Panel, Row, Widget, space


class Result(Screen):
    def __init__(
        self,
        nav: Nav,
        scenery: Scenery,
        area: Area,
        director: Director,
        presenter: Presenter,
        verdict: Verdict,
        lower_card: Callable[[], Widget],
        undo: Callable[[], None] | None,
        try_again: Callable[[], None] | None,
    ) -> None:
        """A lesson has no `undo`. Only a try-out has `try_again`, and it crowns nobody."""
        super().__init__(nav)
        self.name, self.controller = "result" if undo else "lesson-done", Spectator(scenery.timeline)
        self._scenery, self._layout = scenery, TableLayout(area, scenery.orbit)
        self._director, self._presenter, self._try_again = director, presenter, try_again
        self._verdict = (
            replace(verdict, title=_("That was only practice"), won=False) if try_again else verdict
        )
        self._lower_card, self._undo = lower_card, undo
        self._risen = 0.0

    def enter(self) -> None:
        self._presenter.enter()
        if not self._risen:
            self._scenery.sounds.play("win" if self._verdict.won else "out")
            self._scenery.timeline.play(confetti.SECONDS, self._celebrate)

    def usual_focus(self) -> str:
        return "again"

    def status(self) -> Hashable:
        return self._risen

    def draw_scene(self) -> None:
        self._presenter.draw()

    def facts(self) -> dict[str, object]:
        return self._presenter.facts()

    def command(self, command: Command) -> None:
        if command is Command.UNDO and self._undo:
            self._undo()
        super().command(command)

    def back(self) -> None:
        self.nav.go("menu")

    def build(self) -> Widget:
        director, verdict, grown = self._director, self._verdict, overshoot(self._risen)
        winner = self._presenter.view.ending and self._presenter.view.ending.winner
        emblem = None if winner is None or self._try_again else Picture(EMBLEMS[winner], 64, scale=grown)
        again = (
            _("Try again") if self._try_again else _("Play again") if self._undo else _("Play a real game")
        )
        card = Panel(
            Aligned(Row(Picture(Icon.TROPHY if verdict.won else Icon.FLAG, 64, scale=grown), emblem)),
            Label(verdict.title, HEADING, centred=True),
            Label(verdict.detail, SMALL, "soft_ink", centred=True),
            Button("again", again, self._try_again or self._play_again, Icon.PLAY, primary=True),
            verdict.look_back,
            Button("menu", _("Menu"), self.back, Icon.HOME),
        )
        tools = self._undo and [
            Button("watch", _("Watch"), partial(self.nav.push, "replay", saved=director.saved), Icon.FILM),
            Button("undo", _("Undo"), self._undo, Icon.UNDO, enabled=director.can_undo),
        ]
        return self._layout.around([card, space(), self._lower_card()], tools or [])

    def _celebrate(self, share: float) -> None:
        self._risen = min(1, 5 * share)
        if self._verdict.won:
            self._scenery.confetti.draw(share, self._scenery.orbit.subject)

    def _play_again(self) -> None:
        if self._undo:
            self.nav.go("play", saved=rematch(self._director.saved))
        else:
            self.nav.go("menu")
            self.nav.push("set-up", game=self._director.game.name)

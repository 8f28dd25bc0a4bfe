"""The end of a game, and the end of a lesson."""

from collections.abc import Hashable
from functools import partial

from game.games.tower import rules as tower
from game.i18n import _
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.menus.new_game import rematch
from game.ui.menus.set_up import SetUp
from game.ui.play.screen import Play
from game.ui.play.table_layout import AtTable
from game.ui.room import confetti
from game.ui.shell import navigation
from game.ui.theme import EMBLEMS, HEADING, SMALL
from game.ui.timeline import overshoot
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Panel, Row, Widget, space


class Result(AtTable):
    name = "result"

    def __init__(self, play: Play, title: str, detail: str, look_back: Button | None = None) -> None:
        super().__init__(play.app)
        self._play, self._title, self._detail, self._look_back = play, title, detail, look_back
        self._risen = 0.0

    def enter(self) -> None:
        self._play.enter()
        if not self._risen:
            self.app.sounds.play("win" if self._won else "out")
            self.app.timeline.play(confetti.SECONDS, self._celebrate)

    def usual_focus(self) -> str:
        return "again"

    def status(self) -> Hashable:
        return self._risen

    def draw_scene(self) -> None:
        self._play.draw_scene()

    def facts(self) -> dict[str, object]:
        return self._play.facts()

    def command(self, command: Command) -> None:
        if command is Command.UNDO:
            self._play.undo()
        super().command(command)

    def back(self) -> None:
        navigation.open_menu(self.app)

    def build(self) -> Widget:
        ending = self._play.saved.match.ending
        grown = overshoot(self._risen)
        emblem = (
            Picture(EMBLEMS[ending.winner], 64, scale=grown) if ending and ending.winner is not None else None
        )
        card = Panel(
            Aligned(Row(Picture(Icon.TROPHY if self._won else Icon.FLAG, 64, scale=grown), emblem)),
            Label(self._title, HEADING, centred=True),
            Label(self._detail, SMALL, "soft_ink", centred=True),
            *self._buttons(),
            Button("menu", _("Menu"), self.back, Icon.HOME),
        )
        return self.beside_table([card, space(), self._play.players_card()], self._tools())

    @property
    def _won(self) -> bool:
        ending = self._play.saved.match.ending
        return ending is None or ending.winner is not None or ending.reason == tower.COMPLETE

    def _celebrate(self, share: float) -> None:
        self._risen = min(1, 5 * share)
        if self._won:
            self.app.room.confetti.draw(share, self.app.orbit.subject)

    def _buttons(self) -> list[Widget | None]:
        app, saved = self.app, self._play.saved
        again = Button(
            "again", _("Play again"), lambda: navigation.play(app, rematch(saved)), Icon.PLAY, primary=True
        )
        return [again, self._look_back]

    def _tools(self) -> list[Button | None]:
        saved = self._play.saved
        return [
            Button("watch", _("Watch"), partial(navigation.watch, self.app, saved), Icon.FILM),
            Button("undo", _("Undo"), self._play.undo, Icon.UNDO, enabled=saved.can_undo),
        ]


class LessonDone(Result):
    name = "lesson-done"

    def _buttons(self) -> list[Widget | None]:
        return [Button("again", _("Play a real game"), self._set_up, Icon.PLAY, primary=True)]

    def _tools(self) -> list[Button | None]:
        return []

    def _set_up(self) -> None:
        navigation.open_menu(self.app)
        self.app.push(SetUp(self.app, self._play.saved.match.setup.game))

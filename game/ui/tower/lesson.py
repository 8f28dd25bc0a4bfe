"""The tower's tutorial: three real turns, each with one new thing."""

import math
from collections.abc import Hashable
from dataclasses import replace

from game.engine.setup import Player, Setup
from game.games.tower import rules as tower
from game.games.tower.rules import Phase, Tap
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.geometry import Point
from game.ui.icons import Icon
from game.ui.play.lesson import Lesson
from game.ui.play.result import LessonDone
from game.ui.play.screen import Prompt
from game.ui.render.orbit import FRONT
from game.ui.shell.app import App
from game.ui.tower.presenter import TowerPlay
from game.ui.widgets.controls import Button

# Its first roll is blue, as the first text says.
SEED = 39
TURNS = 3
LOOKED_ROUND = 0.5


class TowerLesson(Lesson, TowerPlay):
    steps = TURNS + 2

    def __init__(self, app: App) -> None:
        setup = Setup(tower.NAME, (Player(_("You")),), frozenset({tower.COOPERATIVE}))
        super().__init__(app, SavedGame(tower.new_match(setup, SEED)))
        self._yaw_before_looking = FRONT
        self._looked = False

    @property
    def step(self) -> int:
        return self.match.state.turn + self._looked + self._tapped

    @property
    def shows_loose(self) -> bool:
        """A tap would tell nothing about a column that is already marked."""
        return super().shows_loose and not self._must_tap

    def status(self) -> Hashable:
        return super().status(), self._looked

    def advance(self, seconds: float) -> bool:
        state, yaw = self.match.state, self.app.orbit.yaw
        if state.turn == 0:
            self._yaw_before_looking = yaw
        self._looked |= abs(yaw - self._yaw_before_looking) > LOOKED_ROUND
        if state.turn == TURNS and not (self.app.timeline.busy or self.table.busy):
            self.finish()
            return True
        return super().advance(seconds)

    def roll(self) -> None:
        if not self._must_look:
            super().roll()

    def take(self, column: int, pointer: Point | None = None) -> None:
        if self._must_tap:
            self.refuse(_("You can feel a column first. Press Tap."))
        else:
            super().take(column, pointer)

    def begin_drag(self, start: Point) -> bool:
        return not self._must_tap and super().begin_drag(start)

    def finish(self) -> None:
        title = _("The tower fell!") if self.table.fall else _("Well done!")
        self.app.push(
            LessonDone(self, title, _("Whoever makes the tower fall is out. The last one left wins."))
        )

    def prompt(self) -> Prompt:
        prompt, turn = super().prompt(), self.match.state.turn
        if self._must_look:
            look = Button(
                "look", _("Look round"), lambda: self.app.orbit.turn(math.pi / 3, 0), Icon.CCW, primary=True
            )
            return Prompt(Icon.EYE, _("Drag the table to look round the tower."), [look], "look")
        if (
            not self.waiting_in(Phase.PULL)
            or self.table.held is not None
            or self.match.state.gripped is not None
        ):
            return prompt
        if self.tapping:
            return prompt
        if self._must_tap:
            tap = Button("tap", _("Tap"), self.toggle_tapping, Icon.TAP, primary=True)
            return Prompt(Icon.TAP, _("You can feel a column first. Press Tap."), [tap], "tap")
        texts = (
            _("The die says blue. Choose a blue column with gold bands."),
            _("You get three taps a turn. Now pull a loose column."),
            _("You can also drag a column out. Go slowly!"),
        )
        return replace(prompt, text=texts[turn], extras=())

    @property
    def _must_look(self) -> bool:
        return self.match.state.turn == 1 and not self._looked and not self.match.ending

    @property
    def _must_tap(self) -> bool:
        return self.match.state.turn == 1 and not self._tapped

    @property
    def _tapped(self) -> bool:
        return any(isinstance(entry.action, Tap) for entry in self.match.log)

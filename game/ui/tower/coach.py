"""What the tower's lesson says. Each of its turns has one new thing."""

import math
from dataclasses import replace
from functools import partial

from game.games.tower.lesson import TAPPING_TURN, TURNS
from game.games.tower.rules import Phase
from game.i18n import _
from game.ui.icons import Icon
from game.ui.play.parts import Coach, Prompt, Verdict
from game.ui.render.orbit import Orbit
from game.ui.tower.controller import TowerController
from game.ui.tower.situation import Situation
from game.ui.widgets.controls import Button

LOOKED_ROUND = 0.5


class TowerCoach(Coach):
    # The turns, looking round, and a tap.
    steps = TURNS + 2

    def __init__(self, now: Situation, controller: TowerController, orbit: Orbit) -> None:
        self._now, self._controller, self._orbit = now, controller, orbit
        self._yaw_before_looking: float | None = None
        self._looked = False

    @property
    def steps_done(self) -> int:
        number = self._now.view.turn
        return number + self._looked + (number >= TAPPING_TURN and not self._now.scripted)

    def holds_the_game(self) -> bool:
        if self._must_look:
            if self._yaw_before_looking is None:
                self._yaw_before_looking = self._orbit.yaw
            self._looked = abs(self._orbit.yaw - self._yaw_before_looking) > LOOKED_ROUND
        return self._must_look

    def refusal(self, intent: object) -> str:
        return _("You can feel a column first. Press Tap.")

    def verdict(self) -> Verdict:
        fell = self._now.table.fall is not None
        detail = _("Whoever makes the tower fall is out. The last one left wins.")
        return Verdict(_("The tower fell!") if fell else _("Well done!"), detail, won=not fell)

    def prompt(self, usual: Prompt) -> Prompt:
        now = self._now
        if self._must_look:
            look = Button(
                "look", _("Look round"), partial(self._orbit.turn, math.pi / 3, 0), Icon.CCW, primary=True
            )
            return Prompt(Icon.EYE, _("Drag the table to look round the tower."), [look], "look")
        begun = now.table.in_hand or now.view.gripped is not None or self._controller.tapping
        if begun or not now.waiting_in(Phase.PULL):
            return usual
        if now.scripted:
            tap = Button("tap", _("Tap"), self._controller.toggle_tapping, Icon.TAP, primary=True)
            return Prompt(Icon.TAP, self.refusal(None), [tap], "tap")
        texts = (
            _("The die says blue. Point at a blue column with a tick, and click when the circle is green."),
            _("You get three taps a turn. Now pull a loose column."),
            _("You can also drag a column out. Go slowly!"),
        )
        return replace(usual, text=texts[now.view.turn], extras=())

    @property
    def _must_look(self) -> bool:
        view = self._now.view
        return view.turn == TAPPING_TURN and not self._looked and not view.ending

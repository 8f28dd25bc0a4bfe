"""What the tower's lesson says. Each of the learner's turns has one new thing."""

import math
from dataclasses import replace
from functools import partial

from game.games.tower.lesson import DRAGGING_TURN, FALLING_TURN, LEARNER, ROLLS, TAPPING_TURN
from game.games.tower.rules import Phase
from game.i18n import _, aloud
from game.ui.icons import Icon
from game.ui.play.parts import Kit, LessonGuide, Parts, Prompt, Verdict
from game.ui.tower.camera import Staging
from game.ui.tower.controller import TowerController
from game.ui.tower.ghost_hand import gesture_for, gesture_on_plan, looking_round
from game.ui.tower.situation import Situation
from game.ui.widgets.controls import Button
from game.ui.widgets.ghost_hand import Gesture

LOOKED_ROUND = 0.5


class TowerLessonGuide(LessonGuide):
    # The turns, looking round, and a tap.
    steps = len(ROLLS) + 2

    def __init__(self, kit: Kit, parts: Parts) -> None:
        assert isinstance(parts.controller, TowerController)
        self._now, self._controller = Situation(kit), parts.controller
        self._controller.throwing.taught = True
        self._staging, self._orbit = Staging(kit.scenery), kit.scenery.orbit
        self._yaw_before_looking: float | None = None
        self._looked = self._warned = False

    @property
    def steps_done(self) -> int:
        number = self._now.view.turn
        return number + self._looked + (number >= TAPPING_TURN and not self._now.must_tap)

    def holds_the_game(self) -> bool:
        if self.teaches_the_camera:
            if self._yaw_before_looking is None:
                self._yaw_before_looking = self._orbit.yaw
            self._looked = abs(self._orbit.yaw - self._yaw_before_looking) > LOOKED_ROUND
        return self.teaches_the_camera or self._must_warn

    def refusal(self, intent: object) -> str:
        return aloud("You can feel a column first. Press Tap.")

    def verdict(self) -> Verdict:
        loser = self._now.view.toppled_by
        won = loser != LEARNER
        title = aloud("You win!") if won else aloud("The tower fell!")
        detail = aloud("Whoever makes the tower fall is out. Keep the gaps apart!")
        return Verdict(title, detail, won, spoken=(title, detail), loser=loser)

    def gesture(self) -> Gesture | None:
        now = self._now
        plan = self._controller.plan
        if self.teaches_the_camera:
            return looking_round(self._orbit)
        # A first tap should wiggle, so the lesson points at loose columns even before they are marked.
        tapping = self._controller.tapping
        drag = now.view.turn == DRAGGING_TURN and not tapping
        marked = self._controller.ticks.sockets or now.table.loose()
        if plan:
            return gesture_on_plan(now, plan, tapping, marked, drag)
        return gesture_for(now, self._staging, tapping, marked, drag)

    def prompt(self, usual: Prompt) -> Prompt:
        now = self._now
        if self.teaches_the_camera:
            look = Button(
                "look", _("Look round"), partial(self._orbit.turn, math.pi / 3, 0), Icon.CCW, primary=True
            )
            return Prompt(Icon.EYE, aloud("Drag the table to look round the tower."), [look], "look")
        if self._must_warn:
            watch = Button("watch", _("See what happens"), self._end_warning, Icon.EYE, primary=True)
            warning = aloud("Look! This column holds its side up all alone, and Zigzag wants to take it.")
            return Prompt(Icon.FALL, warning, [watch], "watch")
        begun = now.table.in_hand or now.view.gripped is not None or self._controller.tapping
        if begun or not now.waiting_in(Phase.PULL):
            return usual
        if now.must_tap:
            tap = Button("tap", _("Tap"), self._controller.toggle_tapping, Icon.TAP, primary=True)
            return Prompt(Icon.TAP, self.refusal(None), [tap], "tap")
        texts = (
            aloud(
                "The die says blue. Point at a blue column with a tick, and click when the circle is green."
            ),
            aloud("You get three taps a turn. Now pull a loose column."),
            aloud("Black means any colour you like! This time, drag the column out, gently."),
        )
        return replace(usual, text=texts[now.view.turn // 2], extras=(), advice="")

    def _end_warning(self) -> None:
        self._warned = True

    @property
    def _must_warn(self) -> bool:
        view = self._now.view
        return view.turn == FALLING_TURN and view.phase is Phase.PULL and not self._warned

    @property
    def teaches_the_camera(self) -> bool:
        view = self._now.view
        return view.turn == TAPPING_TURN and not self._looked and not view.ending

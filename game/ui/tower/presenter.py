"""A game of the tower: it runs the simulation, the computers' turns, the falls and the rebuilds."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.engine.setup import HandMode
from game.games.tower import rules as tower
from game.games.tower.bots import next_decision
from game.games.tower.rules import Phase, Roll, Tap, TowerView
from game.games.tower.table.table import TowerTable
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.icons import Icon
from game.ui.menus.new_game import LOAD_VIEW
from game.ui.play.result import Result
from game.ui.play.screen import Prompt
from game.ui.shell.app import App
from game.ui.theme import SMALL
from game.ui.tower import panel as prompts
from game.ui.tower.clock import Clock
from game.ui.tower.controller import TowerInput
from game.ui.tower.marking import Marking
from game.ui.tower.noises import NoisePlayer
from game.ui.tower.panel import TENSION_STEPS
from game.ui.tower.staging import RAISED_PITCH, frame_tower, set_out
from game.ui.tower.why import WhyItFell
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Row, Widget

COMPUTER_PAUSE = 0.35
HURRIED_SECONDS = 10.0
REBUILD_SECONDS = 1.1
# On a slow machine the fall is in slow motion, and its last rolling columns must not be.
LONG_FALL_SECONDS = 2.5
# Each frame of a collapse.
PROPS_SHRINK = 0.12


class TowerPlay(TowerInput):
    name = "tower"

    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app, saved)
        self.skipping = False
        self.tension = 0
        self._clock, self._falling_for = Clock(), 0.0
        self._hurried = self._paused = self._entered = self.weighing = False
        self._logged = len(self.match.log)
        self._marking, self._noise_player = Marking(self), NoisePlayer(app.sounds)
        # The players' own pitch, while the camera is raised for them.
        self._own_pitch: float | None = None

    @property
    def view(self) -> TowerView:
        """While the pieces lie on the table, the rules have already moved on to the next tower."""
        view = self.match.view()
        before = self.match.view_at(len(self.match.log) - 1)
        if self.table.fall:
            return replace(before, turns=view.turns, ending=view.ending)
        return before if self.table.falling else view

    @property
    def seat_on_show(self) -> int:
        lying = self.table.fall and not self.match.ending
        return self.match.log[-1].seat if lying or self.table.falling else self.match.current

    @property
    def state_on_show(self) -> TowerView:
        return self.view if self.table.falling else self.match.state

    @property
    def may_rewind(self) -> bool:
        """Not while the tower moves: that would be a way out of a fall."""
        return self.table.resting and self.table.held is None

    @property
    def only_computers_left(self) -> bool:
        return not any(self.players[seat].is_person for seat in self.state_on_show.turns.clockwise())

    @property
    def shows_loose(self) -> bool:
        return self.player.hand is HandMode.ASSISTED and self.match.state.gripped is None

    def waiting_in(self, phase: Phase) -> bool:
        """Not until the last action has been shown: two presses in one frame must not roll and pull."""
        return self._logged == len(self.match.log) and super().waiting_in(phase)

    def enter(self) -> None:
        set_out(self.app, fresh_camera=not self._entered)
        self._show()
        if not self._entered:
            self._entered = True
            # Facing a column needs the poses, which drawing sets.
            self.scene.draw()
            self._take_up()

    def cover(self) -> None:
        self.cancel_gesture()

    def close(self) -> None:
        self.table.abandon()
        self.table.finish()
        super().close()
        self.table.close()

    def resync(self) -> None:
        self._new_table()
        self.tapping = self.skipping = self._paused = False
        self.scene.rebuild(self.view, self.table.frame(), 0.3)
        self._show()
        self._take_up()

    def status(self) -> Hashable:
        table = self.table
        return super().status(), table.busy, table.resting, table.held, table.falling, self.tension

    def hurry(self) -> bool:
        self._hurried = self.table.busy
        return super().hurry() or self._hurried

    def rebuild(self) -> None:
        if self.table.fall:
            self._new_table()
            self.scene.rebuild(self.view, self.table.frame(), REBUILD_SECONDS)
            self.app.sounds.play("ring")
            self._show()

    def advance(self, seconds: float) -> bool:
        table, timeline = self.table, self.app.timeline
        if self.skipping:
            timeline.hurry()
        self.steer()
        moving = self.steering is not None or not table.resting
        if moving:
            self._hurried &= table.busy
            falling = table.falling
            pace = seconds * (1 if self.steering else timeline.speed)
            self._falling_for = self._falling_for + seconds if table.falling else 0.0
            owed = HURRIED_SECONDS if self._hurried or self.skipping else pace
            self._clock.run(owed, self.tick, catching_up=self._falling_for > LONG_FALL_SECONDS)
            if falling and table.fall and not (self.skipping or self.match.ending):
                self.app.sounds.play("out")
        if moving or self._logged != len(self.match.log):
            self._hear()
            self._show(glide=True)
        return moving or timeline.busy or self._between_motions()

    def prompt(self) -> Prompt:
        return prompts.for_play(self)

    def finish(self) -> None:
        state, ending = self.match.state, self.match.ending
        assert ending
        if tower.COOPERATIVE in state.rules:
            title = _("You built it all!") if ending.reason == tower.COMPLETE else _("The tower fell!")
            detail = words.tower_score(*state.score)
        else:
            title = words.winner_text(self.players, ending.winner)
            detail = self._fall_text()
        self.app.push(Result(self, title, detail, self.why_button()))

    def why_button(self) -> Button | None:
        fall, view = self.table.fall, self.view
        if fall is None:
            return None
        return Button(
            "why", _("Why it fell"), lambda: self.app.push(WhyItFell(self.app, view, fall)), Icon.BULB
        )

    def more_tools(self) -> list[Button | None]:
        allowed = tower.COOPERATIVE in self.match.setup.rules or LOAD_VIEW in self.saved.aids
        weights = Button("weights", _("Weight"), self._toggle_weights, Icon.WEIGHT, primary=self.weighing)
        # Among the tools, where it holds still: the prompt's card changes height with each action.
        skip = Button("skip", _("Skip to the end"), partial(setattr, self, "skipping", True), Icon.SKIP)
        return [weights if allowed else None, skip if self.only_computers_left else None]

    def badge(self, seat: int) -> Widget | None:
        if tower.THREE_LIVES not in self.match.setup.rules:
            return None
        lives = self.state_on_show.lives[seat]
        return Row(Picture(Icon.HEART, 18, "alert" if lives else "soft_ink"), Label(str(lives), SMALL), gap=1)

    def standings(self) -> Widget:
        legend = _("Darker columns carry more. Each pin must stay inside its outline.")
        score = Label(words.tower_score(*self.view.score), SMALL, "soft_ink")
        return Column(score, Label(legend, SMALL, "accent") if self.weighing else None, gap=4)

    def draw_scene(self) -> None:
        self.scene.draw(self._marking.marks())

    def _toggle_weights(self) -> None:
        self.weighing = not self.weighing

    def _fall_text(self) -> str:
        name = words.player_name(self.players, self.match.log[-1].seat)
        return _("The tower fell on {name}’s turn.").format(name=name)

    def _take_up(self) -> None:
        """Shows what the pieces alone do not, in a game that is resumed, undone or redone."""
        self.scene.die.face = self.view.roll or self.scene.die.face
        if (gripped := self.match.state.gripped) is not None:
            self.face(gripped)
        if self.match.log and isinstance(self.match.log[-1].action, tower.Topple):
            self.say(self._fall_text())

    def _between_motions(self) -> bool:
        table, match = self.table, self.match
        if match.ending:
            self.finish()
        elif table.fall:
            if not self.skipping:
                return False
            self.rebuild()
        elif self.player.is_person:
            self.announce_turn()
            return False
        elif not (self._paused or self.skipping):
            self.announce_turn()
            self._paused = True
            self.app.timeline.wait(COMPUTER_PAUSE)
        else:
            self._paused = False
            table.perform(decision := next_decision(table))
            if decision.kind in ("tap", "pull") and not self.skipping:
                self.face(decision.target, leeway=math.pi / 2)
        return True

    def _new_table(self) -> None:
        self.table.close()
        self.table, self.steering = TowerTable(self.match), None
        self._logged, self._marking = len(self.match.log), Marking(self)

    def _show(self, glide: bool = False) -> None:
        table, orbit = self.table, self.app.orbit
        self.scene.show(self.view, table.frame(), glide and not table.falling)
        fallen = table.falling or table.fall is not None
        props = self.scene.props
        frame_tower(self.app, fallen)
        if table.falling:
            self.scene.props = max(0.0, props - PROPS_SHRINK)
        raised = fallen or (self.match.state.phase is Phase.PLACE and self.player.is_person)
        if raised and self._own_pitch is None:
            self._own_pitch, orbit.pitch, orbit.pan = orbit.pitch, max(orbit.pitch, RAISED_PITCH), 1.0
            orbit.zoom = 1.0 if fallen else orbit.zoom
        elif not raised and self._own_pitch is not None:
            orbit.pitch, self._own_pitch = self._own_pitch, None
        tension = round(table.tension * TENSION_STEPS)
        if not self.skipping:
            self._noise_player.strain(self.tension, tension)
        self.tension = tension

    def _hear(self) -> None:
        noises = self.table.take_noises()
        entries, self._logged = self.match.log[self._logged :], len(self.match.log)
        if self.skipping:
            return
        self._noise_player.play(noises)
        for entry in entries:
            if isinstance(entry.action, Roll):
                self.scene.roll(entry.action.face, self.app.orbit.yaw)
            elif isinstance(entry.action, Tap) and self.table.felt.get(entry.action.column):
                self.say(_("It wiggles: this one is loose."))
            elif isinstance(entry.action, Tap):
                self.say(_("It stays still: this one carries weight."))

"""Shows a game of the tower: it gives the simulation its time, and follows the director's events."""

import math
from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from game.director.events import Chose, Event, Played, Rewound, TableSet, TableSpent
from game.engine.setup import HandMode
from game.games.tower.intents import Pull
from game.games.tower.rules import Phase, Roll, Tap, TowerView
from game.i18n import _
from game.ui.play.parts import Kit, Presenter
from game.ui.render.spatial import UP
from game.ui.tower.clock import Clock
from game.ui.tower.controller import TowerController
from game.ui.tower.marking import Marking
from game.ui.tower.noises import NoisePlayer
from game.ui.tower.situation import Situation
from game.ui.tower.staging import Staging
from game.ui.tower.words import fall_text
from physics.dimensions import COLUMN_HEIGHT

STRAIN_STEPS = 10
HURRIED_SECONDS = 10.0
REBUILD_SECONDS = 1.1
# On a slow machine the fall is in slow motion, and its last rolling columns must not be.
LONG_FALL_SECONDS = 2.5
# Each frame of a collapse.
PROPS_SHRINK = 0.12


class TowerPresenter(Presenter):
    computer_pause = 0.35

    def __init__(self, kit: Kit, now: Situation, controller: TowerController, staging: Staging) -> None:
        self._director, self._say, self._now, self._controller = (
            kit.director,
            kit.submitter.say,
            now,
            controller,
        )
        self._staging, self.scene, self._scenery = staging, staging.scene, kit.scenery
        self.marking = Marking(now, controller, staging, kit.inputs)
        self._clock, self._noises = Clock(), NoisePlayer(kit.scenery.sounds)
        self.strain, self._falling_for = 0, 0.0
        # The players are looking at the fallen pieces, and have not yet asked for a new tower.
        self.lingering = False
        staging.set_out(fresh_camera=True)
        self._show_pieces()
        # Facing a column needs the poses, which drawing sets.
        self.scene.draw()
        self._take_up()

    @property
    def view(self) -> TowerView:
        """From the moment of a fall, the rules have already moved on to the next tower."""
        view, table = self._now.view, self._now.table
        if not (table.falling or table.fall):
            return view
        before: TowerView = self._director.view(back=1)
        return (
            before
            if table.falling
            else replace(before, turns=view.turns, lives=view.lives, ending=view.ending)
        )

    @property
    def seat_on_show(self) -> int:
        lying = self._now.table.fall and not self._director.ending
        return self.last_mover if lying else self.view.turns.current

    @property
    def last_mover(self) -> int:
        return int(self._director.view(back=1).turns.current)

    def enter(self) -> None:
        self._staging.set_out(fresh_camera=False)
        self._show_pieces()

    def status(self) -> Hashable:
        table = self._now.table
        return table.resting, table.held, table.falling, self.strain

    def holds_the_game(self) -> bool:
        return self.lingering and not self.skipping

    def simulate(self, seconds: float) -> bool:
        controller, table = self._controller, self._now.table
        controller.dragging.follow()
        if table.resting and not controller.dragging.active:
            return False
        controller.hurried &= table.busy
        pace = seconds * (1 if controller.dragging.active else self._scenery.timeline.speed)
        self._falling_for = self._falling_for + seconds if table.falling else 0.0
        owed = HURRIED_SECONDS if controller.hurried or self.skipping else pace
        self._clock.run(owed, self._tick, catching_up=self._falling_for > LONG_FALL_SECONDS)
        noises = table.take_noises()
        self._noises.play([] if self.skipping else noises)
        self._show_pieces(glide=True)
        return True

    def _tick(self) -> bool:
        """False once there is nothing to simulate."""
        dragging, table = self._controller.dragging, self._now.table
        dragging.feed()
        if not table.resting:
            self._director.step()
        return dragging.active or not table.resting

    def show(self, event: Event) -> None:
        match event:
            case Played(action=Roll(face)) if not self.skipping:
                self.scene.roll(face, self._staging.orbit.yaw)
            case Played(action=Tap(column)) if self._now.table.felt.get(column):
                self._say(_("It wiggles: this one is loose."))
            case Played(action=Tap()):
                self._say(_("It stays still: this one carries weight."))
            case Chose(Tap(column) | Pull(column)) if not self.skipping:
                self._staging.face(column, leeway=math.pi / 2)
            case TableSpent() if not (self._director.ending or self.skipping):
                self.lingering = True
                self._scenery.sounds.play("out")
            case TableSet():
                self.lingering = False
                self.scene.rebuild(self.view, self._now.table.frame(), REBUILD_SECONDS)
                self._scenery.sounds.play("ring")
            case Rewound():
                self._controller.tapping = self.skipping = self.lingering = False
                self.scene.rebuild(self.view, self._now.table.frame(), 0.3)
                self._take_up()
        self._show_pieces(glide=True)

    def draw(self) -> None:
        self.scene.draw(self.marking.marks(self.strain / STRAIN_STEPS))

    def _take_up(self) -> None:
        """Shows what the pieces alone do not, in a game that is resumed, undone or redone."""
        view = self._now.view
        self.scene.die.face = view.roll or self.scene.die.face
        if view.gripped is not None:
            self._staging.face(view.gripped)
        if view.rounds != self._director.view(back=1).rounds and not view.ending:
            self._say(fall_text(self._director.setup.players, self.last_mover))

    def _show_pieces(self, glide: bool = False) -> None:
        now, table, scene = self._now, self._now.table, self.scene
        scene.show(self.view, table.frame(), glide and not table.falling)
        fallen, props = table.falling or table.fall is not None, scene.props
        self._staging.frame(fallen)
        if table.falling:
            scene.props = max(0.0, props - PROPS_SHRINK)
        self._staging.raise_camera(fallen or (now.view.phase is Phase.PLACE and now.player.is_person), fallen)
        before, self.strain = self.strain, round(table.tension * STRAIN_STEPS)
        if not self.skipping:
            self._noises.strain(before, self.strain)

    def facts(self) -> dict[str, object]:
        view, table, orbit, scene = self._now.view, self._now.table, self._staging.orbit, self.scene
        pixels = orbit.project(scene.columns[:, :3]).tolist()
        shown = [c for c in range(len(pixels)) if scene.column_at(orbit.ray(pixels[c])) == c]
        sockets = orbit.project(scene.sockets - UP * COLUMN_HEIGHT / 2).tolist()
        return {
            "phase": "FALLEN" if table.fall and not view.ending else view.phase.name,
            **{
                name: getattr(view, name)
                for name in ("turn", "storeys", "takeable", "tests_left", "roll", "rounds")
            },
            "current": view.turns.current,
            "winner": view.ending.winner if view.ending else None,
            "columns": {column: pixels[column] for column in shown},
            "poses": np.round(scene.poses[:, :3], 3).tolist(),
            "seats": {socket: sockets[socket] for socket in view.free_sockets},
            "hand_at": None if view.hand is None else pixels[view.hand],
            "die": scene.die.face,
            "cursor": self._controller.column,
            "loose": sorted(table.loose()) if self._now.player.hand is HandMode.ASSISTED else [],
            "felt": table.felt,
            "displaced": table.displaced,
        }

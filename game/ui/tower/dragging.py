"""A column that a person steers: out of the tower, or with a manual hand over the top ring."""

import numpy as np

from game.director.director import Waiting
from game.engine.setup import HandMode
from game.games.tower.intents import Carry, Hold, LetGo, Steer
from game.games.tower.rules import Phase
from game.ui.geometry import Point
from game.ui.input.bindings import DIRECTIONS
from game.ui.play.parts import Kit
from game.ui.tower.scene import TowerScene
from game.ui.tower.situation import Situation
from game.ui.tower.steering import Steering, drag_gain
from physics.dimensions import COLUMN_HEIGHT


class Dragging:
    def __init__(self, kit: Kit, now: Situation, scene: TowerScene) -> None:
        self._director, self._submitter, self._now, self._scene = kit.director, kit.submitter, now, scene
        self._orbit, self._inputs, self._settings, self._area = (
            kit.scenery.orbit,
            kit.inputs,
            kit.settings,
            kit.area,
        )
        self._pulling: Steering | None = None
        self._carrying: Steering | None = None
        # The player has let go, and the hand will once it has caught up.
        self._released = False

    @property
    def active(self) -> bool:
        return bool(self._pulling or self._carrying)

    def take_hold(self, column: int, pointer: Point | None) -> bool:
        if not self._submitter.submit(Hold(column)):
            return False
        orbit, sensitivity = self._orbit, self._settings.chosen.pull_sensitivity
        centre, start = self._scene.columns[column, :3], pointer or orbit.frame.centre
        gain = drag_gain(orbit, centre, start, self._area.scale, sensitivity)
        self._pulling = Steering(orbit, np.array(self._now.table.offset(column)), pointer, gain)
        self._released = False
        return True

    def point_at(self, point: Point) -> None:
        if self._pulling and not self._released:
            self._pulling.point_at(point)
        elif self._carrying:
            spot = self._orbit.ray(point).at_height(float(self._scene.sockets[0, 2]) - COLUMN_HEIGHT / 2)
            self._carrying.goal = self._carrying.goal if spot is None else spot

    def let_go(self) -> None:
        self._released = True

    def follow(self) -> None:
        """Call once a frame. Keeps in step with what the hand holds, and adds the keys held down."""
        now, inputs = self._now, self._inputs
        self._pulling = self._pulling if now.table.in_hand else None
        if not (now.waiting_in(Phase.PLACE) and now.player.hand is HandMode.MANUAL):
            self._carrying = None
        elif self._carrying is None:
            self._carrying = Steering(self._orbit, self._scene.rings[len(now.view.storeys) - 1, :3], None, 0)
        if steering := self._pulling or self._carrying:
            for command, (right, down) in DIRECTIONS.items():
                if (
                    inputs.keys_on_table
                    and inputs.holding(command)
                    and not (self._pulling and self._released)
                ):
                    steering.lean(right, down, inputs.real_seconds * self._settings.chosen.pull_sensitivity)
            steering.record(inputs.real_seconds)

    def feed(self) -> None:
        """Call before each tick, to give the director the hand's next aim."""
        director = self._director
        if self._pulling and director.table.in_hand:
            director.submit(director.current, Steer(*self._pulling.step()))
            if self._released and self._pulling.arrived:
                director.submit(director.current, LetGo())
        elif self._carrying and director.waiting is Waiting.PERSON:
            director.submit(director.current, Carry(*self._carrying.step()[:2]))
        else:
            self._pulling = self._carrying = None

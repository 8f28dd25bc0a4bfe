"""A person steers a column with the pointer or the keys: out of the tower, or over the top ring.

The hand follows the pointer's path at the speed at which it was drawn, in the simulation's time. When a slow
machine slows that time, the hand falls behind the pointer; it never jumps, hurries or goes back.
"""

from collections import deque
from typing import NamedTuple

import numpy as np

from game.director.director import Waiting
from game.engine.setup import HandMode
from game.games.tower.intents import Carry, Hold, LetGo, Steer
from game.games.tower.rules import Phase
from game.ui.geometry import Point
from game.ui.input.bindings import DIRECTIONS
from game.ui.play.parts import Kit
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import UP, Array, unit, vector
from game.ui.tower.scene import TowerScene
from game.ui.tower.situation import Situation
from physics.dimensions import COLUMN_HEIGHT, COLUMN_RADIUS, RING_OUTER, SOCKET_RADIUS, TICK

KEY_SPEED_MM = 28.0
# Geared down, since about 20 mm frees a column: at the pointer's own speed, every drag would be a yank.
DRAG_MM_A_UNIT = 0.2
# The distance that frees a column, plus 50% in case the tower is dragged along.
WHOLE_PULL_MM = 1.5 * (RING_OUTER + COLUMN_RADIUS - SOCKET_RADIUS)
MOST_MM_A_PIXEL = 1.0
# A hand that has fallen behind catches up by cutting the pointer's pauses to this.
LONGEST_PAUSE_SECONDS = 0.15

# A drag is recognised only after some pixels of movement. They are spread over at least this long.
LEAD_IN_SECONDS = 0.04


class Axes(NamedTuple):
    """The ways across the table that are right and up on the screen."""

    right: Array
    forward: Array


PLAN_AXES = Axes(vector(1, 0, 0), vector(0, 1, 0))


class Steering:
    """Sideways on the screen is sideways on the table, and down the screen is towards the player."""

    def __init__(self, axes: Orbit | Axes, start: Array, pointer: Point | None, gain: float) -> None:
        """`gain` is millimetres a pixel."""
        self._axes, self._pointer, self._gain = axes, pointer, gain
        self._aim = self._recorded = self.goal = np.array(start, dtype=float)
        # The stretches still to follow: the seconds that each lasts, and where it ends.
        self._path: deque[tuple[float, Array]] = deque()
        self._paused, self._lead_in = 0.0, LEAD_IN_SECONDS

    @property
    def arrived(self) -> bool:
        return not self._path and np.array_equal(self._aim, self.goal)

    def point_at(self, pointer: Point) -> None:
        if self._pointer:
            self._push(
                (pointer[0] - self._pointer[0]) * self._gain, (pointer[1] - self._pointer[1]) * self._gain
            )
        self._pointer = pointer

    def lean(self, right: float, down: float, seconds: float) -> None:
        self._push(right * KEY_SPEED_MM * seconds, down * KEY_SPEED_MM * seconds)

    def record(self, seconds: float) -> None:
        """Call once a frame, with the real time in which the goal has moved since the last call."""
        self._paused = self._paused + seconds if np.array_equal(self._recorded, self.goal) else 0.0
        if self._paused < LONGEST_PAUSE_SECONDS:
            self._path.append((max(seconds, self._lead_in), self.goal))
        self._recorded, self._lead_in = self.goal, 0.0

    def step(self) -> list[float]:
        """The aim, one tick further along the path."""
        left = TICK
        while self._path and self._path[0][0] <= left:
            seconds, self._aim = self._path.popleft()
            left -= seconds
        if self._path:
            seconds, end = self._path[0]
            self._aim, self._path[0] = self._aim + (end - self._aim) * left / seconds, (seconds - left, end)
        return [float(value) for value in self._aim]

    def _push(self, right: float, down: float) -> None:
        self.goal = self.goal + self._axes.right * right - self._axes.forward * down


def way_out(axes: Orbit | Axes, column: Array) -> Array:
    """The direction, as seen on the screen, in which a drag takes this column straight out."""
    return unit(axes.right * (column @ axes.right) + UP * (column @ axes.forward))


def drag_gain(
    orbit: Orbit, column: Array, pointer: Point, scale: float, sensitivity: float, axes: Axes | None = None
) -> float:
    """Millimetres a pixel: more than usual only if the window ends before the column would be out."""
    usual = sensitivity * min(orbit.millimetres_a_pixel(column), DRAG_MM_A_UNIT / scale)
    way = way_out(axes or orbit, column)
    rooms = (
        (size - 1 - at if step > 0 else at) / abs(step)
        for at, size, step in zip(pointer, orbit.window, (way @ (axes or orbit).right, -way[2]), strict=True)
        if step
    )
    return max(usual, min(MOST_MM_A_PIXEL, WHOLE_PULL_MM / max(1.0, float(min(rooms)))))


class Dragging:
    """Starts and ends a `Steering`, and submits its aim to the director each tick."""

    def __init__(self, kit: Kit, now: Situation, scene: TowerScene) -> None:
        self._director, self._submitter, self._now, self._scene = kit.director, kit.submitter, now, scene
        self._orbit, self._area = kit.scenery.orbit, kit.area
        self._inputs, self._settings = kit.inputs, kit.settings
        self._pulling: Steering | None = None
        self._carrying: Steering | None = None
        # The player has let go, and the hand will once it has caught up.
        self._released = False

    @property
    def active(self) -> bool:
        return bool(self._pulling or self._carrying)

    def take_hold(self, column: int, pointer: Point | None, axes: Axes | None = None) -> bool:
        """Without `axes`, the drag goes by the camera's."""
        if not self._submitter.submit(Hold(column)):
            return False
        orbit, sensitivity = self._orbit, self._settings.chosen.pull_sensitivity
        centre, start = self._scene.columns[column, :3], pointer or orbit.frame.centre
        gain = drag_gain(orbit, centre, start, self._area.scale, sensitivity, axes)
        self._pulling = Steering(axes or orbit, np.array(self._now.table.offset(column)), pointer, gain)
        self._released = False
        return True

    def point_at(self, point: Point) -> None:
        if self._pulling and not self._released:
            self._pulling.point_at(point)
        elif self._carrying:
            spot = self._orbit.ray(point).at_height(float(self._scene.sockets[0, 2]) - COLUMN_HEIGHT / 2)
            self._carrying.goal = (
                self._carrying.goal if spot is None else self._scene.footing.in_its_frame(spot)
            )

    def let_go(self) -> None:
        self._released = True

    def follow(self) -> None:
        """Call once a frame. Keeps in step with what the hand holds, and adds the keys held down."""
        now, inputs = self._now, self._inputs
        self._pulling = self._pulling if now.table.in_hand else None
        if not (now.waiting_in(Phase.PLACE) and now.player.hand is HandMode.MANUAL):
            self._carrying = None
        elif self._carrying is None:
            top = self._scene.footing.in_its_frame(self._scene.rings[len(now.view.storeys) - 1, :3])
            self._carrying = Steering(self._orbit, top, None, 0)
        if steering := self._pulling or self._carrying:
            for command, (right, down) in DIRECTIONS.items():
                if (
                    inputs.keys_on_table
                    and inputs.holding(command)
                    and not (self._pulling and self._released)
                ):
                    steering.lean(right, down, inputs.input_seconds * self._settings.chosen.pull_sensitivity)
            steering.record(inputs.input_seconds)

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

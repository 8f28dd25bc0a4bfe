"""Sends each press, drag and command to a widget, the screen or the camera."""

import math
import time
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from game.ui.geometry import Point
from game.ui.input.bindings import CAMERA_MOVES, DIRECTIONS, Command
from game.ui.input.devices import Devices, FocusLost, Key, Typed
from game.ui.input.wheel import Wheel

if TYPE_CHECKING:
    from game.ui.shell.app import App

LEFT_BUTTON, RIGHT_BUTTON = "mouse1", "mouse3"
# A child's click wobbles; it is a drag only beyond this many pixels.
DRAG_PIXELS = 9
DOUBLE_CLICK_SECONDS = 0.3
ORBIT_PER_PIXEL = 0.008
ORBIT_PER_SECOND = 1.8
ORBIT_PER_NOTCH, ZOOM_PER_NOTCH = 0.12, 1.15


class Gesture(Enum):
    WIDGET = auto()
    UNDECIDED = auto()
    # Spent on hurrying an animation: it may still orbit, but never makes a move.
    SPENT = auto()
    PIECE = auto()
    ORBIT = auto()
    IGNORED = auto()


@dataclass
class Press:
    button: str
    start: Point
    gesture: Gesture


class Router:
    def __init__(self, app: "App", devices: Devices) -> None:
        self._app, self._devices = app, devices
        self._press: Press | None = None
        self._wheel = Wheel()
        self._last_click: tuple[float, Point, tuple[int, str | None]] = (-math.inf, (0, 0), (0, None))
        self.pointer: Point | None = None
        # True while the keyboard or a gamepad was used more recently than the pointer.
        self.by_keys = False
        self.handled = 0

    def update(self, seconds: float) -> bool:
        """True if the player did anything."""
        events = self._devices.poll()
        pointer = self._devices.pointer
        moved = pointer != self.pointer
        for event in events:
            self._app.lay_out()
            if isinstance(event, FocusLost):
                self.interrupt()
            elif isinstance(event, Typed):
                self._app.screen.typed(event.character)
            else:
                if event.at:
                    self._move(event.at)
                self._key(event)
            self.handled += isinstance(event, Key) and not event.down
            self._app.refresh()
        self._move(pointer)
        for command, (yaw, pitch, zoom) in CAMERA_MOVES.items():
            if self.holding(command) and self._app.screen.free_camera:
                step = ORBIT_PER_SECOND * seconds
                self._app.orbit.turn(yaw * step, pitch * step / 2)
                self._app.orbit.magnify(math.exp(zoom * step / 2))
        return moved or bool(events)

    def holding(self, command: Command) -> bool:
        return any(self._app.bindings.command(key) is command for key in self._devices.held)

    def cancel(self) -> None:
        """The screen is changing: whatever is held down no longer means anything."""
        if self._press:
            self._press.gesture = Gesture.IGNORED

    def interrupt(self) -> None:
        """The player has left the window in the middle of whatever they were doing."""
        self.cancel()
        self._app.page.unpress()
        self._app.screen.cancel_gesture()

    def hover(self) -> None:
        app = self._app
        pointer = None if self.by_keys else self.pointer
        app.page.hover(pointer, self.by_keys)
        if not self.by_keys and not (self._press and self._press.gesture is not Gesture.UNDECIDED):
            app.screen.hover(pointer if pointer and not app.page.covers(pointer) else None)

    def _move(self, pointer: Point | None) -> None:
        before, self.pointer, press, app = self.pointer, pointer, self._press, self._app
        if pointer is None or pointer == before:
            return
        self.by_keys = False
        if press is None or before is None:
            return
        if press.gesture in (Gesture.UNDECIDED, Gesture.SPENT):
            if math.dist(pointer, press.start) < DRAG_PIXELS * app.painter.scale:
                return
            may_grab = press.gesture is Gesture.UNDECIDED and press.button == LEFT_BUTTON
            press.gesture = (
                Gesture.PIECE if may_grab and app.screen.begin_drag(press.start) else Gesture.ORBIT
            )
        if press.gesture is Gesture.WIDGET:
            app.page.drag(pointer)
        elif press.gesture is Gesture.PIECE:
            app.screen.drag(pointer)
        elif press.gesture is Gesture.ORBIT and app.screen.free_camera:
            rate = ORBIT_PER_PIXEL / app.painter.scale
            app.orbit.turn((before[0] - pointer[0]) * rate, (pointer[1] - before[1]) * rate / 2)

    def _key(self, key: Key) -> None:
        if key.name.startswith("mouse"):
            if key.down and not key.repeat and self._press is None and self.pointer:
                self._press_button(key.name, self.pointer)
            elif not key.down and self._press and self._press.button == key.name:
                self._release_button(self._press)
        elif key.name.startswith("wheel"):
            if key.down and self.pointer:
                self._scroll(key.name, self.pointer)
        elif key.down and self._press is None and not self._app.screen.key(key):
            command = self._app.bindings.command(key.name)
            if command and command not in CAMERA_MOVES and (command in DIRECTIONS or not key.repeat):
                self._command(command)

    def _press_button(self, button: str, point: Point) -> None:
        app = self._app
        self.by_keys = False
        when, where, target = self._last_click
        again = time.monotonic() - when < DOUBLE_CLICK_SECONDS and math.dist(point, where) < DRAG_PIXELS
        hurried = app.screen.hurry()
        if not app.page.covers(point):
            gesture = Gesture.SPENT if hurried or again else Gesture.UNDECIDED
        elif button == LEFT_BUTTON and not (again and target != self._target(point)):
            # The second half of a double click never lands on a button that has just appeared.
            gesture = Gesture.WIDGET
        else:
            gesture = Gesture.IGNORED
        self._press = Press(button, point, gesture)
        if gesture is Gesture.WIDGET:
            app.page.press(point)

    def _release_button(self, press: Press) -> None:
        app, point = self._app, self.pointer or press.start
        self._press = None
        if press.gesture is not Gesture.IGNORED:
            self._last_click = (time.monotonic(), point, self._target(point))
        if press.gesture is Gesture.WIDGET:
            app.page.release(point)
        elif press.gesture is Gesture.PIECE:
            app.screen.end_drag()
        elif press.gesture is Gesture.UNDECIDED and press.button == LEFT_BUTTON:
            app.screen.click(press.start)
        elif press.gesture is Gesture.UNDECIDED and press.button == RIGHT_BUTTON:
            app.screen.right_click(press.start)

    def _target(self, point: Point) -> tuple[int, str | None]:
        control = self._app.page.control_at(point)
        return id(self._app.screen), control.name if control else None

    def _scroll(self, name: str, point: Point) -> None:
        app, (right, up) = self._app, self._wheel.steps(name, time.monotonic())
        if app.page.covers(point) or not app.screen.free_camera:
            app.page.scroll(point, -up)
        elif self._press is None:
            app.orbit.magnify(ZOOM_PER_NOTCH**up, point)
            app.orbit.turn(-ORBIT_PER_NOTCH * right, 0)

    def _command(self, command: Command) -> None:
        app, page = self._app, self._app.page
        unaimed = not (self.by_keys or app.screen.shows_a_choice())
        self.by_keys = True
        if command is Command.NEXT:
            page.focus_next(-1 if "shift" in self._devices.held else 1)
        elif page.focus is None or not page.command(command):
            if command is Command.CONFIRM and (app.screen.hurry() or unaimed):
                return
            app.screen.command(command)

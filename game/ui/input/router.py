"""Sends each press, drag and command to a widget, the screen or the camera."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.ui.geometry import Point
from game.ui.input.bindings import CAMERA_MOVES, DIRECTIONS, Command, is_pad
from game.ui.input.controller import Controller
from game.ui.input.devices import Devices
from game.ui.input.events import FocusLost, Key, Typed
from game.ui.input.state import InputState
from game.ui.shell.loader import SceneryLoader
from game.ui.shell.screen import Nav
from game.ui.shell.settings import Area, Settings
from game.ui.widgets.page import Page

LEFT_BUTTON, RIGHT_BUTTON = "mouse1", "mouse3"
# A child's click wobbles; it is a drag only beyond this many pixels.
DRAG_PIXELS = 9
DOUBLE_CLICK_SECONDS = 0.3
FLICK_SECONDS = 0.35
ORBIT_PER_PIXEL = 0.008
ORBIT_PER_SECOND = 1.8
ORBIT_PER_NOTCH, ZOOM_PER_NOTCH = 0.12, 1.15
# By wheel event, the step right and up.
WHEEL_STEPS = {"wheel_up": (0, 1), "wheel_down": (0, -1), "wheel_left": (-1, 0), "wheel_right": (1, 0)}
# Notches that come closer together than this share one step.
STEP_SECONDS = 0.15
SWIPE_ENDS_SECONDS = 0.4
# Fingers that scroll up drift sideways too, so sideways must lead by this many notches.
SIDEWAYS_LEAD = 3


class Wheel:
    """Turns a mouse wheel's notches, or a trackpad's flood of them, into modest steps along one axis."""

    def __init__(self) -> None:
        self._last_event = self._last_step = -math.inf
        self._lead = 0

    def steps(self, name: str, now: float) -> tuple[float, float]:
        """How far to move right and up, in notches."""
        right, up = WHEEL_STEPS.get(name, (0, 0))
        if now - self._last_event > SWIPE_ENDS_SECONDS:
            self._lead = 0
        self._last_event, self._lead = now, self._lead + (1 if right else -1)
        if not (self._lead >= SIDEWAYS_LEAD if right else self._lead < 0):
            return 0, 0
        share, self._last_step = min(1.0, (now - self._last_step) / STEP_SECONDS), now
        return right * share, up * share


class Gesture(Enum):
    WIDGET = auto()
    UNDECIDED = auto()
    # The press skipped an animation, or is a double click's second half. It may orbit, but chooses nothing.
    HURRYING = auto()
    SPENT = auto()
    PIECE = auto()
    ORBIT = auto()
    IGNORED = auto()


@dataclass
class Press:
    button: str
    start: Point
    gesture: Gesture
    # It was made after this time.
    after: float


class Router:
    def __init__(
        self,
        devices: Devices,
        nav: Nav,
        page: Page,
        settings: Settings,
        area: Area,
        loader: SceneryLoader,
        before_event: Callable[[], None],
    ) -> None:
        self._devices, self._nav, self._page, self._settings = devices, nav, page, settings
        self._area, self._loader, self._before_event = area, loader, before_event
        self.state = InputState(page, self._holding, self._rumble)
        self._press: Press | None = None
        self._wheel = Wheel()
        self._last_click: tuple[float, Point, tuple[int, str | None]] = (-math.inf, (0, 0), (0, None))
        self.pointer: Point | None = None
        self.handled = 0
        self._by_pad = False
        self._last_frame_seconds = 0.0

    @property
    def _controller(self) -> Controller:
        return self._nav.top.controller

    @property
    def focused(self) -> bool:
        return self._devices.focused

    @property
    def refocusing(self) -> bool:
        return self._devices.refocusing

    @property
    def double_click_at(self) -> Point | None:
        """Where a press would be the second half of a double click, however slow the frames between them."""
        when, where, _ = self._last_click
        return where if self._devices.earliest - when < DOUBLE_CLICK_SECONDS else None

    def update(self, seconds: float) -> bool:
        """True if the player did anything."""
        # Pointer movements arrive a frame late, so pair them with the previous frame's duration. Otherwise
        # the movement made during a stall would seem to take one short frame, and a gentle drag would yank.
        state = self.state
        state.input_seconds, self._last_frame_seconds = self._last_frame_seconds, state.real_seconds
        events = self._devices.poll()
        pointer = self._devices.pointer
        moved = pointer != self.pointer
        for event in events:
            self._before_event()
            if isinstance(event, FocusLost):
                self.interrupt()
            elif isinstance(event, Typed):
                self._nav.top.typed(event.character)
            else:
                if event.at:
                    self._move(event.at)
                self._key(event)
            self.handled += isinstance(event, Key) and not event.down
        self._move(pointer)
        for command, (yaw, pitch, zoom) in CAMERA_MOVES.items():
            if self._holding(command) and self._controller.free_camera:
                step = ORBIT_PER_SECOND * seconds
                self._loader.scenery().orbit.turn(yaw * step, pitch * step / 2)
                self._loader.scenery().orbit.magnify(math.exp(zoom * step / 2))
        dragging = self._press is not None and self._press.gesture is Gesture.ORBIT
        state.orbiting = dragging or any(map(self._holding, CAMERA_MOVES))
        state.seconds_unused = 0.0 if moved or events else state.seconds_unused + state.input_seconds
        return moved or bool(events)

    def _holding(self, command: Command) -> bool:
        return any(self._settings.bindings.command(key) is command for key in self._devices.held)

    def _rumble(self, strength: float) -> None:
        if self._by_pad and self.state.by_keys and self._settings.chosen.rumble:
            self._devices.gamepads.rumble(strength)

    def cancel(self) -> None:
        """The screen is changing: whatever is held down no longer means anything."""
        if self._press:
            self._press.gesture = Gesture.IGNORED

    def interrupt(self) -> None:
        """The player has left the window in the middle of whatever they were doing."""
        self.cancel()
        self._page.unpress()
        self._controller.cancel_gesture()

    def hover(self) -> None:
        pointer = None if self.state.by_keys else self.pointer
        self._page.hover(pointer, self.state.by_keys)
        if not self.state.by_keys and not (self._press and self._press.gesture is not Gesture.UNDECIDED):
            self._controller.hover(pointer if pointer and not self._page.covers(pointer) else None)

    def _move(self, pointer: Point | None) -> None:
        before, self.pointer, press = self.pointer, pointer, self._press
        if pointer is None or pointer == before:
            return
        self.state.by_keys = False
        if press is None or before is None:
            return
        if press.gesture in (Gesture.UNDECIDED, Gesture.HURRYING, Gesture.SPENT):
            if math.dist(pointer, press.start) < DRAG_PIXELS * self._area.scale:
                return
            may_grab = press.gesture is Gesture.UNDECIDED and press.button == LEFT_BUTTON
            press.gesture = (
                Gesture.PIECE if may_grab and self._controller.begin_drag(press.start) else Gesture.ORBIT
            )
        if press.gesture is Gesture.WIDGET:
            self._page.drag(pointer)
        elif press.gesture is Gesture.PIECE:
            self._controller.drag(pointer)
        elif press.gesture is Gesture.ORBIT and self._controller.free_camera:
            rate = ORBIT_PER_PIXEL / self._area.scale
            self._loader.scenery().orbit.turn(
                (before[0] - pointer[0]) * rate, (pointer[1] - before[1]) * rate / 2
            )

    def _key(self, key: Key) -> None:
        if key.name.startswith("mouse"):
            if key.down and not key.repeat and self._press is None and self.pointer:
                self._press_button(key.name, self.pointer)
            elif not key.down and self._press and self._press.button == key.name:
                self._release_button(self._press)
        elif key.name.startswith("wheel"):
            if key.down and self.pointer:
                self._scroll(key.name, self.pointer)
        elif key.name == "f11" or (key.name == "enter" and "alt" in key.modifiers):
            if key.down and not key.repeat:
                self._settings.change(full_screen=not self._settings.chosen.full_screen)
        elif key.down and self._press is None and "alt" not in key.modifiers and not self._nav.top.key(key):
            self._by_pad = is_pad(key.name)
            command = self._settings.bindings.command(key.name)
            if command and command not in CAMERA_MOVES and (command in DIRECTIONS or not key.repeat):
                self._command(command, backwards="shift" in key.modifiers)

    def _press_button(self, button: str, point: Point) -> None:
        self.state.by_keys = False
        first, target = self.double_click_at, self._last_click[2]
        again = first is not None and math.dist(point, first) < DRAG_PIXELS
        hurried = self._controller.hurry()
        if not self._page.covers(point):
            gesture = Gesture.SPENT if again else Gesture.HURRYING if hurried else Gesture.UNDECIDED
        elif button == LEFT_BUTTON and not (again and target != self._target(point)):
            # The second half of a double click never lands on a button that has just appeared.
            gesture = Gesture.WIDGET
        else:
            gesture = Gesture.IGNORED
        self._press = Press(button, point, gesture, self._devices.earliest)
        if gesture is Gesture.WIDGET:
            self._page.press(point)
        elif gesture is Gesture.UNDECIDED:
            self._controller.press(point)

    def _release_button(self, press: Press) -> None:
        point = self.pointer or press.start
        self._press = None
        if press.gesture is not Gesture.IGNORED:
            self._last_click = (self._devices.latest, point, self._target(point))
        if press.gesture is Gesture.WIDGET:
            self._page.release(point)
        elif press.gesture is Gesture.PIECE:
            self._controller.end_drag()
        elif press.gesture is Gesture.UNDECIDED and press.button == LEFT_BUTTON:
            self._controller.click(press.start)
        elif press.gesture is Gesture.UNDECIDED and press.button == RIGHT_BUTTON:
            self._controller.right_click(press.start)
        elif press.gesture is Gesture.HURRYING and press.button == LEFT_BUTTON:
            self._controller.click_ahead()
        elif press.gesture is Gesture.ORBIT and self._devices.latest - press.after < FLICK_SECONDS:
            self._controller.flick()

    def _target(self, point: Point) -> tuple[int, str | None]:
        control = self._page.control_at(point)
        return id(self._nav.top), control.name if control else None

    def _scroll(self, name: str, point: Point) -> None:
        right, up = self._wheel.steps(name, time.monotonic())
        if self._page.covers(point) or not self._controller.free_camera:
            self._page.scroll(point, -up)
        elif self._press is None:
            self._loader.scenery().orbit.magnify(ZOOM_PER_NOTCH**up, point)
            self._loader.scenery().orbit.turn(-ORBIT_PER_NOTCH * right, 0)

    def _command(self, command: Command, backwards: bool) -> None:
        page = self._page
        unaimed = not (self.state.by_keys or self._controller.shows_a_choice())
        self.state.by_keys = True
        if command is Command.NEXT:
            page.focus_next(-1 if backwards else 1)
        elif page.focus is None or not page.command(command):
            if command is Command.CONFIRM and self._controller.hurry():
                self._controller.click_ahead()
            elif not (command is Command.CONFIRM and unaimed):
                self._nav.top.command(command)

"""Gathers what the mouse, the keyboard and the gamepads did since the last frame."""

import math
import time
from collections import deque
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonThrower, InputDevice, ModifierButtons, WindowProperties

from game.ui.geometry import Point
from game.ui.input.bindings import PAD, is_pad

PAD_BUTTONS = (
    *("face_a", "face_b", "face_x", "face_y", "back", "start", "lstick", "rstick", "lshoulder", "rshoulder"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
# An axis, and the buttons that its two ends stand for.
_STICKS = (
    (InputDevice.Axis.left_x, "left_left", "left_right"),
    (InputDevice.Axis.left_y, "left_down", "left_up"),
    (InputDevice.Axis.right_x, "right_left", "right_right"),
    (InputDevice.Axis.right_y, "right_down", "right_up"),
)
TRAIL_SECONDS = 10
REFOCUS_SECONDS = 0.2
STICK_PRESSED, STICK_RELEASED = 0.6, 0.4
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.12


@dataclass(frozen=True)
class Key:
    """Any button, the mouse's included, by Panda3D's name."""

    name: str
    down: bool
    repeat: bool = False
    # Where the pointer was at that moment.
    at: Point | None = None


@dataclass(frozen=True)
class Typed:
    character: str


@dataclass(frozen=True)
class FocusLost:
    """The player has gone to another window."""


Event = Key | Typed | FocusLost


class Devices:
    def __init__(self, base: Any) -> None:
        self._base = base
        self._events: list[Event] = []
        self._leaning: set[str] = set()
        self._pads: list[Any] = []
        self._repeat: tuple[str, float] | None = None
        self._focused = False
        # Until then, a press is the click that brings the focus back.
        self._away_until = -math.inf
        self.held: set[str] = set()
        self.pointer: Point | None = None
        self._position: Point | None = None
        self._recent: deque[Point] = deque(maxlen=2)
        base.win.enable_pointer_events(0)
        base.mouseWatcherNode.set_trail_log_duration(TRAIL_SECONDS)

        thrower: ButtonThrower = base.buttonThrowers[0].node()
        thrower.set_modifier_buttons(ModifierButtons())
        self._listener = DirectObject()
        self._listener.accept("buttonDown", self._change, [True])
        self._listener.accept("buttonUp", self._change, [False])
        self._listener.accept("buttonHold", lambda name: self._events.append(Key(name, True, repeat=True)))
        self._listener.accept("keystroke", lambda character: self._events.append(Typed(character)))
        for button in PAD_BUTTONS:
            self._listener.accept(f"{PAD}{button}", self._change, [True, f"{PAD}{button}"])
            self._listener.accept(f"{PAD}{button}-up", self._change, [False, f"{PAD}{button}"])
        self._listener.accept("connect-device", self._connect)
        self._listener.accept("disconnect-device", self._disconnect)
        for pad in base.devices.get_devices(InputDevice.DeviceClass.gamepad):
            # Ursina has given each pad a prefix of its own; here they all play alike.
            base.detach_input_device(pad)
            self._connect(pad)

    def poll(self) -> list[Event]:
        self._follow_pointer()
        self._follow_focus()
        self._read_sticks()
        if self._repeat and time.monotonic() > self._repeat[1]:
            self._events.append(Key(self._repeat[0], True, repeat=True))
            self._repeat = (self._repeat[0], time.monotonic() + REPEAT_INTERVAL)
        events, self._events = self._events, []
        return events

    def _follow_focus(self) -> None:
        focused, now = self._base.win.get_properties().foreground, time.monotonic()
        if self._focused and not focused:
            # First, because Panda3D lets go of every button as the focus goes.
            self._events.insert(0, FocusLost())
            self._release_all()
            self._away_until = math.inf
        elif focused and self._away_until == math.inf:
            self._away_until = now + REFOCUS_SECONDS
        self._focused = focused
        if now < self._away_until and any(_is_press(event) for event in self._events):
            self._events = [event for event in self._events if not _is_press(event)]
            # With no window manager, nothing else would give the focus back.
            self._base.win.request_properties(WindowProperties(foreground=True))

    def _follow_pointer(self) -> None:
        """In a slow frame the pointer may be far from where it clicked, so each button gets its own place.

        Panda3D keeps no order between buttons and movements, but its trail repeats the position at each
        button. The trail may also hold one look ahead, which is why two earlier positions are remembered.
        """
        trail = self._base.mouseWatcherNode.get_trail_log()
        inside = (index for index in range(trail.get_num_events()) if trail.get_in_window(index))
        path = [(trail.get_xpos(index), trail.get_ypos(index)) for index in inside]
        stops = [at for at in path[:1] if at in self._recent] + [
            at for at, again in pairwise(path) if at == again
        ]
        if path and path[-1] != self._position:
            self._position = path[-1]
            self._recent.append(self._position)
        self._base.mouseWatcherNode.clear_trail_log()
        for index, event in enumerate(self._events):
            if isinstance(event, Key) and event.name.startswith(("mouse", "wheel")):
                self._events[index] = replace(event, at=stops.pop(0) if stops else self._position)
        dragging = any(name.startswith("mouse") for name in self.held)
        # Asking is what looks ahead, so a drag would stall for a frame if it were not asked then too.
        inside_now = self._base.win.get_pointer(0).in_window
        self.pointer = self._position if dragging or inside_now else None

    def _change(self, down: bool, name: str) -> None:
        self._events.append(Key(name, down))
        (self.held.add if down else self.held.discard)(name)
        if is_pad(name):
            self._repeat = (name, time.monotonic() + REPEAT_DELAY) if down else None

    def _release_all(self) -> None:
        for name in sorted(self.held):
            self._change(False, name)

    def _read_sticks(self) -> None:
        leaning = set()
        for pad in self._pads:
            for axis, low, high in _STICKS:
                value = pad.find_axis(axis).value
                name = PAD + (low if value < 0 else high)
                if abs(value) > (STICK_RELEASED if name in self._leaning else STICK_PRESSED):
                    leaning.add(name)
        for name in leaning ^ self._leaning:
            self._change(name in leaning, name)
        self._leaning = leaning

    def _connect(self, device: Any) -> None:
        if device.device_class == InputDevice.DeviceClass.gamepad and device not in self._pads:
            self._base.attach_input_device(device, prefix=PAD.rstrip("-"))
            self._pads.append(device)

    def _disconnect(self, device: Any) -> None:
        if device in self._pads:
            self._pads.remove(device)
            self._base.detach_input_device(device)
            self._release_all()


def _is_press(event: Event) -> bool:
    return isinstance(event, Key) and event.down and event.name.startswith("mouse")

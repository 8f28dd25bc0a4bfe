"""Gathers what the mouse, the keyboard and the gamepads did since the last frame."""

import time
from dataclasses import dataclass
from typing import Any

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonThrower, InputDevice, ModifierButtons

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
STICK_PRESSED, STICK_RELEASED = 0.6, 0.4
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.12


@dataclass(frozen=True)
class Key:
    """Any button, the mouse's included, by Panda3D's name."""

    name: str
    down: bool
    repeat: bool = False


@dataclass(frozen=True)
class Typed:
    character: str


class Devices:
    def __init__(self, base: Any) -> None:
        self._base = base
        self._events: list[Key | Typed] = []
        self._leaning: set[str] = set()
        self._pads: list[Any] = []
        self._repeat: tuple[str, float] | None = None
        self._focused = True
        self.held: set[str] = set()
        self.pointer: Point | None = None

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

    def poll(self) -> list[Key | Typed]:
        pointer = self._base.win.get_pointer(0)
        dragging = any(name.startswith("mouse") for name in self.held)
        if pointer.in_window or dragging or self._events:
            self.pointer = (pointer.x, pointer.y)
        else:
            self.pointer = None
        focused = self._base.win.get_properties().foreground
        if self._focused and not focused:
            self._release_all()
        self._focused = focused
        self._read_sticks()
        if self._repeat and time.monotonic() > self._repeat[1]:
            self._events.append(Key(self._repeat[0], True, repeat=True))
            self._repeat = (self._repeat[0], time.monotonic() + REPEAT_INTERVAL)
        events, self._events = self._events, []
        return events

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

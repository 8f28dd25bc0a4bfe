"""Gamepads, through SDL's controller layer, which gives every make the same buttons. They all play alike."""

from collections.abc import Callable
from typing import Any

from game.ui.geometry import clamp
from game.ui.input.bindings import PAD
from game.ui.sdl import sdl

# In SDL's order, by the names that preferences store. The guide button is the system's.
BUTTONS = (
    *("face_a", "face_b", "face_x", "face_y", "back", None, "start", "lstick", "rstick"),
    *("lshoulder", "rshoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
# The buttons that the two ends of each axis stand for. The triggers come after these, and do nothing.
AXES = (
    ("left_left", "left_right"),
    ("left_up", "left_down"),
    ("right_left", "right_right"),
    ("right_up", "right_down"),
)
FULL_LEAN, FULL_RUMBLE = 0x7FFF, 0xFFFF
STICK_PRESSED, STICK_RELEASED = 0.6, 0.4
# A rumble ends by itself, so that a stall or a crash leaves no pad shaking.
RUMBLE_MILLISECONDS = 200


class Gamepads:
    def __init__(self, change: Callable[[bool, str], None]) -> None:
        """`change` is told whether a button is now down, and its name."""
        self._change = change
        self._sdl: Any = None
        # By SDL's number for each pad.
        self._pads: dict[int, Any] = {}
        self._held: set[tuple[int, str]] = set()
        self._last_used: int | None = None

    def open(self) -> None:
        """SDL then announces the pads that are already there, as if they had just been plugged in."""
        self._sdl = sdl()
        self._sdl.SDL_InitSubSystem(self._sdl.SDL_INIT_GAMECONTROLLER)

    def poll(self) -> None:
        if (library := self._sdl) is None:
            return
        event = library.SDL_Event()
        while library.SDL_PollEvent(event):
            match event.type:
                case library.SDL_CONTROLLERDEVICEADDED:
                    self._plug_in(event.cdevice.which)
                case library.SDL_CONTROLLERDEVICEREMOVED:
                    self._unplug(event.cdevice.which)
                case library.SDL_CONTROLLERBUTTONDOWN | library.SDL_CONTROLLERBUTTONUP:
                    if event.cbutton.button < len(BUTTONS) and (name := BUTTONS[event.cbutton.button]):
                        self._set(event.cbutton.which, name, bool(event.cbutton.state))
                case library.SDL_CONTROLLERAXISMOTION if event.caxis.axis < len(AXES):
                    self._lean(event.caxis.which, AXES[event.caxis.axis], event.caxis.value / FULL_LEAN)

    def rumble(self, strength: float) -> None:
        """The pad that was used last. The heavy motor joins in only when it is strong."""
        if self._last_used in self._pads:
            light = clamp(strength, 0, 1)
            motors = (round(FULL_RUMBLE * share) for share in (light**2, light))
            self._sdl.SDL_GameControllerRumble(self._pads[self._last_used], *motors, RUMBLE_MILLISECONDS)

    def _plug_in(self, index: int) -> None:
        if pad := self._sdl.SDL_GameControllerOpen(index):
            self._pads[self._sdl.SDL_JoystickGetDeviceInstanceID(index)] = pad

    def _unplug(self, number: int) -> None:
        for pad, name in sorted(self._held):
            if pad == number:
                self._set(pad, name, False)
        if number in self._pads:
            self._sdl.SDL_GameControllerClose(self._pads.pop(number))

    def _lean(self, pad: int, ends: tuple[str, str], value: float) -> None:
        for name, lean in zip(ends, (-value, value), strict=True):
            self._set(pad, name, lean > (STICK_RELEASED if (pad, name) in self._held else STICK_PRESSED))

    def _set(self, pad: int, name: str, down: bool) -> None:
        if down != ((pad, name) in self._held):
            self._held ^= {(pad, name)}
            self._last_used = pad if down else self._last_used
            self._change(down, PAD + name)

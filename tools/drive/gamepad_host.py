"""Runs the game with a virtual gamepad of SDL's own, which each line of standard input works.

The lines are `plug`, `unplug`, `button NUMBER 0|1` and `axis NUMBER VALUE`. The strength of each rumble is
added to `rumbles.txt`.
"""

import ctypes
import sys
import threading
from pathlib import Path
from typing import Any

from game.cli import main
from game.ui.input.gamepads import FULL_RUMBLE
from game.ui.sdl import sdl


class VirtualPad:
    def __init__(self) -> None:
        self._sdl = library = sdl()
        self._stick: Any = None
        self._kind = library.SDL_VirtualJoystickDesc(
            version=1, type=library.SDL_JOYSTICK_TYPE_GAMECONTROLLER, naxes=6, nbuttons=15
        )
        self._kind.Rumble = dict(type(self._kind)._fields_)["Rumble"](self._note_rumble)
        library.SDL_InitSubSystem(library.SDL_INIT_GAMECONTROLLER)

    def do(self, verb: str, *numbers: int) -> None:
        library = self._sdl
        if verb == "plug":
            self._index = library.SDL_JoystickAttachVirtualEx(ctypes.byref(self._kind))
            self._stick = library.SDL_JoystickOpen(self._index)
        elif verb == "unplug":
            library.SDL_JoystickDetachVirtual(self._index)
        else:
            getattr(library, f"SDL_JoystickSetVirtual{verb.capitalize()}")(self._stick, *numbers)
        # Or a press and its release within one frame would cancel out.
        library.SDL_JoystickUpdate()

    def _note_rumble(self, _: object, heavy: int, light: int) -> int:
        with Path("rumbles.txt").open("a") as notes:
            print(light / FULL_RUMBLE, file=notes)
        return 0


def relay(pad: VirtualPad) -> None:
    # Unbuffered: a thread left waiting on sys.stdin would stop the interpreter from closing.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as lines:
        for line in lines:
            verb, *numbers = line.decode().split()
            pad.do(verb, *map(int, numbers))


if __name__ == "__main__":
    (virtual := VirtualPad()).do("plug")
    threading.Thread(target=relay, args=(virtual,), daemon=True).start()
    sys.exit(main())

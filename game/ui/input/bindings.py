"""Which key or gamepad button gives which command."""

from collections.abc import Mapping
from enum import StrEnum, auto

PAD = "gamepad-"


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    TEST = auto()
    UNDO = auto()
    REDO = auto()
    ORBIT_LEFT = auto()
    ORBIT_RIGHT = auto()
    ORBIT_UP = auto()
    ORBIT_DOWN = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FLAT_VIEW = auto()


# On the screen, with y down.
DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
# Yaw, pitch and zoom.
CAMERA_MOVES = {
    Command.ORBIT_LEFT: (-1, 0, 0),
    Command.ORBIT_RIGHT: (1, 0, 0),
    Command.ORBIT_UP: (0, 1, 0),
    Command.ORBIT_DOWN: (0, -1, 0),
    Command.ZOOM_IN: (0, 0, 1),
    Command.ZOOM_OUT: (0, 0, -1),
}

# The letters are in the same place on QWERTY and AZERTY keyboards.
DEFAULTS: dict[Command, tuple[str, ...]] = {
    Command.UP: ("arrow_up", f"{PAD}dpad_up", f"{PAD}left_up"),
    Command.DOWN: ("arrow_down", f"{PAD}dpad_down", f"{PAD}left_down"),
    Command.LEFT: ("arrow_left", f"{PAD}dpad_left", f"{PAD}left_left"),
    Command.RIGHT: ("arrow_right", f"{PAD}dpad_right", f"{PAD}left_right"),
    Command.CONFIRM: ("enter", "space", f"{PAD}face_a"),
    Command.BACK: ("escape", f"{PAD}face_b", f"{PAD}start"),
    Command.NEXT: ("tab", f"{PAD}face_y"),
    Command.TEST: ("t", f"{PAD}face_x"),
    Command.UNDO: ("u", f"{PAD}back"),
    Command.REDO: ("r", f"{PAD}rstick"),
    Command.ORBIT_LEFT: ("j", f"{PAD}right_left"),
    Command.ORBIT_RIGHT: ("l", f"{PAD}right_right"),
    Command.ORBIT_UP: ("i", f"{PAD}right_up"),
    Command.ORBIT_DOWN: ("k", f"{PAD}right_down"),
    Command.ZOOM_IN: ("page_up", f"{PAD}rshoulder"),
    Command.ZOOM_OUT: ("page_down", f"{PAD}lshoulder"),
    Command.FLAT_VIEW: ("v", f"{PAD}lstick"),
}
# For a command whose own key the player had given to another before the command existed. Giving it away
# freed one of the defaults, so there is always one.
SPARES = ("f", *(key for keys in DEFAULTS.values() for key in keys))


def is_pad(key: str) -> bool:
    return key.startswith(PAD)


class Bindings:
    def __init__(self, overrides: Mapping[str, tuple[str, ...]]) -> None:
        self._keys = {command: overrides.get(command, keys) for command, keys in DEFAULTS.items()}
        chosen = {key for command in DEFAULTS for key in overrides.get(command, ())}
        for command in DEFAULTS:
            if command not in overrides:
                self._give_way(command, chosen)
        self._commands = {key: command for command, keys in self._keys.items() for key in keys}

    def command(self, key: str) -> Command | None:
        return self._commands.get(key)

    def keys(self, command: Command, pad: bool) -> tuple[str, ...]:
        return tuple(key for key in self._keys[command] if is_pad(key) == pad)

    def rebound(self, command: Command, key: str) -> dict[str, tuple[str, ...]]:
        """The overrides once the key gives the command. A command that loses its only key swaps."""
        pad, keys = is_pad(key), dict(self._keys)
        robbed = self.command(key)
        if robbed and robbed is not command:
            left = tuple(other for other in self.keys(robbed, pad) if other != key)
            keys[robbed] = (*self.keys(robbed, not pad), *(left or self.keys(command, pad)))
        keys[command] = (*self.keys(command, not pad), key)
        return {name.value: chosen for name, chosen in keys.items() if set(chosen) != set(DEFAULTS[name])}

    def _give_way(self, command: Command, chosen: set[str]) -> None:
        """A player's choice of key comes before a default."""
        self._keys[command] = tuple(key for key in self._keys[command] if key not in chosen)
        used = {key for keys in self._keys.values() for key in keys}
        for pad in (False, True):
            if not self.keys(command, pad):
                self._keys[command] += tuple(key for key in SPARES if is_pad(key) == pad and key not in used)[
                    :1
                ]

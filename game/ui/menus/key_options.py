"""Choosing the key and the gamepad button for each command."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.ui.icons import Icon
from game.ui.input.bindings import PAD, Command, is_pad
from game.ui.input.controller import Controller
from game.ui.input.events import Key
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Row, Widget


class _OnAnyPress(Controller):
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def hurry(self) -> bool:
        self._action()
        return False


class KeyOptions(Screen):
    name = "keys"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._settings, self.controller = (
            services.settings,
            _OnAnyPress(partial(setattr, self, "_waiting", None)),
        )
        # The command that waits for a key, and whether it is a gamepad's.
        self._waiting: tuple[Command, bool] | None = None

    def build(self) -> Widget:
        titles = (
            Label(text, SMALL, "soft_ink", centred=True).growing()
            for text in ("", _("Keyboard"), _("Gamepad"))
        )
        rows: list[Widget | None] = [Row(*titles)]
        rows += [
            Row(Label(text, SMALL).growing(), self._button(command, False), self._button(command, True))
            for command, text in _command_names().items()
        ]
        reset = Button("reset", _("Reset"), partial(self._settings.change, bindings={}), Icon.UNDO)
        footer = Row(self.back_button().growing(), reset.growing())
        return self.sheet(Icon.HAND, _("Keys and gamepad"), rows, footer, 820)

    def key(self, key: Key) -> bool:
        if self._waiting is None:
            return False
        if not key.repeat:
            (command, pad), self._waiting = self._waiting, None
            if is_pad(key.name) == pad:
                self._settings.change(bindings=self._settings.bindings.rebound(command, key.name))
        return True

    def _button(self, command: Command, pad: bool) -> Widget:
        waiting = self._waiting == (command, pad)
        keys = ", ".join(map(key_name, self._settings.bindings.keys(command, pad)))
        wait = partial(setattr, self, "_waiting", (command, pad))
        name = f"{'pad' if pad else 'key'}-{command}"
        return Button(
            name, _("Press one…") if waiting else keys or "–", wait, primary=waiting, size=SMALL
        ).growing()


def key_name(key: str) -> str:
    ways = {"up": _("up"), "down": _("down"), "left": _("left"), "right": _("right")}
    devices = {
        "arrow": _("Arrow {way}"),
        "page": _("Page {way}"),
        "dpad": _("Pad {way}"),
        "left": _("Left stick {way}"),
        "right": _("Right stick {way}"),
    }
    names = {"enter": _("Enter"), "space": _("Space"), "escape": _("Esc"), "back": "Select"}
    names |= {"lshoulder": "LB", "rshoulder": "RB", "lstick": "L3", "rstick": "R3"}
    key = key.removeprefix(PAD).removeprefix("face_")
    device, __, way = key.partition("_")
    if device in devices and way in ways:
        return devices[device].format(way=ways[way])
    return names.get(key, key.replace("_", " ").capitalize())


def _command_names() -> dict[Command, str]:
    return {
        Command.UP: _("Move up"),
        Command.DOWN: _("Move down"),
        Command.LEFT: _("Move left"),
        Command.RIGHT: _("Move right"),
        Command.CONFIRM: _("Choose"),
        Command.BACK: _("Back, or pause"),
        Command.NEXT: _("Next button"),
        Command.TEST: _("Tap a column, or ask for a hint"),
        Command.UNDO: _("Undo"),
        Command.REDO: _("Redo"),
        Command.ORBIT_LEFT: _("Look from the left"),
        Command.ORBIT_RIGHT: _("Look from the right"),
        Command.ORBIT_UP: _("Look from above"),
        Command.ORBIT_DOWN: _("Look from below"),
        Command.ZOOM_IN: _("Zoom in"),
        Command.ZOOM_OUT: _("Zoom out"),
        Command.FLAT_VIEW: _("Flat view"),
    }

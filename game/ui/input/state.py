"""What a controller may ask about the devices, between their events."""

from collections.abc import Callable

from game.ui.input.bindings import Command
from game.ui.widgets.page import Page


class InputState:
    def __init__(
        self, page: Page, holding: Callable[[Command], bool], rumble: Callable[[float], None]
    ) -> None:
        self._page, self.holding = page, holding
        # Shakes the gamepad in use for a moment, with a strength from 0 to 1.
        self.rumble = rumble
        # True while the keyboard or a gamepad was used more recently than the pointer.
        self.by_keys = False
        # The player is moving the camera, by a drag or a key.
        self.orbiting = False
        # The real time since the last frame began, which the frame loop sets.
        self.real_seconds = 0.0
        # The real time in which this frame's input was made: the previous frame's `real_seconds`.
        self.input_seconds = 0.0
        # Since any device was last touched.
        self.seconds_unused = 0.0

    @property
    def keys_on_table(self) -> bool:
        """No button has the focus."""
        return self._page.focus is None

    def focus_table(self) -> None:
        self._page.focus = None

    @property
    def pointed_at(self) -> str | None:
        """The name of the control under the pointer, or with the focus."""
        control = self._page.pointed_at
        return control.name if control else None

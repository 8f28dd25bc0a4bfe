"""Gathers what the mouse, the keyboard and the gamepads did since the last frame."""

import math
import sys
import time
from collections import deque
from dataclasses import replace
from itertools import pairwise
from typing import Any

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonRegistry, ButtonThrower, ModifierButtons, WindowProperties

from game.ui.geometry import Point
from game.ui.input.events import Event, FocusLost, Key, Typed
from game.ui.input.gamepads import Gamepads
from game.ui.input.text_entry import DeadKeys, with_pastes
from game.ui.sdl import clipboard_text

TRAIL_SECONDS = 10
# The click that brings the focus back may come this long after the focus does.
REFOCUS_SECONDS = 0.2
MODIFIERS = frozenset({"shift", "control", "alt"})
# Panda3D reads the system's events as it draws a frame, and passes them on as it draws the next. So a poll
# reports what happened between one and three polls ago.
POLLS_BEHIND = 3
# A dummy button that is always held. Panda3D releases every button as the focus goes, so this one's
# release shows a loss that began and ended within one frame, which the window's properties do not.
FOCUS_BUTTON = "focus"


class Focus:
    """Tracks the window's focus, so that the click which brings it back makes no move."""

    def __init__(self) -> None:
        self.in_front = self.away = False
        # Any click made before this time is swallowed.
        self.swallow_until = -math.inf
        # A busy window manager may pass the click on later still. So it is awaited until it comes, or until
        # the pointer or a key shows that the focus came back some other way.
        self._click_awaited = False
        self._pointer_at_return: Point | None = None

    def lose(self) -> None:
        self.away = self._click_awaited = True

    def update(self, in_front: bool, pointer: Point | None, key_pressed: bool) -> None:
        self.in_front = in_front
        if in_front and self.away:
            self.away, self._pointer_at_return = False, pointer
            self.swallow_until = time.monotonic() + REFOCUS_SECONDS
        elif in_front and (key_pressed or pointer != self._pointer_at_return):
            self._click_awaited = False

    def swallow_click(self, made_after: float) -> bool:
        """Whether a click that has just arrived is to be ignored."""
        awaited, self._click_awaited = self._click_awaited, False
        return awaited or self.away or made_after < self.swallow_until


class Devices:
    def __init__(self, base: Any) -> None:
        self._base = base
        self._events: list[Event] = []
        self.gamepads, self._dead_keys = Gamepads(), DeadKeys()
        self._polled_at = deque([time.monotonic()] * 2, maxlen=POLLS_BEHIND + 1)
        self._focus = Focus()
        self._held: set[str] = set()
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
        thrower.set_raw_button_down_event("rawDown")
        thrower.set_raw_button_up_event("rawUp")
        self._listener.accept("rawDown", self._change_unnamed, [True])
        self._listener.accept("rawUp", self._change_unnamed, [False])
        self._hold_focus_button()

    @property
    def held(self) -> set[str]:
        return self._held | self.gamepads.held

    @property
    def earliest(self) -> float:
        """The last poll's clicks were made after this time. They have no time of their own."""
        return self._polled_at[0]

    @property
    def latest(self) -> float:
        """The last poll's clicks were made before this time."""
        return self._polled_at[-2]

    @property
    def focused(self) -> bool:
        return not self._focus.away

    @property
    def refocusing(self) -> bool:
        """The focus is back, and the click that brought it may be yet to come."""
        return self.focused and self.earliest < self._focus.swallow_until

    def poll(self) -> list[Event]:
        self._polled_at.append(time.monotonic())
        self._follow_pointer()
        was_away = self._follow_focus()
        events, self._events = [*self._events, *self.gamepads.poll(in_front=not was_away)], []
        if sys.platform == "darwin":
            return list(self._dead_keys.composed(events))
        return list(with_pastes(events, clipboard_text))

    def _follow_focus(self) -> bool:
        """Returns whether another window had the focus at any time since the last poll."""
        focus, in_front = self._focus, self._base.win.get_properties().foreground
        if focus.in_front and not in_front and FocusLost() not in self._events:
            self._events.append(FocusLost())
        if FocusLost() in self._events:
            self._events = _cancelled_by_focus_loss(self._events)
            self._release_all()
            focus.lose()
        was_away = focus.away
        focus.update(in_front, self._position, any(map(_is_key, self._events)))
        if any(map(_is_press, self._events)) and focus.swallow_click(self.earliest):
            self._events = [event for event in self._events if not _is_press(event)]
            if not in_front:
                # With no window manager, nothing else would give the focus back.
                self._base.win.request_properties(WindowProperties(foreground=True))
        return was_away

    def _hold_focus_button(self) -> None:
        self._base.win.get_input_device(0).button_down(ButtonRegistry.ptr().get_button(FOCUS_BUTTON))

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
        dragging = any(name.startswith("mouse") for name in self._held)
        # get_pointer is what adds the look-ahead. Call it during a drag too, or the drag stalls for a frame.
        inside_now = self._base.win.get_pointer(0).in_window
        self.pointer = self._position if dragging or inside_now else None

    def _change(self, down: bool, name: str) -> None:
        if name != FOCUS_BUTTON:
            self._events.append(Key(name, down, modifiers=MODIFIERS & self._held))
            (self._held.add if down else self._held.discard)(name)
        elif not down:
            self._events.append(FocusLost())
            self._hold_focus_button()

    def _change_unnamed(self, down: bool, place: str) -> None:
        """Panda3D has no name for a non-Latin letter, so that key goes by the Latin one in its place."""
        if len(place) == 1 and place.isalpha() and down != (place in self._held):
            mapped = self._base.win.get_keyboard_map().get_mapped_button(place)
            if not mapped.has_ascii_equivalent():
                self._change(down, place)

    def _release_all(self) -> None:
        for name in sorted(self._held):
            self._change(False, name)


def _cancelled_by_focus_loss(events: list[Event]) -> list[Event]:
    """Puts the loss first, because Panda3D releases every button as the focus goes.

    A press from before the loss is dropped, or it would pass for the click that brings the focus back.
    """
    at = events.index(FocusLost())
    return [events[at], *(event for event in events[:at] if not _is_press(event)), *events[at + 1 :]]


def _is_key(event: Event) -> bool:
    return isinstance(event, Key) and event.down and not _is_press(event)


def _is_press(event: Event) -> bool:
    return isinstance(event, Key) and event.down and event.name.startswith("mouse")

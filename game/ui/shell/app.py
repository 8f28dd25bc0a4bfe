"""The running program: its screens, its settings and its frame loop."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING, Any

from panda3d.core import WindowProperties

from game.director.thinker import Thinker
from game.i18n import use_language
from game.storage.preferences import Preferences
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui.geometry import Rect
from game.ui.input.bindings import Bindings
from game.ui.input.devices import Devices
from game.ui.input.router import Router
from game.ui.shell.screen import Screen
from game.ui.sound import Sounds
from game.ui.theme import HIGH_CONTRAST, WARM
from game.ui.timeline import Timeline
from game.ui.widgets.page import Page
from game.ui.widgets.painter import Painter

if TYPE_CHECKING:
    from game.ui.render.orbit import Orbit
    from game.ui.render.stage import Stage
    from game.ui.room.room import Room
    from game.ui.room.scenery import Scenery

# At normal text size, every screen is laid out in at least this many units.
LEAST_WIDTH, LEAST_HEIGHT = 920, 690
FRAME_SECONDS, IDLE_SECONDS = 1 / 60, 1 / 40
# A slow machine or a stall slows time down; it never makes a long step.
LONGEST_STEP = 0.1


class App:
    def __init__(self, base: Any, store: Store, language: str | None = None) -> None:
        self.base, self.store = base, store
        self.timeline = Timeline()
        self._scenery: Scenery | None = None
        self.sounds, self.painter, self.thinker = Sounds(), Painter(), Thinker()
        self.page = Page(self.painter, lambda: self.sounds.play("click"), self.refresh)
        self.router = Router(self, Devices(base))
        self.running = True
        self.scenery_ready = False
        # The last frame's work, and the time between its start and this one's.
        self.frame_cost = self.real_seconds = 0.0
        self.game_in_play: SavedGame | None = None
        # Called after each frame, with whether anything was going on.
        self.watchers: list[Callable[[bool], None]] = []
        self.layout_room = Rect(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self._screens: list[Screen] = []
        self._focus_beneath: list[str | None] = []
        self._language = language
        self.size = self._windowed_size = (0, 0)
        self._stale = True
        self._status: Hashable = None
        self._last_frame = time.perf_counter()
        self._laying = self._lay_table()
        base.userExit = self.quit
        self._apply(Preferences())

    @property
    def scenery(self) -> "Scenery":
        if self._scenery is None:
            from game.ui.room.scenery import Scenery

            self._scenery = Scenery(self.base, self.timeline, self.sounds)
        return self._scenery

    @property
    def stage(self) -> "Stage":
        return self.scenery.stage

    @property
    def orbit(self) -> "Orbit":
        return self.scenery.orbit

    @property
    def room(self) -> "Room":
        return self.scenery.room

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    @property
    def preferences(self) -> Preferences:
        return self.store.preferences

    def prefer(self, **changes: Any) -> None:
        before = self.preferences
        if "language" in changes:
            self._language = None
        self.store.save_preferences(replace(before, **changes))
        self._apply(before)

    def go(self, screen: Screen) -> None:
        """Closes every screen and shows this one."""
        self.close_screens()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        if self._screens:
            self._leave_top()
        self._screens.append(screen)
        self._focus_beneath.append(self.page.focus)
        screen.enter()
        self.page.reset(screen.usual_focus(), screen.usual_focus())
        self.refresh()

    def pop(self) -> None:
        self._leave_top()
        self._screens.pop().close()
        self.screen.enter()
        focus, usual = self._focus_beneath.pop(), self.screen.usual_focus()
        self.page.reset(usual and (focus or usual), usual)
        self.refresh()

    def close_screens(self) -> None:
        screens, self._screens, self._focus_beneath = self._screens, [], []
        self.router.cancel()
        self.timeline.hurry()
        for screen in reversed(screens):
            screen.close()

    def abandon_screens(self) -> None:
        """After an error, which closing a screen or finishing its animation may well raise again."""
        while self._screens or self.timeline.busy:
            with suppress(Exception):
                self.close_screens()
        self.thinker.abort()
        self.game_in_play = None

    def refresh(self) -> None:
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def lay_out(self) -> None:
        status = self._screen_status
        if self._stale or status != self._status:
            self._stale, self._status = False, status
            self.page.show(self.screen.build(), self.layout_room, self.screen.usual_focus())

    def frame(self) -> None:
        """Reads input, moves everything on, draws what changed, and sleeps until the next frame is due."""
        started = time.perf_counter()
        self.real_seconds, self._last_frame = started - self._last_frame, started
        seconds = min(self.real_seconds, LONGEST_STEP)
        self.store.retry()
        active = self._follow_window()
        if self.running and self.base.win.get_properties().minimized:
            self._wait_in_silence()
            return
        active |= self.router.update(seconds)
        active |= not self.scenery_ready and next(self._laying, True)
        active |= self.timeline.update(seconds)
        active |= self.screen.update(seconds)
        active |= self._stale or self._screen_status != self._status
        self.lay_out()
        scenery = self._scenery
        turned = scenery and scenery.follow(self.size, self.page.viewport, self.preferences, seconds)
        # What is under the pointer is looked up again once the camera stops, not all the way there.
        if active or (turned and self.orbit.arrived):
            self.router.hover()
            self.lay_out()
            self.screen.draw_scene()
        active |= bool(turned) or not (scenery and scenery.stage.curtain.gone)
        restyled = active and self.page.restyle()
        if scenery:
            scenery.stage.schedule(active, restyled)
        else:
            self.base.win.set_active(restyled)
        self.base.step()
        self.sounds.update()
        spent = self.frame_cost = time.perf_counter() - started
        if scenery and scenery.stage.moving:
            scenery.stage.governor.record(spent)
        for watcher in self.watchers:
            watcher(active)
        time.sleep(max(0, (FRAME_SECONDS if active else IDLE_SECONDS) - spent))

    @property
    def _screen_status(self) -> Hashable:
        return self.screen.status(), self.store.failing

    def _wait_in_silence(self) -> None:
        self.router.interrupt()
        self.sounds.stop()
        self.base.win.set_active(False)
        self.base.step()
        self.refresh()
        time.sleep(LONGEST_STEP)

    def _lay_table(self) -> Iterator[bool]:
        """A step a frame, from the second frame on. numpy is too slow to load between two frames."""
        yield True
        loading = Thread(target=import_module, args=("numpy",))
        loading.start()
        while loading.is_alive():
            yield True
        self.sounds.open()
        yield True
        scenery = self.scenery
        yield True
        for _ in scenery.build():
            yield True
        self.scenery_ready = True

    def _leave_top(self) -> None:
        self.router.cancel()
        self.screen.cover()
        self.timeline.hurry()

    def _follow_window(self) -> bool:
        if self.base.win is None or self.base.win.is_closed():
            self.quit()
            return False
        size = (max(1, self.base.win.get_x_size()), max(1, self.base.win.get_y_size()))
        if size == self.size:
            return False
        self.size = size
        self.page.resize(*size)
        self._rescale()
        return True

    def _rescale(self) -> None:
        width, height = self.size
        scale = max(0.05, min(width / LEAST_WIDTH, height / LEAST_HEIGHT)) * self.preferences.text_size
        self.painter.scale, self.layout_room = scale, Rect(0, 0, width / scale, height / scale)
        self.refresh()

    def _apply(self, before: Preferences) -> None:
        chosen = self.sounds.preferences = self.preferences
        use_language(self._language or chosen.language)
        self.bindings = Bindings(chosen.bindings)
        self.painter.theme = HIGH_CONTRAST if chosen.high_contrast else WARM
        self.timeline.speed, self.timeline.reduced_motion = chosen.animation_speed, chosen.reduced_motion
        if chosen.full_screen != before.full_screen:
            display = (self.base.pipe.get_display_width(), self.base.pipe.get_display_height())
            if chosen.full_screen:
                self._windowed_size = (self.base.win.get_x_size(), self.base.win.get_y_size())
            size = display if chosen.full_screen else self._windowed_size
            self.base.win.request_properties(WindowProperties(fullscreen=chosen.full_screen, size=size))
        self._rescale()

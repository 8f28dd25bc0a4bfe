"""The running program: it owns the services that screens ask for, and runs the frame loop."""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from game.director.thinker import Thinker
from game.storage.store import Store
from game.ui.games import all_uis
from game.ui.geometry import Point, Rect
from game.ui.input.devices import Devices
from game.ui.input.router import Router
from game.ui.shell.desktop import Desktop
from game.ui.shell.loader import SceneryLoader
from game.ui.shell.native import release_free_memory
from game.ui.shell.navigator import Navigator
from game.ui.shell.screen import Nav
from game.ui.shell.settings import Area, Settings
from game.ui.sound.mixer import Sounds
from game.ui.theme import HIGH_CONTRAST, WARM
from game.ui.timeline import Timeline
from game.ui.widgets.page import Page
from game.ui.widgets.painter import Painter, portrait_atlas

if TYPE_CHECKING:
    from game.ui.room.scenery import Scenery

# At normal text size, every screen is laid out in at least this many units.
LEAST_WIDTH, LEAST_HEIGHT = 920, 690
FRAME_SECONDS, IDLE_SECONDS, DOZING_SECONDS = 1 / 60, 1 / 40, 1 / 20
DOZE_AFTER_SECONDS = 2.0
# A slow machine or a stall slows time down; it never makes a long step.
LONGEST_STEP = 0.2


class App:
    def __init__(self, base: Any, opened_at: Rect, store: Store, language: str | None = None) -> None:
        self.base, self.store, self.desktop = base, store, Desktop(base.win, store, opened_at)
        devices = Devices(base)
        self.timeline, self.sounds, self.painter, self.thinker = Timeline(), Sounds(), Painter(), Thinker()
        self.settings, self.area = Settings(store, language, self._apply_settings), Area(Rect(0, 0, 1, 1))
        # Nearly every screen after the menu has a face on it.
        preloads = [*(ui.preload for ui in all_uis()), lambda scenery: portrait_atlas()]
        self.loader = SceneryLoader(base, self.timeline, self.sounds, devices.gamepads, preloads)
        self.page = Page(self.painter, lambda: self.sounds.play("click"), self.refresh)
        self.nav: Nav = Navigator(self, self.page, self.timeline)
        self.router = Router(
            devices, self.nav, self.page, self.settings, self.area, self.loader, self._redo_page
        )
        self.inputs = self.router.state
        self.nav.on_change = self._changing_screen
        # The work of the last frame, in seconds.
        self.frame_cost = 0.0
        # Called after each frame, with whether anything was going on.
        self.watchers: list[Callable[[bool], None]] = []
        self.size = (0, 0)
        self._stale, self._loaded = True, False
        self._status: Hashable = None
        self._gesture: tuple[Point, ...] = ()
        self._last_frame = time.perf_counter()
        base.userExit = self.nav.quit
        self._apply_settings()

    @property
    def scenery(self) -> "Scenery":
        return self.loader.scenery()

    def abandon_screens(self) -> None:
        """After an error, which closing a screen or finishing its animation may well raise again."""
        while not self.nav.empty or self.timeline.busy:
            with suppress(Exception):
                self.nav.close_all()
        self.thinker.abort()

    def refresh(self) -> None:
        self._stale = True

    def frame(self) -> None:
        """Reads input, moves everything on, draws what changed, and sleeps until the next frame is due."""
        started = time.perf_counter()
        self.router.state.real_seconds, self._last_frame = started - self._last_frame, started
        seconds = min(self.router.state.real_seconds, LONGEST_STEP)
        self.store.retry()
        active = self._follow_window()
        if self.nav.running and self.base.win.get_properties().minimized:
            self._wait_in_silence()
            return
        active |= self.router.update(seconds)
        active |= self.loader.step()
        active |= self.timeline.update(seconds)
        active |= self.nav.top.update(seconds)
        active |= self._lay_out()
        active = self._draw(active, seconds)
        self.sounds.update()
        spent = self.frame_cost = time.perf_counter() - started
        if (scenery := self.loader.built) and scenery.stage.moving:
            scenery.stage.governor.record(spent)
        if scenery and scenery.stage.settled and not self._loaded:
            self._loaded = True
            release_free_memory()
        for watcher in self.watchers:
            watcher(active)
        idle = IDLE_SECONDS if self.router.state.seconds_unused < DOZE_AFTER_SECONDS else DOZING_SECONDS
        lively = active or self.nav.top.restless or (scenery and scenery.figures.moving)
        time.sleep(max(0, (FRAME_SECONDS if lively else idle) - spent))

    def _draw(self, active: bool, seconds: float) -> bool:
        """Returns whether anything is going on, the camera's movement included."""
        scenery = self.loader.built
        turned = scenery and scenery.follow(self.size, self.page.viewport, self.settings.chosen, seconds)
        # What is under the pointer is looked up again once the camera stops, not all the way there.
        if active or self.nav.top.restless or (scenery and turned and scenery.orbit.arrived):
            self.router.hover()
            self._lay_out()
            self.nav.top.draw_scene()
            if flat := self.nav.top.flat:
                flat.draw()
        active |= bool(turned) or not (scenery and scenery.stage.curtain.gone)
        restyled = active and self.page.restyle()
        if active:
            self._gesture = self.page.path_of(
                None if scenery and not scenery.orbit.arrived else self.nav.top.gesture()
            )
        haunted = self.page.ghost.show(self._gesture, seconds, self.timeline.reduced_motion)
        repaint = restyled or haunted or self.desktop.uncovered
        if scenery:
            scenery.figures.draw(
                scenery.orbit.shot, seconds * self.timeline.speed, self.timeline.reduced_motion
            )
            scenery.stage.schedule(active, repaint)
        else:
            self.base.win.set_active(repaint)
        self.base.step()
        return active

    def _lay_out(self) -> bool:
        """Builds the top screen's widgets again if they are out of date, and says whether it did."""
        screen = self.nav.top
        if screen.flat:
            screen.flat.follow()
        status = screen.status(), screen.flat and screen.flat.status(), self.store.failing
        if not self._stale and status == self._status:
            return False
        self._stale, self._status = False, status
        self.page.show(screen.build(), self.area.room, screen.usual_focus())
        return True

    def _redo_page(self) -> None:
        """Before each input event, which must meet what the last one left, and may change it again."""
        self._lay_out()
        self.refresh()

    def _changing_screen(self) -> None:
        self.router.cancel()
        self.sounds.voice.say()
        self.refresh()

    def _wait_in_silence(self) -> None:
        self.router.interrupt()
        self.sounds.stop()
        self.base.win.set_active(False)
        self.base.step()
        self.refresh()
        time.sleep(DOZING_SECONDS)

    def _follow_window(self) -> bool:
        if self.base.win is None or self.base.win.is_closed():
            self.nav.quit()
            return False
        self.desktop.follow()
        size = (max(1, self.base.win.get_x_size()), max(1, self.base.win.get_y_size()))
        if size == self.size:
            return False
        self.size = size
        self.page.resize(*size)
        self._rescale()
        return True

    def _rescale(self) -> None:
        width, height = self.size
        scale = max(0.05, min(width / LEAST_WIDTH, height / LEAST_HEIGHT)) * self.settings.chosen.text_size
        self.painter.scale = self.area.scale = scale
        self.area.room = Rect(0, 0, width / scale, height / scale)
        self.refresh()

    def _apply_settings(self) -> None:
        chosen = self.sounds.preferences = self.settings.chosen
        self.painter.theme = HIGH_CONTRAST if chosen.high_contrast else WARM
        self.timeline.speed, self.timeline.reduced_motion = chosen.animation_speed, chosen.reduced_motion
        self.desktop.set_full_screen(chosen.full_screen)
        self._rescale()

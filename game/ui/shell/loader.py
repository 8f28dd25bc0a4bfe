"""Builds the 3D half of the window after the menu's first frame, so that the menu never waits for it."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING, Any

from game.ui.input.gamepads import Gamepads
from game.ui.sdl import sdl
from game.ui.sound.mixer import Sounds
from game.ui.timeline import Timeline

if TYPE_CHECKING:
    from game.ui.room.scenery import Scenery


class SceneryLoader:
    def __init__(
        self,
        base: Any,
        timeline: Timeline,
        sounds: Sounds,
        gamepads: Gamepads,
        preloads: Sequence[Callable[["Scenery"], object]],
    ) -> None:
        self._base, self._timeline, self._sounds, self._preloads = base, timeline, sounds, preloads
        self._gamepads, self._steps = gamepads, self._load()
        # None until it is first needed.
        self.built: Scenery | None = None
        self.ready = False

    def scenery(self) -> "Scenery":
        """At once, if a screen cannot wait."""
        if self.built is None:
            from game.ui.room.scenery import Scenery

            self.built = Scenery(self._base, self._timeline, self._sounds)
        return self.built

    def step(self) -> bool:
        """Call once a frame. True if it did anything."""
        return not self.ready and next(self._steps, True)

    def _load(self) -> Iterator[bool]:
        yield True
        yield from _in_background(lambda: import_module("numpy"))
        self._sounds.open()
        yield True
        scenery = self.scenery()
        for preload in self._preloads:
            yield True
            preload(scenery)
        yield True
        yield from _in_background(sdl)
        self._gamepads.open()
        scenery.stage.curtain.open()
        self.ready = True


def _in_background(load: Callable[[], object]) -> Iterator[bool]:
    """For what is too slow to load between two frames."""
    loading = Thread(target=load)
    loading.start()
    while loading.is_alive():
        yield True

"""The 3D half of the window. It is made after the menu's first frame, so that the menu never waits for it."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from game.storage.preferences import Preferences
from game.ui.geometry import Rect
from game.ui.render.orbit import Orbit
from game.ui.render.stage import Stage
from game.ui.room.room import Room
from game.ui.sound import Sounds
from game.ui.timeline import Timeline


class Scenery:
    def __init__(self, base: Any, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        self.stage, self.orbit = Stage(base), Orbit()

    @cached_property
    def room(self) -> Room:
        return Room(self.stage, self._timeline, self._sounds)

    def build(self) -> Iterator[object]:
        """Builds whatever no screen has asked for yet, a part at each step."""
        yield self.room
        yield self.room.tower
        yield self.room.board
        self.stage.curtain.open()

    def follow(
        self, size: tuple[int, int], viewport: Rect | None, chosen: Preferences, seconds: float
    ) -> bool:
        """Fits the camera to the window and eases it on. True if the view changed."""
        if size != self.orbit.window:
            self.orbit.resize(size)
            self.stage.resize(*size)
        self.orbit.frame = viewport or self.orbit.frame
        self.stage.governor.choice = chosen.quality
        if turned := self.orbit.update(math.inf if chosen.reduced_motion else seconds):
            self.stage.look(self.orbit.matrix, self.orbit.eye)
        return turned

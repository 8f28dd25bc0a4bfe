"""The 3D half of the window: the stage, the camera, the table, and the games that take turns on it."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Protocol, TypeVar

from ursina import Entity

from game.engine.setup import Player
from game.storage.preferences import Preferences
from game.ui.cast.figures import Figures
from game.ui.geometry import Rect
from game.ui.render.orbit import Orbit
from game.ui.render.stage import Stage
from game.ui.room.backdrop import add_backdrop
from game.ui.room.confetti import Confetti
from game.ui.room.furniture import add_furniture
from game.ui.sound.mixer import Sounds
from game.ui.timeline import Timeline


class Scene(Protocol):
    root: Entity


S = TypeVar("S", bound=Scene)


class Scenery:
    def __init__(self, base: Any, timeline: Timeline, sounds: Sounds) -> None:
        self.timeline, self.sounds = timeline, sounds
        self.stage, self.orbit = Stage(base), Orbit()
        self._scenes: dict[object, Any] = {}
        self.figures = Figures(self.stage)
        add_furniture(self.stage)
        add_backdrop(self.stage.world)

    @cached_property
    def confetti(self) -> Confetti:
        return Confetti(self.stage)

    def scene(self, kind: Callable[["Scenery"], S]) -> S:
        """There is one of each kind, built at first use."""
        if kind not in self._scenes:
            self._scenes[kind] = kind(self)
        scene: S = self._scenes[kind]
        return scene

    def seat(self, players: Sequence[Player]) -> None:
        """Whose figures every scene shows from now on."""
        self.figures.seat(players)

    def set_out(self, places: Mapping[Scene, float]) -> None:
        """Puts each of these that far right of the middle, and the others away."""
        self.figures.cue = None
        for scene in self._scenes.values():
            scene.root.enabled = scene in places
            scene.root.set_shader_input("origin", (places.get(scene, 0), 0, 0))
        self.stage.touch(shadows=True)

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
            self.stage.look(self.orbit.shot)
        return turned

"""Decides, frame by frame, what must be drawn again. A frame in which nothing changed draws nothing."""

import time
from typing import Any

from panda3d.core import (
    AntialiasAttrib,
    BitMask32,
    GraphicsWindow,
    NodePath,
    SamplerState,
    TransparencyAttrib,
)
from ursina import Entity, camera

from game.ui.render.quality import QUALITIES, Governor, Quality
from game.ui.render.shadows import Shadows, shader_matrix
from game.ui.render.spatial import Array
from game.ui.render.targets import Target, unit_square
from game.ui.resources import icon_atlas

BACKDROP = (0.13, 0.09, 0.08, 1.0)
SECONDS_STILL_BEFORE_BEST = 0.35
# Without a compositor, a window that was covered loses its picture.
SECONDS_BETWEEN_REPAINTS = 1.0
BEST = QUALITIES["high"]


class Stage:
    def __init__(self, base: Any) -> None:
        self._window: GraphicsWindow = base.win
        self._camera: NodePath = base.cam
        self._region = camera.display_region
        base.camNode.set_camera_mask(BitMask32.bit(0))
        self._window.set_clear_color(BACKDROP)
        self.world = base.render.attach_new_node("world")
        self.world.set_antialias(AntialiasAttrib.M_multisample)
        self.world.set_shader_inputs(icons=icon_atlas(), origin=(0, 0, 0))
        self.shadows = Shadows(self._window, self.world)
        renderer = self._window.get_gsg().get_driver_renderer().lower()
        self.governor = Governor(any(name in renderer for name in ("llvmpipe", "softpipe", "software")))
        self._screen = unit_square()
        self._screen.reparent_to(camera.ui)
        self._screen.set_bin("background", 0)
        self._screen.set_transparency(TransparencyAttrib.M_none, 1)
        self._targets: dict[Quality, Target] = {}
        self._size = (1, 1)
        self._drawn: Quality | None = None
        self._changed_at = self._painted_at = 0.0
        self.moving = False

    def group(self) -> NodePath:
        entity: NodePath = Entity(parent=self.world, add_to_scene_entities=False)
        return entity

    def resize(self, width: int, height: int) -> None:
        self._size = (width, height)
        self._screen.set_scale(width / height, 1, 1)
        self._screen.set_pos(-width / height / 2, -0.5, 0)
        for target in self._targets.values():
            target.destroy()
        self._targets.clear()
        self.governor.restart()
        self.touch()

    def look(self, matrix: Array, eye: Array) -> None:
        self.world.set_shader_inputs(view_matrix=shader_matrix(matrix), eye=tuple(eye.tolist()))
        self.touch()

    def touch(self, shadows: bool = False) -> None:
        self._drawn = None
        self.shadows.stale |= shadows

    @property
    def settled(self) -> bool:
        return self._drawn == BEST

    def schedule(self, active: bool, widgets_changed: bool) -> None:
        """Switches on the passes that the coming frame needs."""
        now = time.monotonic()
        self.moving = self._drawn is None or self.shadows.stale
        quality = None
        if active or self.moving:
            # The best picture is slow to draw, so it waits until the player's hand is still too.
            self._changed_at, quality = now, self.governor.quality if self.moving else None
        elif not self.settled and now - self._changed_at > SECONDS_STILL_BEFORE_BEST:
            quality = BEST
        for target in self._targets.values():
            target.buffer.set_active(False)
        if quality:
            self._draw_at(quality)
        painting = bool(quality) or widgets_changed or now - self._painted_at > SECONDS_BETWEEN_REPAINTS
        self.shadows.schedule(painting)
        self._window.set_active(painting)
        if painting:
            self._painted_at = now

    def _draw_at(self, quality: Quality) -> None:
        self._drawn = quality
        direct = not quality.smooth and quality.resolution == 1
        self._region.set_active(direct)
        if direct:
            self._screen.hide()
            return
        if quality not in self._targets:
            self._targets[quality] = self._target(quality)
        self._targets[quality].buffer.set_active(True)
        self._screen.set_texture(self._targets[quality].picture, 1)
        self._screen.show()

    def _target(self, quality: Quality) -> Target:
        width, height = (max(1, round(side * quality.resolution)) for side in self._size)
        target = Target(self._window, self._camera, (width, height), -10, samples=4 * quality.smooth)
        target.buffer.set_clear_color(BACKDROP)
        if quality.resolution == 1:
            target.picture.set_magfilter(SamplerState.FT_nearest)
            target.picture.set_minfilter(SamplerState.FT_nearest)
        return target

"""Decides, frame by frame, what must be drawn again. A frame in which nothing changed draws nothing."""

import time
from typing import Any

import numpy as np
from panda3d.core import AntialiasAttrib, GraphicsWindow, NodePath, Texture, TransparencyAttrib
from PIL import Image
from ursina import Entity, camera

from game.ui.geometry import Point
from game.ui.render.curtain import Curtain
from game.ui.render.quality import COARSE, FINE, Governor, Quality
from game.ui.render.shadows import Shadows, shader_matrix
from game.ui.render.spatial import Array
from game.ui.render.still import SHIFTS, Still
from game.ui.render.targets import Target, unit_square
from game.ui.resources import ONE_MIPMAP, icon_atlas, shader
from game.ui.theme import BACKDROP

SECONDS_STILL_BEFORE_BEST = 0.15
# Without a compositor, a window that was covered loses its picture.
SECONDS_BETWEEN_REPAINTS = 1.0


class Stage:
    def __init__(self, base: Any) -> None:
        self._window: GraphicsWindow = base.win
        self._camera: NodePath = base.cam
        self._lens = base.camNode
        self._region = camera.display_region
        self.world = base.render.attach_new_node("world")
        self.world.set_antialias(AntialiasAttrib.M_multisample)
        self.world.set_shader_input("icons", icon_atlas(), ONE_MIPMAP)
        self.world.set_shader_input("origin", (0, 0, 0))
        self.shadows = Shadows(self._window, self.world)
        renderer = self._window.get_gsg().get_driver_renderer().lower()
        self.governor = Governor(any(name in renderer for name in ("llvmpipe", "softpipe", "software")))
        self._sheet = camera.ui.attach_new_node("sheet")
        self._screen = unit_square().copy_to(self._sheet)
        self._screen.set_bin("background", 0)
        self._screen.set_transparency(TransparencyAttrib.M_none, 1)
        self._screen.set_shader(shader("screen", "share"))
        self._screen.set_shader_input("share", 1.0)
        self._screen.hide()
        self.curtain = Curtain(self._window, self.world, self._sheet)
        self._targets: dict[Quality, Target] = {}
        self._still: Still | None = None
        self._size = (1, 1)
        self._matrix: Array = np.eye(4)
        self._eye: Array = np.zeros(3)
        self._stale, self._samples = True, 0
        self._changed_at = self._painted_at = 0.0
        self.moving = False

    def group(self) -> NodePath:
        entity: NodePath = Entity(parent=self.world, add_to_scene_entities=False)
        return entity

    def resize(self, width: int, height: int) -> None:
        self._size = (width, height)
        self._sheet.set_scale(width / height, 1, 1)
        self._sheet.set_pos(-width / height / 2, -0.5, 0)
        for target in self._pictures:
            target.destroy()
        self._targets, self._still = {}, None
        self.governor.restart()
        self.touch()

    def look(self, matrix: Array, eye: Array) -> None:
        self._matrix, self._eye = matrix, eye
        self.world.set_shader_input("eye", tuple(eye.tolist()))
        self.touch()

    def touch(self, shadows: bool = False) -> None:
        self._stale = True
        self.shadows.stale |= shadows

    @property
    def settled(self) -> bool:
        return self._samples == len(SHIFTS)

    def schedule(self, active: bool, widgets_changed: bool) -> None:
        """Switches on the passes that the coming frame needs."""
        now = time.monotonic()
        for target in self._pictures:
            target.rest()
        painting = self.curtain.opening or widgets_changed
        if self.curtain.opening:
            self._aim((0, 0), fine=False)
            self.curtain.update(now)
        painting |= now - self._painted_at > SECONDS_BETWEEN_REPAINTS
        self.moving = not self.curtain.closed and (self._stale or self.shadows.stale)
        if self.moving:
            self._draw_moving(self.governor.quality)
        if active or self.moving:
            # The best picture waits until the player's hand is still too.
            self._changed_at = now
        elif not self.settled and now - self._changed_at > SECONDS_STILL_BEFORE_BEST:
            self._refine()
            painting |= self.settled
        painting |= self.moving
        self.shadows.schedule(self.moving or self.curtain.opening)
        self._window.set_active(painting)
        if painting:
            self._painted_at = now

    def photograph(self, matrix: Array, eye: Array, side: int) -> Image.Image:
        """The table alone, from another camera, drawn at once."""
        target, own = (
            Target(self._window, self._camera, (side, side), -10, (*BACKDROP, 1)),
            (self._matrix, self._eye),
        )
        for other in self._pictures:
            other.rest()
        self.look(matrix, eye)
        self._aim((0, 0), fine=True)
        self.shadows.schedule(drawing=True)
        self._window.set_active(False)
        target.buffer.set_active(True)
        engine = self._window.get_engine()
        engine.render_frame()
        engine.extract_texture_data(target.picture, self._window.get_gsg())
        picture = Image.frombytes("RGB", (side, side), bytes(target.picture.get_ram_image_as("RGB")))
        target.destroy()
        self.look(*own)
        return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    @property
    def _pictures(self) -> list[Target | Still]:
        return [*self._targets.values(), *([self._still] if self._still else [])]

    def _draw_moving(self, quality: Quality) -> None:
        self._stale, self._samples = False, 0
        self._aim((0, 0), quality.smooth)
        if not quality.smooth and quality.resolution == 1:
            self._region.set_active(True)
            self._screen.hide()
            return
        if quality not in self._targets:
            self._targets[quality] = self._target(quality)
        self._targets[quality].buffer.set_active(True)
        self._show(self._targets[quality].picture)

    def _refine(self) -> None:
        self._still = self._still or Still(self._window, self._camera, self._size)
        self._aim(self._still.add(self._samples), fine=True)
        self._samples += 1
        self._show(self._still.picture)

    def _aim(self, shift: Point, fine: bool) -> None:
        matrix = self._matrix.copy()
        matrix[:2] += np.outer(2 * np.divide(shift, self._size), matrix[3])
        self.world.set_shader_input("view_matrix", shader_matrix(matrix))
        self.shadows.nudge(shift)
        self._lens.set_camera_mask(FINE if fine else COARSE)

    def _show(self, picture: Texture) -> None:
        self._region.set_active(False)
        self._screen.set_shader_input("source", picture)
        self._screen.show()

    def _target(self, quality: Quality) -> Target:
        width, height = (max(1, round(side * quality.resolution)) for side in self._size)
        target = Target(self._window, self._camera, (width, height), -10, (*BACKDROP, 1), 4 * quality.smooth)
        if quality.resolution == 1:
            target.show_pixel_for_pixel()
        return target

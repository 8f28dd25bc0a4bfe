"""Decides, frame by frame, what must be drawn again. A frame in which nothing changed draws nothing."""

import math
import time
from typing import Any

from panda3d.core import (
    AntialiasAttrib,
    GraphicsWindow,
    LVecBase3f,
    Mat4,
    NodePath,
    Texture,
    TransparencyAttrib,
)
from PIL import Image
from ursina import Entity, camera, scene

from game.ui.geometry import Point
from game.ui.render.contact import aim_contact, distances_of
from game.ui.render.curtain import Curtain
from game.ui.render.entities import changing_vector, group
from game.ui.render.orbit import FAR_MM, NEAR_MM, Orbit, Shot
from game.ui.render.quality import COARSE, FINE, Governor, Quality
from game.ui.render.rehearsal import Rehearsal
from game.ui.render.shadows import Shadows
from game.ui.render.still import SHIFTS, Still
from game.ui.render.targets import Target, unit_square
from game.ui.resources import ONE_MIPMAP, icon_atlas, shader
from game.ui.theme import BACKDROP

# The scene is built as the simulation is, with z up. Ursina's world has y up, and is left-handed.
Z_UP = Mat4(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1)
SECONDS_STILL_BEFORE_BEST = 0.15
# Of looks for creases. Software OpenGL can afford few, and a still picture's samples smooth their grain.
MANY_PAIRS, FEW_PAIRS = 12, 2
# Without a compositor, a window that was covered loses its picture.
SECONDS_BETWEEN_REPAINTS = 1.0


class Stage:
    def __init__(self, base: Any) -> None:
        self._window: GraphicsWindow = base.win
        self._camera: NodePath = base.cam
        self._lens = base.camNode
        self._region = camera.display_region
        camera.clip_plane_near, camera.clip_plane_far = NEAR_MM, FAR_MM
        self.world = group(scene)
        self.world.set_mat(Z_UP)
        self.world.set_fog_off()
        self.world.set_antialias(AntialiasAttrib.M_multisample)
        self.world.set_shader_input("origin", (0, 0, 0))
        self._eye = changing_vector(self.world, "eye")
        # An entity's own method takes no sampler.
        NodePath.set_shader_input(self.world, "icons", icon_atlas(), ONE_MIPMAP)
        self.shadows = Shadows(self._window, self.world)
        renderer = self._window.get_gsg().get_driver_renderer().lower()
        software = any(name in renderer for name in ("llvmpipe", "softpipe", "software"))
        self.governor, self._pairs = Governor(software), FEW_PAIRS if software else MANY_PAIRS
        self._sheet = camera.ui.attach_new_node("sheet")
        self._screen = unit_square().copy_to(self._sheet)
        self._screen.set_bin("background", 0)
        self._screen.set_transparency(TransparencyAttrib.M_none, 1)
        self._screen.set_shader_input("share", 1.0)
        self._screen.hide()
        self.curtain = Curtain(self._window, self.world, self._sheet)
        self._rehearsal = Rehearsal(self.world, FINE)
        self._targets: dict[Quality, Target] = {}
        self._still: Still | None = None
        self._size = (1, 1)
        self._shot = Orbit().shot
        self._stale, self._samples = True, 0
        self._changed_at = self._painted_at = 0.0
        self.moving = False

    def group(self) -> Entity:
        return group(self.world)

    def resize(self, width: int, height: int) -> None:
        self._size = (width, height)
        self._sheet.set_scale(width / height, 1, 1)
        self._sheet.set_pos(-width / height / 2, -0.5, 0)
        for target in self._pictures:
            target.destroy()
        self._targets, self._still = {}, None
        self.governor.restart()
        self.touch()

    def look(self, shot: Shot) -> None:
        self._shot = shot
        self._eye[0] = LVecBase3f(*shot.eye.tolist())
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
        fine = self.moving and self.governor.quality.smooth
        if active or self.moving:
            # The best picture waits until the player's hand is still too.
            self._changed_at = now
        elif not self.settled and now - self._changed_at > SECONDS_STILL_BEFORE_BEST:
            self._refine()
            fine = True
            painting |= self.settled
        painting |= self.moving
        self.shadows.schedule(self.moving or self.curtain.opening, fine)
        self._window.set_active(painting)
        if painting:
            self._painted_at = now

    def photograph(self, shot: Shot, side: int) -> Image.Image:
        """The table alone, from another camera, drawn at once."""
        target, own = Target(self._window, self._camera, (side, side), -10, (*BACKDROP, 1)), self._shot
        for other in self._pictures:
            other.rest()
        self.look(shot)
        self._aim((0, 0), fine=True)
        self.shadows.schedule(drawing=True, fine=True)
        self._window.set_active(False)
        target.buffer.set_active(True)
        engine = self._window.get_engine()
        engine.render_frame()
        engine.extract_texture_data(target.picture, self._window.get_gsg())
        picture = Image.frombytes("RGB", (side, side), bytes(target.picture.get_ram_image_as("RGB")))
        target.destroy()
        self.look(own)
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
        self._show(self._targets[quality].picture, "contact" if quality.smooth else "share")
        if quality.smooth:
            aim_contact(self._screen, self._shot, MANY_PAIRS)

    def _refine(self) -> None:
        self._still = self._still or Still(self._window, self._camera, self._size)
        if self._samples == 0 and self._prepare(self._still):
            return
        self._aim(self._still.add(self._samples, self._shot, self._pairs), fine=True)
        self._samples += 1
        self._show(self._still.picture)

    def _prepare(self, still: Still) -> bool:
        """Spends the frame on the fine shadow, or on one new shader, if the first sample would have to."""
        if self.shadows.fine_stale:
            return True
        if not self._rehearsal.cast_another():
            return False
        still.rehearse()
        return True

    def _aim(self, shift: Point, fine: bool) -> None:
        """`shift` moves the picture by a fraction of a pixel."""
        (x, y, z), yaw, pitch, centre, focal, (width, height) = self._shot
        camera.position, camera.rotation = (x, z, y), (math.degrees(pitch), -90 - math.degrees(yaw), 0)
        lens = camera.perspective_lens
        lens.set_film_size(width, height)
        camera.fov = math.degrees(2 * math.atan(width / 2 / focal))
        lens.set_film_offset(width / 2 - centre[0] - shift[0], centre[1] - height / 2 - shift[1])
        self.shadows.nudge(shift)
        self._lens.set_camera_mask(FINE if fine else COARSE)

    def _show(self, picture: Texture, fragment: str = "share") -> None:
        self._region.set_active(False)
        self._screen.set_shader(shader("screen", fragment))
        self._screen.set_shader_input("source", picture)
        self._screen.show()

    def _target(self, quality: Quality) -> Target:
        width, height = (max(1, round(side * quality.resolution)) for side in self._size)
        target = Target(self._window, self._camera, (width, height), -10, (*BACKDROP, 1), 4 * quality.smooth)
        if quality.smooth:
            self._screen.set_shader_input("distances", distances_of(target))
        if quality.resolution == 1:
            target.show_pixel_for_pixel()
        return target

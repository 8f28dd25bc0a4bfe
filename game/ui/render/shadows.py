"""One pass from the lamp gives the pieces' depth map and, blurred, the soft shadow on the table.

For fine pictures another pass spreads that shadow by the height of what casts it.
"""

from collections.abc import Callable

import numpy as np
from panda3d.core import (
    BitMask32,
    Camera,
    GraphicsOutput,
    LVecBase3f,
    Mat4,
    NodePath,
    RenderState,
    SamplerState,
    ShaderAttrib,
)

from game.ui.geometry import Point
from game.ui.render.entities import changing_vector
from game.ui.render.spatial import UP, Array, unit, vector
from game.ui.render.targets import Target, whole_picture
from game.ui.resources import shader

CASTERS = BitMask32.bit(1)
SUN = unit(vector(-0.50, -0.48, 0.85))
MAP_SIZE = 512
DEPTH_MM = 1200.0
# How far a still picture spreads the edge of a shadow on a piece, in the map's pixels.
PENUMBRA = 2.0


def shader_matrix(matrix: Array) -> Mat4:
    return Mat4(*matrix.T.ravel().tolist())


class Shadows:
    def __init__(self, window: GraphicsOutput, world: NodePath) -> None:
        self._world, self._nudge = world, changing_vector(world, "shadow_nudge")
        lamp = Camera("lamp")
        lamp.set_camera_mask(CASTERS)
        lamp.set_scene(world)
        lamp.set_initial_state(RenderState.make(ShaderAttrib.make(shader("caster", "caster"), 10)))
        self._map = Target(window, world.attach_new_node(lamp), (MAP_SIZE, MAP_SIZE), -30, (1, 0, 0, 1))
        depths = self._map.attach(GraphicsOutput.RTP_depth)
        depths.set_minfilter(SamplerState.FT_shadow)
        depths.set_magfilter(SamplerState.FT_shadow)

        _, blur_camera = whole_picture("blur", self._map.picture)
        self._soft = Target(window, blur_camera, (MAP_SIZE // 2,) * 2, -20, clear=None)
        self._spread, spread_camera = whole_picture("spread", self._map.picture)
        self._spread.set_shader_input("blurred", self._soft.picture)
        self._fine = Target(window, spread_camera, (MAP_SIZE,) * 2, -15, clear=None)
        world.set_shader_inputs(
            depths=depths, shade=self._soft.picture, fine_shade=self._fine.picture, sun=tuple(SUN.tolist())
        )
        self._covered = (0.0, 0.0)
        self._watchers: list[Callable[[float], None]] = []
        self.stale = self.fine_stale = True
        self.cover(300, 300)

    def cover(self, radius: float, height: float) -> None:
        """Spends the map on a cylinder of that size, standing on the middle of the table."""
        if (radius, height) == self._covered:
            return
        self._covered, self.stale = (radius, height), True
        right = unit(np.cross(UP, SUN))
        up = np.cross(SUN, right)
        reach = radius * SUN[2] + height / 2 * up[2]
        matrix = np.eye(4)
        matrix[:3, :3] = right / radius, up / reach, -SUN / DEPTH_MM
        matrix[:3, 3] = -matrix[:3, :3] @ (UP * height / 2)
        self._world.set_shader_input("light_matrix", shader_matrix(matrix))
        self._spread.set_shader_input("millimetre", (0.5 / radius, 0.5 / float(reach)))
        for watcher in self._watchers:
            watcher(radius)

    def watch_cover(self, watcher: Callable[[float], None]) -> None:
        """Tells it the radius that is covered, now and whenever that may have changed."""
        self._watchers.append(watcher)
        watcher(self._covered[0])

    def nudge(self, shift: Point) -> None:
        x, y = (side * PENUMBRA / MAP_SIZE for side in shift)
        self._nudge[0] = LVecBase3f(x, y, -0.001)

    def schedule(self, drawing: bool, fine: bool = False) -> None:
        for target in (self._map, self._soft):
            target.buffer.set_active(drawing and self.stale)
        self.fine_stale |= self.stale
        self._fine.buffer.set_active(fine and self.fine_stale)
        self.stale, self.fine_stale = self.stale and not drawing, self.fine_stale and not fine

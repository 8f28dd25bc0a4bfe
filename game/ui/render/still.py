"""The best picture of a scene at rest: the mean of several, each shifted by a fraction of a pixel.

One is drawn a frame, so no frame is slow. Multisampling would stall one, and take four times the memory.
"""

from panda3d.core import GraphicsOutput, NodePath, TransparencyAttrib

from game.ui.geometry import Point
from game.ui.render.contact import aim_contact, distances_of
from game.ui.render.orbit import Shot
from game.ui.render.rehearsal import peephole
from game.ui.render.targets import Target, whole_picture
from game.ui.theme import BACKDROP

# In pixels. No two share a row or a column, which smooths edges that are nearly level or upright.
SHIFTS = [((x - 2.5) / 6, (y - 2.5) / 6) for x, y in ((2, 2), (5, 1), (1, 5), (3, 0), (4, 4), (0, 3))]


class Still:
    def __init__(self, window: GraphicsOutput, camera: NodePath, size: tuple[int, int]) -> None:
        self._camera, self._peephole = camera, peephole(camera.get_top())
        self._sample = Target(window, camera, size, -10, clear=(*BACKDROP, 1))
        self._blend, blend_camera = whole_picture("contact", self._sample.picture)
        self._blend.set_shader_input("distances", distances_of(self._sample))
        self._blend.set_transparency(TransparencyAttrib.M_alpha)
        self._mean = Target(window, blend_camera, size, -5, clear=None)
        for target in (self._sample, self._mean):
            target.show_pixel_for_pixel()
        self.picture = self._mean.picture

    def rehearse(self) -> None:
        """Draws only what is being rehearsed in the coming frame, and keeps nothing of it."""
        self._sample.film_with(self._peephole)
        self._sample.buffer.set_active(True)

    def add(self, index: int, shot: Shot, pairs: int) -> Point:
        """Draws that sample in the coming frame, and returns its shift. The first replaces the picture."""
        self._blend.set_shader_input("share", 1 / (index + 1))
        aim_contact(self._blend, shot, pairs, index)
        self._sample.film_with(self._camera)
        self._sample.buffer.set_active(True)
        self._mean.buffer.set_active(True)
        return SHIFTS[index]

    def rest(self) -> None:
        self._sample.rest()
        self._mean.rest()

    def destroy(self) -> None:
        self._sample.destroy()
        self._mean.destroy()
        self._peephole.remove_node()

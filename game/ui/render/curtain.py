"""Hides the table until its shaders are ready, so that the menu answers meanwhile, and then fades away."""

from panda3d.core import GraphicsOutput, NodePath, TransparencyAttrib

from game.ui.render.quality import COARSE
from game.ui.render.rehearsal import Rehearsal, peephole
from game.ui.render.targets import unit_square
from game.ui.theme import BACKDROP
from game.ui.timeline import ease

FADE_SECONDS = 0.35


class Curtain:
    """Each shader is drawn in one pixel first."""

    def __init__(self, window: GraphicsOutput, world: NodePath, sheet: NodePath) -> None:
        self._rehearsal = Rehearsal(world, COARSE)
        self._veil = unit_square().copy_to(sheet)
        self._veil.set_bin("background", 1)
        self._veil.set_transparency(TransparencyAttrib.M_alpha)
        self._veil.hide()
        self._pixel = window.make_display_region(0, 0.002, 0, 0.002)
        self._pixel.set_camera(peephole(world.get_parent()))
        self._pixel.set_active(False)
        self._opened_at: float | None = None
        self.opening = self.gone = False

    @property
    def closed(self) -> bool:
        return self._opened_at is None

    def open(self) -> None:
        self.opening = True

    def update(self, now: float) -> None:
        if self.closed:
            self._pixel.set_active(rehearsing := self._rehearsal.cast_another())
            if rehearsing:
                return
        self._opened_at = self._opened_at or now
        share = (now - self._opened_at) / FADE_SECONDS
        if share < 1:
            self._veil.show()
            self._veil.set_color(*BACKDROP, 1 - ease(share))
        else:
            self._veil.remove_node()
            self.opening, self.gone = False, True

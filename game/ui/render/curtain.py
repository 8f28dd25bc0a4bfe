"""Hides the table until its shaders are ready, so that the menu answers meanwhile, and then fades away."""

from typing import cast

from panda3d.core import BitMask32, Camera, GraphicsOutput, NodePath, Shader, ShaderAttrib, TransparencyAttrib

from game.ui.render.quality import COARSE
from game.ui.render.targets import unit_square
from game.ui.theme import BACKDROP
from game.ui.timeline import ease

FADE_SECONDS = 0.35
REHEARSED = BitMask32.bit(3)


class Curtain:
    """A driver compiles a shader only when it first draws with it, so each is drawn in one pixel first."""

    def __init__(self, window: GraphicsOutput, world: NodePath, sheet: NodePath) -> None:
        self._world = world
        self._veil = unit_square().copy_to(sheet)
        self._veil.set_bin("background", 1)
        self._veil.set_transparency(TransparencyAttrib.M_alpha)
        self._veil.hide()
        peephole = Camera("peephole")
        peephole.set_camera_mask(REHEARSED)
        world.hide(REHEARSED)
        self._pixel = window.make_display_region(0, 0.002, 0, 0.002)
        self._pixel.set_camera(world.get_parent().attach_new_node(peephole))
        self._pixel.set_active(False)
        self._ready: list[Shader] = []
        self._opened_at: float | None = None
        self.opening = self.gone = False

    @property
    def closed(self) -> bool:
        return self._opened_at is None

    def open(self) -> None:
        self.opening = True

    def update(self, now: float) -> None:
        if self.closed:
            self._pixel.set_active(rehearsing := self._rehearse_another())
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

    def _rehearse_another(self) -> bool:
        nodes = [node for node in self._world.find_all_matches("**/+GeomNode") if not node.is_hidden(COARSE)]
        for node in nodes:
            node.show(REHEARSED)
        for node in nodes:
            program = cast(ShaderAttrib, node.get_net_state().get_attrib(ShaderAttrib)).get_shader()
            if program not in self._ready:
                self._ready.append(program)
                node.show_through(REHEARSED)
                return True
        return False

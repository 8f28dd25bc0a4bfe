"""Off-screen pictures to draw into."""

from typing import Any

from panda3d.core import (
    Camera,
    CardMaker,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    Texture,
    WindowProperties,
)

from game.i18n import _
from game.ui.resources import shader
from game.ui.shell.errors import NoWindow


class Target:
    """It is drawn only in the frames for which it is made active, and keeps its picture in between."""

    def __init__(
        self,
        window: GraphicsOutput,
        camera: NodePath,
        size: tuple[int, int],
        order: int,
        clear: tuple[float, float, float, float] | None,
        samples: int = 0,
    ) -> None:
        """With no colour to clear it to, it is a flat picture, with no depth."""
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24 if clear else 0)
        wanted.set_multisamples(samples)
        self.buffer = window.get_engine().make_output(
            window.get_pipe(),
            "target",
            order,
            wanted,
            WindowProperties(size=size),
            GraphicsPipe.BF_refuse_window,
            window.get_gsg(),
            window,
        )
        if self.buffer is None:
            raise NoWindow(_("this OpenGL driver cannot draw off screen; OpenGL 2.1 or later is needed"))
        self.picture = self.attach(GraphicsOutput.RTP_color)
        self._region = self.buffer.make_display_region()
        self.film_with(camera)
        self.buffer.set_clear_color(clear or (0, 0, 0, 0))
        self.buffer.set_clear_color_active(bool(clear))
        self.buffer.set_clear_depth_active(bool(clear))
        self.rest()

    def film_with(self, camera: NodePath) -> None:
        self._region.set_camera(camera)

    def attach(self, plane: Any) -> Texture:
        picture = Texture()
        picture.set_wrap_u(SamplerState.WM_clamp)
        picture.set_wrap_v(SamplerState.WM_clamp)
        self.buffer.add_render_texture(picture, GraphicsOutput.RTM_bind_or_copy, plane)
        return picture

    def show_pixel_for_pixel(self) -> None:
        self.picture.set_magfilter(SamplerState.FT_nearest)
        self.picture.set_minfilter(SamplerState.FT_nearest)

    def rest(self) -> None:
        self.buffer.set_active(False)

    def destroy(self) -> None:
        self.buffer.get_engine().remove_window(self.buffer)


def whole_picture(fragment: str, source: Texture) -> tuple[NodePath, NodePath]:
    """A scene that runs one shader over a picture, and its camera."""
    scene = NodePath(fragment)
    unit_square().reparent_to(scene)
    scene.set_shader(shader("screen", fragment))
    scene.set_shader_input("source", source)
    return scene, scene.attach_new_node(Camera(fragment))


def unit_square() -> NodePath:
    maker = CardMaker("square")
    maker.set_frame((0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0))
    square = NodePath(maker.generate())
    square.set_two_sided(True)
    square.node().set_bounds(OmniBoundingVolume())
    return square

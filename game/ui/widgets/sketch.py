"""A small picture of a position, which each game draws in its own way."""

from collections.abc import Callable
from functools import lru_cache

from panda3d.core import NodePath, SamplerState, Texture
from PIL import Image, ImageDraw

from game.ui.geometry import Rect
from game.ui.theme import Rgb
from game.ui.widgets.layout import Size, Widget
from game.ui.widgets.painter import Painter

# A game draws on a square of this many pixels, which is then shrunk for smooth edges.
CANVAS = 384
FELT = (33, 92, 92)
Draw = Callable[[ImageDraw.ImageDraw, str], None]


def ink(colour: Rgb) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour)


class Sketch(Widget):
    def __init__(self, draw: Draw, position: str, side: float) -> None:
        super().__init__()
        self._draw, self._position, self._side = draw, position, side

    def measure(self, painter: Painter, room: float) -> Size:
        return self._side, self._side

    def draw(self, painter: Painter, parent: NodePath) -> None:
        texture = _texture(self._draw, self._position, max(1, round(self._side * painter.scale)))
        painter.picture(parent, Rect.about(self.rect.centre, self._side, self._side), texture)


@lru_cache(maxsize=48)
def _texture(draw: Draw, position: str, pixels: int) -> Texture:
    image = Image.new("RGBA", (CANVAS, CANVAS), (*FELT, 0))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, CANVAS - 1, CANVAS - 1), CANVAS // 9, FELT)
    draw(pen, position)
    small = image.resize((pixels, pixels), Image.Resampling.BOX).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    texture = Texture("sketch")
    texture.setup_2d_texture(pixels, pixels, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image_as(small.tobytes(), "RGBA")
    texture.set_minfilter(SamplerState.FT_nearest)
    return texture

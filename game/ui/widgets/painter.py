"""Draws boxes, text and icons. Callers work in layout units; this turns them into whole pixels."""

from functools import cache

from panda3d.core import NodePath, SamplerState, Texture, TextureStage

from assets import asset
from game.engine.characters import CHARACTERS
from game.engine.people import ANIMALS
from game.ui.geometry import Point, Rect
from game.ui.icons import GRID, Icon
from game.ui.render.targets import unit_square
from game.ui.resources import icon_atlas, shader
from game.ui.theme import CORNER, WARM, Rgb
from game.ui.widgets.lettering import lettered, line_width
from game.ui.widgets.text_runs import RIGHT_TO_LEFT_MARK, clusters, ends_right_to_left

LINE_HEIGHT = 1.25
_BASELINE = 0.97
# In the order of their cells in the atlas.
PORTRAITS = tuple(Icon[name.upper()] for name in (*ANIMALS, *CHARACTERS))
PORTRAIT_GRID = 4
# The share of a cell, on each side, that keeps its neighbours out of a small portrait's mipmap.
PORTRAIT_MARGIN = 1 / 32


class Painter:
    def __init__(self) -> None:
        self.scale = 1.0
        self.theme = WARM
        self._square = unit_square()

    def width(self, text: str, size: float, heavy: bool = False) -> float:
        return line_width(text, self._pixels(size), heavy) / self.scale

    def wrap(self, text: str, width: float, size: float, heavy: bool = False) -> list[str]:
        if self.width(text, size, heavy) <= width + 0.5:
            return [text]
        lines, used, space = [""], 0.0, self.width(" ", size, heavy)
        for word in text.split(" "):
            length = self.width(word, size, heavy)
            if lines[-1] and used + space + length <= width + 0.5:
                lines[-1], used = f"{lines[-1]} {word}", used + space + length
                continue
            if not lines[-1]:
                lines.pop()
            while length > width + 0.5 and len(clusters(word)) > 1:
                head = self._longest_start(word, width, size, heavy)
                lines.append(head)
                word = word[len(head) :]
                length = self.width(word, size, heavy)
            lines.append(word)
            used = length
        return lines

    def shorten(self, text: str, width: float, size: float, heavy: bool = False) -> str:
        if self.width(text, size, heavy) <= width + 0.5:
            return text
        kept = self._longest_start(text, width - self.width("…", size, heavy), size, heavy)
        return _with_its_end(kept + "…")

    def caret(self, text: str, size: float, heavy: bool = False) -> float:
        """How far from the left of the text its next letter would go."""
        return lettered(_with_its_end(text), self._pixels(size), heavy).caret / self.scale

    def text(
        self, parent: NodePath, at: Point, text: str, size: float, colour: Rgb, heavy: bool = False
    ) -> None:
        node = lettered(text, self._pixels(size), heavy).node.copy_to(parent)
        node.set_pos(round(at[0] * self.scale), -round((at[1] + size * _BASELINE) * self.scale), 0)
        node.set_color_scale(*colour, 1)

    def box(
        self,
        parent: NodePath,
        rect: Rect,
        fill: Rgb,
        corner: float = CORNER,
        *,
        edge: Rgb | None = None,
        border: float = 0,
        opacity: float = 1,
    ) -> None:
        node = self._quad(parent, rect)
        width, height = node.get_sx(), node.get_sy()
        node.set_shader(shader("box", "box"))
        node.set_shader_inputs(
            shape=(
                width,
                height,
                min(corner * self.scale, width / 2, height / 2),
                round(border * self.scale),
            ),
            fill=(*fill, opacity),
            edge=(*edge, 1) if edge and border else (*fill, opacity),
        )

    def icon(self, parent: NodePath, rect: Rect, icon: Icon, colour: Rgb) -> None:
        node, stage = self._quad(parent, rect), TextureStage.get_default()
        row, column = divmod(icon, GRID)
        node.set_texture(icon_atlas())
        node.set_tex_scale(stage, 1 / GRID, 1 / GRID)
        node.set_tex_offset(stage, column / GRID, 1 - (row + 1) / GRID)
        node.set_color(*colour, 1)

    def portrait(self, parent: NodePath, rect: Rect, face: Icon) -> None:
        """Its clothes let through the colour that it is drawn on."""
        node, stage = self._quad(parent, rect), TextureStage.get_default()
        row, column = divmod(PORTRAITS.index(face), PORTRAIT_GRID)
        node.set_texture(portrait_atlas())
        cell, margin = 1 / PORTRAIT_GRID, PORTRAIT_MARGIN
        node.set_tex_scale(stage, cell * (1 - 2 * margin), cell * (1 - 2 * margin))
        node.set_tex_offset(stage, (column + margin) * cell, 1 - (row + 1 - margin) * cell)

    def picture(self, parent: NodePath, rect: Rect, texture: Texture) -> None:
        self._quad(parent, rect).set_texture(texture)

    def clipped(self, parent: NodePath, rect: Rect) -> NodePath:
        node, pixels = parent.attach_new_node("clipped"), rect.scaled(self.scale)
        node.set_scissor((pixels.x, -pixels.y, 0), (pixels.right, -pixels.bottom, 0))
        return node

    def _pixels(self, size: float) -> int:
        return max(4, round(size * self.scale))

    def _longest_start(self, text: str, width: float, size: float, heavy: bool) -> str:
        start, *rest = clusters(text) or [""]
        for cluster in rest:
            if self.width(start + cluster, size, heavy) > width:
                break
            start += cluster
        return start

    def _quad(self, parent: NodePath, rect: Rect) -> NodePath:
        x, y, width, height = (round(value * self.scale) for value in rect)
        node = self._square.copy_to(parent)
        node.set_pos(x, -y - height, 0)
        node.set_scale(max(1, width), max(1, height), 1)
        return node


@cache
def portrait_atlas() -> Texture:
    # Pillow decodes it several times as fast as Panda3D does, and a screen is waiting.
    from PIL import Image

    with Image.open(asset("figures", "portraits.png")) as image:
        atlas = Texture("portraits")
        atlas.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba8)
        atlas.set_ram_image(image.tobytes("raw", "BGRA", 0, -1))
    sampler = SamplerState()
    sampler.minfilter = SamplerState.FT_linear_mipmap_linear
    # Towards the larger mipmap, or a small face's eyes are a blur.
    sampler.lod_bias = -0.6
    atlas.set_default_sampler(sampler)
    return atlas


def _with_its_end(text: str) -> str:
    """The mark keeps a last space or ellipsis with a right-to-left word, on its left."""
    return text + RIGHT_TO_LEFT_MARK if ends_right_to_left(text) else text

"""Turns a line of text into glyphs, whatever it holds: no character is markup."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby

from panda3d.core import DynamicTextFont, NodePath, SamplerState, TextNode

from game.ui.resources import filename

BOLD, HEAVY, EMOJI = "Nunito-Bold.ttf", "Nunito-Black.ttf", "NotoEmoji-SemiBold.ttf"
# Joiners and variation selectors shape their neighbours, and have no picture of their own.
_UNDRAWN = dict.fromkeys((0x200C, 0x200D, 0xFE0E, 0xFE0F)) | {0x202F: 0xA0}


@lru_cache(maxsize=16)
def _font(name: str, pixels: int) -> DynamicTextFont:
    # One font for each size, so that glyphs land on the screen's pixels unscaled.
    font = DynamicTextFont(filename("fonts", name))
    font.set_pixels_per_unit(pixels)
    font.set_scale_factor(1)
    font.set_minfilter(SamplerState.FT_linear)
    font.set_page_size(512, 512 if pixels > 40 else 256)
    return font


@cache
def _needs_emoji_font(character: str) -> bool:
    if unicodedata.category(character) not in ("So", "Sk", "Sm", "Cn"):
        return False
    node = TextNode("test")
    node.set_font(_font(BOLD, 8))
    return not node.has_exact_character(character)  # type: ignore[arg-type]  # The stub says int.


@lru_cache(maxsize=400)
def glyphs(text: str, pixels: int, heavy: bool) -> tuple[NodePath, float]:
    """The line in pixels, starting on its baseline, and its width."""
    line, width = NodePath("line"), 0.0
    drawn = unicodedata.normalize("NFC", text).translate(_UNDRAWN)
    for emoji, run in groupby(drawn, _needs_emoji_font):
        node = TextNode("run")
        node.set_font(_font(EMOJI if emoji else HEAVY if heavy else BOLD, pixels))
        node.set_preserve_trailing_whitespace(True)
        node.set_wtext("".join(run))
        shapes = line.attach_new_node(node.generate())
        shapes.set_pos(round(width), 0, 0)
        shapes.set_scale(pixels)
        width += node.get_width() * pixels
    return line, width


@lru_cache(maxsize=4000)
def line_width(text: str, pixels: int, heavy: bool) -> float:
    return glyphs(text, pixels, heavy)[1]

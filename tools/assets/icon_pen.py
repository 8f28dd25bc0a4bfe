"""A pen that draws one icon in white on black, on a square of 100 by 100 with y down."""

import math
from typing import Self

from PIL import Image, ImageDraw

OVERSAMPLE = 5


class Pen:
    def __init__(self) -> None:
        self.image = Image.new("L", (100 * OVERSAMPLE,) * 2)
        self._draw = ImageDraw.Draw(self.image)
        self._ink = 255

    def cut(self) -> Self:
        """What follows rubs out."""
        self._ink = 0
        return self

    def add(self) -> Self:
        self._ink = 255
        return self

    def dot(self, x: float, y: float, radius: float, tall: float | None = None) -> Self:
        tall = tall or radius
        self._draw.ellipse(_scaled(x - radius, y - tall, x + radius, y + tall), self._ink)
        return self

    def box(self, left: float, top: float, right: float, bottom: float, corner: float = 4) -> Self:
        self._draw.rounded_rectangle(_scaled(left, top, right, bottom), corner * OVERSAMPLE, self._ink)
        return self

    def line(self, *points: float, width: float = 12) -> Self:
        self._draw.line(_scaled(*points), self._ink, round(width * OVERSAMPLE))
        for x, y in zip(points[::2], points[1::2], strict=True):
            self.dot(x, y, width / 2)
        return self

    def shape(self, *points: float, rounding: float = 7) -> Self:
        self._draw.polygon(_scaled(*points), self._ink)
        return self.line(*points, *points[:2], width=rounding)

    def arc(self, x: float, y: float, radius: float, start: float, end: float, width: float = 11) -> Self:
        angles = (start + (end - start) * step / 40 for step in range(41))
        return self.line(*(value for angle in angles for value in polar(radius, angle, x, y)), width=width)

    def spokes(self, count: int, inner: float, outer: float, width: float) -> Self:
        for index in range(count):
            angle = 360 * index / count - 90
            self.line(*polar(inner, angle), *polar(outer, angle), width=width)
        return self

    def mirrored(self) -> Self:
        return self._transposed(Image.Transpose.FLIP_LEFT_RIGHT)

    def turned(self) -> Self:
        """A quarter turn counterclockwise."""
        return self._transposed(Image.Transpose.ROTATE_90)

    def symmetric(self) -> Self:
        """Copies the left half onto the right."""
        half = self.image.crop((0, 0, self.image.width // 2, self.image.height))
        self.image.paste(half.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (half.width, 0))
        return self

    def _transposed(self, method: Image.Transpose) -> Self:
        self.image.paste(self.image.transpose(method))
        return self


def polar(radius: float, degrees: float, x: float = 50, y: float = 50) -> tuple[float, float]:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def _scaled(*values: float) -> list[float]:
    return [value * OVERSAMPLE for value in values]

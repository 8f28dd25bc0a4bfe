"""Writes assets/icon.png, and icon.ico for Windows: a little tower of rings and coloured columns."""

import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

PATH = Path(__file__).parents[2] / "assets" / "icon.png"
SIZE = 256
# Drawn this large and then shrunk, for smooth edges.
CANVAS = 1024
CENTRE = CANVAS // 2
# How flat a circle looks from the icon's viewpoint.
SQUASH = 0.33
RING, HOLE, SEAT_RADIUS, RING_THICKNESS = 335, 175, 258, 34
COLUMN_RADIUS, COLUMN_HEIGHT = 41, 205

Colour = tuple[int, int, int]
FELT, WOOD, WOOD_EDGE = (24, 66, 74), (240, 204, 148), (186, 134, 78)
PAINTS = ((220, 66, 52), (250, 202, 52), (58, 124, 226), (246, 242, 232), (52, 168, 104))


def oval(x: float, y: float, radius: float) -> tuple[float, float, float, float]:
    return x - radius, y - radius * SQUASH, x + radius, y + radius * SQUASH


def shaded(colour: Colour, light: float) -> Colour:
    red, green, blue = (min(255, round(part * light)) for part in colour)
    return red, green, blue


def draw_ring(image: Image.Image, top: int) -> None:
    for y in range(top + RING_THICKNESS, top - 1, -1):
        mask = Image.new("L", image.size)
        pen = ImageDraw.Draw(mask)
        pen.ellipse(oval(CENTRE, y, RING), fill=255)
        pen.ellipse(oval(CENTRE, y, HOLE), fill=0)
        image.paste(WOOD if y == top else WOOD_EDGE, mask=mask)


def draw_column(image: Image.Image, x: float, foot: float, paint: Colour) -> None:
    pen = ImageDraw.Draw(image)
    for offset in range(-COLUMN_RADIUS, COLUMN_RADIUS + 1):
        across = offset / COLUMN_RADIUS
        front = foot + COLUMN_RADIUS * SQUASH * math.sqrt(1 - across**2)
        light = 0.55 + 0.47 * math.cos(math.asin(across) + 0.45)
        pen.line((x + offset, foot - COLUMN_HEIGHT, x + offset, front), fill=shaded(paint, light))
    pen.ellipse(oval(x, foot - COLUMN_HEIGHT, COLUMN_RADIUS), fill=shaded(paint, 1.15))


def draw_storey(image: Image.Image, top: int, seats: tuple[int, ...], shift: int) -> None:
    draw_ring(image, top)
    angles = {seat: math.radians(36 * seat + 18) for seat in seats}
    for seat in sorted(seats, key=lambda seat: math.sin(angles[seat])):
        x, y = SEAT_RADIUS * math.cos(angles[seat]), SEAT_RADIUS * SQUASH * math.sin(angles[seat])
        draw_column(image, CENTRE + x, top + y, PAINTS[(seat + shift) % len(PAINTS)])


def icon() -> Image.Image:
    image = Image.new("RGB", (CANVAS, CANVAS), FELT)
    glow = Image.new("L", image.size)
    ImageDraw.Draw(glow).ellipse((140, 100, 884, 900), fill=255)
    image.paste(shaded(FELT, 1.6), mask=glow.filter(ImageFilter.GaussianBlur(130)))
    for storey, seats in enumerate(((0, 1, 2, 3, 4, 6, 8), (0, 1, 3, 4, 6, 8), (5, 8))):
        draw_storey(image, 815 - storey * (COLUMN_HEIGHT + RING_THICKNESS - 6), seats, shift=2 * storey)
    corners = Image.new("L", image.size)
    ImageDraw.Draw(corners).rounded_rectangle((12, 12, CANVAS - 12, CANVAS - 12), radius=190, fill=255)
    image.putalpha(corners)
    return image.resize((SIZE, SIZE), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    picture = icon()
    picture.save(PATH, optimize=True)
    # Bitmaps, since Windows loads a window's icon with a call that predates PNG.
    picture.save(
        PATH.with_suffix(".ico"), sizes=[(side, side) for side in (16, 32, 48, 128)], bitmap_format="bmp"
    )

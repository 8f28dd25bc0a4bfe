"""Generates assets/textures: the icons, the pieces' wood and the felt."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assets import asset
from game.ui.icons import GRID, Icon
from game.ui.render.spatial import around
from game.ui.room.furniture import FELT
from game.ui.swivel.shapes import BOARD_PICTURE_MM, CELL_MM, HOLLOW_RADIUS
from game.ui.tower.pieces import RING_PICTURE_MM, SOCKET_ANGLES
from physics.dimensions import COLUMN_RADIUS, SOCKET_RADIUS
from tools.assets.icon_drawings import drawings

Field = NDArray[np.float64]
ICON_CELL, ICON_MARGIN = 128, 8


def noise(size: int, across: float, along: float, seed: int) -> Field:
    """Tiling noise of unit spread, with about that many waves down and across the picture."""
    waves = np.fft.fftfreq(size, 1 / size)
    envelope = np.exp(-((waves[:, None] / across) ** 2) - (waves[None, :] / along) ** 2)
    white = np.random.default_rng(seed).normal(size=(size, size))
    field = np.fft.ifft2(np.fft.fft2(white) * envelope).real
    return np.asarray((field - field.mean()) / field.std())


def grain(size: int, rings: int, seed: int) -> Field:
    """Growth rings bent by slow noise, with fine pores along them. About -1 to 1."""
    rows = np.arange(size)[:, None] / size
    growth = (rows * rings + 1.1 * noise(size, 5, 1.3, seed) + 0.07 * noise(size, 40, 6, seed + 1)) % 1
    late_wood = np.minimum(growth / 0.8, (1 - growth) / 0.2) ** 2
    pores = noise(size, size / 3, 9, seed + 2)
    return np.asarray(0.35 - late_wood + 0.22 * pores + 0.2 * noise(size, 12, 2, seed + 3))


def ring(size: int = 256) -> Image.Image:
    """Grain, and the ten hollows."""
    y, x = (np.mgrid[:size, :size] + 0.5 - size / 2) * RING_PICTURE_MM / size
    centres = around(SOCKET_RADIUS, SOCKET_ANGLES)
    beyond = np.min([np.hypot(x - cx, y - cy) for cx, cy, _ in centres], axis=0) - COLUMN_RADIUS - 0.8
    hollow = np.clip(0.5 - beyond / 0.6, 0, 1) * (0.2 + 0.26 * np.exp(np.minimum(beyond, 0) / 1.2))
    return picture(0.52 + 0.19 * grain(size, 22, 3) - hollow)


def board(size: int = 1024) -> Image.Image:
    """Grain under paint, and a hollow for each cell: dark under its lip, which is worn bright."""
    places = (np.mgrid[:size, :size] + 0.5 - size / 2) * BOARD_PICTURE_MM / size
    y, x = np.clip(places, -4 * CELL_MM, 4 * CELL_MM) % CELL_MM - CELL_MM / 2
    beyond = np.hypot(x, y) - HOLLOW_RADIUS
    hollow = np.clip(0.5 - beyond / 0.4, 0, 1) * (0.09 + 0.22 * np.exp(np.minimum(beyond, 0) / 2.2))
    lip = 0.1 * np.exp(-(((beyond - 0.5) / 0.5) ** 2))
    return picture(0.53 + 0.085 * grain(size, 46, 5) - hollow + lip)


def felt(size: int = 512) -> Image.Image:
    light = 1 + 0.035 * noise(size, 200, 200, 1) + 0.012 * noise(size, 25, 25, 2)
    return picture(np.array(FELT) * light[..., None])


def icons() -> Image.Image:
    atlas = Image.new("L", (GRID * ICON_CELL,) * 2)
    pens = drawings()
    for icon in Icon:
        row, column = divmod(icon, GRID)
        small = pens[icon].image.resize((ICON_CELL - 2 * ICON_MARGIN,) * 2, Image.Resampling.BOX)
        atlas.paste(small, (column * ICON_CELL + ICON_MARGIN, row * ICON_CELL + ICON_MARGIN))
    return atlas


def picture(values: Field) -> Image.Image:
    return Image.fromarray((np.clip(values, 0, 1) * 255).astype(np.uint8))


def main() -> None:
    icons().save(asset("textures", "icons.png"), optimize=True)
    picture(0.5 + 0.35 * grain(256, 18, 7)).save(asset("textures", "grain.png"), optimize=True)
    ring().save(asset("textures", "ring.png"), optimize=True)
    board().save(asset("textures", "board.png"), optimize=True)
    felt().save(asset("textures", "felt.jpg"), quality=88)


if __name__ == "__main__":
    main()

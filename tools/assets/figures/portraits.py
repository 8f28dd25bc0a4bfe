"""The faces in the menus, in one atlas."""

from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from game.ui.cast.models import ACCENT_SHARE, POSITION, Model, Part
from game.ui.icons import Icon
from game.ui.widgets.painter import PORTRAIT_GRID, PORTRAIT_MARGIN, PORTRAITS
from tools.assets.figures.forms import rotation, transformed
from tools.assets.figures.pictures import covered, image, lit, nearest_surface, posed

CELL, SAMPLES = 256, 3
MARGIN = round(CELL * PORTRAIT_MARGIN)
# In millimetres: how far below the neck the chest is cut, and the room left for the accent to show round it.
CHEST, ROOM = 8, 9
OUTLINE = (0.2, 0.12, 0.12)


def portrait(model: Model) -> Image.Image:
    mesh = transformed(posed(model, arms=8), rotation(5) @ rotation(z=10))
    x, _, z = mesh.vertices[:, POSITION].T
    chest = model.pivots[Part.HEAD, 2] - CHEST
    span = max(z.max() - chest, 2 * np.abs(x[z > chest + 10]).max()) + ROOM
    side = (CELL - 2 * MARGIN) * SAMPLES
    surface = nearest_surface(mesh, (-span / 2, chest + span), side / span, side, side)
    colour, solid = lit(surface, (1, 1, 1), fill=0.28), covered(surface)
    # Cloth is left as a see-through shadow, so it takes the colour of the tile behind it.
    shade = colour.mean(axis=2)
    cloth = surface[..., ACCENT_SHARE] > 0.5
    colour[cloth] = 0
    figure = image(colour, np.where(cloth, 1 - 0.92 * shade, solid))
    # An outline keeps a pink ear from being lost on a pink tile.
    spread = Image.fromarray((solid * 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(side / 90))
    ring = np.clip(np.asarray(spread) / 12 - 1.5, 0, 1) * (1 - solid) * 0.85
    outline = image(np.broadcast_to(OUTLINE, colour.shape), ring)
    # The tile that it is drawn on has round corners.
    tile = Image.new("L", (side, side))
    ImageDraw.Draw(tile).rounded_rectangle((0, 0, side, side), side // 4, fill=255)
    whole = Image.composite(Image.alpha_composite(outline, figure), Image.new("RGBA", tile.size), tile)
    return whole.reduce(SAMPLES)


def atlas(models: Mapping[str, Model]) -> Image.Image:
    page = Image.new("RGBA", (CELL * PORTRAIT_GRID,) * 2)
    for name, model in models.items():
        row, column = divmod(PORTRAITS.index(Icon[name.upper()]), PORTRAIT_GRID)
        page.paste(portrait(model), (column * CELL + MARGIN, row * CELL + MARGIN))
    return page

"""Draws figures without OpenGL: a small renderer, and sheets to judge them by."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from game.ui.cast.models import ACCENT_SHARE, COLOUR, GLOSS, NORMAL, PART, PAW_PIVOTS, POSITION, Model, Part
from tools.assets.figures.fields import Array, Numbers, unit
from tools.assets.figures.forms import Mesh, rotation, transformed

KEY_LIGHT = unit(np.array([-0.5, -0.48, 0.85]))
ALWAYS = (*(part for part in Part if part <= Part.EXTRA), Part.LEFT_BROW, Part.RIGHT_BROW)
CONTENT = (Part.LEFT_EYE, Part.RIGHT_EYE, Part.SMILE)
LAUGHING = (Part.GLAD_EYES, Part.GRIN)
STARTLED = (Part.LEFT_EYE, Part.RIGHT_EYE, Part.GASP)
SULKING = (Part.SHUT_EYES, Part.FROWN)


def posed(model: Model, face: Sequence[Part] = CONTENT, coarse: bool = False, arms: float = 18) -> Mesh:
    stored, triangles = model.coarse if coarse else (model.vertices, model.triangles)
    vertices, parts = stored.astype(float), stored[:, PART].astype(int)
    for part, angle in ((Part.LEFT_ARM, arms), (Part.RIGHT_ARM, -arms)):
        for columns in (POSITION, NORMAL):
            vertices[parts == part, columns] @= rotation(y=angle).T
    vertices[:, POSITION] += model.pivots[parts]
    return Mesh(vertices, triangles[np.isin(parts[triangles[:, 0]], [*ALWAYS, *face])].astype(np.int64))


def nearest_surface(mesh: Mesh, corner: Numbers, scale: float, width: int, height: int) -> Array:
    """For each pixel, the columns of the nearest surface from the front, or zeros."""
    flat = ((mesh.vertices[:, [0, 2]] - corner) * (scale, -scale))[mesh.triangles]
    low = np.clip(np.ceil(flat.min(axis=1)), 0, (width, height)).astype(int)
    sizes = np.clip(np.ceil(flat.max(axis=1)), 0, (width, height)).astype(int) - low
    first, second = flat[:, 1] - flat[:, 0], flat[:, 2] - flat[:, 0]
    areas = first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]
    counts = sizes.prod(axis=1) * (areas < -1e-9)
    owner = np.repeat(np.arange(len(flat)), counts)
    row, column = np.divmod(np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner], sizes[owner, 0])
    x, y = low[owner, 0] + column, low[owner, 1] + row
    across, down = x - flat[owner, 0, 0], y - flat[owner, 0, 1]
    b = (across * second[owner, 1] - down * second[owner, 0]) / areas[owner]
    c = (down * first[owner, 0] - across * first[owner, 1]) / areas[owner]
    inside = (b >= -1e-9) & (c >= -1e-9) & (b + c <= 1 + 1e-9)
    weights, corners = np.column_stack([1 - b - c, b, c])[inside], mesh.triangles[owner[inside]]
    pixels, depths = (y * width + x)[inside], (weights * mesh.vertices[corners, 1]).sum(axis=1)
    nearest = np.full(width * height, np.inf)
    np.minimum.at(nearest, pixels, depths)
    seen = depths == nearest[pixels]
    surface = np.zeros((width * height, 12))
    surface[pixels[seen]] = np.einsum("pc,pcv->pv", weights[seen], mesh.vertices[corners[seen]])
    return surface.reshape(height, width, 12)


def lit(surface: Array, accent: Numbers, fill: float = 0.2) -> Array:
    normals = unit(surface[..., NORMAL])
    colour = surface[..., COLOUR] * (1 + surface[..., ACCENT_SHARE, None] * np.subtract(accent, 1))
    key = np.clip((normals @ KEY_LIGHT + 0.25) / 1.25, 0, 1)[..., None]
    front = np.clip(normals @ (0.3, -0.95, 0), 0, 1)[..., None]
    light = key * (0.5, 0.46, 0.39) + fill * front + (0.52, 0.5, 0.53)
    shine = np.clip(normals @ unit(KEY_LIGHT - (0, 1, 0)), 0, 1) ** 40 * surface[..., GLOSS] * 0.4
    return np.asarray(np.clip(colour * light + shine[..., None], 0, 1))


def covered(surface: Array) -> Array:
    return np.asarray(surface.any(axis=2), float)


def image(colour: Array, opacity: Array) -> Image.Image:
    return Image.fromarray((np.dstack([colour, opacity]) * 255).round().astype(np.uint8))


def _view(mesh: Mesh, accent: Numbers, yaw: float, pitch: float, top: float, height: int) -> Image.Image:
    turned = transformed(mesh, rotation(pitch) @ rotation(z=yaw))
    surface = nearest_surface(turned, (-45, top), height / 64, height * 90 // 64, height * 2)
    return image(lit(surface, accent), covered(surface)).reduce(2)


def sheet(figures: Sequence[tuple[Model, Numbers]], height: int = 256) -> Image.Image:
    """A column for each figure in its accent: four moods, the coarse mesh, the back, and the paw."""
    width = height * 45 // 64
    page = Image.new("RGB", (width * len(figures), height * 13 // 2), (104, 76, 60))
    for column, (model, accent) in enumerate(figures):
        paw = Mesh(model.paw[0].astype(float), model.paw[1].astype(np.int64))
        paw.vertices[:, POSITION] += PAW_PIVOTS[paw.vertices[:, PART].astype(int)] - (25, 0, 0)
        views = [
            (posed(model), 0, 8, 118),
            (posed(model, LAUGHING, arms=120), 25, 12, 118),
            (posed(model, STARTLED, arms=50), -50, 20, 118),
            (posed(model, SULKING, arms=0), 0, 8, 118),
            (posed(model, coarse=True), 12, 12, 118),
            (posed(model), 150, 20, 118),
            (transformed(paw, np.eye(3) * 1.4), 30, 50, 32),
        ]
        for row, (mesh, yaw, pitch, top) in enumerate(views):
            view = _view(mesh, accent, yaw, pitch, top, height)
            page.paste(view, (column * width, row * height), view)
    return page

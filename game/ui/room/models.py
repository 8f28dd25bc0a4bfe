"""The shapes and finishes that games share."""

from game.ui.render.batch import Material
from game.ui.render.meshes import SHADE, Shape, lathe

BARE_WOOD = Material(grain=0.5, shine=0.25, varnish=0.7)
STAMPED_WOOD = Material(
    grain=0.25, shine=0.45, tightness=22, flags=("ICON",), coarse_flags=("NO_GRAIN",), varnish=1.4
)
GLOSSY = Material(shine=0.75, tightness=45, flags=("ICON", "GLOSSY", "NO_GRAIN"), varnish=1.2)
GHOST = Material(flags=("ICON", "NO_GRAIN"), see_through=True)
MARK = Material(lit=False)
OUTLINE = Material(lit=False, inside_out=True)
OVERLAY = Material(lit=False, overlay=True)
SOFT_SHADOW = Material(lit=False, see_through=True, flags=("FADING",))

BEECH = (0.93, 0.76, 0.53)
WALNUT = (0.45, 0.28, 0.17)
TOKEN_RADIUS, TOKEN_HEIGHT = 12.2, 6.5


def token(radius: float = TOKEN_RADIUS, height: float = TOKEN_HEIGHT, coarse: bool = False) -> Shape:
    """It stands on z = 0."""
    profile = [(0, 0), (0.9, 0), (1, 0.25), (1, 0.6), (0.94, 0.86), (0.8, 1), (0, 1.1)]
    if coarse:
        profile = [(1, 0), (1, 0.7), (0.8, 1), (0, 1.1)]
    body = lathe([(r * radius, z * height) for r, z in profile], 16 if coarse else 32)
    return body.with_icon_on_top(radius * 1.6)


def soft_shadow() -> Shape:
    """Of unit radius, for under something that is left out of the shadow map."""
    blot = lathe([(1, 0), (0.55, 0), (0, 0)], 10)
    return blot.with_values(SHADE, [shade for shade in (0, 0.7, 1) for _ in range(11)])


def rod() -> Shape:
    return lathe([(0, 0), (1, 0), (1, 1), (0, 1)], 8)


def arrow() -> Shape:
    """One unit long, pointing up."""
    return lathe([(0, 0), (0.09, 0), (0.09, 0.55), (0.27, 0.55), (0, 1)], 10)

"""Eyes, brows and mouths, in every expression."""

from game.ui.cast.models import Part
from tools.assets.figures.decals import arc, oval, patch, stroke
from tools.assets.figures.forms import Coat
from tools.assets.figures.toy import Toy

INK = Coat((0.16, 0.09, 0.09), 0.2)
PUPIL = Coat((0.09, 0.06, 0.08), 0.5)
WHITE = Coat((1, 1, 1), 0.3)
THROAT = Coat((0.45, 0.09, 0.13))
TONGUE = Coat((1, 0.48, 0.52))
BLUSH = Coat((1, 0.58, 0.58))


def eyes(
    toy: Toy,
    x: float,
    z: float,
    wide: float = 4.3,
    tall: float = 5.7,
    *,
    iris: Coat | None = None,
    white: Coat | None = None,
    pupil: Coat = PUPIL,
    line: Coat = INK,
) -> None:
    if white:
        toy.draw_pair(Part.RIGHT_EYE, oval(x, z, wide * 1.5, tall * 1.3), white, 0.2)
    inward = 0.6 if white else 0
    toy.draw_pair(Part.RIGHT_EYE, oval(x - inward, z, wide, tall), pupil, 0 if white else 0.3)
    if iris:
        glow = arc(x - inward, z - 0.55 * tall, 0.52 * wide, -0.24 * tall, 0.3 * tall)
        toy.draw_pair(Part.RIGHT_EYE, glow, iris, trim=True)
    # The glints are not mirrored: both eyes see the same lamp.
    for part, middle in ((Part.LEFT_EYE, inward - x), (Part.RIGHT_EYE, x - inward)):
        toy.draw(part, oval(middle - 0.28 * wide, z + 0.38 * tall, 0.4 * wide, 0.42 * wide), WHITE)
        toy.draw(part, oval(middle + 0.42 * wide, z - 0.2 * tall, 0.17 * wide, 0.17 * wide), WHITE, trim=True)
    toy.draw_pair(Part.SHUT_EYES, arc(x, z - 1, wide * 1.15, -2.8, 1.8), line)
    toy.draw_pair(Part.GLAD_EYES, arc(x, z, wide * 1.1, 4.4, 2), line)


def brows(toy: Toy, x: float, z: float, coat: Coat, wide: float = 3, width: float = 1.7) -> None:
    # Lifted, so that a tilted end does not dip into the forehead.
    toy.draw_pair(Part.RIGHT_BROW, stroke([(x - wide, z), (x, z + 0.8), (x + wide, z)], width), coat, 0.7)


def mouths(
    toy: Toy, z: float, wide: float = 5, *, split: bool = False, line: Coat = INK, lit: bool = False
) -> None:
    """They hang from `z`. A split lip is a cat's, and a lit mouth is on a screen."""
    inside = line if lit else THROAT
    if split:
        lip = [(0, z + 0.2), (0.25 * wide, z - 1.7), (0.7 * wide, z - 1.9), (wide, z - 0.1)]
        toy.draw(Part.SMILE, stroke(lip, 1.25), line)
        toy.draw(Part.SMILE, stroke([(-x, height) for x, height in lip], 1.25), line, -0.1)
    else:
        toy.draw(Part.SMILE, arc(0, z - 1.6, wide, -1.8 - 0.17 * wide, 1.5), line)
    bowl = [(0, -0.3), (-1.1, 0.4), (-0.95, -3.6), (-0.42, -6.9), (0.42, -6.9), (0.95, -3.6), (1.1, 0.4)]
    toy.draw(Part.GRIN, patch([(across * wide, z + up) for across, up in bowl]), inside)
    toy.draw(Part.GASP, oval(0, z - 3, 2.7, 3.3), inside)
    if not lit:
        toy.draw(Part.GRIN, oval(0, z - 4.8, 0.52 * wide, 1.7), TONGUE)
        toy.draw(Part.GASP, oval(0, z - 4.7, 1.6, 1.1), TONGUE, trim=True)
    toy.draw(Part.FROWN, arc(0, z - 2.2, wide * 0.78, 2.3, 1.5), line)

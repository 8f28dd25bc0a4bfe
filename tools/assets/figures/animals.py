"""The eight animals. Their clothes are near white, and take the player's accent in the game."""

import numpy as np

from game.ui.cast.models import NORMAL, POSITION, Part
from tools.assets.figures.decals import arc, oval, patch, stroke
from tools.assets.figures.features import BLUSH, INK, THROAT, TONGUE, WHITE, brows, eyes, mouths
from tools.assets.figures.fields import (
    Field,
    above,
    below,
    blend,
    both_sides,
    carve,
    egg,
    gradient,
    limb,
    outside,
)
from tools.assets.figures.forms import Coat, Detail, Form, Mesh, ball, bead, hoop, joined, lathe, sculpt, tube
from tools.assets.figures.paws import fan, mitt
from tools.assets.figures.toy import Toy

CLOTH = Coat((1, 1, 1), 0, 1)
RIB = CLOTH.darker(0.8)
CREAM = Coat((1, 0.95, 0.85))
PINK = Coat((1, 0.62, 0.66))
GOLD = Coat((1, 0.78, 0.25), 0.6)
SHOULDER = (16.4, 0, 35)
# The jumper's radius at each height.
HEIGHTS, GIRTHS = (0, 3, 9, 16, 24, 31, 36, 39, 42), (8, 12.8, 15.2, 15.4, 14.8, 14, 12.8, 10.6, 7)


def _trunk(layers: list[tuple[float, Coat]]) -> Form:
    """Each layer starts at its height, and has rings of its own, which keep its edges crisp."""

    def mesh(detail: Detail) -> Mesh:
        bands = []
        for (low, coat), high in zip(layers, [*(low for low, _ in layers[1:]), HEIGHTS[-1]], strict=True):
            knots = HEIGHTS if detail.fine else (24, 36)
            heights = [low, *(z for z in knots if low + 2 < z < high - 2), high]
            profile = [(float(np.interp(z, HEIGHTS, GIRTHS)), z) for z in heights]
            bands.append(
                lathe(profile if low else [(0, 0), *profile], coat, detail.sides(15, 8)).mesh(detail)
            )
        trunk = joined(bands)
        # One smooth set of normals, so that no seam shows between the layers.
        trunk.vertices[:, NORMAL] = gradient(egg((0, 0, 19), (15, 15, 25)), trunk.vertices[:, POSITION])
        return trunk

    return Form(mesh)


def _dress(
    toy: Toy,
    hands: Coat,
    feet: Coat,
    soles: Coat | None,
    stripes: tuple[float, ...] = (),
    toes: Coat | None = None,
) -> None:
    """A jumper, its sleeves, and legs stuck out in front."""
    layers = [(0.0, toy.skin), (9.0, CLOTH)]
    for height in stripes:
        layers += [(height - 1.8, CREAM), (height + 1.8, CLOTH)]
    toy.add(Part.BODY, _trunk(layers), hoop(15, 1.5, RIB).at(0, 0, 10).trim())
    sleeve = tube([(0, 0, 0, 4.6), (2.8, 0, -13, 5.3)], CLOTH)
    cuff = hoop(4.3, 1.5, RIB).at(3.2, 0, -16.2).trim()
    hand = ball((5.2, 5.3, 5.6), hands).at(3.6, 0, -20.6)
    toy.pair(Part.RIGHT_ARM, (sleeve + cuff + hand).at(*SHOULDER), pivot=SHOULDER)
    toy.pair(Part.BODY, tube([(7, -4, 6.4, 6.2), (10, -15, 5.6, 4.8)], toy.skin).denser(0.7).trim())
    foot = ball((6.3, 5.5, 7.8), feet)
    if soles:
        foot += lathe([(3.2, -0.8), (3.1, 0.3), (0, 1)], soles).turned(90).at(0, -4.8, -1.4)
        for x, z in ((-2.9, 2.9), (0, 4.2), (2.9, 2.9)):
            foot += ball((1.25, 0.8, 1.4), soles).at(x, -4.2, z).trim()
    if toes:
        for x, z in ((-4, 5.4), (0, 7.2), (4, 5.4)):
            foot += bead(2.6, toes).at(x, -1.2, z).trim()
    toy.pair(Part.BODY, foot.turned(-12, 14, 12).at(10.5, -16, 7.7))


def _collar(toy: Toy, coat: Coat = RIB) -> None:
    toy.add(Part.BODY, hoop(10, 2.8, coat).at(0, -0.5, 40))


def _bow(toy: Toy, coat: Coat) -> None:
    toy.pair(Part.BODY, ball((4.6, 2, 3.4), coat).turned(y=-8).at(4.8, -13.4, 36.5))
    toy.add(Part.BODY, bead(2.2, coat.darker(0.85)).at(0, -14.8, 36.3).trim())


def _skull(wide: float = 26, cheeks: float = 28) -> Field:
    return blend(5, egg((0, 0, 67), (wide - 1, 22, 22)), egg((0, -1, 58), (cheeks - 1, 21.5, 16)))


def _head(field: Field, coat: Coat) -> Form:
    return sculpt(field, coat).denser(1.25)


def _blush(toy: Toy, x: float = 18, z: float = 56.5, coat: Coat = BLUSH) -> None:
    toy.draw_pair(Part.HEAD, oval(x, z, 3.7, 2.5), coat)


def _whiskers(toy: Toy, coat: Coat, z: float) -> None:
    for rise in (-1, 1):
        hair = tube([(21, -15.5, z + 1.6 * rise, 0.6), (30.5, -13.5, z + 1 + 3.2 * rise, 0.35)], coat)
        toy.pair(Part.HEAD, hair.trim())


def _round_ear(radius: float, fur: Coat, inner: Coat) -> Form:
    """A dish that opens to the front."""
    profile = [(0, -0.36), (0.7, -0.3), (1, 0), (0.92, 0.24), (0.7, 0.28)]
    rim = lathe([(out * radius, up * 10) for out, up in profile], fur)
    return (rim + lathe([(0.7 * radius, 2.8), (0.5 * radius, 1), (0, 0.4)], inner)).turned(90)


def cat() -> Toy:
    fur, stripe = Coat((1, 0.64, 0.25)), Coat((0.8, 0.38, 0.13))
    toy = Toy(fur, mitt(fur, CREAM, PINK))
    _dress(toy, CREAM, CREAM, PINK, stripes=(19, 27))
    _collar(toy, Coat((0.85, 0.2, 0.2), 0.3))
    toy.add(Part.BODY, bead(3.2, GOLD).at(0, -14.8, 36.5))
    tufts = both_sides(limb((18, -3, 57), (28.5, -3, 55), 7, 1.6))
    head = _head(blend(3, _skull(27, 28), tufts, egg((0, -18, 56), (9, 6.5, 6))), fur)
    bib = blend(6, egg((0, -18, 48), (25, 20, 11.5)), egg((0, -24, 58), (3.5, 9, 10)))
    toy.add(Part.HEAD, head.painted(bib, CREAM))
    # The nearest players are seen from behind.
    for z, wide in ((77, 12), (69, 16), (61, 12)):
        toy.draw_behind(Part.HEAD, patch([(-wide, z), (0, z - 2.4), (wide, z), (0, z + 2.4)]), stripe)
    for x, low in ((-6, 79), (0, 75.5), (6, 79)):
        mark = [(x * 0.9, low), (x + 2.1, 83), (x + 1.6, 86), (x - 1.6, 86), (x - 2.1, 83)]
        toy.draw(Part.HEAD, patch(mark), stripe)
    _blush(toy, 18.5, 57.5)
    eyes(toy, 12, 65, iris=Coat((0.42, 0.7, 0.28)))
    brows(toy, 13, 74.5, stripe.darker(0.75))
    mouths(toy, 55.5, split=True)
    toy.add(Part.HEAD, ball((2.7, 1.8, 1.9), Coat((0.95, 0.4, 0.45), 0.5)).at(0, -24.8, 58))
    _whiskers(toy, stripe.darker(0.6), 55)
    shell = limb((0, 0, 0), (0, 0, 18.5), 10.5, 1.8)
    ear = sculpt(carve(2, shell, limb((0, -9.5, 3), (0, -2.8, 14), 7, 1.2)), fur)
    ear = ear.painted(limb((0, -8, 3), (0, -2.8, 13.5), 7.4, 1.6), PINK).scaled(1, 0.7, 1)
    toy.pair(Part.RIGHT_EAR, ear.turned(y=24).at(16, -1, 81), pivot=(16, -1, 81))
    path = [(0, 12, 6, 3.4), (14, 21, 6, 3.6), (25, 17, 15, 3.8), (25, 15, 27, 4), (28, 12, 33, 3.8)]
    toy.add(Part.EXTRA, tube(path, fur).painted(above(27.5), CREAM), pivot=(0, 12, 6))
    return toy


def rabbit() -> Toy:
    fur = Coat((1, 0.97, 0.93))
    toy = Toy(fur, mitt(fur, fur, PINK))
    _dress(toy, fur, fur, PINK)
    _collar(toy)
    carrot = [(-3.6, 28), (-3, 16), (-1.5, 16), (4, 25), (1.5, 28.5)]
    toy.draw(Part.BODY, patch(carrot), Coat((1, 0.52, 0.12)))
    for tip in ((-0.5, 33), (3.6, 32)):
        toy.draw(Part.BODY, stroke([(0.5, 28), tip], 2), Coat((0.3, 0.68, 0.25)))
    skull = blend(6, egg((0, 0, 66), (22.5, 21, 20.5)), egg((0, -1, 56), (26, 21, 14.5)))
    toy.add(Part.HEAD, _head(blend(4, skull, egg((0, -18, 55), (9, 6, 6))), fur))
    _blush(toy, 17.5, 55.5, Coat((1, 0.7, 0.72)))
    eyes(toy, 11, 63.5, 4.1, 5.8, iris=Coat((0.62, 0.3, 0.3)))
    brows(toy, 11.5, 73, Coat((0.68, 0.55, 0.52)), 2.6)
    mouths(toy, 54.6, 4.6, split=True)
    toy.draw(Part.GRIN, oval(0, 53.2, 2, 1.4, 4), WHITE, trim=True)
    toy.add(Part.HEAD, ball((2.5, 1.7, 1.8), Coat((0.98, 0.45, 0.55), 0.5)).at(0, -24.4, 57))
    shell = blend(5, limb((0, 0, 0), (0, 0, 12), 3.6, 4), egg((0, 0, 19), (7.6, 4.6, 14.5)))
    ear = sculpt(carve(1.5, shell, egg((0, -5, 18), (4.4, 3.6, 11.5))), fur).denser(1.15)
    ear = ear.painted(egg((0, -4.5, 18), (4.7, 5, 11.8)), PINK)
    toy.pair(Part.RIGHT_EAR, ear.turned(y=12).at(9.5, 0, 81), pivot=(9.5, 0, 81))
    toy.add(Part.EXTRA, bead(6.5, fur).at(0, 18, 8), pivot=(0, 13, 8))
    return toy


def bear() -> Toy:
    fur, tan = Coat((0.66, 0.44, 0.27)), Coat((1, 0.88, 0.66))
    toy = Toy(fur, mitt(fur, fur, tan))
    _dress(toy, fur, fur, tan)
    _collar(toy)
    _bow(toy, Coat((0.88, 0.22, 0.2), 0.2))
    for z in (27, 19.5):
        toy.draw(Part.BODY, oval(0, z, 2, 2), CREAM)
    toy.add(Part.HEAD, _head(_skull(28, 29), fur))
    toy.add(Part.HEAD, ball((12, 8, 10), tan).at(0, -18.5, 55.5).denser(1.1))
    _blush(toy, 19.5, 57.5, Coat((0.98, 0.52, 0.42)))
    eyes(toy, 13, 67, 3.8, 4.9, iris=Coat((0.5, 0.27, 0.12)))
    brows(toy, 13, 75.5, fur.darker(0.42), 3.2, 2.2)
    mouths(toy, 55.3, split=True)
    toy.add(Part.HEAD, ball((4.4, 2.8, 3.1), Coat((0.17, 0.1, 0.1), 0.8)).at(0, -25.5, 59.3))
    toy.pair(Part.RIGHT_EAR, _round_ear(10, fur, tan).at(22.5, 0, 83.5), pivot=(18, 0, 79))
    toy.add(Part.EXTRA, bead(4.5, fur).at(0, 16, 8), pivot=(0, 13, 8))
    return toy


def mouse() -> Toy:
    fur = Coat((0.7, 0.7, 0.77))
    toy = Toy(fur, mitt(fur, Coat((1, 0.76, 0.76)), PINK))
    _dress(toy, Coat((1, 0.76, 0.76)), Coat((1, 0.76, 0.76)), None)
    _collar(toy, CREAM)
    cheese = Coat((1, 0.82, 0.25))
    toy.draw(Part.BODY, patch([(-6, 19), (6, 19), (6, 25.5), (2.5, 29), (-6, 23)], soft=False), cheese)
    for x, z in ((2.6, 24.8), (-1.8, 21.8)):
        toy.draw(Part.BODY, oval(x, z, 1.3, 1.3), cheese.darker(0.75), trim=True)
    skull = blend(5, egg((0, 0, 65), (22, 20, 20.5)), egg((0, -1, 56), (24, 19.5, 14)))
    head = _head(blend(7, skull, limb((0, -13, 56), (0, -24, 57.5), 8, 3)), fur)
    toy.add(Part.HEAD, head.painted(egg((0, -20, 49), (19, 19, 11.5)), CREAM))
    _blush(toy, 16.5, 56.5)
    eyes(toy, 10.5, 65.5, 3.9, 5.3, iris=Coat((0.36, 0.3, 0.5)))
    brows(toy, 10.5, 74, fur.darker(0.5), 2.6)
    mouths(toy, 52.6, 4.4, split=True)
    toy.add(Part.HEAD, bead(3, Coat((1, 0.45, 0.55), 0.6)).at(0, -27.5, 58.2))
    _whiskers(toy, fur.darker(0.5), 53)
    toy.pair(Part.RIGHT_EAR, _round_ear(14, fur, PINK).at(21.3, 2, 86), pivot=(14, 2, 78))
    path = [(0, 12, 5, 2), (16, 22, 3, 1.9), (28, 15, 9, 1.7), (25, 13, 22, 1.5), (31, 10, 28, 1.1)]
    toy.add(Part.EXTRA, tube(path, PINK), pivot=(0, 12, 5))
    return toy


def frog() -> Toy:
    skin, pale = Coat((0.44, 0.78, 0.27), 0.35), Coat((0.93, 0.97, 0.68), 0.3)
    toy = Toy(skin, fan(skin, pale, round_tips=True))
    _dress(toy, skin, skin, None, stripes=(23,), toes=pale)
    _bow(toy, GOLD)
    domes = both_sides(egg((15, -6, 79), (11.5, 11, 12)))
    head = _head(blend(4, egg((0, 0, 60.5), (31, 23.5, 19.5)), domes), skin)
    toy.add(Part.HEAD, head.painted(egg((0, -12, 42), (33, 28, 14)), pale))
    _blush(toy, 21, 61.5)
    toy.draw_pair(Part.HEAD, oval(2.8, 67, 0.8, 1), skin.darker(0.4), trim=True)
    eyes(toy, 15, 78.6, 4.4, 5.1, white=WHITE, iris=Coat((0.6, 0.4, 0.15)))
    brows(toy, 15, 87.4, skin.darker(0.45), 3, 1.3)
    mouths(toy, 61.5, 13)
    return toy


def owl() -> Toy:
    plumage, dark = Coat((0.6, 0.45, 0.44)), Coat((0.34, 0.24, 0.27))
    horn = Coat((1, 0.68, 0.16), 0.5)
    toy = Toy(plumage, fan(plumage, CREAM))
    _dress(toy, plumage, horn, None, toes=horn)
    _collar(toy, CREAM)
    for x, z in ((-4.2, 28), (4.2, 28), (0, 22), (-8, 22), (8, 22)):
        toy.draw(Part.BODY, arc(x, z, 2.5, -2.4, 1.3), CREAM)
    head = _head(blend(6, egg((0, 0, 69), (24.5, 21, 17.5)), egg((0, 0, 59), (28, 22, 17.5))), plumage)
    discs = blend(2, *(egg((x, -20, 64.5), (13.8, 19, 15)) for x in (-11, 11)))
    toy.add(Part.HEAD, head.painted(lambda p: discs(p) - 1.6, dark, trim=True).painted(discs, CREAM))
    eyes(toy, 12, 65.5, 4.9, 5.6, white=Coat((1, 0.76, 0.18), 0.4))
    brows(toy, 12, 75.3, dark, 4.6, 2.2)
    for part, wide, low in ((Part.SMILE, 4.6, 52), (Part.GRIN, 6.6, 47), (Part.GASP, 4, 47.5)):
        jaw = [(-wide, 58), (-wide * 0.75, low + 3), (0, low - 0.6), (wide * 0.75, low + 3), (wide, 58)]
        toy.draw(part, patch(jaw), horn.darker(0.88))
        if part != Part.SMILE:
            toy.draw(part, patch([(x * 0.72, 56 + (z - 56) * 0.76) for x, z in jaw]), THROAT)
    toy.draw(Part.GRIN, oval(0, 51.4, 2.2, 1.5), TONGUE)
    toy.draw(Part.FROWN, arc(0, 53.4, 5.2, 4, 1.8), horn.darker(0.7))
    toy.add(Part.HEAD, tube([(0, -21.5, 60, 3.8), (0, -25.5, 58.5, 2.6), (0, -26.5, 54.8, 0.7)], horn))
    quill = tube([(0, 0, 0, 3.5), (0.8, 0, 8, 5.6), (0, 0, 14, 3), (-1.8, 0, 18, 0.5)], dark).scaled(
        1, 0.55, 1
    )
    tuft = quill.turned(y=28) + quill.scaled(0.75, 0.75, 0.75).turned(y=66).at(2, 0, -2)
    toy.pair(Part.RIGHT_EAR, tuft.at(14, -6, 80), pivot=(14, -6, 80))
    for x, z in ((-9, 73), (0, 74), (9, 73), (-4.5, 66), (4.5, 66)):
        toy.draw_behind(Part.HEAD, arc(x, z, 3, -3, 1.5), CREAM, trim=True)
    toy.add(Part.EXTRA, ball((8, 2.5, 10), dark).turned(-55).at(0, 19, 10), pivot=(0, 12, 6))
    return toy


def _fin(rays: list[tuple[float, float]], coat: Coat, edge: Coat) -> Form:
    """Rays that spread from the origin in x and z."""
    web = blend(2, *(limb((0, 0, 0), (x, 0, z), 3.5, 4.2) for x, z in rays))
    return sculpt(web, coat).sprayed(outside(egg((0, 0, 0), (11, 11, 11))), edge, 10).scaled(1, 0.55, 1)


def fish() -> Toy:
    scales, belly = Coat((0.2, 0.58, 0.95), 0.55), Coat((0.82, 0.95, 1), 0.45)
    fin, edge = Coat((1, 0.56, 0.15), 0.4), Coat((1, 0.85, 0.25), 0.4)
    toy = Toy(scales, fan(scales, edge), extra_on_head=True)
    _dress(toy, edge, edge, None, stripes=(23,), toes=edge)
    _collar(toy)
    body = blend(8, egg((0, -1, 64.5), (25.5, 24, 23.5)), limb((0, 10, 66), (0, 22, 68), 12, 3.5))
    head = _head(blend(5, body, egg((0, -19, 57), (9, 7.5, 6.5))), scales)
    head = head.sprayed(above(84), Coat((0.14, 0.4, 0.9), 0.55), 20)
    toy.add(Part.HEAD, head.painted(egg((0, -12, 45), (28, 34, 17)), belly))
    for x, z in ((-6, 80), (0, 80.5), (6, 80), (-3, 83.5), (3, 83.5)):
        toy.draw(Part.HEAD, arc(x, z, 2.3, -1.6, 0.9), Coat((0.55, 0.82, 1), 0.5), trim=True)
    _blush(toy, 15.5, 55)
    eyes(toy, 12.5, 67.5, 4.4, 5.2, white=WHITE, iris=Coat((0.2, 0.45, 0.8)))
    brows(toy, 12, 76.6, Coat((0.06, 0.2, 0.52)))
    mouths(toy, 57.6, 4.4, line=Coat((0.1, 0.2, 0.45)))
    crest = _fin([(-5, 14), (2, 15), (9, 12), (15, 6)], fin, edge)
    toy.add(Part.HEAD, crest.turned(z=55).at(-1, -2, 84))
    gill = _fin([(9, 6), (10, -1), (7.5, -7.5)], fin, edge)
    toy.pair(Part.RIGHT_EAR, gill.at(21.3, 2, 60), pivot=(22, 2, 60))
    # The head is a whole fish, so the tail is on the back of it.
    tail = _fin([(7, 16), (6, 7), (6, -7), (7, -16)], fin, edge)
    toy.add(Part.EXTRA, tail.turned(z=90).at(0, 24, 68), pivot=(0, 24, 68))
    return toy


def _wing(pane: Coat, root: Coat, edge: Coat) -> Form:
    """A disc of radius 1, which faces both ways."""

    def mesh(detail: Detail) -> Mesh:
        sides = 26 if detail.fine else 9
        faces = lathe([(0, -1.6), (0.84, -1)], pane, sides) + lathe([(0.84, 1), (0, 1.6)], pane, sides)
        rim = lathe([(0.84, -1), (1, 0), (0.84, 1)], edge, sides)
        return (faces.turned(90).sprayed(below(-0.3), root, 1.6) + rim.turned(90)).mesh(detail)

    return Form(mesh)


def butterfly() -> Toy:
    face, velvet = Coat((1, 0.9, 0.68)), Coat((0.45, 0.28, 0.66))
    wing, glow = Coat((1, 0.55, 0.18), 0.2), Coat((1, 0.85, 0.3), 0.2)
    toy = Toy(velvet, mitt(velvet, face, PINK))
    _dress(toy, face, velvet, None)
    _collar(toy, CREAM)
    toy.draw(Part.BODY, patch([(0, 18), (5, 24), (3, 29), (0, 26.5), (-3, 29), (-5, 24)]), CREAM)
    mask = blend(3, *(egg((x, -18, 61), (15.5, 20, 18)) for x in (-6.5, 6.5)))
    toy.add(Part.HEAD, ball((23.5, 21, 22.5), velvet).denser(1.25).at(0, 0, 64).painted(mask, face))
    _blush(toy, 14.5, 55.5)
    eyes(toy, 9.8, 63.5, 4.2, 5.7, iris=Coat((0.6, 0.38, 0.85)))
    toy.draw_pair(Part.RIGHT_EYE, stroke([(12.8, 66.6), (15.6, 68.4)], 1.2), INK, trim=True)
    brows(toy, 9.8, 72.6, velvet, 2.5, 1.4)
    mouths(toy, 55, 4)
    feeler = tube([(6, -3, 83, 1.3), (8, -4, 96, 1.1), (15, -5, 103, 1)], velvet.darker(0.7))
    toy.pair(Part.RIGHT_EAR, feeler, bead(3.8, glow).at(16, -5, 103), pivot=(6, -3, 84))
    upper = _wing(wing, glow, velvet).scaled(15, 1, 27) + ball((4, 2.4, 4.6), CREAM).at(1.5, 0, 13)
    lower = _wing(Coat((1, 0.45, 0.65), 0.2), glow, velvet).scaled(11.5, 1, 18)
    toy.pair(Part.EXTRA, upper.turned(y=24).at(23.5, 15, 65), lower.turned(y=128).at(21, 16, 26))
    toy.pivots[Part.EXTRA] = (0, 14, 36)
    return toy


ANIMALS = (cat, rabbit, bear, fish, owl, frog, mouse, butterfly)

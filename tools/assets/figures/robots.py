"""The six computer characters. Their enamel takes the signature colour that game.ui.faces gives each."""

import math

import numpy as np

from game.ui.cast.models import Part
from tools.assets.figures.decals import oval, patch, stroke
from tools.assets.figures.features import BLUSH, WHITE, brows, eyes, mouths
from tools.assets.figures.fields import above, below, beyond, blend, egg
from tools.assets.figures.forms import Coat, Form, ball, bead, gem, hoop, lathe, puck, rounded, tube
from tools.assets.figures.paws import pincer
from tools.assets.figures.toy import Toy

ENAMEL = Coat((1, 1, 1), 0.7, 1)
PEARL = Coat((0.97, 0.96, 0.95), 0.7)
STEEL = Coat((0.72, 0.76, 0.81), 0.8)
RUBBER = Coat((0.22, 0.23, 0.28), 0.25)
GOLD = Coat((1, 0.78, 0.24), 0.9)
SCREEN = Coat((0.08, 0.1, 0.17), 0.6)
BOLT = [(3, 10), (-5.5, -1.5), (-1, -1.5), (-3, -10), (5.5, 1.5), (1, 1.5)]


def _star(radius: float, points: int = 5, waist: float = 0.48) -> list[tuple[float, float]]:
    spokes = ((math.pi * i / points, radius * (waist if i % 2 else 1)) for i in range(2 * points))
    return [(-reach * math.sin(angle), reach * math.cos(angle)) for angle, reach in spokes]


def _frame(toy: Toy, shell: Coat, boots: Coat, wide: float = 14.5, tall: float = 40, arm: float = 1) -> None:
    """A trunk, a neck, jointed arms and boots."""
    barrel = [(0, 0), (0.7, 0), (0.97, 0.14), (1, 0.45), (0.94, 0.78), (0.72, 0.96), (0.3, 1)]
    trunk = Form(
        lambda detail: lathe(rounded(np.array(barrel) * (wide, tall), int(detail.fine)).tolist(), shell).mesh(
            detail
        )
    )
    toy.add(Part.BODY, trunk.scaled(1, 13 / wide, 1))
    toy.add(Part.BODY, lathe([(7, tall - 3), (7, tall + 6)], RUBBER))
    toy.pivots[Part.HEAD] = (0, 0, tall + 2)
    shoulder = (wide + 3.8 * arm, 0, tall - 6)
    limb = bead(5.2, shell) + lathe([(2.6, -13), (2.6, -2)], RUBBER).at(0.6, 0, 0)
    limb += hoop(2.7, 1.1, STEEL).at(0.6, 0, -8).trim()
    limb += lathe([(0, -19), (4.8, -18.5), (4.3, -12.5), (0, -10.5)], shell).at(1, 0, 0)
    limb += ball((4, 4.2, 4.6), toy.skin).at(1, 0, -21.5)
    toy.pair(Part.RIGHT_ARM, limb.scaled(arm, arm, 1).at(*shoulder), pivot=shoulder)
    toy.pair(Part.BODY, tube([(7, -6, 6, 3.6), (10, -15, 6, 3.6)], RUBBER).denser(0.7).trim())
    boot = ball((6.2, 5.5, 7.6), boots).painted(beyond((0, -1, 0), 4.4), boots.darker(0.6), trim=True)
    toy.pair(Part.BODY, boot.turned(-12, 12, 12).at(wide * 0.72, -16.5, 7.6))


def _key(toy: Toy, z: float) -> None:
    """To wind it up by: the nearest players are seen from behind."""
    toy.add(Part.BODY, tube([(0, 12, z, 1.6), (0, 19, z, 1.6)], GOLD))
    toy.pair(Part.BODY, ball((5, 1.6, 4.4), GOLD).at(4.8, 19, z))


def _sideways(form: Form, x: float, z: float) -> Form:
    return form.turned(y=90).at(x, 0, z)


def zigzag() -> Toy:
    spark = Coat((1, 0.88, 0.2), 0.5)
    toy = Toy(PEARL, pincer(PEARL, RUBBER, ENAMEL), extra_on_head=True)
    _frame(toy, PEARL, ENAMEL)
    toy.draw(Part.BODY, oval(0, 22, 8.5, 8.5), ENAMEL)
    toy.draw(Part.BODY, patch([(x * 0.7, 22 + z * 0.7) for x, z in BOLT], soft=False), spark)
    toy.add(Part.BODY, hoop(10, 3.4, spark).at(0, -1, 39.5))
    toy.add(Part.BODY, tube([(6, 9, 40, 2.5), (19, 14, 42, 3.8), (30, 14, 46, 1)], spark))
    rocket = lathe([(0, 9), (5.5, 12), (5.5, 27), (0, 37)], STEEL).painted(above(27.5), ENAMEL)
    toy.pair(Part.BODY, rocket.at(6, 17, 0).trim())
    helmet = ball((26.5, 24, 24.5), ENAMEL).denser(1.25).at(0, 0, 66)
    toy.add(Part.HEAD, helmet.painted(beyond((1, 0, 0), -5), PEARL).painted(beyond((1, 0, 0), 5), ENAMEL))
    toy.draw(Part.HEAD, oval(0, 63, 22, 15.5, 2.6), PEARL)
    toy.draw(Part.HEAD, oval(0, 63, 19.8, 13.4, 2.6), SCREEN)
    eyes(toy, 9.5, 64.5, 4.3, 5, pupil=spark, line=spark)
    brows(toy, 9.5, 71.8, spark, 3.2, 1.4)
    mouths(toy, 57.8, 6, line=spark, lit=True)
    wing = ball((3.6, 1.8, 10), PEARL).turned(y=22).at(30, 1, 75)
    toy.pair(Part.RIGHT_EAR, _sideways(puck(7.5, 5, spark), 24, 65), wing, pivot=(25, 0, 65))
    flash = gem([(x * 1.6, z * 1.35) for x, z in BOLT], 3.5, spark)
    toy.add(Part.EXTRA, flash.at(4, -2, 100), pivot=(0, -2, 89))
    return toy


def pip() -> Toy:
    glow = Coat((0.62, 1, 0.7), 0.4)
    toy = Toy(PEARL, pincer(ENAMEL, PEARL, PEARL), extra_on_head=True)
    _frame(toy, ENAMEL, PEARL, 12, 35, 0.88)
    _key(toy, 21)
    toy.draw(Part.BODY, oval(0, 20, 6.5, 6.5, 3.5), WHITE)
    # A learner driver's plate.
    for line in ([(-2, 23.8), (-2, 16.8)], [(-2, 17), (3, 17)]):
        toy.draw(Part.BODY, stroke(line, 2), Coat((0.9, 0.2, 0.2)))
    toy.add(Part.HEAD, ball((25, 21, 21), PEARL, 2.3).denser(1.25).at(0, 0, 57).painted(above(73), ENAMEL))
    toy.draw(Part.HEAD, oval(0, 55.5, 20, 14, 2.7), Coat((0.07, 0.2, 0.2), 0.6))
    toy.draw_pair(Part.HEAD, oval(14.6, 49.3, 2.6, 1.5), BLUSH)
    eyes(toy, 9.3, 56.8, 4.9, 5.9, pupil=glow, line=glow)
    brows(toy, 9.3, 65, glow, 2.4, 1.2)
    mouths(toy, 50, 3.6, line=glow, lit=True)
    toy.pair(Part.RIGHT_EAR, _sideways(puck(7, 5, ENAMEL), 23.5, 56), pivot=(24, 0, 56))
    toy.add(Part.EXTRA, tube([(0, 0, 77, 1.4), (0, 0, 88, 1.2)], STEEL), pivot=(0, 0, 78))
    toy.add(Part.EXTRA, bead(3, GOLD).at(0, 0, 89))
    for side, colour in ((1, (1, 0.35, 0.3)), (-1, (0.3, 0.65, 1))):
        blade = ball((8.5, 1.4, 3.8), Coat(colour, 0.6)).turned(-30, -8).at(10, 0, 90)
        toy.add(Part.EXTRA, blade.scaled(side, 1, 1))
    return toy


def boulon() -> Toy:
    copper = Coat((0.95, 0.54, 0.26), 0.8)
    toy = Toy(STEEL, pincer(STEEL, copper, RUBBER), extra_on_head=True)
    _frame(toy, ENAMEL, copper, 19.5, 40, 1.25)
    _key(toy, 24)
    toy.draw(Part.BODY, oval(0, 24, 11, 7.5, 5), RUBBER)
    for x in (-6, 0, 6):
        toy.draw(Part.BODY, stroke([(x, 20.5), (x, 27.5)], 2.6), Coat((1, 0.72, 0.2)))
    toy.add(Part.HEAD, ball((26, 20, 21), STEEL, 5).at(0, 0, 65).painted(above(80.5), ENAMEL))
    toy.add(Part.HEAD, ball((28.5, 22.5, 8.8), copper, 5).at(0, -0.5, 50.5))
    for x, y, z in ((21, -21, 51), (14, -22.3, 51)):
        toy.pair(Part.HEAD, bead(1.8, STEEL).at(x, y, z).trim())
    eyes(toy, 12, 68.3, 3.7, 4.4, white=WHITE)
    brows(toy, 12, 76, RUBBER, 5.2, 3.4)
    mouths(toy, 53.8, 7.5)
    toy.add(Part.HEAD, puck(3.2, 4, Coat((0.9, 0.25, 0.2), 0.7), 6).turned(90).at(0, -19, 63.5))
    bolt = (
        lathe([(3.6, 0), (3.6, 5)], RUBBER, 6)
        + lathe([(0, 4), (8, 4)], GOLD, 6)
        + puck(8, 5.5, GOLD, 6).at(0, 0, 4)
    )
    toy.pair(Part.RIGHT_EAR, _sideways(bolt, 25, 69), pivot=(25, 0, 69))
    nut = lathe([(4, -3), (8.5, -3), (9.5, 0), (8.5, 3), (4, 3), (4, -3)], GOLD, 6)
    toy.add(Part.EXTRA, nut.turned(90, 30).at(0, 0, 93.5), pivot=(0, 0, 86))
    return toy


def radar() -> Toy:
    tin, tweed = Coat((0.7, 0.88, 0.86), 0.8), Coat((0.66, 0.44, 0.24))
    toy = Toy(tin, pincer(tin, RUBBER, ENAMEL), extra_on_head=True)
    _frame(toy, ENAMEL, tweed)
    _key(toy, 23)
    toy.draw(Part.BODY, patch([(-7.5, 37), (0, 19), (7.5, 37)], soft=False), WHITE)
    toy.draw(
        Part.BODY, patch([(0, 36), (-2.4, 25), (0, 20.5), (2.4, 25)], soft=False), Coat((0.85, 0.2, 0.2))
    )
    toy.draw_pair(Part.BODY, oval(5, 17, 1.5, 1.5), GOLD, trim=True)
    can = lathe([(0, 42), (19, 42.5), (23.5, 46), (24, 51), (24, 71), (20, 77), (0, 80)], tin)
    toy.add(Part.HEAD, can.denser(1.15).scaled(1, 0.88, 1))
    toy.draw(Part.HEAD, oval(10, 64.5, 8.4, 8.4), WHITE)
    for x, z in ((19.5, 50), (19.5, 54.5)):
        toy.draw_pair(Part.HEAD, oval(x, z, 0.9, 1.2), tin.darker(0.6), trim=True)
    eyes(toy, 10, 64.5, 4.1, 5.2, iris=Coat((0.15, 0.6, 0.7)))
    brows(toy, 10, 71.2, RUBBER, 3.2)
    mouths(toy, 51.4, 4.4)
    lens = hoop(9.4, 1.5, GOLD) + tube([(6.6, -6.6, 0, 1.3), (12, -13, 0, 1.8)], GOLD)
    toy.add(Part.HEAD, lens.turned(90, 0, 20).at(10, -20.4, 64.8))
    whisker = tube([(1.8, -21.5, 55.2, 2), (6, -21, 53.8, 1.9), (11, -19.8, 54.6, 0.6)], RUBBER)
    toy.pair(Part.HEAD, whisker)
    crown = lathe([(20.5, 5), (18.5, 11), (11, 15), (0, 15)], tweed)
    hat = (
        lathe([(0, 0), (29.5, -0.5), (29.5, 1), (21, 1.6)], tweed)
        + lathe([(21.3, 1), (20.5, 5)], ENAMEL)
        + crown
    )
    toy.add(Part.HEAD, hat.scaled(1, 0.92, 1).turned(-9, -5).at(0, 0, 77.5))
    toy.pair(Part.RIGHT_EAR, _sideways(puck(6, 4.5, ENAMEL), 23, 62), pivot=(23, 0, 62))
    dish = lathe([(0, -3), (8, -1.2), (12.5, 3), (7.5, 0.4), (0, -1)], PEARL)
    dish += tube([(0, 0, -1, 0.9), (0, 0, 8, 0.7)], RUBBER) + bead(2.3, Coat((1, 0.25, 0.2), 0.7)).at(0, 0, 9)
    mast = tube([(6, 3, 90, 1.6), (8, 3, 100, 1.4)], RUBBER)
    toy.add(Part.EXTRA, mast, dish.scaled(1.1, 1.1, 1.2).turned(58, 0, 35).at(11, 0, 100), pivot=(6, 3, 91))
    return toy


def domino() -> Toy:
    black = Coat((0.18, 0.16, 0.23), 0.6)
    toy = Toy(PEARL, pincer(PEARL, black, ENAMEL))
    _frame(toy, black, ENAMEL, 13.5)
    _key(toy, 22)
    toy.draw(Part.BODY, oval(0, 21, 5.6, 10, 6), PEARL)
    toy.draw(Part.BODY, stroke([(-4, 21), (4, 21)], 0.8), black, trim=True)
    for x, z in ((0, 26), (-2, 18), (2, 14.4)):
        toy.draw(Part.BODY, oval(x, z, 1.4, 1.4), black)
    ruff = gem(_star(19, 8, 0.66), 4.5, ENAMEL)
    toy.add(Part.BODY, ruff.turned(-82).at(0, 0, 40))
    toy.add(
        Part.HEAD,
        ball((24.5, 21.5, 23), PEARL).denser(1.25).at(0, 0, 65).painted(beyond((0, 0.45, 1), 73.5), black),
    )
    mask = [(0, 63.5), (7, 58.5), (15, 58.5), (19.5, 64), (20, 73), (15, 74), (9, 74), (0, 70.5)]
    toy.draw_pair(Part.HEAD, patch(mask), black)
    toy.draw(Part.HEAD, oval(0, 67, 3, 3.4, 4), black)
    eyes(toy, 10.5, 66, 3.3, 3.9, white=WHITE, line=WHITE, iris=Coat((0.7, 0.2, 0.45)))
    brows(toy, 10.5, 73, GOLD, 3.6, 1.4)
    mouths(toy, 54.6, 6.5)
    for part, side, coat in ((Part.LEFT_EAR, -1, black), (Part.RIGHT_EAR, 1, ENAMEL)):
        horn = tube([(8, 0, 82, 10), (15, 0, 96, 7), (25, 0, 100, 4), (31, 0, 92, 1.5)], coat)
        toy.add(part, (horn + bead(3.6, GOLD).at(31.5, 0, 88.5)).scaled(side, 1, 1), pivot=(8 * side, 0, 82))
    braid = hoop(23, 1.9, GOLD).scaled(1.02, 0.92, 1).turned(-24).at(0, 2.8, 72.4)
    toy.add(Part.HEAD, braid)
    return toy


def nova() -> Toy:
    night, starlight = Coat((0.24, 0.19, 0.58), 0.6), Coat((0.55, 0.93, 1), 0.4)
    toy = Toy(GOLD, pincer(PEARL, GOLD, GOLD))
    _frame(toy, PEARL, GOLD, 13.5)
    toy.draw(Part.BODY, stroke([(-8, 33), (-4, 28), (0, 24), (4, 20), (8.5, 16)], 5), ENAMEL)
    toy.add(Part.BODY, gem(_star(6), 2.4, GOLD).at(0, -14, 24))
    toy.add(Part.BODY, hoop(9.5, 2.4, GOLD).at(0, 0, 40).trim())
    face = blend(1, *(egg((x, -20, 60), (16.5, 19, 19.5)) for x in (-4.5, 4.5)))
    head = ball((24.5, 21.5, 23), night).denser(1.3).at(0, 0, 65)
    toy.add(Part.HEAD, head.painted(lambda p: face(p) - 1.5, GOLD, trim=True).painted(face, PEARL))
    toy.draw_behind(Part.HEAD, patch([(x, 66 + z) for x, z in _star(9)], soft=False), GOLD)
    toy.draw_pair(Part.HEAD, patch([(14.5 + x, 55 + z) for x, z in _star(2.8, 4)], soft=False), ENAMEL)
    eyes(toy, 9.5, 63.5, 4, 5.4, iris=starlight, pupil=night.darker(0.7), line=night)
    toy.draw_pair(Part.RIGHT_EYE, stroke([(12.2, 66.2), (15.4, 68.2)], 1.3), night)
    brows(toy, 9.5, 71.6, night, 3, 1.1)
    mouths(toy, 55, 3.8, line=night)
    toy.add(Part.HEAD, lathe([(14, 83), (15.5, 90), (13.5, 90), (0, 89)], GOLD))
    for angle in (-130, -58, 0, 58, 130):
        tall = 8 if angle else 11
        spike = gem([(-7, -1), (7, -1), (0, tall)], 1.6, GOLD) + bead(1.8, PEARL).at(0, 0, tall).trim()
        toy.add(Part.HEAD, spike.turned(12).at(0, -14.2, 90).turned(z=angle))
    toy.add(Part.HEAD, gem(_star(6.5, 4, 0.4), 2.5, starlight).at(0, -16.5, 90))
    planet = bead(7.2, ENAMEL) + hoop(9.4, 0.9, GOLD).turned(18, 42)
    toy.pair(Part.RIGHT_EAR, planet.at(24, 1, 80), pivot=(19, 1, 76))
    cape = lathe([(0, 1), (26, 0.5), (22, 18), (15, 38), (23, 52), (0, 44)], night).scaled(1, 0.42, 1)
    toy.add(Part.EXTRA, cape.painted(below(4), GOLD, trim=True).at(0, 13, 0), pivot=(0, 11, 38))
    return toy


ROBOTS = (zigzag, pip, boulon, radar, domino, nova)

"""The toys that stand for the named heights. Each is built 100 units tall, facing along x, by paint."""

from collections.abc import Callable, Sequence
from itertools import pairwise, product

import numpy as np
from numpy.typing import ArrayLike

from game.ui.render.meshes import NORMAL, POSITION, Profile, Shape, joined, lathe, sharp_lathe
from game.ui.render.spatial import aim, cross, rotate, unit
from game.ui.theme import GOLD, Rgb

Model = dict[Rgb, Shape]
HEIGHT = 100.0

CREAM, COAL, RED = (0.98, 0.94, 0.86), (0.13, 0.1, 0.1), (0.82, 0.2, 0.16)
CHESTNUT, TAWNY, SKY = (0.66, 0.38, 0.2), (0.98, 0.74, 0.3), (0.45, 0.7, 0.92)
STEEL, SLATE = (0.7, 0.76, 0.86), (0.3, 0.36, 0.48)
BOTH = (-1, 1)


def pony() -> Model:
    hips = list(product((-19, 14), (-7, 7)))
    coat = [
        _ball((-3, 0, 47), (28, 15, 16), 12),
        _limb((14, 0, 52), (24, 0, 80), 11, 8),
        _ball((27, 0, 81), (13, 10.5, 11), 12),
        *(_limb((x, y, 5), (x, y, 44), 4.6, 6) for x, y in hips),
        *(_limb((23, 6 * side, 88), (22, 7.5 * side, HEIGHT), 3.6, 0.3) for side in BOTH),
    ]
    hair = [
        _ball((38, 0, 75), (9, 8, 7.5)),
        *(_ball((x, 0, z), (6.5, 4.5, 7), 6) for x, z in ((26, 91), (18, 87), (13, 78), (9, 69))),
        _ball((-33, 0, 42), (6, 5, 17)),
    ]
    dark = [
        *(_limb((x, y, 0), (x, y, 6), 5.6, 4.9) for x, y in hips),
        *(_ball((32, 8.3 * side, 84), (2, 2, 2.4), 6) for side in BOTH),
    ]
    saddle = _ball((-5, 0, 53), (12, 15.2, 12.5))
    return {CHESTNUT: joined(coat), CREAM: joined(hair), COAL: joined(dark), RED: saddle}


def giraffe() -> Model:
    hips = list(product((-14, 6), (-5, 5)))
    coat = [
        _ball((-4, 0, 43), (17, 10, 11), 12),
        _limb((6, 0, 46), (13, 0, 86), 6.5, 4),
        _ball((15, 0, 87), (8, 6.5, 6.5), 10),
        *(_limb((x, y, 3), (x, y, 40), 2.5, 3.6) for x, y in hips),
        *(_ball((11, 8 * side, 90), (1.5, 4, 2), 6) for side in BOTH),
        *(_limb((13, 2.5 * side, 91), (12.5, 3 * side, 98), 1, 1) for side in BOTH),
        _limb((-20, 0, 45), (-24, 0, 31), 1, 1),
    ]
    spots = [(-12, 6.9, 45, 3.6), (-3, 8.3, 40, 3.6), (3, 7, 47, 3), (8, 4.3, 58, 2.8), (9.8, 3.6, 67, 2.5)]
    spots.append((11.3, 3.1, 76, 2.2))
    patches = [
        *(_ball((x, y * side, z), (size, 2, size), 6) for x, y, z, size in spots for side in BOTH),
        *(_ball((12.5, 3 * side, HEIGHT - 1.8), (1.8, 1.8, 1.8), 6) for side in BOTH),
        *(_limb((x, y, 0), (x, y, 4), 3.2, 2.7) for x, y in hips),
        _ball((-24, 0, 29), (2, 2, 3.5), 6),
    ]
    eyes = [_ball((18, 5.2 * side, 89), (1.3, 1.3, 1.6), 6) for side in BOTH]
    muzzle = _ball((22, 0, 84.5), (5.5, 5, 4.4))
    return {TAWNY: joined(coat), CHESTNUT: joined(patches), CREAM: muzzle, COAL: joined(eyes)}


def house() -> Model:
    windows = [(x, z) for x, z in product((-9, 9), (12, 34, 56)) if (x, z) != (-9, 12)]
    panes = [
        _box((x + dx, -15, z + dz), 4.2, 1.2, 5.2) for x, z in windows for dx in (-2.5, 2.5) for dz in (-3, 3)
    ]
    panes += [_box((19 * side, 0, z), 1.2, 9, 11) for side in BOTH for z in (34, 56)]
    gable = [(-19, 0), (19, 0), (19, 70), (0, 94), (-19, 70)]
    slopes = [
        [(0, 94), (22, 66), (24.5, 69.5), (0, HEIGHT)],
        [(0, HEIGHT), (-24.5, 69.5), (-22, 66), (0, 94)],
    ]
    red = [
        *(_slab(slope, 36) for slope in slopes),
        _box((-9, -15, 10), 10, 1.4, 20),
        _box((13, 4, 86), 6, 6, 18),
    ]
    return {
        CREAM: _slab(gable, 30),
        RED: joined(red),
        SKY: joined([*panes, _ball((0, -15, 77), (4.5, 1, 4.5))]),
        GOLD: joined(
            [_ball((-6, -16, 9), (1, 1, 1), 6), *(_box((x, -16, z - 7), 11, 3, 2) for x, z in windows)]
        ),
    }


def lighthouse() -> Model:
    def radius(height: float) -> float:
        return 14 - height / 13

    bands = [lathe([(radius(z), z), (radius(z + 14), z + 14)], 14) for z in range(5, 75, 14)]
    roof = sharp_lathe([(0, 88), (10, 88), (1, 96.5)], 14) + _ball((0, 0, HEIGHT - 2), (2, 2, 2), 6)
    iron = [
        sharp_lathe([(19, 0), (17, 5), (0, 5)], 9),
        sharp_lathe([(8, 73), (12, 75), (12, 78), (0, 78)], 14),
        *(_box((0, -radius(z), z), 4, 2, 6) for z in (26, 54)),
        _box((0, -13, 10), 6.5, 2.5, 10),
        *(_limb((x, y, 78), (x, y, 88), 0.6, 0.6, 4) for x, y in product((-4.8, 4.8), repeat=2)),
    ]
    lamp = lathe([(6.5, 78), (6.5, 88)], 10)
    return {RED: joined([*bands[::2], roof]), CREAM: joined(bands[1::2]), SLATE: joined(iron), GOLD: lamp}


def eiffel() -> Model:
    # How far each corner is from the middle, by height.
    outline = [(17, 0), (13, 10), (10, 20), (7.5, 30), (5.6, 40), (4, 51), (2.9, 63), (2.1, 75), (1.6, 86)]
    girders = []
    for (low, foot), (high, head) in pairwise(outline):
        girders.append(_limb((low, -low, foot), (high, -high, head), 0.5 + low / 7, 0.5 + high / 7, 4))
        if foot >= 20:
            girders += [_limb((-low * s, -low, foot), (high * s, -high, head), 0.45, 0.45, 3) for s in BOTH]
    arch = [(13 * np.cos(a), -15.5 + 5 * np.sin(a), 4 + 12 * np.sin(a)) for a in np.linspace(0, np.pi, 7)]
    girders += [_limb(start, end, 0.9, 0.9, 3) for start, end in pairwise(arch)]
    sides = [joined(girders).turned(quarter * np.pi / 2) for quarter in range(4)]
    decks = [
        _box((0, 0, z), width, width, tall) for z, width, tall in ((20, 26, 3), (40, 16, 2.5), (87, 7, 3))
    ]
    spire = _limb((0, 0, 88), (0, 0, HEIGHT), 2, 0.2, 6)
    return {STEEL: joined([*sides, spire]), GOLD: joined(decks)}


MODELS: dict[str, Callable[[], Model]] = {
    model.__name__: model for model in (pony, giraffe, house, lighthouse, eiffel)
}

# In radians. The animals look towards the tower and the players, and the buildings show a corner.
HEADINGS = {"pony": -0.75, "giraffe": -2.4, "house": 0.35, "lighthouse": -0.3, "eiffel": 0.3}


def _ball(centre: ArrayLike, radii: Sequence[float], sides: int = 8) -> Shape:
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    ball = lathe(list(zip(np.sin(angles), -np.cos(angles), strict=True)), sides)
    points = ball.vertices[:, POSITION]
    return ball.with_values(POSITION, points * radii).with_values(NORMAL, unit(points / radii)).moved(centre)


def _limb(start: ArrayLike, end: ArrayLike, first: float, last: float, sides: int = 8) -> Shape:
    """A tube with open ends, whose radius runs from `first` to `last`."""
    span = np.subtract(end, start).astype(float)
    tube, turn = lathe([(first, 0), (last, float(np.linalg.norm(span)))], sides), aim(span)
    for part in (POSITION, NORMAL):
        tube = tube.with_values(part, rotate(turn, tube.vertices[:, part]))
    return tube.moved(start)


def _box(centre: ArrayLike, width: float, depth: float, height: float) -> Shape:
    x, z = width / 2, height / 2
    return _slab([(-x, -z), (x, -z), (x, z), (-x, z)], depth).moved(centre)


def _slab(outline: Profile, depth: float) -> Shape:
    """With flat faces, from a convex outline in x and z, listed counterclockwise as seen from the front."""
    front, back = ([(x, side * depth / 2, z) for x, z in outline] for side in BOTH)
    walls = ([front[at], front[at - 1], back[at - 1], back[at]] for at in range(len(outline)))
    faces = []
    for corners in map(np.array, (front, back[::-1], *walls)):
        fan = np.array([(0, at, at + 1) for at in range(1, len(corners) - 1)])
        face = Shape(np.zeros((len(corners), 12)), fan).shaded(1).with_values(POSITION, corners)
        faces.append(face.with_values(NORMAL, unit(cross(corners[1] - corners[0], corners[2] - corners[1]))))
    return joined(faces)

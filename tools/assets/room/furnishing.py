"""What stands in the room. Sizes are in metres, and colours are shares of the light that is given back."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from game.ui.render.spatial import Array, vector
from game.ui.room.panorama import WALLS

Colour = tuple[float, float, float]
Span = tuple[float, float]

PLASTER, PANEL, CREAM = (0.52, 0.31, 0.17), (0.30, 0.17, 0.09), (0.72, 0.60, 0.44)
OAK, DARK_OAK, SOOT = (0.40, 0.20, 0.08), (0.13, 0.06, 0.03), (0.02, 0.012, 0.01)
RUST, MUSTARD, TEAL = (0.46, 0.10, 0.05), (0.70, 0.42, 0.08), (0.07, 0.24, 0.24)
NAVY, LEAF, BRICK = (0.07, 0.12, 0.28), (0.08, 0.20, 0.06), (0.38, 0.15, 0.09)
SPINES = (RUST, MUSTARD, TEAL, NAVY, CREAM, BRICK, OAK, CREAM)
LAMPLIGHT, FIRELIGHT, DUSK = (1.0, 0.66, 0.34), (1.0, 0.38, 0.10), (0.35, 0.45, 0.85)
# From the horizon up.
SKY = np.array([(0.50, 0.20, 0.07), (0.27, 0.13, 0.13), (0.08, 0.075, 0.17), (0.03, 0.045, 0.12)])


@dataclass(frozen=True)
class Thing:
    """A box between two corners, or the egg that fits in it."""

    low: Array
    high: Array
    colour: Colour
    egg: bool = False
    # It shows its own colour, whatever falls on it.
    glowing: bool = False
    # It is only a light, of this strength.
    light: float = 0.0

    def turned(self, quarters: int) -> "Thing":
        corners = np.array([self.low, self.high])
        for _ in range(quarters):
            corners = corners[:, [1, 0, 2]] * (-1, 1, 1)
        return replace(self, low=corners.min(axis=0), high=corners.max(axis=0))


def furnished() -> list[Thing]:
    """The wall that the camera first faces, then round to its left. varnish.glsl mirrors the two windows."""
    rng = random.Random(4)
    walls = [
        [*window(-1.6), *sideboard(0.1), *bookcase(1.15, 2, rng), *plant(-3.2, rng), *floor_lamp(3.3)],
        [*fireplace(-1.2, rng), *sofa(1.2, 1, MUSTARD), *picture(1.2, NAVY), *bookcase(2.1, 1, rng)],
        [*window(-1.6), *toys(0.1, rng), *door(2.0), *floor_lamp(-3.3), *plant(3.3, rng)],
        [*sofa(-1.3, 3, TEAL), *picture(-1.8, RUST), *picture(-0.8, TEAL), *sideboard(1.2), *toys(2.2, rng)],
    ]
    return [thing.turned(side) for side, things in enumerate(walls) for thing in (*wall(), *things)]


def box(along: Span, out: Span, up: Span, colour: Colour, egg: bool = False, glowing: bool = False) -> Thing:
    """Measured along the wall from its middle, out from it, and up from the floor."""
    low, high = vector(along[0], WALLS - out[1], up[0]), vector(along[1], WALLS - out[0], up[1])
    return Thing(low, high, colour, egg, glowing)


def light(along: float, out: float, up: float, colour: Colour, strength: float) -> Thing:
    return replace(box((along, along), (out, out), (up, up), colour), light=strength)


def about(middle: float, reach: float) -> Span:
    return middle - reach, middle + reach


def wall() -> Iterator[Thing]:
    whole = about(0, WALLS + 0.1)
    yield box(whole, (-0.1, 0), (0, 6), PLASTER)
    yield box(whole, (0, 0.02), (0, 0.62), PANEL)
    yield box(whole, (0, 0.04), (0, 0.12), OAK)


def window(at: float) -> Iterator[Thing]:
    for up in np.arange(0.6, 2.2, 0.04):
        red, green, blue = (float(np.interp(up, (0.85, 1.1, 1.45, 2.0), channel)) for channel in SKY.T)
        yield box(about(at, 0.66), (0, 0.03), (up, up + 0.04), (red, green, blue), glowing=True)
    for along, reach, top in ((-0.42, 0.24, 1.08), (-0.05, 0.3, 0.86), (0.44, 0.22, 0.95)):
        yield box(about(at + along, reach), (0.02, 0.05), (0.5, top), (0.018, 0.018, 0.035), True, True)
    for along in (-0.66, 0, 0.66):
        yield box(about(at + along, 0.035), (0, 0.07), (0.6, 2.2), OAK)
    for up in (1.3, 2.2):
        yield box(about(at, 0.66), (0, 0.07), about(up, 0.03), OAK)
    yield box(about(at, 0.76), (0, 0.16), (0.56, 0.64), CREAM)
    for fold in (-0.98, -0.86, -0.74, 0.74, 0.86, 0.98):
        yield box(about(at + fold, 0.075), (0.08, 0.3), (-1.5, 4.0), RUST, egg=True)
    yield light(at, 0.7, 1.4, DUSK, 0.22)


def lampshade(at: float, out: float, up: float, radius: float) -> Iterator[Thing]:
    for step in range(8):
        reach, bright = radius * (1 - step / 18), 1.7 - 0.13 * step
        colour = (bright, 0.6 * bright, 0.24 * bright)
        band = about(up + step * radius / 6, radius / 12)
        yield box(about(at, reach), about(out, reach * 0.6), band, colour, glowing=True)
    yield light(at, out + 0.1, up + radius / 2, LAMPLIGHT, radius * 1.3)


def floor_lamp(at: float) -> Iterator[Thing]:
    yield box(about(at, 0.025), about(0.7, 0.025), (0, 1.2), DARK_OAK)
    yield box(about(at, 0.18), about(0.7, 0.18), (-0.05, 0.06), DARK_OAK, egg=True)
    yield from lampshade(at, 0.7, 1.15, 0.25)


def sideboard(at: float) -> Iterator[Thing]:
    yield box(about(at + 0.15, 0.68), (0, 0.45), (0.12, 0.58), DARK_OAK)
    yield box(about(at + 0.15, 0.72), (0, 0.5), (0.58, 0.63), OAK)
    for along in (-0.18, 0.48):
        yield box(about(at + along, 0.3), (0, 0.47), (0.17, 0.54), OAK)
    yield box(about(at + 0.68, 0.1), about(0.25, 0.1), (0.6, 0.92), TEAL, egg=True)
    yield from lampshade(at + 0.68, 0.25, 0.95, 0.17)


def bookcase(left: float, bays: int, rng: random.Random) -> Iterator[Thing]:
    width, right = 0.8, left + 0.8 * bays
    yield box((left, right), (0, 0.05), (0, 2.0), DARK_OAK)
    for bay in range(bays + 1):
        yield box(about(left + bay * width, 0.03), (0, 0.36), (0, 2.0), OAK)
    for up in np.arange(0.08, 2.01, 0.384):
        yield box((left, right), (0, 0.36), (up - 0.05, up), OAK)
        for start in left + 0.04 + width * np.arange(bays if up < 1.9 else 0):
            if rng.random() < 0.15:
                yield from game_boxes(start + 0.35, up, 3, rng)
                continue
            along, end = start, start + rng.uniform(0.4, 0.64)
            while along < end:
                thick, tall = rng.uniform(0.08, 0.13), rng.uniform(0.19, 0.29)
                yield box((along, along + thick), (0, 0.31), (up, up + tall), rng.choice(SPINES))
                along += thick


def game_boxes(at: float, up: float, count: int, rng: random.Random) -> Iterator[Thing]:
    for layer, colour in enumerate(rng.sample(SPINES[:6], count)):
        along = about(at + rng.uniform(-0.03, 0.03), 0.28 - 0.03 * layer)
        yield box(along, (0, 0.33), (up + 0.085 * layer, up + 0.085 * (layer + 1)), colour)


def sofa(at: float, seats: int, cloth: Colour) -> Iterator[Thing]:
    half = 0.33 * seats
    yield box(about(at, half), (0.15, 1.0), (0.1, 0.38), cloth)
    yield box(about(at, half), (0.15, 0.35), (0.1, 0.8), cloth)
    for side in (-1, 1):
        arm = about(at + side * (half + 0.08), 0.11)
        yield box(arm, (0.15, 1.02), (0.08, 0.55), cloth)
        yield box(arm, (0.05, 1.12), (0.42, 0.68), cloth, egg=True)
    for seat in range(seats):
        middle = at - half + 0.33 + 0.66 * seat
        yield box(about(middle, 0.37), (0.2, 0.55), (0.35, 0.98), cloth, egg=True)
        yield box(about(middle, 0.37), (0.3, 1.1), (0.3, 0.52), cloth, egg=True)
        if seat != 1:
            yield box(about(middle, 0.2), (0.5, 0.68), (0.44, 0.82), MUSTARD if seat else CREAM, egg=True)
    yield light(at, 1.3, 1.7, LAMPLIGHT, 0.35)


def picture(at: float, colour: Colour) -> Iterator[Thing]:
    yield box(about(at, 0.34), (0, 0.03), (1.12, 1.68), DARK_OAK)
    yield box(about(at, 0.29), (0, 0.04), (1.17, 1.63), CREAM)
    yield box(about(at, 0.21), (0, 0.05), (1.24, 1.56), colour)
    yield box(about(at + 0.06, 0.07), (0.04, 0.07), about(1.43, 0.07), MUSTARD, egg=True)


def fireplace(at: float, rng: random.Random) -> Iterator[Thing]:
    yield box(about(at, 0.8), (0, 0.3), (0, 3), BRICK)
    yield box(about(at, 0.9), (0, 0.7), (0, 0.12), PANEL)
    yield box(about(at, 0.9), (0, 0.45), (1.02, 1.12), OAK)
    yield box(about(at, 0.45), (0, 0.31), (0.12, 0.82), SOOT)
    yield box(about(at, 0.32), (0.36, 0.5), (0.12, 0.26), DARK_OAK, egg=True)
    for along, top in ((-0.17, 0.5), (0, 0.68), (0.16, 0.56)):
        yield box(about(at + along, 0.1), (0.3, 0.36), (0.14, top), (0.8, 0.2, 0.03), True, True)
        yield box(about(at + along, 0.06), (0.33, 0.39), (0.16, top * 0.7), (1.0, 0.55, 0.12), True, True)
    for along in (-0.6, -0.38, 0.1, 0.55):
        yield box(about(at + along, 0.08), (0.3, 0.44), (1.08, rng.uniform(1.3, 1.45)), CREAM, egg=True)
    yield light(at, 0.85, 0.45, FIRELIGHT, 0.6)


def door(at: float) -> Iterator[Thing]:
    """Ajar, with the hall's light behind it."""
    yield box(about(at, 0.52), (0, 0.05), (0, 2.1), CREAM)
    yield box(about(at, 0.43), (0, 0.06), (0, 2.02), (0.42, 0.24, 0.09), glowing=True)
    yield box((at - 0.43, at + 0.2), (0, 0.12), (0, 2.02), OAK)
    yield light(at + 0.3, 0.6, 0.9, LAMPLIGHT, 0.3)


def toys(at: float, rng: random.Random) -> Iterator[Thing]:
    """A chest with games on it, and a ball."""
    yield box(about(at + 0.3, 0.45), (0, 0.5), (0, 0.46), NAVY)
    yield box(about(at + 0.3, 0.48), (0, 0.53), (0.46, 0.53), OAK)
    yield from game_boxes(at + 0.3, 0.53, 4, rng)
    yield box(about(at + 0.95, 0.17), about(0.8, 0.17), (0, 0.34), RUST, egg=True)
    yield from picture(at + 0.3, LEAF)


def plant(at: float, rng: random.Random) -> Iterator[Thing]:
    yield box(about(at, 0.2), about(0.7, 0.2), (-0.15, 0.45), CREAM, egg=True)
    yield box(about(at, 0.02), about(0.7, 0.02), (0.3, 1.2), DARK_OAK)
    for _ in range(22):
        along, out, up = at + rng.gauss(0, 0.17), rng.gauss(0.7, 0.15), rng.uniform(0.6, 1.5)
        yield box(about(along, 0.13), about(out, 0.13), about(up, 0.08), LEAF, egg=True)

"""The toys' meshes, as tools.assets.make_figures wrote them.

Millimetres, z up. A figure sits on z = 0 and faces -y, with its "left" parts at -x.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assets import asset

Vertices = NDArray[np.float32]
Triangles = NDArray[np.int32]

# A vertex's columns. Its position is relative to its part's pivot, and its colour includes occlusion.
POSITION, NORMAL, COLOUR = slice(0, 3), slice(3, 6), slice(6, 9)
ACCENT_SHARE, PART, GLOSS = 9, 10, 11
# The files hold each column as a whole number of these steps.
STEPS = np.array([1 / 64] * 3 + [1 / 127] * 3 + [1 / 255] * 4 + [1, 1 / 255])
# Of a paw's parts: the palm, the finger and the thumb.
PAW_PIVOTS = np.array([(0, 0, 0), (24, 7, 0), (24, -7, 0)], np.float32)


class Part(IntEnum):
    BODY = 0
    HEAD = 1
    LEFT_EAR = 2
    RIGHT_EAR = 3
    LEFT_ARM = 4
    RIGHT_ARM = 5
    EXTRA = 6
    LEFT_EYE = 7
    RIGHT_EYE = 8
    SHUT_EYES = 9
    GLAD_EYES = 10
    LEFT_BROW = 11
    RIGHT_BROW = 12
    SMILE = 13
    GRIN = 14
    GASP = 15
    FROWN = 16


@dataclass(frozen=True, eq=False)
class Model:
    vertices: Vertices
    triangles: Triangles
    pivots: Vertices
    extra_on_head: bool
    paw_colour: tuple[float, float, float]
    # For moving pictures under software OpenGL, with the same pivots.
    coarse: tuple[Vertices, Triangles]
    # A close-up that pinches an upright column at the origin, reaching from +x.
    paw: tuple[Vertices, Triangles]


@cache
def load(name: str) -> Model:
    return read(asset("figures", f"{name}.npz"))


def read(path: Path) -> Model:
    with np.load(path) as file:
        fine, coarse, paw = (
            (
                np.ascontiguousarray(file[f"{mesh}_vertices"].T * STEPS, np.float32),
                file[f"{mesh}_triangles"].astype(np.int32),
            )
            for mesh in ("fine", "coarse", "paw")
        )
        red, green, blue = file["paw_colour"].tolist()
        return Model(*fine, file["pivots"], bool(file["extra_on_head"]), (red, green, blue), coarse, paw)

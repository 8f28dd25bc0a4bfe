"""How the picture of the room lies round the table. The tool that paints it and the game agree on this."""

import numpy as np

from game.ui.render.spatial import Array, around, vector

# The room is built at under half size, so that it looks further off and the lens takes in more of it.
MM_A_METRE = 430.0
FLOOR_MM = -330.0
# From the middle of the room, in metres.
WALLS = 4.0
# Where it is painted from, in metres above the floor: about as high as the camera.
PAINTER = vector(0, 0, 1.35)
# The slopes of the rays through the picture's bottom and top.
LOWEST, HIGHEST = -1.0, 0.57


def rays(places: Array) -> Array:
    """Through places in the picture, from 0 to 1 rightward and upward. Each goes one unit outward."""
    return around(1.0, -2 * np.pi * places[..., 0], LOWEST + (HIGHEST - LOWEST) * places[..., 1])


def in_scene(metres: Array) -> Array:
    return metres * MM_A_METRE + vector(0, 0, FLOOR_MM)

"""The path on which a half-drawn column goes back to its socket, in its ring's frame."""

import itertools
import math

import numpy as np

from physics import tuning
from physics.dimensions import SOCKET_RADIUS
from physics.geometry import Floats

POINTS_A_LEG = 16


class WayBack:
    """Along the ring until it faces the socket, then straight in. It goes round any neighbour in between."""

    def __init__(self, start: Floats, socket: Floats, neighbours: Floats) -> None:
        """`start` and `socket` are the column's centre; `neighbours` has a row of x and y for each."""
        # As complex numbers, a division gives the angle between two spots.
        home, here = complex(*socket[:2]), complex(*start[:2])
        turn = float(np.angle(here / home))
        others = np.angle((neighbours @ (1, 1j)) / home) * math.copysign(1, turn)
        lane = radius = abs(here)
        if np.any((others > 0) & (others < abs(turn))):
            aside = radius - SOCKET_RADIUS
            lane = SOCKET_RADIUS + math.copysign(max(abs(aside), tuning.PASSING_MM), aside)
        corners = np.array(
            [
                (radius, turn, start[2]),
                (lane, turn, socket[2]),
                (lane, 0, socket[2]),
                (abs(home), 0, socket[2]),
            ]
        )
        radii, turns, heights = np.vstack(
            [np.linspace(a, b, POINTS_A_LEG) for a, b in itertools.pairwise(corners)]
        ).T
        spots = radii * np.exp(1j * (turns + np.angle(home)))
        self._points = np.column_stack([spots.real, spots.imag, heights])
        steps = np.linalg.norm(np.diff(self._points, axis=0), axis=1)
        self._distances = np.concatenate([[0], np.cumsum(steps)])
        self.length = float(self._distances[-1])

    def at(self, progress: float) -> Floats:
        """The point that is this share of the way home."""
        return np.array([np.interp(progress * self.length, self._distances, axis) for axis in self._points.T])

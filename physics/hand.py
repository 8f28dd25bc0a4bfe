"""Fingers on a column: a spring of limited force with a tremor, and the path for pushing a column back."""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from physics import tuning
from physics.dimensions import SOCKET_RADIUS, TICK
from physics.geometry import Floats, Vector
from physics.world import World


@dataclass(frozen=True)
class Tremor:
    """`size` is 1 for an ordinary hand, and 0 for the steady one."""

    size: float = 0.0
    seed: int = 0
    # How long the column has already been held. By default the hand never tires.
    held_seconds: float = -math.inf


STEADY = Tremor()


class Hand:
    def __init__(self, world: World, socket: Floats, tremor: Tremor) -> None:
        """`socket` is where the column's centre is when it is seated; `aim` is counted from there."""
        self._world = world
        self._socket: list[float] = socket.tolist()
        position, self._upright, _, _ = world.held_state()
        x, y, z = (np.array(position) - socket).tolist()
        self.aim: Vector = (x, y, z)
        self._target = [x, y, z]
        self._time = 0.0
        self._shake = 0.0
        self._tremor = tremor
        chance = np.random.default_rng(tremor.seed)
        rates = math.tau * chance.uniform(*tuning.TREMOR_HERTZ, size=3)
        self._waves = list(zip(rates.tolist(), chance.uniform(0, math.tau, 3).tolist(), strict=True))

    def act(self) -> None:
        """Push the column for one step. Plain floats: numpy would take longer than the step itself."""
        position, turn, velocity, spin = self._world.held_state()
        rate = tuning.HAND_RATE
        force = [
            tuning.HAND_MASS * rate * (rate * (goal - at) - 2 * tuning.HAND_DAMPING * speed) / 1000
            for goal, at, speed in zip(self._goal(), position, velocity, strict=True)
        ]
        torque = [
            tuning.HAND_INERTIA * rate * (rate * angle - 2 * tuning.HAND_DAMPING * speed) / 1000
            for angle, speed in zip(_rotation_between(turn, self._upright), spin, strict=True)
        ]
        self._world.push_held(_limited(force, tuning.HAND_FORCE), _limited(torque, tuning.HAND_TORQUE))

    def _goal(self) -> list[float]:
        moves = [(aim - at) * TICK / tuning.HAND_LAG for aim, at in zip(self.aim, self._target, strict=True)]
        self._target = [at + move for at, move in zip(self._target, moves, strict=True)]
        self._time += TICK
        speed, held_seconds = math.hypot(*moves) / TICK, self._tremor.held_seconds + self._time
        # The tremor fades in, so that taking hold does not jolt the tower. A yank skips the fade.
        onset = min(1, max(self._time / tuning.TREMOR_FADE, speed / tuning.YANK_SPEED - 1))
        shake = self._tremor.size * tuning.tremor_mm(speed, held_seconds) * onset
        self._shake = max(shake, self._shake * (1 - TICK / tuning.TREMOR_FADE))
        return [
            socket + target + self._shake * math.sin(rate * self._time + phase)
            for socket, target, (rate, phase) in zip(self._socket, self._target, self._waves, strict=True)
        ]


def _limited(vector: list[float], limit: float) -> Vector:
    x, y, z = vector
    scale = limit / max(limit, math.hypot(x, y, z))
    return x * scale, y * scale, z * scale


def _rotation_between(start: tuple[float, ...], end: tuple[float, ...]) -> Vector:
    """About the world's axes, in radians, for small angles."""
    ax, ay, az, aw = end
    bx, by, bz, bw = start
    scale = math.copysign(2, aw * bw + ax * bx + ay * by + az * bz)
    return (
        scale * (ax * bw - aw * bx - ay * bz + az * by),
        scale * (ay * bw - aw * by - az * bx + ax * bz),
        scale * (az * bw - aw * bz - ax * by + ay * bx),
    )


POINTS_A_LEG = 16


class PushBackPath:
    """The path from a half-drawn column to its socket, in its ring's frame.

    It runs along the ring until it faces the socket, and then straight in, avoiding any neighbour between.
    """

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
        bearings = turns + np.angle(home)
        self._points = np.column_stack([radii * np.cos(bearings), radii * np.sin(bearings), heights])
        steps = np.linalg.norm(np.diff(self._points, axis=0), axis=1)
        self._distances = np.concatenate([[0], np.cumsum(steps)])
        self.length = float(self._distances[-1])

    def at(self, progress: float) -> Floats:
        """The point that is this share of the way home."""
        return np.array([np.interp(progress * self.length, self._distances, axis) for axis in self._points.T])

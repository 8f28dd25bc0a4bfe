"""Rotations and rays, on whole arrays at once. Quaternions are x, y, z, w."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.floating[Any]]

UP = np.array([0.0, 0.0, 1.0])
UNTURNED = np.array([0.0, 0.0, 0.0, 1.0])
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


def vector(*values: float) -> Array:
    return np.array(values, dtype=float)


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


def cross(a: Array, b: Array) -> Array:
    """numpy's own takes five times as long on arrays this small."""
    return a.take(_NEXT, -1) * b.take(_LAST, -1) - a.take(_LAST, -1) * b.take(_NEXT, -1)


def around(radius: ArrayLike, angles: ArrayLike, height: ArrayLike = 0.0) -> Array:
    if isinstance(radius, float) and isinstance(angles, float) and isinstance(height, float):
        # The camera asks for single points every frame, and stacking arrays is slow for those.
        return vector(radius * math.cos(angles), radius * math.sin(angles), height)
    radius = np.asarray(radius)
    return np.stack(np.broadcast_arrays(radius * np.cos(angles), radius * np.sin(angles), height), axis=-1)


def spin(axis: ArrayLike, angles: ArrayLike) -> Array:
    half = np.asarray(angles, dtype=float)[..., None] / 2
    along = np.asarray(axis) * np.sin(half)
    rotations = np.empty((*along.shape[:-1], 4))
    rotations[..., :3], rotations[..., 3:] = along, np.cos(half)
    return rotations


def compose(outer: Array, inner: Array) -> Array:
    """The rotation `inner`, then `outer`."""
    a, b, aw, bw = outer[..., :3], inner[..., :3], outer[..., 3:], inner[..., 3:]
    w = aw * bw - (a * b).sum(axis=-1, keepdims=True)
    return np.concatenate([aw * b + bw * a + cross(a, b), w], axis=-1)


def inverse(rotations: Array) -> Array:
    return rotations * vector(-1, -1, -1, 1)


def rotate(rotations: Array, vectors: Array) -> Array:
    axis, w = rotations[..., :3], rotations[..., 3:]
    return np.asarray(vectors + 2 * cross(axis, cross(axis, vectors) + w * vectors))


def aim(directions: Array) -> Array:
    """The rotations that take UP to these directions."""
    x, y, z = np.moveaxis(unit(directions), -1, 0)
    return unit(np.stack([-y + (z < -0.9999), x, np.zeros_like(x), 1 + z], axis=-1))


def blend_poses(start: Array, end: Array, share: Array) -> Array:
    """Poses are a position and a rotation, one a row."""
    flip = np.where(np.sum(start[:, 3:] * end[:, 3:], axis=1, keepdims=True) < 0, -1, 1)
    end = np.hstack([end[:, :3], end[:, 3:] * flip])
    mixed = start + (end - start) * share[:, None]
    return np.hstack([mixed[:, :3], unit(mixed[:, 3:])])


@dataclass(frozen=True)
class Ray:
    start: Array
    direction: Array

    def at_height(self, height: float) -> Array | None:
        climb = float(self.direction[2])
        distance = (height - float(self.start[2])) / climb if abs(climb) > 1e-6 else -1
        return self.start + self.direction * distance if distance > 0 else None

    def to_tubes(self, poses: Array, radius: float, height: float, hole: float = 0.0) -> Array:
        """The distance to each upright-when-unturned tube, or infinity where the ray misses."""
        back = inverse(poses[:, 3:])
        start, way = rotate(back, self.start - poses[:, :3]), rotate(back, self.direction)
        flat = np.sum(way[:, :2] ** 2, axis=1)
        with np.errstate(divide="ignore", invalid="ignore"):
            nearest = -np.sum(start[:, :2] * way[:, :2], axis=1) / flat
            miss = np.sum((start[:, :2] + way[:, :2] * nearest[:, None]) ** 2, axis=1)
            walls = np.stack(
                [nearest - np.sqrt((radius**2 - miss) / flat), nearest + np.sqrt((hole**2 - miss) / flat)]
            )
            ends = (np.array([[height], [-height]]) / 2 - start[:, 2]) / way[:, 2]
            spread = np.linalg.norm(start[:, :2] + way[:, :2] * ends[..., None], axis=-1)
            on_wall = np.abs(start[:, 2] + way[:, 2] * walls) <= height / 2
        hits = np.vstack([walls, ends])
        real = np.vstack([on_wall, (hole <= spread) & (spread <= radius)]) & (hits > 0)
        return np.asarray(np.where(real, hits, np.inf).min(axis=0))

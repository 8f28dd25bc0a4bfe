"""Shapes as signed distances, negative inside. They are meshed, or mark where paint goes."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Numbers = Sequence[float]
Field = Callable[[Array], Array]


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def unit(vectors: Array) -> Array:
    return vectors / np.maximum(length(vectors), 1e-9)[..., None]


def egg(centre: Numbers, radii: Numbers) -> Field:
    def distance(points: Array) -> Array:
        scaled = (points - centre) / radii + 1e-6
        size = length(scaled)
        return size * (size - 1) / length(scaled / radii)

    return distance


def limb(start: Numbers, end: Numbers, first: float, last: float) -> Field:
    axis = np.subtract(end, start)

    def distance(points: Array) -> Array:
        along = np.clip((points - start) @ axis / (axis @ axis), 0, 1)
        return np.asarray(length(points - start - along[:, None] * axis) - first - (last - first) * along)

    return distance


def blend(softness: float, *fields: Field) -> Field:
    def join(first: Array, second: Array) -> Array:
        overlap = np.maximum(softness - np.abs(first - second), 0) / softness
        return np.asarray(np.minimum(first, second) - overlap**2 * softness / 4)

    return lambda points: reduce(join, (field(points) for field in fields))


def outside(field: Field) -> Field:
    return lambda points: -field(points)


def carve(softness: float, field: Field, hollow: Field) -> Field:
    return outside(blend(softness, outside(field), hollow))


def both_sides(field: Field) -> Field:
    return lambda points: field(np.column_stack([np.abs(points[:, 0]), points[:, 1:]]))


def beyond(direction: Numbers, offset: float) -> Field:
    return lambda points: offset - points @ np.array(direction, float)


def above(height: float) -> Field:
    return beyond((0, 0, 1), height)


def below(height: float) -> Field:
    return beyond((0, 0, -1), -height)


def band(axis: int, middle: float, width: float) -> Field:
    return lambda points: np.abs(points[:, axis] - middle) - width / 2


def gradient(field: Field, points: Array, step: float = 0.4) -> Array:
    return unit(
        np.column_stack([field(points + nudge) - field(points - nudge) for nudge in np.eye(3) * step])
    )

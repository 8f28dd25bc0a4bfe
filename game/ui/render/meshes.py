"""Geometry as numpy arrays, with normals: turned shapes and bevelled blocks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.ui.render.spatial import UP, Array, around, rotate, spin, unit

Profile = Sequence[tuple[float, float]]

POSITION, NORMAL, GRAIN, ICON, PIECE, SHADE = slice(0, 3), slice(3, 6), slice(6, 8), slice(8, 10), 10, 11
GRAIN_MM = 110.0


@dataclass(frozen=True)
class Shape:
    vertices: Array
    triangles: NDArray[np.int_]

    def __add__(self, other: "Shape") -> "Shape":
        return joined([self, other])

    def with_values(self, field: slice | int, values: ArrayLike) -> "Shape":
        vertices = self.vertices.copy()
        vertices[:, field] = values
        return replace(self, vertices=vertices)

    def moved(self, offset: ArrayLike) -> "Shape":
        return self.with_values(POSITION, self.vertices[:, POSITION] + np.asarray(offset)).grained()

    def turned(self, angle: float) -> "Shape":
        turn = spin(UP, angle)
        moved = self.with_values(POSITION, rotate(turn, self.vertices[:, POSITION]))
        return moved.with_values(NORMAL, rotate(turn, self.vertices[:, NORMAL]))

    def shaded(self, shade: float) -> "Shape":
        return self.with_values(SHADE, shade)

    def grained(self, millimetres: float = GRAIN_MM) -> "Shape":
        """Grain that lies flat, as in a piece cut from a plank."""
        x, y, z = self.vertices[:, POSITION].T
        return self.with_values(GRAIN, np.stack([x, y + z], axis=1) / millimetres)

    def with_icon_on_top(self, width: float) -> "Shape":
        return self.with_values(ICON, self.vertices[:, :2] / width + 0.5)


def joined(meshes: Sequence[Shape]) -> Shape:
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes[:-1])])
    triangles = [mesh.triangles + start for mesh, start in zip(meshes, starts, strict=True)]
    return Shape(np.vstack([mesh.vertices for mesh in meshes]), np.vstack(triangles))


def sheet(points: Array, normals: Array) -> Shape:
    """A grid of points, whose columns run to the right and rows upward when seen from outside."""
    rows, columns = points.shape[:2]
    vertices = np.zeros((rows * columns, 12))
    vertices[:, POSITION], vertices[:, NORMAL] = points.reshape(-1, 3), normals.reshape(-1, 3)
    vertices[:, SHADE] = 1
    corners = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    triangles = (corners + np.array([0, 1, columns + 1, 0, columns + 1, columns])).reshape(-1, 3)
    a, b, c = vertices[triangles, POSITION].swapaxes(0, 1)
    has_area = np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-9
    return Shape(vertices, triangles[has_area]).grained()


def lathe(profile: Profile, sides: int, start: float = 0.0, sweep: float = 2 * np.pi) -> Shape:
    """Turns (radius, height) points, listed from the underside round to the top, about the z axis."""
    radii, heights, outward, upward = (values[:, None] for values in _with_normals(profile))
    angles = start + np.linspace(0, sweep, sides + 1)
    return sheet(around(radii, angles, heights), around(outward, angles, upward))


def sharp_lathe(profile: Profile, sides: int, start: float = 0.0, sweep: float = 2 * np.pi) -> Shape:
    """As `lathe`, but the light does not blend across the profile's corners."""
    return joined([lathe(band, sides, start, sweep) for band in pairwise(profile)])


def disc(radius: float, sides: int = 16) -> Shape:
    return lathe([(radius, 0), (0, 0)], sides)


def hoop(radius: float, thickness: float, sides: int = 24) -> Shape:
    angles = np.linspace(-np.pi, np.pi, 5)
    return lathe([(radius + thickness * np.cos(a), thickness * np.sin(a)) for a in angles], sides)


def block(width: float, height: float, corner: float, bevel: float) -> Shape:
    """A square slab standing on z = 0, with rounded corners and edges."""
    arc = np.linspace(0, np.pi / 2, 4)
    lower = [(corner - bevel + bevel * np.sin(a), bevel - bevel * np.cos(a)) for a in arc]
    profile = [(0, 0), *lower, *((r, height - z) for r, z in reversed(lower)), (0, height)]
    radii, heights, outward, upward = (values[:, None] for values in _with_normals(profile))
    quarters = np.append(np.repeat(np.arange(4), 5), 0)
    angles = np.append((np.arange(4)[:, None] + np.linspace(0, 1, 5)).ravel(), 0) * np.pi / 2
    centres = around((width / 2 - corner) * np.sqrt(2), (quarters + 0.5) * np.pi / 2)
    points = around(radii, angles, heights) + centres
    points[[0, -1], :, :2] = 0
    normals = around(outward, angles, upward)
    normals[:2], normals[-2:] = (0, 0, -1), (0, 0, 1)
    return sheet(points, normals)


def _with_normals(profile: Profile) -> Array:
    # Long faces weigh more, so that they stay flat and the bevels between them look round.
    points = np.array(profile, dtype=float)
    steps = np.diff(points, axis=0)
    faces = np.stack([steps[:, 1], -steps[:, 0]], axis=1)
    normals = unit(np.vstack([faces, [0, 0]]) + np.vstack([[0, 0], faces]))
    return np.hstack([points, normals]).T

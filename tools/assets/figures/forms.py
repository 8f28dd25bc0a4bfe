"""Solids that can be meshed at any level of detail, and painted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import fast_simplification
import numpy as np
from numpy.typing import NDArray
from skimage.measure import marching_cubes, mesh_surface_area

from game.ui.cast.models import NORMAL, POSITION
from tools.assets.figures.fields import Array, Field, Numbers, gradient, length, unit

Indices = NDArray[np.int64]
COAT = slice(6, 12)


@dataclass(frozen=True)
class Coat:
    colour: tuple[float, float, float]
    gloss: float = 0.1
    accent_share: float = 0

    def columns(self) -> Array:
        return np.array([*self.colour, self.accent_share, 0, self.gloss])

    def darker(self, share: float) -> "Coat":
        red, green, blue = (part * share for part in self.colour)
        return Coat((red, green, blue), self.gloss, self.accent_share)


@dataclass(frozen=True)
class Detail:
    density: float
    fine: bool

    def sides(self, radius: float, least: int = 4) -> int:
        """By the root of the radius, so that circles of all sizes are equally far from round."""
        return max(least, round(self.density * radius**0.5))


@dataclass(frozen=True)
class Mesh:
    vertices: Array
    triangles: Indices


NOTHING = Mesh(np.zeros((0, 12)), np.zeros((0, 3), np.int64))


def joined(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes)])
    return Mesh(
        np.vstack([mesh.vertices for mesh in meshes]),
        np.vstack([mesh.triangles + start for mesh, start in zip(meshes, starts, strict=False)]),
    )


def coated(points: Array, normals: Array, triangles: Indices, coat: Coat) -> Mesh:
    return Mesh(np.hstack([points, unit(normals), np.tile(coat.columns(), (len(points), 1))]), triangles)


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """In degrees, about x first."""
    matrix = np.eye(3)
    for (first, second), angle in zip(((1, 2), (2, 0), (0, 1)), np.radians([x, y, z]), strict=True):
        turn = np.eye(3)
        turn[first, first] = turn[second, second] = np.cos(angle)
        turn[second, first], turn[first, second] = np.sin(angle), -np.sin(angle)
        matrix = turn @ matrix
    return matrix


def transformed(mesh: Mesh, matrix: Array, shift: Numbers = (0, 0, 0)) -> Mesh:
    vertices = mesh.vertices.copy()
    vertices[:, POSITION] = vertices[:, POSITION] @ matrix.T + shift
    vertices[:, NORMAL] = unit(vertices[:, NORMAL] @ np.linalg.inv(matrix))
    return Mesh(vertices, mesh.triangles[:, :: 1 if np.linalg.det(matrix) > 0 else -1])


@dataclass(frozen=True)
class Form:
    mesh: Callable[[Detail], Mesh]

    def at(self, x: float, y: float, z: float) -> "Form":
        return Form(lambda detail: transformed(self.mesh(detail), np.eye(3), (x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Form":
        return Form(lambda detail: transformed(self.mesh(detail), rotation(x, y, z)))

    def scaled(self, x: float, y: float, z: float) -> "Form":
        return Form(lambda detail: transformed(self.mesh(detail), np.diag([x, y, z])))

    def mirrored(self) -> "Form":
        return self.scaled(-1, 1, 1)

    def __add__(self, other: "Form") -> "Form":
        return Form(lambda detail: joined([self.mesh(detail), other.mesh(detail)]))

    def trim(self) -> "Form":
        """The coarse mesh goes without it."""
        return Form(lambda detail: self.mesh(detail) if detail.fine else NOTHING)

    def denser(self, times: float) -> "Form":
        return Form(lambda detail: self.mesh(Detail(detail.density * times, detail.fine)))

    def painted(self, region: Field, coat: Coat, trim: bool = False) -> "Form":
        """With a crisp edge, which costs triangles."""
        return Form(
            lambda detail: (
                _cut(self.mesh(detail), region, coat) if detail.fine or not trim else self.mesh(detail)
            )
        )

    def sprayed(self, region: Field, coat: Coat, softness: float = 4) -> "Form":
        def mesh(detail: Detail) -> Mesh:
            plain = self.mesh(detail)
            vertices = plain.vertices.copy()
            share = np.clip(0.5 - region(vertices[:, POSITION]) / softness, 0, 1)[:, None]
            vertices[:, COAT] += share**2 * (3 - 2 * share) * (coat.columns() - vertices[:, COAT])
            return Mesh(vertices, plain.triangles)

        return Form(mesh)


def _cut(mesh: Mesh, region: Field, coat: Coat) -> Mesh:
    """Splits the triangles that the region's edge crosses, and gives each side its own vertices."""
    inside = region(mesh.vertices[:, POSITION]) < 0
    count = inside[mesh.triangles].sum(axis=1)
    whole = (count == 0) | (count == 3)
    edges: dict[tuple[int, int], int] = {}

    def crossing(own: int, other: int) -> int:
        key = (own, other) if inside[own] else (other, own)
        return len(inside) + 2 * edges.setdefault(key, len(edges)) + int(inside[own])

    triangles = mesh.triangles[whole].tolist()
    for corners in mesh.triangles[~whole]:
        flags = inside[corners]
        lone, b, c = np.roll(corners, -int(np.argmax(flags == (flags.sum() == 1)))).tolist()
        triangles += [
            [lone, crossing(lone, b), crossing(lone, c)],
            [crossing(b, lone), b, c],
            [crossing(b, lone), c, crossing(c, lone)],
        ]
    inner, outer = mesh.vertices[np.array(list(edges), int).reshape(-1, 2).T]
    for _ in range(10):
        middle = (inner + outer) / 2
        within = (region(middle[:, POSITION]) < 0)[:, None]
        inner, outer = np.where(within, middle, inner), np.where(within, outer, middle)
    vertices = np.vstack([mesh.vertices, np.repeat(inner, 2, axis=0)])
    vertices[:, NORMAL] = unit(vertices[:, NORMAL])
    vertices[np.concatenate([inside, np.tile([False, True], len(edges))]), COAT] = coat.columns()
    return Mesh(vertices, np.array(triangles, np.int64).reshape(-1, 3))


def _skin(rings: Array, normals: Array, coat: Coat) -> Mesh:
    """Joins rings of points. A ring of no size becomes one vertex."""
    count, sides = rings.shape[:2]
    index = np.arange(count * sides).reshape(count, sides)
    poles = np.ptp(rings, axis=1).max(axis=1) < 1e-3
    index[poles] = index[poles, :1]
    after = np.roll(index, -1, axis=1)
    corners = [(index[:-1], after[:-1], after[1:]), (index[:-1], after[1:], index[1:])]
    triangles = np.vstack([np.stack(each, axis=-1).reshape(-1, 3) for each in corners])
    triangles = triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
    used, renumbered = np.unique(triangles, return_inverse=True)
    return coated(rings.reshape(-1, 3)[used], normals.reshape(-1, 3)[used], renumbered.reshape(-1, 3), coat)


def _circle(sides: int) -> Array:
    angles = np.arange(sides) * 2 * np.pi / sides
    return np.column_stack([np.sin(angles), -np.cos(angles), np.zeros(sides)])


def ball(radii: Numbers, coat: Coat, squareness: float = 2) -> Form:
    """An ellipsoid, or a soft box. Its poles are on y, so that its outline from the front is one ring."""

    def mesh(detail: Detail) -> Mesh:
        sides = detail.sides((radii[0] + radii[2]) / 2, 5)
        sides = sides if squareness == 2 else 8 * max(1, round(sides / 8))
        rows = 2 * max(1, round(detail.sides((radii[1] + min(radii[0], radii[2])) / 2) / 4))
        rows = rows if squareness == 2 else max(4, rows)
        slopes = np.linspace(-np.pi / 2, np.pi / 2, rows + 1)[:, None, None]
        sphere = (_circle(sides) * np.cos(slopes) + np.sin(slopes) * (0, 0, 1)) @ rotation(90).T
        signs, sizes = np.sign(sphere), np.abs(sphere).round(9)
        points = signs * sizes ** (2 / squareness) * radii
        return _skin(points, signs * sizes ** (2 - 2 / squareness) / radii, coat)

    return Form(mesh)


def bead(radius: float, coat: Coat) -> Form:
    return ball((radius,) * 3, coat)


def lathe(profile: Sequence[Numbers], coat: Coat, sides: int = 0) -> Form:
    """Radii and heights about z, upwards on the outside."""
    outline = np.array(profile, float)
    steps = np.diff(outline, axis=0)
    # Long stretches count for more, so that flat faces stay flat beside a bevel.
    tangents = unit(np.vstack([steps, steps[-1:]]) + np.vstack([steps[:1], steps]))
    if np.allclose(outline[0], outline[-1]):
        tangents[[0, -1]] = unit(steps[0] + steps[-1])
    tangents[outline[:, 0] == 0, 1] = 0

    def mesh(detail: Detail) -> Mesh:
        circle, up = _circle(sides or detail.sides(outline[:, 0].max(), 5)), np.array([0, 0, 1])
        rings = circle * outline[:, :1, None] + up * outline[:, 1:, None]
        return _skin(rings, circle * tangents[:, 1:, None] - up * tangents[:, :1, None], coat)

    return Form(mesh)


def hoop(radius: float, thickness: float, coat: Coat) -> Form:
    def mesh(detail: Detail) -> Mesh:
        angles = np.linspace(0, 2 * np.pi, detail.sides(thickness * 0.6, 3) + 1)
        profile = [(radius + thickness * np.cos(angle), thickness * np.sin(angle)) for angle in angles]
        return lathe(profile, coat).mesh(detail)

    return Form(mesh)


def puck(radius: float, height: float, coat: Coat, sides: int = 0) -> Form:
    """Stands on z = 0, with no underside."""
    bevel = min(radius, height) * 0.3
    return lathe([(radius, 0), (radius, height - bevel), (radius - bevel, height), (0, height)], coat, sides)


def rounded(path: Array, times: int) -> Array:
    """Cuts the corners of a path, and keeps its ends."""
    for _ in range(times if len(path) > 2 else 0):
        cuts = np.stack([0.75 * path[:-1] + 0.25 * path[1:], 0.25 * path[:-1] + 0.75 * path[1:]], axis=1)
        path = np.vstack([path[:1], cuts.reshape(-1, path.shape[1])[1:-1], path[-1:]])
    return path


def tube(path: Sequence[Numbers], coat: Coat) -> Form:
    """Through points given as x, y, z and radius, with round ends."""

    def mesh(detail: Detail) -> Mesh:
        knots = rounded(np.array(path, float), int(detail.fine))
        centres, radii = knots[:, :3], knots[:, 3]
        tangents = unit(np.gradient(centres, axis=0))
        circle = _circle(detail.sides(radii.max(), 3 if radii.max() < 2 else 5))
        caps = [(0.5, np.pi / 2), (np.pi / 4, np.pi / 2), (np.pi / 2,)]
        first, last = (
            caps[2] if radius < 2 else (0.5, 1.0, np.pi / 2) if detail.fine else caps[1]
            for radius in radii[[0, -1]]
        )
        stations = [(0, -slope) for slope in first[::-1]] + [(knot, 0.0) for knot in range(len(knots))]
        stations += [(len(knots) - 1, slope) for slope in last]
        across, normals = np.array([0.9, 0.01, 0.02]), []
        for knot, slope in stations:
            along = tangents[knot]
            across = unit(across - along * (across @ along))
            ring = circle[:, :1] * across + circle[:, 1:2] * np.cross(along, across)
            normals.append(ring * np.cos(slope) + along * np.sin(slope))
        at = [knot for knot, _ in stations]
        return _skin(centres[at, None] + np.array(normals) * radii[at, None, None], np.array(normals), coat)

    return Form(mesh)


def gem(outline: Sequence[Numbers], thickness: float, coat: Coat) -> Form:
    """A faceted plate in x and z. All of its outline, counter-clockwise, must be in sight of the origin."""
    rim = np.array([(x, 0, z) for x, z in outline], float)
    tip = np.tile([0, -thickness, 0], (len(rim), 1))
    after = np.roll(rim, -1, axis=0)
    faces = np.vstack([np.stack([tip, rim, after], axis=1), np.stack([-tip, after, rim], axis=1)])
    normals = np.repeat(np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0]), 3, axis=0)
    facets = coated(faces.reshape(-1, 3), normals, np.arange(len(normals)).reshape(-1, 3), coat)
    shared = np.vstack([rim, tip[:1], -tip[:1]])
    numbers = length(faces.reshape(-1, 1, 3) - shared).argmin(axis=1).reshape(-1, 3)
    smooth = coated(shared, shared, numbers, coat)
    return Form(lambda detail: facets if detail.fine else smooth)


def sculpt(field: Field, coat: Coat) -> Form:
    """Meshes a field that lies within 120 mm of the origin."""

    def sampled(axes: Sequence[Array]) -> tuple[Array, Array]:
        grid = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
        return grid, field(grid.reshape(-1, 3)).reshape(grid.shape[:3])

    @cache
    def dense() -> tuple[Array, Indices]:
        grid, distances = sampled([np.arange(-60.0, 61, 4)] * 2 + [np.arange(-40.0, 121, 4)])
        low, high = grid[distances < 4].min(axis=0) - 3, grid[distances < 4].max(axis=0) + 3
        _, distances = sampled(list(np.linspace(low, high, 48).T))
        points, triangles, *_ = marching_cubes(distances, 0, spacing=(high - low) / 47)
        return points + low, triangles

    def mesh(detail: Detail) -> Mesh:
        radius = (mesh_surface_area(*dense()) / 4 / np.pi) ** 0.5
        wanted = max(24, round(detail.density**2 * radius))
        points, triangles = dense()
        # The simplifier's tolerance is absolute: it stops early unless the shape is small.
        points, triangles = fast_simplification.simplify(points / 60, triangles, target_count=wanted, agg=5)
        points = points * 60
        # Normals from the field let a coarse mesh shade as smoothly as a fine one.
        return coated(points, gradient(field, points, 0.8), triangles.astype(np.int64), coat)

    return Form(mesh)

"""Flat drawings in x and z, laid on a mesh from the front. They stay crisp however coarse it is."""

from collections.abc import Callable, Sequence

import numpy as np

from game.ui.cast.models import NORMAL, POSITION
from tools.assets.figures.fields import Array, Numbers, length, unit
from tools.assets.figures.forms import Coat, Detail, Indices, Mesh, coated, rounded

Drawing = Callable[[Detail], tuple[Array, Indices]]
# Enough for a depth buffer to tell a decal from what is under it, and too little to see.
GAP = 0.22


def _area(first: Array, second: Array) -> Array:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def _filled(rim: Array, detail: Detail) -> tuple[Array, Indices]:
    """Rings about the middle, so that a wide patch can bend with the surface."""
    middle, count = rim.mean(axis=0), len(rim)
    rings = int(np.ceil(np.ptp(rim, axis=0).mean() / (13 if detail.fine else 30)))
    points = np.vstack([*(middle + (rim - middle) * (1 - ring / rings) for ring in range(rings)), middle])
    here, after = np.arange(count), np.roll(np.arange(count), -1)
    strips = [
        np.column_stack(corners) + ring * count
        for ring in range(rings - 1)
        for corners in ((here, after, after + count), (here, after + count, here + count))
    ]
    last = (rings - 1) * count
    return points, np.vstack([*strips, np.column_stack([here + last, after + last, [rings * count] * count])])


def oval(x: float, z: float, wide: float, tall: float, squareness: float = 2) -> Drawing:
    def draw(detail: Detail) -> tuple[Array, Indices]:
        sides = round(((wide + tall) / 2) ** 0.5 * (8.5 if detail.fine else 4.6))
        angles = np.linspace(0, 2 * np.pi, max(5, sides + sides % 2), endpoint=False)
        circle = np.column_stack([np.sin(angles), np.cos(angles)])
        circle /= (np.abs(circle) ** squareness).sum(axis=1, keepdims=True) ** (1 / squareness)
        return _filled(circle * (wide, tall) + (x, z), detail)

    return draw


def patch(outline: Sequence[Numbers], soft: bool = True) -> Drawing:
    def draw(detail: Detail) -> tuple[Array, Indices]:
        rim = np.array(outline, float)
        if soft and detail.fine:
            after = np.roll(rim, -1, axis=0)
            rim = np.stack([0.78 * rim + 0.22 * after, 0.22 * rim + 0.78 * after], axis=1).reshape(-1, 2)
        return _filled(rim, detail)

    return draw


def stroke(path: Sequence[Numbers], width: float) -> Drawing:
    def draw(detail: Detail) -> tuple[Array, Indices]:
        line = rounded(np.array(path, float), int(detail.fine))
        along = unit(np.gradient(line, axis=0)) * width / 2
        widths = np.ones((len(line), 1))
        if detail.fine:
            line = np.vstack([line[0] - 0.7 * along[0], line, line[-1] + 0.7 * along[-1]])
            along, widths = np.vstack([along[0], along, along[-1]]), np.vstack([0.5, widths, 0.5])
        across = along[:, ::-1] * (1, -1) * widths
        first = np.arange(len(line) - 1)[:, None] * 2
        points = np.stack([line + across, line - across], axis=1).reshape(-1, 2)
        return points, np.vstack([np.add(first, (0, 1, 2)), np.add(first, (1, 3, 2))])

    return draw


def arc(x: float, z: float, wide: float, rise: float, width: float) -> Drawing:
    """Its middle is `rise` above its ends."""
    shape = ((-1, -0.5), (-0.6, 0.25), (0, 0.55), (0.6, 0.25), (1, -0.5))
    return stroke([(x + wide * across, z + rise * up) for across, up in shape], width)


def flipped(drawing: Drawing) -> Drawing:
    def draw(detail: Detail) -> tuple[Array, Indices]:
        points, triangles = drawing(detail)
        return points * (-1, 1), triangles

    return draw


def _hits(ground: Mesh, points: Array) -> tuple[Array, Array]:
    """The y and the normal where rays from the front first meet the ground."""
    corners = ground.vertices[ground.triangles]
    flat = corners[:, :, [0, 2]]
    areas = _area(flat[:, 1] - flat[:, 0], flat[:, 2] - flat[:, 0])
    near = (flat.max(axis=1) >= points.min(axis=0)) & (flat.min(axis=1) <= points.max(axis=0))
    kept = near.all(axis=1) & (areas > 1e-9)
    corners, spokes = corners[kept], flat[kept] - points[:, None, None]
    weights = _area(np.roll(spokes, -1, axis=2), np.roll(spokes, -2, axis=2)) / areas[kept, None]
    depths = np.where((weights > -1e-6).all(axis=2), (weights * corners[:, :, 1]).sum(axis=2), np.inf)
    rays, first = np.arange(len(points)), depths.argmin(axis=1)
    normals = (weights[rays, first, :, None] * corners[first, :, NORMAL]).sum(axis=1)
    # What overhangs the edge takes the depth of its nearest neighbour.
    hit = np.flatnonzero(np.isfinite(depths[rays, first]))
    source = hit[length(points[:, None] - points[hit]).argmin(axis=1)]
    return depths[rays, first][source], normals[source]


def laid_on(ground: Mesh, drawing: Drawing, coat: Coat, detail: Detail, lift: float = 0) -> Mesh:
    points, triangles = drawing(detail)
    corners = points[triangles]
    clockwise = _area(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) < 0
    triangles = np.where(clockwise[:, None], triangles[:, ::-1], triangles)
    depths, normals = _hits(ground, points)
    # A flat triangle cuts into a round cheek, so its corners rise by as much as it sinks.
    probes = np.array([(a, b, 4 - a - b) for a in range(4) for b in range(4) if 0 < a + b <= 4]) / 4
    under, _ = _hits(ground, (probes @ points[triangles]).reshape(-1, 2))
    sunk = (depths[triangles] @ probes.T - under.reshape(len(triangles), -1)).max(axis=1)
    rise = np.zeros(len(points))
    np.maximum.at(rise, triangles, sunk[:, None])
    mesh = coated(np.zeros((len(points), 3)), normals, triangles, coat)
    mesh.vertices[:, POSITION] = np.column_stack([points[:, 0], depths - rise - GAP - lift, points[:, 1]])
    return mesh

"""Fits few triangles to a blurred picture, so that the colours of their corners can stand in for it.

Points are added where the fit is worst. Edges are then flipped and points nudged while that helps, which
lays long triangles along the picture's edges.
"""

import numpy as np
from numpy.typing import NDArray

from game.ui.render.spatial import Array

Indices = NDArray[np.int_]

# Where in a triangle its error is measured, as shares of its corners.
SAMPLES = np.array([(a + 1 / 3, b + 1 / 3, 6 - a - b + 1 / 3) for a in range(7) for b in range(7 - a)]) / 7
FIRST_COLUMNS, FIRST_ROWS = 36, 6
GROWTH = 0.12
# Of twice a triangle's area, in pixels. A sliver costs as much to draw as a useful triangle.
LEAST_AREA = 2.0


class Fit:
    def __init__(self, picture: Array, weights: Array) -> None:
        """`weights` are how much each row matters. Points on the border stay put, so that the ends join."""
        self._weights = weights
        self._picture = np.pad(np.hstack([picture, picture[:, :2]]), ((0, 2), (0, 0), (0, 0)), "edge")
        self.size = np.array(picture.shape[1::-1])
        rows, columns = np.mgrid[: FIRST_ROWS + 1, : FIRST_COLUMNS + 1].reshape(2, -1)
        self.points = np.stack([columns / FIRST_COLUMNS, rows / FIRST_ROWS], axis=1) * self.size
        self._pinned = np.flatnonzero((columns % FIRST_COLUMNS == 0) | (rows % FIRST_ROWS == 0))
        corners = np.flatnonzero((columns < FIRST_COLUMNS) & (rows < FIRST_ROWS))[:, None]
        above = FIRST_COLUMNS + 1
        self.triangles = (corners + np.array([0, 1, above + 1, 0, above + 1, above])).reshape(-1, 3)
        self._rng = np.random.default_rng(0)

    def grow_to(self, triangles: int) -> None:
        while len(self.triangles) < triangles:
            self._split(min(int(GROWTH * len(self.triangles)), triangles - len(self.triangles)) // 2 + 1)
            self._relax(4)
        self._relax(20)

    def colours(self) -> Array:
        return self._at(self.points)

    def _relax(self, rounds: int) -> None:
        for _ in range(rounds):
            self._flip()
            self._nudge()
            self._nudge()

    def _at(self, points: Array) -> Array:
        inside = np.clip(points, 0, self.size)
        x, y = np.moveaxis(inside.astype(int), -1, 0)
        across, up, picture = inside[..., :1] % 1, inside[..., 1:] % 1, self._picture
        lower, upper = (picture[row, x] * (1 - across) + picture[row, x + 1] * across for row in (y, y + 1))
        return np.asarray(lower * (1 - up) + upper * up)

    def _misfits(self, corners: Array) -> Array:
        return np.asarray(((self._at(SAMPLES @ corners) - SAMPLES @ self._at(corners)) ** 2).sum(axis=2))

    def _errors(self, corners: Array) -> Array:
        (ax, ay), (bx, by) = (corners[:, 1:] - corners[:, :1]).transpose(1, 2, 0)
        area = ax * by - ay * bx
        # Long edges are slow to draw, and a needle folds over its neighbours when it is seen from aside.
        price = 2.5e-5 * ((corners - np.roll(corners, 1, axis=1)) ** 2).sum(axis=(1, 2))
        weights = self._weights[np.clip((SAMPLES @ corners)[..., 1], 0, self.size[1]).astype(int)]
        return np.where(
            area > LEAST_AREA, area * (weights * self._misfits(corners)).mean(axis=1) + price, 1e9
        )

    def _split(self, count: int) -> None:
        worst = np.argsort(self._errors(self.points[self.triangles]))[-count:]
        corners, new = self.points[self.triangles[worst]], len(self.points) + np.arange(count)
        shares = (SAMPLES[self._misfits(corners).argmax(axis=1)] + 1 / 3) / 2
        self.points = np.vstack([self.points, (shares[:, None] @ corners)[:, 0]])
        a, b, c = self.triangles[worst].T
        thirds = [np.stack([*side, new], axis=1) for side in ((a, b), (b, c), (c, a))]
        self.triangles = np.vstack([np.delete(self.triangles, worst, axis=0), *thirds])

    def _flip(self) -> None:
        # Row 3t + k is triangle t from its kth corner on, and stands for its first edge.
        edges = self.triangles[:, [[0, 1, 2], [1, 2, 0], [2, 0, 1]]].reshape(-1, 3)
        names = np.sort(edges[:, :2], axis=1) @ (len(self.points), 1)
        order = np.argsort(names)
        shared = np.flatnonzero(np.diff(names[order]) == 0)
        one, other = order[shared], order[shared + 1]
        (a, b, c), d = edges[one].T, edges[other, 2]
        flipped = np.array([[a, d, c], [d, b, c]]).transpose(2, 0, 1)
        pairs = np.stack([one, other], axis=1) // 3
        after = self._errors(self.points[flipped.reshape(-1, 3)]).reshape(-1, 2)
        gains = (self._errors(self.points[self.triangles])[pairs] - after).sum(axis=1)
        changed: set[int] = set()
        for edge in np.argsort(-gains)[: np.sum(gains > 0)]:
            if changed.isdisjoint(pairs[edge]):
                changed.update(pairs[edge])
                self.triangles[pairs[edge]] = flipped[edge]

    def _nudge(self) -> None:
        # No two points of a triangle move at once, so each move can be judged alone.
        ranks = self._rng.random(len(self.points))
        moving = np.ones(len(ranks), bool)
        moving[self._pinned] = False
        moving[self.triangles[ranks[self.triangles] < ranks[self.triangles].max(axis=1)[:, None]]] = False
        touched: Indices = self.triangles[moving[self.triangles].any(axis=1)]
        for reach in (3.0, 1.5, 0.7):
            moved = self.points + moving[:, None] * self._rng.normal(0, reach, self.points.shape)
            gains = self._errors(self.points[touched]) - self._errors(moved[touched])
            better = np.bincount(touched.ravel(), np.repeat(gains, 3), len(ranks)) > 0
            self.points[better] = moved[better]

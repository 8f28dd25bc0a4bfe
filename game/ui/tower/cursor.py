"""Choosing a column or a socket with the pointer or the arrows."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from game.games.tower.rules import TowerView
from game.ui.geometry import Point
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import UNTURNED, UP
from game.ui.tower.pieces import DIE_SIDE
from game.ui.tower.scene import TowerScene
from physics.dimensions import COLUMN_HEIGHT, COLUMN_RADIUS, SOCKETS

NEAR_MISS_MM = 5.0
SOCKET_REACH_MM = 22.0


def column_under(scene: TowerScene, orbit: Orbit, point: Point) -> int | None:
    ray = orbit.ray(point)
    column = scene.column_at(ray)
    return scene.column_at(ray, NEAR_MISS_MM) if column is None else column


def in_sight(scene: TowerScene, orbit: Orbit, columns: Iterable[int]) -> list[int]:
    """Those whose middle a click would reach. A click lands on a whole pixel."""
    pixels = orbit.project(scene.columns[:, :3]).round().tolist()
    return [column for column in columns if scene.column_at(orbit.ray(pixels[column])) == column]


def over_hand(scene: TowerScene, orbit: Orbit, point: Point) -> bool:
    """Whether the pointer is on the column that waits to be placed."""
    held = scene.columns[[] if scene.view.hand is None else [scene.view.hand]]
    return bool(np.isfinite(orbit.ray(point).to_tubes(held, 2 * COLUMN_RADIUS, 1.2 * COLUMN_HEIGHT)).any())


def over_die(scene: TowerScene, orbit: Orbit, point: Point) -> bool:
    centre = scene.die.centre
    return math.dist(orbit.project(centre), point) * orbit.millimetres_a_pixel(centre) < DIE_SIDE


def socket_under(scene: TowerScene, orbit: Orbit, point: Point) -> int | None:
    """The nearest free socket, or the one above which the pointer is."""
    free = scene.view.free_sockets
    centres = scene.sockets[free]
    gaps = np.linalg.norm(orbit.project(centres - UP * COLUMN_HEIGHT / 2) - point, axis=1)
    if gaps.min() * orbit.millimetres_a_pixel(centres[0]) < SOCKET_REACH_MM:
        return free[int(gaps.argmin())]
    poses = np.hstack([centres, np.tile(UNTURNED, (len(free), 1))])
    reach = orbit.ray(point).to_tubes(poses, 2 * COLUMN_RADIUS, COLUMN_HEIGHT)
    return free[int(reach.argmin())] if np.isfinite(reach.min()) else None


def next_column(view: TowerView, column: int, right: int, down: int) -> int:
    """Left and right go round the storey; up and down go to the nearest column of the next one."""
    places = {other: place for other in view.takeable if (place := view.locate(other))}
    storey, socket = places[column]
    if right:
        here = {place[1]: other for other, place in places.items() if place[0] == storey}
        return here[next_socket(sorted(here), socket, right)]
    beyond = [other for other, place in places.items() if (storey - place[0]) * down > 0]

    def distance(other: int) -> tuple[int, float]:
        return abs(places[other][0] - storey), abs(math.remainder(places[other][1] - socket, SOCKETS))

    return min(beyond, key=distance, default=column)


def next_socket(sockets: Sequence[int], socket: int, step: int) -> int:
    return sockets[(sockets.index(socket) + step) % len(sockets)]

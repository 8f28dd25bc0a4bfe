"""A room at dusk, far out of focus. It fills half the window, so it uses no texture and no depth."""

import numpy as np
from panda3d.core import ColorBlendAttrib
from ursina import Entity

from game.ui.render.entities import drawn, scene_shader
from game.ui.render.meshes import GRAIN, NORMAL, POSITION, Shape, lathe, sheet
from game.ui.render.shadows import CASTERS
from game.ui.render.spatial import UP, around, vector
from game.ui.theme import BACKDROP

ROOM_RADIUS, SIDES, LAMPS = 3200, 24, 230
WALL_LIGHT, LAMP_LIGHT = vector(0.26, 0.15, 0.08), vector(1.0, 0.72, 0.36)


def add_backdrop(world: Entity, table_radius: float, table_depth: float) -> None:
    _hang(world, _walls(table_radius, -table_depth), 0)
    lamps = _hang(world, _garland(), 1, "LAMP")
    lamps.set_attrib(
        ColorBlendAttrib.make(ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one)
    )


def _hang(world: Entity, shape: Shape, order: int, *flags: str) -> Entity:
    node = drawn(world, shape, scene_shader("backdrop", *flags))
    node.set_bin("background", order)
    node.set_depth_test(False)
    node.set_depth_write(False)
    node.hide(CASTERS)
    return node


def _walls(table_radius: float, floor: float) -> Shape:
    """A tub, seen from inside. Its floor is level with the table's underside, so the table hides none."""
    rows = [
        (ROOM_RADIUS, 1500, 0.0),
        (ROOM_RADIUS, 500, 0.5),
        (ROOM_RADIUS, floor, 0.95),
        (1900, floor, 1.1),
        (1300, floor, 0.85),
        (table_radius - 20, floor, 0.5),
    ]
    tub = lathe([(radius, height) for radius, height, _ in rows], SIDES)
    x, y, _ = tub.vertices[:, POSITION].T
    bearing = np.arctan2(y, x)
    pools = 1 + 0.16 * np.sin(5 * bearing) + 0.1 * np.sin(8 * bearing + 1)
    light = np.repeat([row[2] for row in rows], SIDES + 1) * pools
    return tub.with_values(NORMAL, BACKDROP + light[:, None] * WALL_LIGHT)


def _garland() -> Shape:
    """Each lamp is a square, which the shader rounds."""
    # Multiples of irrational numbers scatter well, and spare loading numpy's random generators.
    lamps = np.arange(LAMPS)
    along, drop, size, strength = (lamps**2 * np.sqrt([[2], [3], [5], [7]])) % 1
    bearings = (lamps + along) * 2 * np.pi / LAMPS
    centres = around(ROOM_RADIUS, bearings, 420 * np.abs(np.sin(9 * bearings)) + 260 * drop - 520)
    corners = np.array([[[-1, -1], [1, -1]], [[-1, 1], [1, 1]]])
    square = sheet(np.dstack([corners, np.zeros((2, 2))]), np.zeros((2, 2, 3)))
    across, up = corners.reshape(-1, 2).T[:, None, :, None]
    spread = (across * around(1.0, bearings - np.pi / 2)[:, None] + up * UP) * (36 + 38 * size)[:, None, None]
    vertices = np.tile(square.vertices, (LAMPS, 1))
    vertices[:, POSITION] = (centres[:, None] + spread).reshape(-1, 3)
    vertices[:, NORMAL] = np.repeat(0.06 + 0.22 * strength, 4)[:, None] * LAMP_LIGHT
    vertices[:, GRAIN] = np.tile(corners.reshape(-1, 2), (LAMPS, 1))
    return Shape(vertices, (square.triangles + 4 * lamps[:, None, None]).reshape(-1, 3))

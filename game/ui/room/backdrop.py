"""The family room at dusk, out of focus: a relief that tools/assets/make_room.py makes, and fairy lights.

It fills half the window, so a moving picture takes its colours from the vertices, and a fine one its texture.
"""

from collections.abc import Iterator

import numpy as np
from panda3d.core import BoundingBox, ColorBlendAttrib, Point3
from ursina import Entity

from assets import asset
from game.ui.render.entities import drawn, scene_shader
from game.ui.render.meshes import GRAIN, NORMAL, POSITION, Shape, sheet
from game.ui.render.quality import COARSE, FINE
from game.ui.render.shadows import CASTERS
from game.ui.render.spatial import UP, around, vector
from game.ui.resources import texture
from game.ui.room.furniture import BEVEL, TABLE_RADIUS
from game.ui.room.panorama import PAINTER, in_scene, rays

SECTORS, FLOOR_SLOPE = 8, 0.4
UNDER_THE_RIM = TABLE_RADIUS - 20
LAMPS, SWAGS = 84, 7
LAMP_LIGHT = vector(1.0, 0.72, 0.36)


def add_backdrop(world: Entity) -> None:
    room = _relief()
    for part in _sectors(room):
        _bound(_hang(world, part, 0), part).hide(FINE)
    fine = _hang(world, room, 0, "FINE")
    fine.set_shader_input("picture", texture("picture.jpg", "room"))
    fine.hide(COARSE)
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


def _sectors(room: Shape) -> Iterator[Shape]:
    x, y, _ = room.vertices[room.triangles, POSITION].mean(axis=1).T
    sectors = np.floor(np.arctan2(y, x) / (2 * np.pi) * SECTORS) % SECTORS
    for sector in range(SECTORS):
        used, corners = np.unique(room.triangles[sectors == sector], return_inverse=True)
        yield Shape(room.vertices[used], corners.reshape(-1, 3))


def _bound(node: Entity, shape: Shape) -> Entity:
    """So that it is skipped while it is out of view."""
    points = shape.vertices[:, POSITION]
    node.model.geomNode.set_bounds(BoundingBox(Point3(*points.min(axis=0)), Point3(*points.max(axis=0))))
    return node


def _relief() -> Shape:
    with np.load(asset("room", "relief.npz")) as room:
        places, outward, triangles = room["places"], room["outward"], room["triangles"]
        points = in_scene(PAINTER + rays(places) * outward[:, None])
        vertices = np.zeros((len(places), 12))
        vertices[:, NORMAL], vertices[:, GRAIN] = room["colours"], places
    away = np.hypot(points[:, 0], points[:, 1])
    # The floor rises to the table's rim. It then faces away from a low camera, which would otherwise
    # have it painted only for the table to cover it.
    points[:, 2] = np.maximum(points[:, 2], -BEVEL - FLOOR_SLOPE * np.maximum(away - TABLE_RADIUS, 0))
    points[:, :2] *= np.maximum(UNDER_THE_RIM / away, 1)[:, None]
    vertices[:, POSITION] = points
    seen = triangles[away[triangles].max(axis=1) > UNDER_THE_RIM]
    # The furthest first, since it is drawn with no depth test.
    return Shape(vertices, seen[np.argsort(-away[seen].sum(axis=1))])


def _garland() -> Shape:
    """It hangs well in front of the walls, and so slides across them. The shader rounds each square lamp."""
    # Multiples of irrational numbers scatter well, and spare loading numpy's random generators.
    lamps = np.arange(LAMPS)
    along, drop, size, strength = (lamps**2 * np.sqrt([[2], [3], [5], [7]])) % 1
    bearings = (lamps + along / 2) * 2 * np.pi / LAMPS
    centres = in_scene(around(3.2, bearings, 1.66 - 0.36 * np.abs(np.sin(SWAGS * bearings)) + 0.04 * drop))
    corners = np.array([[[-1, -1], [1, -1]], [[-1, 1], [1, 1]]])
    square = sheet(np.dstack([corners, np.zeros((2, 2))]), np.zeros((2, 2, 3)))
    across, up = corners.reshape(-1, 2).T[:, None, :, None]
    spread = (across * around(1.0, bearings - np.pi / 2)[:, None] + up * UP) * (17 + 7 * size)[:, None, None]
    vertices = np.tile(square.vertices, (LAMPS, 1))
    vertices[:, POSITION] = (centres[:, None] + spread).reshape(-1, 3)
    vertices[:, NORMAL] = np.repeat(0.12 + 0.16 * strength, 4)[:, None] * LAMP_LIGHT
    vertices[:, GRAIN] = np.tile(corners.reshape(-1, 2), (LAMPS, 1))
    return Shape(vertices, (square.triangles + 4 * lamps[:, None, None]).reshape(-1, 3))

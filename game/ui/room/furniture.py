"""The plank table and its felt mat.

Software OpenGL pays for every edge of a triangle, and for every look at a shadow. So the top is a few large
triangles, on which the shader draws the mat's outline, and only those that a shadow can reach look for one.
"""

import numpy as np
from ursina import Entity

from game.ui.render.entities import drawn, group, scene_shader
from game.ui.render.meshes import POSITION, Shape, lathe
from game.ui.render.quality import COARSE, FINE
from game.ui.render.shadows import CASTERS, SUN
from game.ui.render.stage import Stage
from game.ui.resources import texture

MAT_RADIUS, HEM, TABLE_RADIUS, TABLE_DEPTH, BEVEL = 320, 9, 950, 45, 8
# Where the tallest tower's shadow ends.
SHADOWS_RADIUS = 490
SIDES, RIM_SIDES = 18, 72
FELT, PLANKS = (0.13, 0.36, 0.36), (0.63, 0.375, 0.195)


def add_furniture(stage: Stage) -> None:
    table, top = stage.group(), TABLE_RADIUS - BEVEL
    table.set_shader_inputs(radii=(MAT_RADIUS - HEM, MAT_RADIUS), felt_colour=FELT, plank_colour=PLANKS)
    table.set_shader_inputs(felt=texture("felt.jpg"), pores=texture("grain.png"))
    # After the pieces, so that the pixels they hide are never shaded.
    table.set_bin("fixed", 0)
    table.hide(CASTERS)
    within, beyond = MAT_RADIUS - HEM - 2, (MAT_RADIUS + 2) / np.cos(np.pi / SIDES)
    _lay(table, _polygon(within), "FELT", "SHADOWED")
    _lay(table, _band(beyond, within), "FELT", "PLANKS", "SHADOWED")
    rim = lathe([(top, -TABLE_DEPTH), (TABLE_RADIUS, -BEVEL), (top, 0)], RIM_SIDES).shaded(0.7)
    _lay(table, rim + _rounding(top) + _band(top, 700, SHADOWS_RADIUS), "PLANKS")
    lee, lamp_side = _by_the_lamp(_band(SHADOWS_RADIUS, beyond))
    _lay(table, lee, "PLANKS", "SHADOWED")
    shadowed, plain = _lay(table, lamp_side, "PLANKS", "SHADOWED"), _lay(table, lamp_side, "PLANKS")

    def follow(radius: float) -> None:
        # Only a piece that has left the mat can shadow the planks on the lamp's side.
        shadowed.enabled, plain.enabled = radius > MAT_RADIUS, radius <= MAT_RADIUS

    stage.shadows.watch_cover(follow)


def _band(*radii: float) -> Shape:
    return lathe([(radius, 0) for radius in radii], SIDES)


def _polygon(radius: float) -> Shape:
    """A triangle, and ever smaller ones on its sides: slices from the middle would all be thin."""
    return _rounding(radius, 1, 3) + _rounding(radius, 3, 6) + _rounding(radius, 6, SIDES)


def _rounding(radius: float, few: int = SIDES, many: int = RIM_SIDES) -> Shape:
    """What a polygon of many sides has, and one of few lacks."""
    step = many // few
    fans = [(at, at + k, at + k + 1) for at in range(0, many, step) for k in range(1, step)]
    return Shape(lathe([(radius, 0), (0, 0)], many).vertices[: many + 1], np.array(fans))


def _by_the_lamp(band: Shape) -> tuple[Shape, Shape]:
    """The triangles that the mat's shadows fall towards, and the others."""
    middles = band.vertices[band.triangles, POSITION].mean(axis=1)
    lee = middles @ SUN < -0.3 * np.linalg.norm(middles, axis=1)
    return Shape(band.vertices, band.triangles[lee]), Shape(band.vertices, band.triangles[~lee])


def _lay(table: Entity, shape: Shape, *flags: str) -> Entity:
    part = group(table)
    drawn(part, shape, scene_shader("floor", *flags)).hide(FINE)
    drawn(part, shape, scene_shader("floor", *flags, "FINE")).hide(COARSE)
    return part

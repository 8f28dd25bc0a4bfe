"""The plank table and its felt mat."""

from ursina import Entity

from game.ui.render.entities import drawn, scene_shader
from game.ui.render.meshes import Shape, lathe
from game.ui.render.quality import COARSE, FINE
from game.ui.render.shadows import CASTERS
from game.ui.resources import texture
from game.ui.theme import WHITE

MAT_RADIUS, HEM, TABLE_RADIUS, TABLE_DEPTH = 320, 9, 950, 45
# Where the tallest tower's shadow ends.
SHADOWS_RADIUS = 480
SIDES = 72
FELT = (0.13, 0.36, 0.36)


def add_furniture(world: Entity) -> None:
    mat = _flat(MAT_RADIUS - HEM, 170, 0) + _flat(MAT_RADIUS, MAT_RADIUS - HEM).shaded(0.68)
    _lay(world, mat.grained(260), "felt.jpg", "SHADOWED").hide(COARSE)
    plain = _lay(world, mat, None, "SHADOWED")
    plain.set_shader_input("tint", FELT)
    plain.hide(FINE)
    top = TABLE_RADIUS - 8
    rim = lathe([(top, -TABLE_DEPTH), (TABLE_RADIUS, -8), (top, 0)], SIDES).shaded(0.7)
    _lay(world, _flat(SHADOWS_RADIUS, MAT_RADIUS).grained(760), "planks.jpg", "SHADOWED")
    _lay(world, (rim + _flat(top, 730, SHADOWS_RADIUS)).grained(760), "planks.jpg")


def _flat(*radii: float) -> Shape:
    return lathe([(radius, 0) for radius in radii], SIDES)


def _lay(world: Entity, mesh: Shape, surface: str | None, *flags: str) -> Entity:
    shader = scene_shader("floor", *flags, *(["TEXTURED"] if surface else []))
    node = drawn(world, mesh, shader, tint=WHITE, **({"surface": texture(surface)} if surface else {}))
    # After the pieces, so that the pixels they hide are never shaded.
    node.set_bin("fixed", len(world.children))
    node.hide(CASTERS)
    return node

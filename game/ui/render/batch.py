"""Many copies of one mesh in a few draw calls. OpenGL 2.1 has no instancing, so poses are uniforms."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import CullFaceAttrib, PTA_LVecBase4f, TransparencyAttrib
from ursina import Entity

from game.ui.render.entities import drawn, group, scene_shader
from game.ui.render.meshes import PIECE, Shape, joined
from game.ui.render.quality import COARSE, FINE
from game.ui.render.shadows import CASTERS
from game.ui.render.spatial import UNTURNED, Array, aim
from game.ui.render.stage import Stage
from game.ui.resources import texture

# What `pieces` in pose.glsl holds. OpenGL 2.1 promises a vertex shader only 512 numbers in all.
PIECES_A_CALL = 20
# Changes of position, size and rotation that move a shadow by under half a pixel of its map.
UNSEEN_IN_SHADOW = np.array([0.6, 0.6, 0.6, 0.005, 0.005, 0.005, 0.005, 0.005])


@dataclass(frozen=True)
class Material:
    grain: float = 0.0
    shine: float = 0.3
    tightness: float = 12.0
    flags: tuple[str, ...] = ()
    coarse_flags: tuple[str, ...] = ()
    picture: str = "grain.png"
    lit: bool = True
    see_through: bool = False
    # Draws back faces alone: a larger copy of a piece then shows as its outline.
    inside_out: bool = False
    # Drawn over whatever stands in front.
    overlay: bool = False
    shadowless: bool = False
    # How much of the room it mirrors, in fine pictures.
    varnish: float = 0.0

    @property
    def casts_shadow(self) -> bool:
        return self.lit and not (self.see_through or self.shadowless)


class Batch:
    def __init__(
        self,
        stage: Stage,
        parent: Entity,
        shape: Shape,
        material: Material,
        copies: int = 1,
        coarse: Shape | None = None,
    ) -> None:
        """`copies` is how many share a draw call; more calls are added when more pieces are put.

        A `coarse` mesh stands in for shadows, and for moving pictures on a weak machine.
        """
        self._stage, self._material = stage, material
        self._copies = min(copies, PIECES_A_CALL)
        self._shape, self._coarse = shape, coarse
        self._calls: list[tuple[Entity, Array]] = []
        self._pieces: Array = np.zeros((0, 16), np.float32)
        self._shadowed = self._pieces[:, :8]
        self._entity = group(parent)
        _dress(self._entity, material)

    def put(
        self,
        positions: ArrayLike,
        colours: ArrayLike,
        rotations: ArrayLike = UNTURNED,
        *,
        icons: ArrayLike = 0,
        scale: ArrayLike = 1.0,
        stretch: ArrayLike = 1.0,
        glow: ArrayLike = 0.0,
        dim: ArrayLike = 0.0,
        opacity: ArrayLike = 1.0,
    ) -> None:
        """Shows one piece for each position. Anything else may be given once for all of them."""
        places = np.reshape(positions, (-1, 3))
        pieces = np.empty((len(places), 16), np.float32)
        if len(places):
            pieces[:, 0:3], pieces[:, 3], pieces[:, 4:8] = places, scale, rotations
            pieces[:, 8:11], pieces[:, 11] = colours, icons
            pieces[:, 12], pieces[:, 13], pieces[:, 14], pieces[:, 15] = glow, dim, opacity, stretch
        if not np.array_equal(pieces, self._pieces):
            self._stage.touch(shadows=self._material.casts_shadow and self._shadows_move(pieces[:, :8]))
            self._upload(pieces)

    def put_between(self, starts: ArrayLike, ends: ArrayLike, colours: ArrayLike, radius: ArrayLike) -> None:
        """For a rod of unit size that starts at the origin."""
        spans = np.reshape(ends, (-1, 3)) - np.reshape(starts, (-1, 3))
        lengths = np.linalg.norm(spans, axis=1) / np.asarray(radius)
        self.put(starts, colours, aim(spans), scale=radius, stretch=lengths)

    def clear(self) -> None:
        if len(self._pieces):
            self.put([], [])

    def _shadows_move(self, poses: Array) -> bool:
        if poses.shape == self._shadowed.shape and np.all(np.abs(poses - self._shadowed) < UNSEEN_IN_SHADOW):
            return False
        self._shadowed = poses
        return True

    def _upload(self, pieces: Array) -> None:
        self._pieces = pieces
        while len(self._calls) * self._copies < len(pieces):
            self._add_call()
        for index, (call, uniforms) in enumerate(self._calls):
            share = pieces[index * self._copies : (index + 1) * self._copies]
            uniforms[: len(share)], uniforms[len(share) :] = share, 0
            call.enabled = len(share) > 0

    def _add_call(self) -> None:
        material, call = self._material, group(self._entity)
        program, shape = "piece" if material.lit else "flat", self._repeated(self._shape)
        if material.lit or self._coarse:
            drawn(call, shape, scene_shader(program, *material.flags, "FINE")).hide(COARSE | CASTERS)
            cheap = scene_shader(program, *material.flags, *(material.coarse_flags if self._coarse else ()))
            drawn(call, self._repeated(self._coarse) if self._coarse else shape, cheap).hide(FINE)
        else:
            drawn(call, shape, scene_shader(program, *material.flags))
        self._calls.append((call, pose_uniforms(call)))

    def _repeated(self, shape: Shape) -> Shape:
        return joined([shape.with_values(PIECE, index) for index in range(self._copies)])


def pose_uniforms(entity: Entity) -> Array:
    """The entity's `pieces` in pose.glsl, a row for each. What is written there is drawn."""
    uniforms = PTA_LVecBase4f.empty_array(4 * PIECES_A_CALL)
    entity.set_shader_input("pieces", uniforms)
    return np.asarray(uniforms).reshape(PIECES_A_CALL, 16)


def _dress(entity: Entity, material: Material) -> None:
    entity.set_shader_input("finish", (material.grain, material.shine, material.tightness, material.varnish))
    entity.set_shader_input("grain", texture(material.picture))
    if not material.casts_shadow:
        entity.hide(CASTERS)
    if material.inside_out:
        entity.set_attrib(CullFaceAttrib.make_reverse())
    if material.see_through or material.overlay:
        entity.set_transparency(TransparencyAttrib.M_alpha)
        entity.set_depth_write(False)
        entity.set_depth_test(not material.overlay)
        entity.set_bin("unsorted", 0)

"""Many copies of one mesh in a few draw calls. OpenGL 2.1 has no instancing, so poses are uniforms."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import CullFaceAttrib, GeomNode, NodePath, PTA_LVecBase4f, TransparencyAttrib
from ursina import Entity

from game.ui.render.meshes import PIECE, Mesh, geom_node, joined
from game.ui.render.quality import COARSE, FINE
from game.ui.render.shadows import CASTERS
from game.ui.render.spatial import UNTURNED, Array, aim
from game.ui.render.stage import Stage
from game.ui.resources import shader, texture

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

    @property
    def casts_shadow(self) -> bool:
        return self.lit and not (self.see_through or self.shadowless)


class Batch:
    def __init__(
        self,
        stage: Stage,
        parent: NodePath,
        mesh: Mesh,
        material: Material,
        copies: int = 1,
        coarse: Mesh | None = None,
    ) -> None:
        """`copies` is how many share a draw call; more calls are added when more pieces are put.

        A `coarse` mesh stands in for shadows, and for moving pictures on a weak machine.
        """
        self._stage, self._material = stage, material
        self._copies = min(copies, PIECES_A_CALL)
        self._mesh, self._coarse = mesh, coarse
        self._geometry: NodePath | None = None
        self._calls: list[tuple[NodePath, Array]] = []
        self._pieces: Array = np.zeros((0, 16), np.float32)
        self._shadowed = self._pieces[:, :8]
        self._entity: NodePath = Entity(parent=parent, add_to_scene_entities=False)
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
        for index, (node, uniforms) in enumerate(self._calls):
            share = pieces[index * self._copies : (index + 1) * self._copies]
            uniforms[: len(share)], uniforms[len(share) :] = share, 0
            if len(share):
                node.show()
            else:
                node.hide()

    def _add_call(self) -> None:
        if self._geometry is None:
            self._geometry = NodePath("pieces")
            fine = self._geometry.attach_new_node(self._repeated(self._mesh))
            if self._coarse:
                fine.hide(COARSE | CASTERS)
                coarse = self._geometry.attach_new_node(self._repeated(self._coarse))
                coarse.hide(FINE)
                coarse.set_shader(
                    shader("piece", "piece", *self._material.flags, *self._material.coarse_flags)
                )
        node = self._geometry.copy_to(self._entity)
        uniforms = PTA_LVecBase4f.empty_array(4 * PIECES_A_CALL)
        node.set_shader_input("pieces", uniforms)
        self._calls.append((node, np.asarray(uniforms).reshape(PIECES_A_CALL, 16)))

    def _repeated(self, mesh: Mesh) -> GeomNode:
        return geom_node(joined([mesh.with_values(PIECE, index) for index in range(self._copies)]), "mesh")


def _dress(node: NodePath, material: Material) -> None:
    program = "piece" if material.lit else "flat"
    NodePath.set_shader(node, shader(program, program, *material.flags))
    NodePath.set_shader_input(node, "finish", (material.grain, material.shine, material.tightness))
    NodePath.set_shader_input(node, "grain", texture(material.picture))
    if not material.casts_shadow:
        node.hide(CASTERS)
    if material.inside_out:
        node.set_attrib(CullFaceAttrib.make_reverse())
    if material.see_through or material.overlay:
        node.set_transparency(TransparencyAttrib.M_alpha)
        node.set_depth_write(False)
        node.set_depth_test(not material.overlay)
        node.set_bin("unsorted", 0)

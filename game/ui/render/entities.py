"""Makes the Ursina entities, meshes and shaders that everything on and round the table is drawn with."""

from functools import cache
from typing import Any

import numpy as np
from panda3d.core import NodePath, OmniBoundingVolume, PTA_LVecBase3f
from ursina import Entity, Mesh, Shader

from game.ui.render.meshes import Shape
from game.ui.resources import shader_source

# Ursina offers these four attributes. Each shader says what it keeps in the colour and the coordinates.
VERTEX = "p3f,n3f,c4f,t2f"


def group(parent: Entity) -> Entity:
    """Ursina is told to leave it out of its update loop, which has nothing to do for it."""
    return Entity(parent=parent, add_to_scene_entities=False)


def changing_vector(entity: NodePath, name: str) -> PTA_LVecBase3f:
    """A uniform to write at [0]. Setting one anew has Panda3D work out the state of all below it again."""
    vector = PTA_LVecBase3f.empty_array(1)
    entity.set_shader_input(name, vector)
    return vector


def drawn(parent: Entity, shape: Shape, shader: Shader, **inputs: Any) -> Entity:
    mesh = Mesh(
        vertex_buffer=shape.vertices.astype(np.float32).tobytes(),
        vertex_buffer_length=len(shape.vertices),
        vertex_buffer_format=VERTEX,
        triangles=shape.triangles.astype(np.uint32).ravel(),
    )
    entity = Entity(parent=parent, model=mesh, shader=shader, add_to_scene_entities=False)
    entity.shader_input = inputs
    # Ursina's default would draw it twice: once for its opaque pixels, and once for the others.
    mesh.clear_transparency()
    # The shaders place the vertices, so the mesh's own bounds do not say what is out of view.
    mesh.geomNode.set_bounds(OmniBoundingVolume())
    mesh.geomNode.set_final(True)
    return entity


@cache
def scene_shader(name: str, *flags: str) -> Shader:
    vertex, fragment = (shader_source(f"{name}.{stage}", flags) for stage in ("vert", "frag"))
    return Shader(" ".join([name, *flags]), Shader.GLSL, vertex, fragment)

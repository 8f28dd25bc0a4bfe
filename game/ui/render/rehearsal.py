"""A driver compiles a shader when it first draws with it. Drawn one a frame, they stall no frame long."""

from typing import cast

from panda3d.core import BitMask32, Camera, NodePath, Shader, ShaderAttrib

REHEARSED = BitMask32.bit(3)


class Rehearsal:
    def __init__(self, world: NodePath, detail: BitMask32) -> None:
        self._world, self._detail = world, detail
        self._ready: list[Shader] = []
        world.hide(REHEARSED)

    def cast_another(self) -> bool:
        """Shows a peephole one thing whose shader is new. False if there is none."""
        nodes = list(self._world.find_all_matches("**/+GeomNode"))
        for node in nodes:
            node.show(REHEARSED)
        for node in (node for node in nodes if not node.is_hidden(self._detail)):
            program = cast(ShaderAttrib, node.get_net_state().get_attrib(ShaderAttrib)).get_shader()
            if program not in self._ready:
                self._ready.append(program)
                node.show_through(REHEARSED)
                return True
        return False


def peephole(scene: NodePath) -> NodePath:
    """A camera that sees only what is being rehearsed."""
    camera = Camera("peephole")
    camera.set_camera_mask(REHEARSED)
    return scene.attach_new_node(camera)

"""The table, and the two games that take turns on it."""

import numpy as np
from panda3d.core import NodePath, SamplerState

from game.ui.render.meshes import GRAIN, Mesh, geom_node, lathe
from game.ui.render.shadows import CASTERS
from game.ui.render.stage import Stage
from game.ui.resources import shader, texture
from game.ui.scenes.board import BoardScene
from game.ui.scenes.confetti import Confetti
from game.ui.scenes.tower import TowerScene
from game.ui.sound import Sounds
from game.ui.timeline import Timeline

MAT_RADIUS, TABLE_RADIUS, ROOM_RADIUS = 320, 950, 3200
SIDES = 72


class Room:
    def __init__(self, stage: Stage, timeline: Timeline, sounds: Sounds) -> None:
        self._stage = stage
        felt = lathe([(MAT_RADIUS - 9, 0), (220, 0), (120, 0), (0, 0)], SIDES)
        hem = lathe([(MAT_RADIUS, 0), (MAT_RADIUS - 9, 0)], SIDES).shaded(0.68)
        rim = [(TABLE_RADIUS - 8, -45), (TABLE_RADIUS, -35), (TABLE_RADIUS, -8)]
        top = [(radius, 0) for radius in (TABLE_RADIUS - 8, 760, 600, 440, MAT_RADIUS)]
        self._lay((felt + hem).grained(260), "felt.jpg")
        self._lay((lathe([*rim, top[0]], SIDES).shaded(0.7) + lathe(top, SIDES)).grained(760), "planks.jpg")
        self._lay(_walls(), "room.jpg", "wall")
        self.confetti = Confetti(stage)
        self.tower = TowerScene(stage, timeline, sounds)
        self.board = BoardScene(stage, timeline, sounds)

    def set_out(self, *, tower: float | None = None, board: float | None = None) -> None:
        """Puts each game that far right of the middle; None puts it away."""
        for root, x in ((self.tower.root, tower), (self.board.root, board)):
            if x is None:
                root.stash()
            else:
                root.unstash()
                NodePath.set_shader_input(root, "origin", (x, 0, 0))
        self._stage.touch(shadows=True)

    def _lay(self, mesh: Mesh, surface: str, program: str = "floor") -> None:
        node = self._stage.world.attach_new_node(geom_node(mesh, surface))
        picture = texture(surface)
        picture.set_magfilter(SamplerState.FT_linear)
        node.set_shader(shader("floor", program))
        # After the pieces, so that the pixels they hide are never shaded.
        node.set_bin("fixed", len(self._stage.world.children))
        node.set_shader_input("surface", picture)
        node.hide(CASTERS)


def _walls() -> Mesh:
    """A far cylinder, seen from inside, that shows the room's picture three times round."""
    walls = lathe([(ROOM_RADIUS, 1200), (ROOM_RADIUS, -2000)], SIDES)
    across, up = np.meshgrid(np.linspace(0, 3, SIDES + 1), (0.995, 0.005))
    return walls.with_values(GRAIN, np.stack([across.ravel(), up.ravel()], axis=1))

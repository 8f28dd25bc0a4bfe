"""The table, and the two games that take turns on it. Each is built at first use."""

from functools import cached_property

from panda3d.core import NodePath

from game.ui.render.stage import Stage
from game.ui.room.backdrop import add_backdrop
from game.ui.room.confetti import Confetti
from game.ui.room.furniture import TABLE_DEPTH, TABLE_RADIUS, add_furniture
from game.ui.sound import Sounds
from game.ui.swivel.scene import BoardScene
from game.ui.timeline import Timeline
from game.ui.tower.scene import TowerScene


class Room:
    def __init__(self, stage: Stage, timeline: Timeline, sounds: Sounds) -> None:
        self._stage, self._timeline, self._sounds = stage, timeline, sounds
        add_furniture(stage.world)
        add_backdrop(stage.world, TABLE_RADIUS, TABLE_DEPTH)

    @cached_property
    def tower(self) -> TowerScene:
        return TowerScene(self._stage, self._timeline, self._sounds)

    @cached_property
    def board(self) -> BoardScene:
        return BoardScene(self._stage, self._timeline, self._sounds)

    @cached_property
    def confetti(self) -> Confetti:
        return Confetti(self._stage)

    def set_out(self, *, tower: float | None = None, board: float | None = None) -> None:
        """Puts each game that far right of the middle; None puts it away."""
        for root, x in ((self.tower.root, tower), (self.board.root, board)):
            if x is None:
                root.stash()
            else:
                root.unstash()
                NodePath.set_shader_input(root, "origin", (x, 0, 0))
        self._stage.touch(shadows=True)

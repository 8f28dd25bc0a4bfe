"""A pale hand that shows a gesture on top of everything else."""

import math
from dataclasses import dataclass

from panda3d.core import NodePath

from game.ui.geometry import Point, Rect, clamp
from game.ui.icons import Icon
from game.ui.theme import DARK, GOLD, WHITE
from game.ui.timeline import ease
from game.ui.widgets.painter import Painter

SIDE, RING = 70, 44
# Where the fingertip is in its icon, as shares of the side.
TIP = (0.41, 0.09)
ARRIVED, PRESSED, DRAGGED, ROUND_SECONDS = 0.6, 0.85, 1.9, 2.4
# Then it rests at the start, so that a game that waits draws no frames.
ROUNDS = 3
SAME_PIXELS = 30


@dataclass(frozen=True)
class Gesture:
    """A click on a control or a point, or a drag through several points. In pixels."""

    path: tuple[Point, ...] = ()
    control: str = ""


class GhostHand:
    def __init__(self, painter: Painter) -> None:
        self._painter, self.node = painter, NodePath("ghost")
        self.path: tuple[Point, ...] = ()
        self._age = 0.0
        self._drawn: object = ((), None)

    def show(self, path: tuple[Point, ...], seconds: float, still: bool) -> bool:
        """Call once a frame. True if it must be drawn again."""
        same = path and self.path and math.dist(path[0], self.path[0]) < SAME_PIXELS
        self.path, self._age = path, self._age + seconds if same else 0.0
        moving = path and not still and self._age < ROUNDS * ROUND_SECONDS
        moment = self._age % ROUND_SECONDS if moving else None
        if (path, moment) == self._drawn:
            return False
        self._drawn = (path, moment)
        self.node.node().remove_all_children()
        if path:
            scale = self._painter.scale
            self._draw([(x / scale, y / scale) for x, y in path], PRESSED if moment is None else moment)
        return True

    def _draw(self, path: list[Point], moment: float) -> None:
        painter, node = self._painter, self.node
        for step in range(1, 10 * (len(path) > 1) + 1):
            painter.box(node, Rect.about(_along(path, step / 10), 9, 9), GOLD, 9, edge=DARK, border=1)
        x, y = _along(path, ease(clamp((moment - PRESSED) / (DRAGGED - PRESSED), 0, 1)))
        away = 1 - ease(min(1, moment / ARRIVED))
        down = ARRIVED < moment < (DRAGGED if len(path) > 1 else PRESSED + 0.3)
        if down:
            painter.box(node, Rect.about((x, y), RING, RING), WHITE, RING, edge=GOLD, border=4, opacity=0.2)
        side = SIDE * (0.88 if down else 1)
        hand = Rect(x + 50 * away - TIP[0] * side, y + 60 * away - TIP[1] * side, side, side)
        ghost = node.attach_new_node("hand")
        ghost.set_alpha_scale(0.85 * (1 - away))
        for right, below in ((-2, 0), (2, 0), (0, -2), (1, 3)):
            painter.icon(ghost, hand.shifted(right, below), Icon.FINGER, DARK)
        painter.icon(ghost, hand, Icon.FINGER, WHITE)


def _along(path: list[Point], share: float) -> Point:
    index, part = divmod(share * (len(path) - 1), 1)
    (x, y), (next_x, next_y) = path[int(index)], path[min(int(index) + 1, len(path) - 1)]
    return x + (next_x - x) * part, y + (next_y - y) * part

"""Swivel's flat view: the board itself, square from above, with its coordinates.

Only the camera changes, so picking, dragging, marks and animations are those of the usual view. Any screen
that shows the `BoardScene` gets it by setting its `flat` to a `FlatBoard`, and giving that to its layout.
"""

import math
from collections.abc import Hashable

from panda3d.core import NodePath

from game.games.swivel.board import SIZE, cell_name
from game.games.swivel.rules import HUNCHES, NAME, SwivelView
from game.ui.geometry import Point, Rect, clamp
from game.ui.play.flat_view import FlatView
from game.ui.render.orbit import overhead_scale
from game.ui.room.scenery import Scenery
from game.ui.swivel.audience import MARKER_PITCH_MM
from game.ui.swivel.scene import BoardScene
from game.ui.swivel.shapes import CENTRES
from game.ui.theme import DARK, HEADING, WHITE
from game.ui.widgets.layout import Widget
from game.ui.widgets.painter import LINE_HEIGHT, Painter

# In millimetres: the board, the coordinates to its left and in front, and the token and pawns to its right.
IN_VIEW = Rect(-151, -151, 319, 284)
COORDINATES_MM, LETTER_MM = -141.0, 13.0
# The coordinates wait for the camera to be this near to straight down.
OVERHEAD = math.radians(88)


class FlatBoard(FlatView):
    def __init__(self, scenery: Scenery, leaves_at_the_end: bool = False) -> None:
        """A game that is being played `leaves_at_the_end`, for its pawns to be seen turning over."""
        super().__init__(scenery.orbit.choices.flat, NAME)
        self._orbit, self._scene = scenery.orbit, scenery.scene(BoardScene)
        self._leaves_at_the_end = leaves_at_the_end

    @property
    def shown(self) -> bool:
        return self.chosen and not (self._leaves_at_the_end and self._scene.view.ending)

    @property
    def _part(self) -> Rect:
        return part_in_view(self._scene.view)

    def follow(self) -> None:
        self._scene.flat, self._orbit.overhead = self.shown, self._part if self.shown else None

    def status(self) -> Hashable:
        return self.shown, self._part, self._orbit.shot.pitch > OVERHEAD

    def picture(self) -> Widget | None:
        return _Coordinates(self._part) if self._orbit.shot.pitch > OVERHEAD else None

    def facts(self) -> dict[str, object]:
        coordinates = coordinates_in(self._orbit.frame, self._part) if self.shown else {}
        return {**super().facts(), "coordinates": coordinates}


def part_in_view(view: SwivelView) -> Rect:
    """It has room for one hunch more than any pawn has yet, so that one being chosen is seen."""
    if HUNCHES not in view.rules:
        return IN_VIEW
    about = [hunch.about for hunch in view.hunches]
    markers = min(max(map(about.count, about), default=0) + 1, view.turns.seats - 1)
    return IN_VIEW._replace(width=IN_VIEW.width + MARKER_PITCH_MM * markers + 3)


def coordinates_in(frame: Rect, part: Rect = IN_VIEW) -> dict[str, Point]:
    """The middle of each file's letter and each rank's number."""
    places = {cell_name(file)[0]: (float(CENTRES[file, 0]), COORDINATES_MM) for file in range(SIZE)}
    places |= {str(rank + 1): (COORDINATES_MM, float(CENTRES[rank * SIZE, 1])) for rank in range(SIZE)}
    scale, (left, up), (across, down) = overhead_scale(part, frame), part.centre, frame.centre
    return {name: (across + (x - left) * scale, down - (y - up) * scale) for name, (x, y) in places.items()}


class _Coordinates(Widget):
    def __init__(self, part: Rect) -> None:
        super().__init__()
        self._part = part

    def draw(self, painter: Painter, parent: NodePath) -> None:
        size = clamp(LETTER_MM * overhead_scale(self._part, self.rect), 11, HEADING)
        for name, (x, y) in coordinates_in(self.rect, self._part).items():
            left, top = x - painter.width(name, size, heavy=True) / 2, y - size * LINE_HEIGHT / 2
            for colour, drop in ((DARK, size / 14), (WHITE, 0)):
                painter.text(parent, (left + drop, top + drop), name, size, colour, heavy=True)

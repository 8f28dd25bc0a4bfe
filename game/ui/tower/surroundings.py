"""What goes round the tower with the figures: a party's coins, or a team's landmarks."""

from collections.abc import Collection

from ursina import Entity

from game.games.tower.rules import TowerView
from game.ui.cast.figures import Figures
from game.ui.cast.models import Part
from game.ui.render.spatial import UP, Array, rotate, spin
from game.ui.render.stage import Stage
from game.ui.tower import coins, landmarks

# A figure that has left its seat keeps its box this far before it.
AT_ITS_FEET = (0.0, -52.0, 0.0)


class Surroundings:
    def __init__(self, stage: Stage, root: Entity, figures: Figures) -> None:
        self._figures = figures
        self._coins, self._landmarks = (
            coins.CoinRenderer(stage, root),
            landmarks.LandmarkRenderer(stage, root),
        )
        self.has_landmarks = False
        self.payment: coins.Payment | None = None

    def half_width(self, view: TowerView) -> float:
        """How far to each side the camera must see."""
        if view.points:
            return coins.HALF_WIDTH_MM
        return landmarks.HALF_WIDTH_MM if self.has_landmarks else 0.0

    def height(self, view: TowerView) -> float:
        """How far up the camera must see."""
        return max(map(landmarks.height_of, landmarks.on_show(view))) + 25 if self.has_landmarks else 0.0

    def draw_prizes(self, columns: Array, counts: Collection[int], circled: float) -> None:
        self._coins.draw_prizes(columns, counts, circled)

    def clear(self) -> None:
        self._coins.clear()
        self._landmarks.clear()

    def draw(self, view: TowerView, seats: Array, room: float, fled: bool, circled: float) -> None:
        """`seats` are the figures' own. If they have `fled` from them, the pieces are all over the table."""
        if self.has_landmarks and not fled:
            self._landmarks.draw(view, room, float(seats[:, 1].max()), circled)
        else:
            self._landmarks.clear()
        if not view.points:
            self._coins.clear()
            return
        boxes, width = coins.box_places(seats)
        if fled:
            feet = self._figures.poses[:, Part.BODY, :3] * (1, 1, 0)
            boxes, width = rotate(spin(UP, -circled), feet) + AT_ITS_FEET, max(width, 85.0)
        self._coins.draw(coins.purses_of(view), self.payment, boxes, width, self._figures.accents, circled)

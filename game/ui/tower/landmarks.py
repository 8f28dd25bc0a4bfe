"""Stands the named heights beside a team's tower. They go round with the camera, and so stay behind it."""

import numpy as np
from ursina import Entity

from game.engine.setup import Setup
from game.games.tower.landmarks import LANDMARKS
from game.games.tower.rules import COOPERATIVE, TowerView
from game.ui.render.batch import Batch
from game.ui.render.spatial import UP, rotate, spin, unit, vector
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.theme import BLACK, WHITE, Rgb
from game.ui.tower import landmark_models
from game.ui.tower.coins import PAINTED
from physics.dimensions import COLUMN_HEIGHT, RING_OUTER, RING_THICKNESS, SOCKETS

# How far to each side the camera must see, and how far out a toy stands if there is more room than that.
HALF_WIDTH_MM, FURTHEST_MM = 165.0, 200.0
BEHIND_THE_FIGURES_MM = 105.0
DASHES = 7


def has_landmarks(setup: Setup) -> bool:
    """A challenge's set-up names no other rule, and a puzzle has its own goal."""
    return COOPERATIVE in setup.rules and not setup.scenario


def height_of(name: str) -> float:
    """That of the top of a tower of its number of rings."""
    return (LANDMARKS[name] - 1) * (COLUMN_HEIGHT + RING_THICKNESS) + RING_THICKNESS


def next_landmark(view: TowerView) -> str | None:
    return next((name for name, rings in LANDMARKS.items() if rings > len(view.storeys)), None)


def columns_to(name: str, view: TowerView) -> int:
    """How many must still be placed."""
    return len(view.free_sockets) + SOCKETS * (LANDMARKS[name] - len(view.storeys) - 1)


def on_show(view: TowerView) -> list[str]:
    """The last one that the tower has passed and the next, or else the nearest two."""
    names = list(LANDMARKS)
    passed = sum(rings <= len(view.storeys) for rings in LANDMARKS.values())
    return names[min(max(0, passed - 1), len(names) - 2) :][:2]


class LandmarkRenderer:
    """They are left out of the shadow map, as the figures are."""

    def __init__(self, stage: Stage, root: Entity) -> None:
        self._stage, self._root = stage, root
        # Each is built when it is first seen.
        self._toys: dict[str, dict[Rgb, Batch]] = {}
        self._shadows = Batch(stage, root, models.soft_shadow(), models.SOFT_SHADOW, 2)
        self._dashes = Batch(stage, root, models.rod(), models.MARK, DASHES)

    def clear(self) -> None:
        self._keep([])
        self._shadows.clear()
        self._dashes.clear()

    def draw(self, view: TowerView, room: float, last_row: float, circled: float) -> None:
        """`room` is how far the camera sees to each side, and `last_row` how far back the figures sit."""
        shown, turn, feet = on_show(view), spin(UP, circled), {}
        self._keep(shown)
        for name in shown:
            # They take turns on the two sides, so that none moves when another comes.
            side = 1 if list(LANDMARKS).index(name) % 2 else -1
            across = side * min(FURTHEST_MM, room - 15)
            feet[name] = rotate(turn, vector(across, last_row + BEHIND_THE_FIGURES_MM, 0))
            heading = circled + landmark_models.HEADINGS[name]
            for colour, batch in self._toy(name).items():
                size = height_of(name) / landmark_models.HEIGHT
                batch.put(feet[name], colour, spin(UP, heading), scale=size)
        self._shadows.put(np.array([*feet.values()]) + UP * 0.3, BLACK, scale=95, opacity=0.5, stretch=0)
        if (goal := next_landmark(view)) is None:
            self._dashes.clear()
            return
        # A dotted line carries its height over to the tower.
        ends = np.linspace(unit(feet[goal]) * RING_OUTER, feet[goal], 2 * DASHES) + UP * height_of(goal)
        self._dashes.put_between(ends[::2], ends[1::2], WHITE, 1.2)

    def _keep(self, names: list[str]) -> None:
        for name in self._toys.keys() - names:
            for batch in self._toys[name].values():
                batch.clear()

    def _toy(self, name: str) -> dict[Rgb, Batch]:
        if name not in self._toys:
            parts = landmark_models.MODELS[name]().items()
            self._toys[name] = {paint: Batch(self._stage, self._root, part, PAINTED) for paint, part in parts}
        return self._toys[name]

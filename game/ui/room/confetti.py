"""Paper that bursts over the table when someone wins."""

import numpy as np

from game.ui.render.batch import Batch
from game.ui.render.meshes import lathe
from game.ui.render.orbit import Subject
from game.ui.render.spatial import around, spin, unit
from game.ui.render.stage import Stage
from game.ui.room import models

COUNT = 120
SECONDS = 2.2
COLOURS = ((0.8, 0.17, 0.13), (0.1, 0.3, 0.76), (1.0, 0.79, 0.15), (0.14, 0.62, 0.46), (0.97, 0.96, 0.94))


class Confetti:
    def __init__(self, stage: Stage) -> None:
        scrap = lathe([(0, 0), (4.5, 0), (0, 0.2)], 4)
        self._scraps = Batch(stage, stage.group(), scrap, models.MARK, COUNT)
        chance = np.random.default_rng(1)
        self._bearings, self._reach, self._lateness = chance.uniform((0, 30, 0), (7, 230, 0.3), (COUNT, 3)).T
        self._axes = unit(chance.normal(size=(COUNT, 3)))
        self._colours = np.resize(COLOURS, (COUNT, 3))

    def draw(self, share: float, over: Subject) -> None:
        if not 0 < share < 1:
            self._scraps.clear()
            return
        age = np.clip((share - self._lateness) / 0.7, 0, 1)
        burst = 1 - np.exp(-7 * age)
        places = around(
            self._reach * burst, self._bearings + 0.4 * age, (over.height + 170) * burst * (1 - age)
        )
        size = np.minimum(1, 8 * np.minimum(age, 1 - age))
        self._scraps.put(
            places + np.array([*over.centre, 0]), self._colours, spin(self._axes, 22 * age), scale=size
        )

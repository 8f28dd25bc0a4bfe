"""A jointed toy on the stage: a figure, or its paw."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from ursina import Entity

from game.ui.render.batch import pose_uniforms
from game.ui.render.entities import drawn, group, scene_shader
from game.ui.render.meshes import Shape
from game.ui.render.quality import COARSE, FINE
from game.ui.render.spatial import Array
from game.ui.render.stage import Stage

Geometry = tuple[Array, NDArray[np.integer]]


class Toy:
    """It is one draw call, whose parts are posed as a `Batch` poses its pieces."""

    def __init__(self, stage: Stage, parent: Entity, fine: Geometry, coarse: Geometry) -> None:
        self._stage, self._entity = stage, group(parent)
        drawn(self._entity, Shape(fine[0], fine[1].astype(int)), scene_shader("toy", "FINE")).hide(COARSE)
        drawn(self._entity, Shape(coarse[0], coarse[1].astype(int)), scene_shader("toy")).hide(FINE)
        self._parts = pose_uniforms(self._entity)
        self._entity.enabled = False

    def put(self, poses: Array, accent: ArrayLike, dim: float = 0.0) -> None:
        """Each row is a part's position, scale, rotation and stretch."""
        parts = np.zeros((len(poses), 16), np.float32)
        parts[:, :8], parts[:, 8:11], parts[:, 13], parts[:, 15] = poses[:, :8], accent, dim, poses[:, 8]
        if not (self._entity.enabled and np.array_equal(parts, self._parts[: len(parts)])):
            self._parts[: len(parts)] = parts
            self._show(True)

    def clear(self) -> None:
        if self._entity.enabled:
            self._show(False)

    def _show(self, shown: bool) -> None:
        if shown != self._entity.enabled:
            self._entity.enabled = shown
        self._stage.touch()

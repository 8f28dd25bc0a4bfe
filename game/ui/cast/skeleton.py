"""Turns stances into a pose for each part of each figure. All the figures are worked out at once."""

from collections.abc import Sequence

import numpy as np

from game.ui.cast.acting import Stance
from game.ui.cast.models import Model, Part
from game.ui.render.spatial import UP, Array, compose, rotate, spin

SIDEWAYS, BACKWARDS = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0)
EYES = [Part.LEFT_EYE, Part.RIGHT_EYE]
_ON_THE_BODY = np.isin(list(Part), (Part.BODY, Part.LEFT_ARM, Part.RIGHT_ARM))

# Each part's turn about x, y and z, as shares of a stance's angles. A figure faces -y, and its left is at -x.
_JOINTS: dict[Part, tuple[dict[str, float], dict[str, float], dict[str, float]]] = {
    Part.BODY: ({"lean": 1}, {"sway": 1}, {"spin": 1}),
    Part.HEAD: ({"nod": 1}, {"tilt": 1}, {"turn": 1}),
    Part.LEFT_EAR: ({}, {"ears": -0.8}, {}),
    Part.RIGHT_EAR: ({}, {"ears": 0.8}, {}),
    Part.LEFT_ARM: ({"left_up": -1}, {"left_out": 1}, {}),
    Part.RIGHT_ARM: ({"right_up": -1}, {"right_out": -1}, {}),
    Part.EXTRA: ({}, {}, {"wag": 0.6}),
    Part.LEFT_BROW: ({}, {"brows": -0.8}, {}),
    Part.RIGHT_BROW: ({}, {"brows": 0.8}, {}),
}
_ANGLES = np.array(
    [
        [[axis.get(name, 0) for axis in _JOINTS.get(part, ({},) * 3)] for part in Part]
        for name in Stance._fields
    ]
)
_HOP, _STRETCH, _EYES = map(Stance._fields.index, ("hop", "stretch", "eyes"))


class Skeletons:
    def __init__(self, models: Sequence[Model]) -> None:
        pivots = np.array([model.pivots for model in models])
        self._on_head = np.tile(~_ON_THE_BODY, (len(models), 1))[..., None]
        self._on_head[:, Part.EXTRA, 0] = [model.extra_on_head for model in models]
        self._on_head[:, Part.HEAD] = False
        self._offsets = pivots - self._on_head * pivots[:, [Part.HEAD]]

    def pose(self, stances: Array, places: Array, headings: Array, sizes: Array) -> Array:
        """By figure and part: a position, a scale, a rotation and a stretch. `headings` are about z."""
        x, y, z = np.tensordot(stances, _ANGLES, 1).transpose(2, 0, 1)
        z[:, Part.BODY] += headings + np.pi / 2
        # An arm swings out before it swings forward, so that raised paws can meet in front of the face.
        own = compose(spin(UP, z), compose(spin(SIDEWAYS, x), spin(BACKWARDS, y)))
        body, size, stretch = own[:, [Part.BODY]], sizes[:, None, None], 1 + stances[:, _STRETCH]
        parents = np.where(self._on_head, compose(body, own[:, [Part.HEAD]]), body)
        offsets = self._offsets * size
        offsets[..., 2] *= np.where(self._on_head[..., 0], 1, stretch[:, None])
        offsets = rotate(parents, offsets)
        offsets += self._on_head * offsets[:, [Part.HEAD]]

        poses = np.ones((*own.shape[:2], 9))
        poses[..., :3] = (places + UP * (stances[:, _HOP] * sizes)[:, None])[:, None] + offsets
        poses[..., 3], poses[..., 4:8] = sizes[:, None], compose(parents, own)
        poses[:, Part.BODY, 4:8], poses[:, Part.BODY, 8] = body[:, 0], stretch
        poses[:, EYES, 3] *= 1 + stances[:, [_EYES]]
        return poses

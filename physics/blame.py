"""Why a tower fell. It is worked out afterwards, and decides nothing."""

from typing import Literal

import numpy as np

from physics import statics, tuning
from physics.geometry import Floats, matrix
from physics.layout import Layout

Cause = Literal["balance", "dragged", "knocked"]


def blame(intended: Layout, fallen: Floats, pulled: bool, knocked: bool) -> tuple[int, Cause]:
    """The storey that gave way, and why. `intended` is the tower as a perfect move would have left it."""
    if len(fallen) < 2:
        return 0, "knocked"
    margins = dict.fromkeys(range(len(intended.rings) - 1), -np.inf)
    margins |= {support.storey: support.margin for support in statics.supports(intended)}
    weakest = min(margins, key=lambda storey: margins[storey])
    if margins[weakest] < tuning.UNBALANCED_MM:
        return weakest, "balance"
    normals = np.array([matrix(pose[3:])[:, 2] for pose in fallen])
    hinge = int(np.argmax(np.linalg.norm(np.diff(normals, axis=0), axis=1)))
    return hinge, "knocked" if knocked else "dragged" if pulled else "balance"

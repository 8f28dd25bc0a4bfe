"""Vectors, quaternions (x, y, z, w) and poses (position, then quaternion)."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Vector = tuple[float, float, float]

UPRIGHT = (0.0, 0.0, 0.0, 1.0)


def matrix(quaternion: Floats) -> Floats:
    """The rotation matrix of one quaternion."""
    x, y, z, w = quaternion.tolist()
    s = 2 / (x * x + y * y + z * z + w * w)
    return np.array(
        [
            [1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)],
            [s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)],
            [s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)],
        ]
    )


def to_world(pose: Floats, local: Floats | Vector) -> Floats:
    """One point or a row of points, from the pose's frame to the world's."""
    points: Floats = pose[:3] + np.asarray(local) @ matrix(pose[3:]).T
    return points


def to_local(pose: Floats, world: Floats | Vector) -> Floats:
    points: Floats = (np.asarray(world) - pose[:3]) @ matrix(pose[3:])
    return points


def leaning_to(normal: Floats) -> Floats:
    """The shortest rotation that takes the vertical to this direction."""
    x, y, z = normal / np.linalg.norm(normal)
    quaternion = np.array([-y, x, 0.0, 1 + z])
    unit: Floats = quaternion / np.linalg.norm(quaternion)
    return unit


def eased(progress: float) -> float:
    """From 0 to 1, starting and ending at rest."""
    progress = min(1.0, max(0.0, progress))
    return progress * progress * (3 - 2 * progress)

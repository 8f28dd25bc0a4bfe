"""Puts the tower on the table and keeps it in view, for any of its screens."""

import math

from game.ui.geometry import clamp
from game.ui.render.orbit import Subject, Viewpoint
from game.ui.room.scenery import Scenery
from game.ui.tower.scene import TowerScene

# Any higher, and each ring hides the columns under it.
VIEWPOINT = Viewpoint(pitch=15, lowest=4, highest=50, most_zoom=3)
# High enough to see the sockets of the top ring, or the pieces on the table.
RAISED_PITCH = math.radians(34)


class Staging:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery, self.orbit, self.scene = scenery, scenery.orbit, scenery.scene(TowerScene)
        # The players' own pitch, while the camera is raised for them.
        self._own_pitch: float | None = None

    def set_out(self, fresh_camera: bool) -> None:
        self._scenery.set_out({self.scene: 0})
        if fresh_camera:
            self.orbit.reset(VIEWPOINT)

    def frame(self, fallen: bool, close_up: Subject | None = None) -> None:
        subject = self.scene.subject
        self.orbit.subject = close_up or (self.scene.scatter if fallen else subject)
        self._scenery.stage.shadows.cover(560 if fallen else 310, subject.height)
        self.scene.props = 0.0 if fallen else 1.0

    def raise_camera(self, raised: bool, zoom_out: bool) -> None:
        orbit = self.orbit
        if raised and self._own_pitch is None:
            self._own_pitch, orbit.pitch, orbit.pan = orbit.pitch, max(orbit.pitch, RAISED_PITCH), 1.0
            orbit.zoom = 1.0 if zoom_out else orbit.zoom
        elif not raised and self._own_pitch is not None:
            orbit.pitch, self._own_pitch = self._own_pitch, None

    def face(self, column: int, leeway: float = 0.6) -> None:
        """Turns the camera to a column that is further round than that."""
        orbit, (x, y, z) = self.orbit, self.scene.columns[column, :3]
        if abs(math.remainder(math.atan2(y, x) - orbit.yaw, math.tau)) > leeway:
            orbit.face(math.atan2(y, x))
        orbit.pan = clamp(float(2 * (z - orbit.subject.foot) / orbit.subject.height - 1), -1, 1)

"""Keeps the tower in view: `Staging` for any of its screens, and `TurnCamera` during a game."""

import math
from dataclasses import replace

from game.games.tower.rules import Phase
from game.ui.geometry import clamp
from game.ui.render.orbit import Subject, Viewpoint
from game.ui.room.scenery import Scenery
from game.ui.tower.scene import STOREY, TowerScene
from game.ui.tower.situation import Situation
from physics.dimensions import SOCKETS

# From a quarter of the angle between two sockets, the far columns show in the gaps between the near ones.
BETWEEN = math.tau / SOCKETS / 4
# Any higher, and each ring hides the columns under it.
VIEWPOINT = Viewpoint(pitch=15, lowest=4, highest=50, most_zoom=3, yaw=math.degrees(BETWEEN))
# High enough to see the sockets of the top ring, or the pieces on the table.
RAISED_PITCH = math.radians(34)


class Staging:
    """Puts the tower's scene on the table, and frames it."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery, self.orbit, self.scene = scenery, scenery.orbit, scenery.scene(TowerScene)
        # The players' own pitch, while the camera is raised for them.
        self._own_pitch: float | None = None

    def set_out(self, fresh_camera: bool, landmarks: bool = False) -> None:
        self._scenery.set_out({self.scene: 0})
        self.scene.fall, self.scene.tension, self.scene.jolted = None, 0.0, 0.0
        self.scene.surroundings.has_landmarks, self.scene.surroundings.payment = landmarks, None
        if fresh_camera:
            self.orbit.reset(VIEWPOINT)

    def frame(self, fallen: bool, close_up: Subject | None = None) -> None:
        subject = self.scene.subject
        self.orbit.subject = close_up or (self.scene.scatter if fallen else subject)
        self._scenery.stage.shadows.cover(560 if fallen else 370, subject.height)
        self.scene.props = 0.0 if fallen else 1.0

    def raise_camera(self, raised: bool, zoom_out: bool) -> None:
        orbit = self.orbit
        if raised and self._own_pitch is None:
            self._own_pitch, orbit.pitch, orbit.pan = orbit.pitch, max(orbit.pitch, RAISED_PITCH), 1.0
            orbit.zoom = 1.0 if zoom_out else orbit.zoom
        elif not raised and self._own_pitch is not None:
            orbit.pitch, self._own_pitch = self._own_pitch, None

    def face(self, column: int, leeway: float = 0.6) -> None:
        """Turns the camera to a column, unless it is already within `leeway` radians of it."""
        orbit, (x, y, z) = self.orbit, self.scene.from_the_axis(column)
        if abs(math.remainder(math.atan2(y, x) - orbit.yaw, math.tau)) > leeway:
            nearly = BETWEEN + 2 * BETWEEN * round((math.atan2(y, x) - BETWEEN) / (2 * BETWEEN))
            orbit.face(nearly if leeway else math.atan2(y, x))
        self.pan_to(float(z))

    def pan_to(self, height: float) -> None:
        orbit = self.orbit
        orbit.pan = clamp(float(2 * (height - orbit.subject.foot) / orbit.subject.height - 1), -1, 1)


class TurnCamera:
    """Chooses what to frame at each moment of a turn."""

    def __init__(self, now: Situation, staging: Staging) -> None:
        self._now, self._staging = now, staging

    def frame(self) -> None:
        now, table = self._now, self._now.table
        fallen = table.toppled
        self._staging.frame(fallen, None if fallen else self._close_up())
        self._staging.raise_camera(fallen or (now.view.phase is Phase.PLACE and now.player.is_person), fallen)

    def _close_up(self) -> Subject:
        """It is the same from the roll to the end of the pull, so nothing slides from under the pointer."""
        view, scene = self._now.view, self._staging.scene
        subject = scene.subject if view.phase is Phase.PLACE else scene.standing
        return self._up_to_the_record(subject, len(view.storeys) + 1)

    def _up_to_the_record(self, subject: Subject, most_rings: int) -> Subject:
        rings = min(most_rings, self._now.best[0]) if self._now.best else 0
        return replace(subject, height=max(subject.height, rings * STOREY))

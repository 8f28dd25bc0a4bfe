"""Keeps the tower in view: `Staging` for any of its screens, and `TurnCamera` during a game."""

import math
from dataclasses import replace

from game.games.tower.rules import Phase
from game.ui.geometry import clamp
from game.ui.play.parts import Kit
from game.ui.render.orbit import Subject, Viewpoint
from game.ui.room.scenery import Scenery
from game.ui.tower.scene import STOREY, TowerScene
from game.ui.tower.situation import Situation
from physics.dimensions import RINGS

# Any higher, and each ring hides the columns under it.
VIEWPOINT = Viewpoint(pitch=15, lowest=4, highest=50, most_zoom=3)
# High enough to see the sockets of the top ring, or the pieces on the table.
RAISED_PITCH = math.radians(34)


class Staging:
    """Puts the tower's scene on the table, and frames it."""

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
        """Turns the camera to a column, unless it is already within `leeway` radians of it."""
        orbit, (x, y, z) = self.orbit, self.scene.columns[column, :3]
        if abs(math.remainder(math.atan2(y, x) - orbit.yaw, math.tau)) > leeway:
            orbit.face(math.atan2(y, x))
        orbit.pan = clamp(float(2 * (z - orbit.subject.foot) / orbit.subject.height - 1), -1, 1)


class TurnCamera:
    """Chooses what to frame at each moment of a turn."""

    def __init__(self, kit: Kit, now: Situation, staging: Staging) -> None:
        self._timeline, self._now, self._staging = kit.scenery.timeline, now, staging

    def frame(self) -> None:
        now, table = self._now, self._now.table
        fallen = table.toppled
        self._staging.frame(fallen, None if fallen else self._close_up())
        self._staging.raise_camera(fallen or (now.view.phase is Phase.PLACE and now.player.is_person), fallen)

    def _close_up(self) -> Subject | None:
        """For a pull: from the storey under the column up to the top, where the sway is widest."""
        now, view, scene = self._now, self._now.view, self._staging.scene
        if view.phase is not Phase.PULL or scene.die.share < 1 or self._timeline.reduced_motion:
            return self._up_to_the_record(scene.subject, RINGS)
        # Until a column is gripped, all must stay in view, and none may slide from under the pointer.
        if view.gripped is None:
            return self._up_to_the_record(scene.storeys(0), len(view.storeys) + 1)
        return scene.storeys(now.storey_of(view.gripped) - 1)

    def _up_to_the_record(self, subject: Subject, most_rings: int) -> Subject:
        rings = min(most_rings, self._now.best[0]) if self._now.best else 0
        return replace(subject, height=max(subject.height, rings * STOREY))

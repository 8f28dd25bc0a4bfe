"""The ticks that an assisted hand is shown on columns and seats, and whether they can be seen."""

import math
from copy import copy

import numpy as np

from game.engine.setup import HandMode
from game.games.tower.rules import Phase, TowerView
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import UP, Array, unit
from game.ui.tower.camera import BETWEEN, Staging
from game.ui.tower.marks import COLLAR_HEIGHT
from game.ui.tower.situation import Situation
from physics.dimensions import COLUMN_HEIGHT, COLUMN_RADIUS, SOCKETS

# A tick is in sight if nothing hides this much of its collar, to each side of the middle.
CLEAR_MM = 4.0
# One is at the front if it is this much nearer than the tower's axis.
NEARER_MM = 42.0


class Ticks:
    def __init__(self, now: Situation, staging: Staging) -> None:
        self._now, self._staging = now, staging
        # In a puzzle, a tick would give away the answer.
        self.withheld = False
        # A cache, with the state of the game that it is for.
        self._found: tuple[TowerView | None, list[int]] = (None, [])
        self._seen: tuple[object, list[int]] = (None, [])

    @property
    def columns(self) -> set[int]:
        return set(self._ticked() if self._now.view.phase is Phase.PULL else ())

    @property
    def sockets(self) -> list[int]:
        return self._ticked() if self._now.view.phase is Phase.PLACE else []

    @property
    def either(self) -> list[int]:
        """The columns or the sockets, whichever are to be chosen from."""
        return self._ticked()

    def in_sight(self) -> list[int]:
        """The ticked columns or sockets that the camera will show, once it is where it is going."""
        orbit, ticked = self._staging.orbit, self._ticked()
        asked = (
            self._found[0],
            ticked,
            orbit.yaw,
            orbit.pitch,
            orbit.zoom,
            orbit.pan,
            orbit.subject,
            orbit.frame,
        )
        if ticked and asked != self._seen[0]:
            self._seen = asked, self._shown_by(_arrived(orbit))
        return self._seen[1] if ticked else []

    def reveal(self) -> None:
        """If none is in sight, turns the camera as little as will bring one to the front."""
        orbit, ticked = self._staging.orbit, self._ticked()
        if not ticked or self.in_sight():
            return
        # From a close view, the tick must be brought to the middle's height as well.
        self._staging.pan_to(float(self._collar(ticked[0])[2]))
        upright = self._staging.scene.footing.in_its_frame
        for step in sorted(range(-SOCKETS, SOCKETS), key=abs):
            trial = copy(orbit)
            trial.yaw += 2 * BETWEEN * step
            trial = _arrived(trial)
            # One at the front, where its tick faces the camera, and it is easy to click.
            collars = (upright(self._collar(each)) for each in self._shown_by(trial))
            if any(collar @ trial.forward < -NEARER_MM for collar in collars):
                orbit.yaw = trial.yaw
                return

    def _shown_by(self, orbit: Orbit) -> list[int]:
        scene = self._staging.scene

        def shows(collar: Array) -> bool:
            face = collar + unit((orbit.eye - collar) * (1, 1, 0)) * (COLUMN_RADIUS + 1)
            # Both sides of the tick, and the middle of its column, which is where a click goes.
            points = (face + orbit.right * CLEAR_MM, face - orbit.right * CLEAR_MM, face + UP * COLLAR_HEIGHT)
            in_frame = orbit.frame.holds(orbit.project(face).tolist())
            return in_frame and not any(scene.hides(orbit.eye, point) for point in points)

        return [each for each in self._ticked() if shows(self._collar(each))]

    def _collar(self, ticked: int) -> Array:
        scene = self._staging.scene
        centre = (
            scene.sockets[ticked]
            if self._now.view.phase is Phase.PLACE
            else scene.settled_columns[ticked, :3]
        )
        return np.asarray(centre + UP * (COLLAR_HEIGHT - COLUMN_HEIGHT) / 2)

    def _ticked(self) -> list[int]:
        now, view = self._now, self._now.view
        if self.withheld or not now.player.is_person or now.player.hand is not HandMode.ASSISTED:
            return []
        # A script that asks for one move has its own marks.
        scripted = now.must_tap or now.must_pull is not None or now.open_sockets != view.free_sockets
        if scripted or view.gripped is not None or now.table.toppled:
            return []
        if self._found[0] is not view:
            table = now.table
            self._found = view, table.safe_sockets() if view.phase is Phase.PLACE else sorted(table.loose())
        return self._found[1]


def _arrived(orbit: Orbit) -> Orbit:
    """A copy, at the end of its way."""
    orbit = copy(orbit)
    orbit.update(math.inf)
    return orbit

"""What the camera shows, at each moment of a turn."""

from dataclasses import replace

from game.games.tower.rules import Phase
from game.ui.play.parts import Kit
from game.ui.render.orbit import Subject
from game.ui.tower.scene import STOREY
from game.ui.tower.situation import Situation
from game.ui.tower.staging import Staging
from physics.dimensions import RINGS


class Camerawork:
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

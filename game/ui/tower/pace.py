"""Gives the simulation its ticks: in real time, or faster while nothing can be seen to move."""

import time

import numpy as np

from game.director.director import Director
from game.ui.render.spatial import Array
from game.ui.tower.situation import Situation
from game.ui.tower.steering import Dragging
from physics.dimensions import TICK

# The frame budget for the simulation. Past it, time slows down; the tick never grows.
BUDGET_SECONDS = 0.11
# A tower has to prove that it is still. Once no piece has strayed this far for this long, that is sped up.
UNSEEN_MM, STILL_SECONDS, UNSEEN_PACE = 0.6, 0.08, 3.0


class Pace:
    """The ticks are the same at any pace, and so is their result."""

    def __init__(self, director: Director, now: Situation, dragging: Dragging) -> None:
        self._director, self._now, self._dragging = director, now, dragging
        self._part_of_a_tick = self._still_for = 0.0
        # Where the pieces were when they were last seen to move.
        self._anchor: Array | None = None
        self._lean = now.table.lean

    def run(self, seconds: float) -> None:
        """Runs the fixed ticks that are due, until nothing moves or the frame budget is spent."""
        dragging, table = self._dragging, self._now.table
        if self._still_for >= STILL_SECONDS and not dragging.active:
            seconds *= UNSEEN_PACE
        deadline = time.perf_counter() + BUDGET_SECONDS
        count, self._part_of_a_tick = divmod(self._part_of_a_tick + seconds, TICK)
        for _ in range(int(count)):
            dragging.feed()
            if not table.resting:
                self._director.step()
            if (table.resting and not dragging.active) or time.perf_counter() > deadline:
                break
        self._watch(seconds)

    def _watch(self, seconds: float) -> None:
        table = self._now.table
        frame = table.frame()
        places = np.vstack([frame.rings[frame.ring_shown, :3], frame.columns[frame.column_shown, :3]])
        # A gust or a rocking table is on show, even while the pieces keep their places.
        calm = not (table.falling or table.jolt) and table.lean == self._lean
        anchor, self._lean = self._anchor if table.busy and calm else None, table.lean
        if anchor is None or anchor.shape != places.shape or np.abs(places - anchor).max() > UNSEEN_MM:
            self._anchor, self._still_for = places, 0.0
        else:
            self._still_for += seconds

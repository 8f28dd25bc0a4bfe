"""The gestures that the ghost hand demonstrates on the tower."""

import math
from collections.abc import Collection

import numpy as np

from game.games.tower.rules import Phase
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import UP, Array
from game.ui.tower.camera import Staging
from game.ui.tower.cursor import in_sight
from game.ui.tower.plan_layout import PlanLayout
from game.ui.tower.situation import Situation
from game.ui.tower.steering import way_out
from game.ui.widgets.ghost_hand import Gesture
from physics.dimensions import COLUMN_HEIGHT

# Of the table's height on the screen.
SWIPE = 0.2


def gesture_for(
    now: Situation, staging: Staging, tapping: bool, marked: Collection[int], drag: bool = False
) -> Gesture | None:
    """Uses only what the player can see: points at the nearest of the `marked` columns or sockets, if any."""
    scene, orbit = staging.scene, staging.orbit
    if now.table.in_hand:
        return Gesture()
    if now.waiting_in(Phase.PLACE):
        return _through(
            orbit, _nearest(orbit, scene.sockets[list(marked or now.open_sockets)]) - UP * COLUMN_HEIGHT / 2
        )
    if not now.waiting_in(Phase.PULL) or (now.must_tap and not tapping):
        return None
    allowed = (marked or now.view.takeable) if now.must_pull is None else [now.must_pull]
    if not (seen := in_sight(scene, orbit, allowed)):
        return looking_round(orbit)
    column = _nearest(orbit, scene.columns[seen, :3])
    if not drag:
        return _through(orbit, column)
    reach = SWIPE * orbit.frame.height * orbit.millimetres_a_pixel(column)
    return _through(orbit, column, column + reach * way_out(orbit, column))


def gesture_on_plan(
    now: Situation, plan: PlanLayout, tapping: bool, marked: Collection[int], drag: bool = False
) -> Gesture | None:
    """As `gesture_for`. Of several columns it takes the highest, which has the least on top of it."""
    if now.waiting_in(Phase.PLACE):
        return Gesture((plan.free_seats(now.view)[min(marked or now.open_sockets)],))
    if not now.waiting_in(Phase.PULL) or (now.must_tap and not tapping):
        return None
    allowed = (marked or now.view.takeable) if now.must_pull is None else [now.must_pull]
    column = max(allowed, key=now.storey_of)
    (x, y), (middle_x, middle_y) = plan.columns(now.view)[column], plan.centre(now.storey_of(column))
    reach = SWIPE * plan.rect.height / math.hypot(x - middle_x, y - middle_y)
    outside = x + (x - middle_x) * reach, y + (y - middle_y) * reach
    return Gesture(((x, y), outside) if drag else ((x, y),))


def looking_round(orbit: Orbit) -> Gesture:
    """A drag beside the tower."""
    x, y, width, height = orbit.frame
    return Gesture(
        ((x + 0.04 * width, y + 0.6 * height), (x + 0.04 * width + SWIPE * height, y + 0.6 * height))
    )


def _nearest(orbit: Orbit, points: Array) -> Array:
    return np.asarray(min(points, key=lambda point: math.dist(point, orbit.eye)))


def _through(orbit: Orbit, *points: Array) -> Gesture:
    return Gesture(tuple((x, y) for x, y in orbit.project(np.array(points)).tolist()))

"""Puts Swivel on the table, for any of its screens."""

from game.games.swivel.board import cell_name
from game.games.swivel.rules import SwivelView
from game.ui.render.orbit import Orbit
from game.ui.room.scenery import Scenery
from game.ui.swivel.board_shape import CENTRES
from game.ui.swivel.scene import SUBJECT, VIEWPOINT, BoardScene


def set_out(scenery: Scenery, view: SwivelView) -> None:
    if scenery.orbit.subject != SUBJECT:
        scenery.orbit.reset(VIEWPOINT)
    scenery.orbit.subject = SUBJECT
    scenery.set_out({(scene := scenery.scene(BoardScene)): 0})
    scenery.stage.shadows.cover(290, 90)
    scene.show(view)


def cell_pixels(orbit: Orbit) -> dict[str, list[float]]:
    return {cell_name(cell): pixel for cell, pixel in enumerate(orbit.project(CENTRES).tolist())}

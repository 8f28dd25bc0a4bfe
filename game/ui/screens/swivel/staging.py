"""Puts Swivel on the table, for any of its screens."""

from game.rules.board import cell_name
from game.rules.swivel import SwivelView
from game.ui.app import App
from game.ui.scenes.board import SUBJECT, VIEWPOINT
from game.ui.scenes.board_shape import CENTRES


def set_out(app: App, view: SwivelView) -> None:
    if app.orbit.subject != SUBJECT:
        app.orbit.reset(VIEWPOINT)
    app.orbit.subject = SUBJECT
    app.room.set_out(board=0)
    app.stage.shadows.cover(290, 90)
    app.room.board.show(view)


def cell_pixels(app: App) -> dict[str, list[float]]:
    return {cell_name(cell): pixel for cell, pixel in enumerate(app.orbit.project(CENTRES).tolist())}

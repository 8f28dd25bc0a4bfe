"""Puts Swivel on the table, for any of its screens."""

from game.games.swivel.board import cell_name
from game.games.swivel.rules import SwivelView
from game.ui.shell.app import App
from game.ui.swivel.board_shape import CENTRES
from game.ui.swivel.scene import SUBJECT, VIEWPOINT


def set_out(app: App, view: SwivelView) -> None:
    if app.orbit.subject != SUBJECT:
        app.orbit.reset(VIEWPOINT)
    app.orbit.subject = SUBJECT
    app.room.set_out(board=0)
    app.stage.shadows.cover(290, 90)
    app.room.board.show(view)


def cell_pixels(app: App) -> dict[str, list[float]]:
    return {cell_name(cell): pixel for cell, pixel in enumerate(app.orbit.project(CENTRES).tolist())}

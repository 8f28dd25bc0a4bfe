"""Puts Swivel on the table, for any of its screens."""

from game.rules.swivel import SwivelView
from game.ui.app import App
from game.ui.scenes.board import PITCH, SUBJECT


def set_out(app: App, view: SwivelView) -> None:
    if app.orbit.subject != SUBJECT:
        app.orbit.reset(PITCH)
    app.orbit.subject = SUBJECT
    app.room.set_out(board=0)
    app.stage.shadows.cover(290, 90)
    app.room.board.show(view)

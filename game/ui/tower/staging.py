"""Puts the tower on the table and keeps it in view, for any of its screens."""

import math

from game.games.tower.table.outcome import FallReport
from game.i18n import _
from game.ui.render.orbit import Viewpoint
from game.ui.shell.app import App

# Any higher, and each ring hides the columns under it.
VIEWPOINT = Viewpoint(pitch=15, lowest=4, highest=50, most_zoom=3)
# High enough to see the sockets of the top ring, or the pieces on the table.
RAISED_PITCH = math.radians(34)


def set_out(app: App, fresh_camera: bool) -> None:
    app.room.set_out(tower=0)
    if fresh_camera:
        app.orbit.reset(VIEWPOINT)


def frame_tower(app: App, fallen: bool) -> None:
    subject = app.room.tower.subject
    app.orbit.subject = app.room.tower.scatter if fallen else subject
    app.stage.shadows.cover(560 if fallen else 310, subject.height)
    app.room.tower.props = 0.0 if fallen else 1.0


def cause_text(fall: FallReport) -> str:
    return {
        "balance": _("Storey {number} was out of balance: the weight above was no longer over its columns."),
        "dragged": _(
            "Storey {number} was dragged: the column was carrying weight, and took the tower with it."
        ),
        "knocked": _("Storey {number} was knocked: the hand hit the tower."),
    }[fall.cause].format(number=fall.storey + 1)

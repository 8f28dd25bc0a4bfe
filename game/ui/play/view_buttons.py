"""The buttons that change how the table is seen: the flat view's, and the camera's, which fold away."""

import math
from functools import partial

from game.i18n import _
from game.ui.icons import Icon
from game.ui.play.flat_view import FlatView
from game.ui.render.orbit import Orbit
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Column, Grid, Widget

TILT_STEP, ZOOM_STEP = math.radians(15), 1.3
GAP = 4


def is_unfolded(orbit: Orbit, flat: FlatView | None) -> bool:
    return orbit.choices.unfolded and not (flat and flat.chosen)


def view_buttons(orbit: Orbit, flat: FlatView | None, captions: bool) -> Widget:
    """The pad unfolds upwards, so that the button that folds it again stays under the pointer."""
    unfolded = is_unfolded(orbit, flat)
    fold = Button(
        "camera",
        # Its tip would cover the pad.
        "" if unfolded else _("Move the camera"),
        partial(setattr, orbit.choices, "unfolded", not unfolded),
        Icon.ORBIT,
        primary=unfolded,
        enabled=not (flat and flat.chosen),
    ).icon_only()
    pad = _pad(orbit) if unfolded else None
    if flat is None:
        return Column(pad, fold, gap=GAP)
    text, icon = (_("3D view"), Icon.CUBE) if flat.chosen else (_("Flat view"), Icon.SQUARES)
    switch = Button("flat-view", text, flat.toggle, icon)
    if captions:
        return Column(pad, fold, switch.stacked(), gap=GAP)
    return Column(pad, Grid((fold, switch.icon_only()), 40, GAP), gap=GAP)


def _pad(orbit: Orbit) -> Widget:
    moves = (
        ("orbit-left", _("Look from the left"), partial(orbit.step_round, -1), Icon.LEFT),
        ("orbit-right", _("Look from the right"), partial(orbit.step_round, 1), Icon.RIGHT),
        ("orbit-down", _("Look from below"), partial(orbit.turn, 0, -TILT_STEP), Icon.DOWN),
        ("orbit-up", _("Look from above"), partial(orbit.turn, 0, TILT_STEP), Icon.UP),
        ("zoom-out", _("Zoom out"), partial(orbit.magnify, 1 / ZOOM_STEP), Icon.MINUS),
        ("zoom-in", _("Zoom in"), partial(orbit.magnify, ZOOM_STEP), Icon.PLUS),
    )
    reset = Button("reset-view", _("Put the view back"), orbit.reset, Icon.EYE).icon_only()
    return Column(Grid((Button(*move).icon_only() for move in moves), 40, GAP), reset, gap=GAP)

"""What makes the picture a photograph: contact shadows, penumbras, varnish and the room."""

import os
import subprocess
import sys

import numpy as np
import pytest

from tools.drive.window import SOURCE

# Stands one tall red column on the mat, and notes the colours on the screen, moving and still.
STUDIO = """
import math, pathlib, sys, tempfile
import numpy as np
from PIL import ImageGrab
from game.storage.store import Store
from game.ui.shell.boot import open_window

base, place = open_window((0, 0, 800, 600))
from game.ui.menus.message import Message
from game.ui.play.table_layout import TableLayout
from game.ui.render import stage
from game.ui.render.batch import Batch
from game.ui.render.orbit import Subject
from game.ui.render.shadows import SUN
from game.ui.render.spatial import around
from game.ui.room import models
from game.ui.shell.app import App
from game.ui.tower import pieces

app = App(base, place, Store(pathlib.Path(sys.argv[1])))
scenery, orbit = app.scenery, app.scenery.orbit
app.nav.go(Message, title="", lines=[])
app.nav.top.build = lambda: TableLayout(app.area, orbit).around([])
while not scenery.stage.curtain.gone:
    app.frame()
scenery.set_out({})
post = Batch(scenery.stage, scenery.stage.group(), pieces.column(), models.STAMPED_WOOD)
# Twice as thick and ten times as tall, so that its shadow is long.
post.put((0, 0, 180), (0.8, 0.17, 0.13), scale=2, stretch=5)
scenery.stage.shadows.cover(310, 360)
away = math.atan2(-SUN[1], -SUN[0])
line = np.linspace(-1, 1, 200)
across = line[:, None] * around(40.0, away + math.pi / 2)
views = {
    # Yaw, pitch, subject, and the points that are looked at.
    "foot": (away + math.pi, 0.6, Subject(60, 40), around(np.array([15.3, 40]), away + math.pi)),
    "side": (-math.pi / 2, 0.26, Subject(60, 120), around(14.0, line - math.pi / 2, 40)),
    "shadow": (away, 1.2, Subject(250, 20), np.array([across + around(far, away) for far in (45.0, 220.0)])),
    **{f"room {turn}": (turn * math.pi / 2, 0.26, Subject(120, 330), np.zeros(3)) for turn in range(4)},
}
seen = {}
for kind, quality in (("moving", "medium"), ("high", "high"), ("still", "medium")):
    app.settings.change(quality=quality, reduced_motion=True)
    stage.SECONDS_STILL_BEFORE_BEST = 0 if kind == "still" else math.inf
    for name, (orbit.yaw, orbit.pitch, orbit.subject, points) in views.items():
        for _ in range(2):
            scenery.stage.touch()
            app.frame()
        while kind == "still" and not scenery.stage.settled:
            app.frame()
        picture = np.asarray(ImageGrab.grab((0, 0, 800, 600)).convert("RGB"), int)
        x, y = np.moveaxis(orbit.project(points).astype(int), -1, 0)
        seen[f"{kind} {name}"] = picture if "room" in name else picture[y, x]
np.savez(pathlib.Path(sys.argv[1]) / "seen.npz", **seen)
app.thinker.close()
"""

KINDS = ("moving", "still")
pytestmark = pytest.mark.long


def photographs(display, folder):
    command = [sys.executable, "-c", STUDIO, folder]
    subprocess.run(command, cwd=SOURCE, env={**os.environ, "DISPLAY": display}, check=True)
    return np.load(folder / "seen.npz")


def penumbra(colours):
    """How many of the points across a shadow are neither lit nor dark."""
    green = colours[:, 1]
    shares = (green - green.min()) / np.ptp(green)
    return np.sum((shares > 0.25) & (shares < 0.75))


def test_fine_pictures_have_contact_shadows_penumbras_varnish_and_the_room_of_moving_ones(display, tmp_path):
    seen = photographs(display, tmp_path)
    for kind in ("high", "still"):
        at_the_foot, further_off = seen[f"{kind} foot"][:, 1]
        assert at_the_foot < 0.92 * further_off, "the felt is darker where the column stands"
        near, far = map(penumbra, seen[f"{kind} shadow"])
        assert far > 2 * near, "a shadow softens away from its foot"
        assert seen[f"{kind} side"][:, 2].max() > seen["moving side"][:, 2].max() + 30, "a window is mirrored"
    walls = {kind: np.array([seen[f"{kind} room {turn}"][:170, :250] for turn in range(4)]) for kind in KINDS}
    still = walls["still"]
    assert np.abs(still - np.roll(still, 1, axis=0)).mean() > 10, "each side has its own furniture"
    assert np.abs(still - walls["moving"]).mean() < 3, "the room does not jump when the camera stops"
    assert still.mean() < 80, "the room is darker than the game"

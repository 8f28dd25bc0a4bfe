import os
import subprocess
import sys

import numpy as np

from tools.drive.window import SOURCE

FIRST_FRAME = """
import sys
from game import cli
from game.ui.shell import launch

def first_frame(app):
    app.frame()
    print(app.nav.top.name, len(app.page.controls), "numpy" in sys.modules, "pybullet" in sys.modules)
    return 0

launch._loop = first_frame
cli.main([])
"""


def test_the_menu_is_drawn_before_numpy_and_pybullet_load(display, tmp_path):
    settings = {**os.environ, "DISPLAY": display, "TOWER_SWIVEL_HOME": str(tmp_path)}
    command = [sys.executable, "-c", FIRST_FRAME]
    output = subprocess.run(command, cwd=SOURCE, env=settings, capture_output=True, text=True, check=True)
    assert output.stdout.split() == ["menu", "14", "False", "False"]


def felt_share(picture):
    red, green, blue = np.asarray(picture.convert("RGB"), int).transpose(2, 0, 1)
    return np.mean((red < 60) & (green > 70) & (abs(green - blue) < 15))


def roughness(picture):
    """The share of neighbouring pixels that differ sharply."""
    grey = np.asarray(picture.convert("L"), int)[100:400, 230:530]
    return np.mean(abs(np.diff(grey, axis=0)) > 70)


def test_a_still_picture_is_the_moving_one_with_smoother_edges(launch):
    window = launch("tower", "--seed", "1", prefer={"quality": "medium"})
    window.idle("tower")
    still = window.picture()
    window.xdotool("keydown", "l")
    window.wait(lambda report: not report["settled"])
    moving = window.picture(settled=False)
    assert felt_share(still) > 0.1
    assert abs(np.mean(still) - np.mean(moving)) < 6
    assert roughness(still) < 0.8 * roughness(moving)

import os
import subprocess
import sys

import numpy as np
import pytest

from game.engine.setup import Player
from tests.window.pixels import pixels
from tools.drive import moves
from tools.drive.window import BRISK, SOURCE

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
    assert output.stdout.split() == ["menu", "15", "False", "False"]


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


# The last moving picture stays on screen, where it would be replaced by a still one.
NEVER_STILL = """
import math
from game import cli
from game.ui.render import stage

stage.SECONDS_STILL_BEFORE_BEST = math.inf
cli.main()
"""


def test_no_edge_sparkles_at_high_quality(launch):
    arguments = ("swivel", "--players", "Zoé,cpu:easy", "--seed", "1")
    window = launch(
        *arguments, prefer=BRISK | {"quality": "high"}, program=(sys.executable, "-c", NEVER_STILL)
    )
    moves.look_at_secrets(window)
    sparks = 0
    for name in ("orbit-up", "orbit-up", *["orbit-right"] * 5):
        moves.move_camera(window, name)
        window.idle()
        whiteness = np.asarray(window.picture(settled=False).convert("RGB"), int)[70:470, 230:540].min(axis=2)
        around = np.max([np.roll(whiteness, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0)
        sparks += np.sum(whiteness - around > 25)
    # Fine edges and the figures' eyes give about 300 such pixels, and an unclamped highlight 470 more.
    assert sparks < 400


def test_only_its_own_columns_are_drawn_in_a_puzzle(launch, folder):
    rings = "storey: R..R..R...\nstorey: RR.R..R...\nstorey: ..........\n"
    (folder / "red.txt").write_text(f"game: tower\npuzzle: 1 move\n{rings}rolls: red\npull: 2 1 to 0\n")
    window = launch("puzzle", "red.txt")
    window.press("roll")
    moves.move_camera(window, "zoom-out")
    top = round(min(y for _, y in window.idle()["seats"].values())) - 30
    above = pixels(window)[20:top, 230:540]
    # Above the top ring there is only the room, which is out of focus: a column would have a sharp edge.
    # Fairy lights and the rim of the table give steps of about 40, and a column over 100.
    assert top > 100 and np.abs(np.diff(above, axis=1)).max() < 60


def test_the_rim_and_the_top_of_a_tall_tower_can_be_seen_as_a_turn_begins(launch):
    people = (Player("Zoé", face="bear", accent="brown", id="zoé"),)
    window = launch("tower", "--players", "Zoé,Sam", "--rule", "quick", people=people)
    report = window.idle("tower")
    picture = pixels(window).sum(axis=2)
    assert np.ptp(picture[-12:, 300:500], axis=0).min() > 300
    # The banner's right edge is white.
    banner = np.flatnonzero((picture[15:70, 230:560] > 740).sum(axis=0) > 14).max() + 230
    assert banner + 10 < min(x for x, y in report["columns"].values() if y < 120)


@pytest.mark.long
def test_the_weights_legend_stays_in_the_window_under_a_hint(launch):
    players = "Zoé,Sam,Lou,Max,Ana,Léo"
    window = launch("tower", "--players", players, "--rule", "cooperative", "--lang", "fr", "--seed", "1")
    for name in ("roll", "hint", "weights"):
        window.idle()
        window.press(name)
    report = window.idle()
    assert any("épingle" in text for text in report["texts"]) and "scroll" not in report["controls"]

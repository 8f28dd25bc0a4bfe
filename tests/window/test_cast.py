"""The figures in the window: what they do, what they cost, and that they know no secret."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

from game.engine.setup import Player
from tests.window.pixels import pixels
from tests.window.test_nothing_lost import before_the_fatal_pull
from tools.drive import moves
from tools.drive.clock_host import CLOCK_HOST, Clock
from tools.drive.window import SOURCE

pytestmark = pytest.mark.long

# Three people make the same moves under each deal. It prints what is seen in each frame, at a fixed rate.
SAME_MOVES = """
import hashlib, json, sys
from game.ui.shell.boot import open_window

base, place = open_window((0, 0, 640, 480))
from game.director.director import Waiting
from game.games.swivel.board import CELL_BY_NAME
from game.games.swivel.rules import Draw, Place, Token
from game.modes.mode import FreePlay
from game.storage.exchange import parse_game
from game.storage.store import Store
from game.ui.shell import routes
from game.ui.shell.app import App

app = App(base, place, Store())
players = "".join(f"player: {colour} {name}\\n" for colour, name in zip(sys.argv[1:], ("Ann", "Bob", "Cy")))
saved = parse_game(f"game: swivel\\n{players}green h8\\ndrawn: green".encode())
app.nav.go(routes.PlayScreen, FreePlay(app.store, saved))
app.frame()
screen, scenery, cells = app.nav.top, app.scenery, ["d1", "a1", "b1", "c1"]
director, due = screen.director, screen.director._script.chance_action
director._script.chance_action = lambda: due() and Draw(Token.GREEN)
while app.nav.top is screen:
    if director.waiting is Waiting.PERSON and not app.timeline.busy:
        director.submit(director.current, Place(CELL_BY_NAME[cells.pop()]))
    app.timeline.update(0.05)
    screen.update(0.05)
    app.nav.top.draw_scene()
    scenery.figures.draw(scenery.orbit.shot, 0.05, False)
    poses = hashlib.md5(scenery.figures.poses[:, :, 3:].round(1).tobytes()).hexdigest()
    acts, view = [act.name for act in scenery.figures.acts], screen.parts.presenter.view
    print(json.dumps({"poses": poses, "acts": acts, "colours": view.colours, "over": bool(view.ending)}))
"""


def frames_of(display, home, *deal):
    settings = os.environ | {"DISPLAY": display, "TOWER_SWIVEL_HOME": str(home)}
    command = [sys.executable, "-c", SAME_MOVES, *deal]
    output = subprocess.run(
        command, cwd=SOURCE, env=settings, capture_output=True, text=True, check=True
    ).stdout
    return [json.loads(line) for line in output.splitlines()]


def test_poses_are_the_same_under_any_deal_until_the_pawns_turn_one_by_one_with_the_winners_last(
    display, tmp_path
):
    films = {
        0: frames_of(display, tmp_path / "a", "green", "violet", "orange"),
        2: frames_of(display, tmp_path / "b", "yellow", "orange", "green"),
    }
    first, second = ([frame["poses"] for frame in film] for film in films.values())
    landed = next(index for index, frame in enumerate(films[0]) if "HOLD_BREATH" in frame["acts"])
    assert first[: landed + 5] == second[: landed + 5] and len(set(first[:landed])) > 40 and first != second
    for winner, film in films.items():
        steps = list(
            dict.fromkeys(tuple(seat for seat in range(3) if frame["colours"][seat]) for frame in film)
        )
        assert [len(step) for step in steps] == [0, 1, 2, 3] and winner not in steps[2]
        assert all(all(frame["colours"]) for frame in film if frame["over"] or "CHEER" in frame["acts"])
        assert film[-1]["acts"][winner] == "CHEER"


def test_they_duck_at_a_fall_which_is_announced_and_then_one_sulks_and_the_other_is_crowned(launch, folder):
    window, pixel = before_the_fatal_pull(launch, folder, prefer={"quality": "low"}, program=CLOCK_HOST)
    assert window.idle()["acts"][0] in ("PLAY", "HOLD_BREATH")
    (clock := Clock(window)).stop()
    window.click(pixel)
    clock.step_until(lambda report: report["acts"] == ["DUCK", "DUCK"])
    clock.step_until(lambda report: "The tower fell!" in report["texts"])
    clock.step_until(lambda report: report["acts"] == ["SULK", "SMILE"])
    clock.step_until(lambda report: report["screen"] == "result" and report["acts"] == ["SULK", "CHEER"])


def test_the_paw_that_reaches_for_a_column_wears_its_players_accent(launch):
    def sleeve():
        """Above the figures, and left of the tower."""
        red, green, blue = pixels(window)[60:330, 340:590].transpose(2, 0, 1)
        return np.sum((green > 130) & (blue > green - 8) & (red < 0.55 * green))

    zoe = Player("Zoé", face="bear", accent="turquoise", id="zoé")
    window = launch("tower", "--players", "Zoé,Sam", "--seed", "1", people=[zoe], size=(1280, 720))
    window.press("roll")
    report = window.idle()
    before = sleeve()
    column = max(report["takeable"], key=lambda each: -report["columns"].get(str(each), (0, 999))[1])
    window.click(moves.bring_into_view(window, column))
    assert window.idle()["phase"] == "PLACE" and before < 50 and sleeve() > 500


def test_they_wave_and_then_settle_so_that_nothing_is_drawn(launch):
    window = launch("swivel", "--players", "Zoé,cpu:easy", "--seed", "1", prefer={"quality": "low"})
    window.wait(lambda report: report["acts"] == ["PLAY", "WATCH"] and report["settled"])
    still = np.asarray(window.picture())
    window.move((5, 470))
    assert np.array_equal(np.asarray(window.picture()), still)


def test_a_puzzle_solved_in_the_flat_view_is_cheered_in_3d(launch):
    window = launch("puzzle")
    for name in ("game-swivel", "puzzle-1", "flat-view", "hint", "hint", "hint"):
        window.idle()
        window.press(name)
    moves.follow_the_ghost_until(window, lambda report: report["screen"] != "puzzle")
    window.wait(lambda report: report["acts"] == ["CHEER"])

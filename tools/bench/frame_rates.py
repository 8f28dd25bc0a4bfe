"""Drags a column along each named path at several frame rates, and prints how each pull ends, as JSON lines.

The pointer's events are real, and go through the game's own input, steering and clock. Only time is made up,
so that any machine gives the same frames: a frame lasts exactly as long as it is told to. Name paths or
rates to run only those. Each is run three ways: with even frames, with ticks too slow for a frame's budget,
and with one frame that stalls in the middle of the drag.
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import astuple
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from game.games.tower.intents import Steer
from game.games.tower.pieces import Colour
from game.games.tower.rules import Roll
from game.modes.mode import FreePlay
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui.shell import routes
from game.ui.shell.boot import open_window
from physics.dimensions import TICK
from tools.drive.display import virtual_display
from tools.drive.moves import front_column
from tools.drive.random_play import match_of

SCREEN = (480, 400)
RATES = (10, 15, 60, 240)
# Seconds, and how far the pointer goes right and down, in pixels.
PATHS = {
    "careful": (0.7, -22, 70),
    "shove": (1.0, 180, -60),
    "yank": (0.3, -40, 120),
    "wild 1": (0.5, 190, -90),
    "wild 2": (0.3, 150, -110),
    "wild 3": (0.4, -190, -60),
    "wild 4": (0.3, 190, -40),
    "wild 5": (0.4, -120, -120),
}
# With this cost for each tick, only three of them fit in a frame's budget.
SLOW_TICK_SECONDS = 0.044
WAYS = ("even", "overrun", "stall")
# A stall lasts from the first of these shares of the drag to the second.
STALL = (0.2, 0.7)


def xdotool(*words: object) -> None:
    subprocess.run(["xdotool", *map(str, words)], check=True)


def wait_at_the_menu(app: Any) -> None:
    """Until a press would count. A new window's first might be taken for the one that gives it the focus."""
    app.nav.go(routes.Menu)
    while not app.loader.ready or app.router.refocusing or app.router.double_click_at:
        app.frame()


def pull(app: Any, path: str, rate: int, way: str) -> dict[str, object]:
    match = match_of("tower", "A,B,C", "quick", seed=3)
    match.play_chance()
    match.play(Roll(Colour.BLACK))
    app.nav.go(routes.PlayScreen, FreePlay(app.store, SavedGame(match)))
    frames, ticks = itertools.count(), itertools.count()
    now = [0.0]
    _patch("game.ui.shell.app", perf_counter=lambda: now[0], sleep=lambda _: None)
    tick_seconds = SLOW_TICK_SECONDS if way == "overrun" else 0
    _patch("game.ui.tower.presenter", perf_counter=lambda: next(ticks) * tick_seconds)
    app._last_frame = 0.0

    def frame() -> None:
        now[0] = (next(frames) + 1) / rate
        app.frame()

    for _ in range(3):
        frame()
    table = app.nav.top.director.table
    aims: list[tuple[float, ...]] = []
    perform = table.perform

    def noted(intent: object) -> None:
        aims.extend([astuple(intent)] if isinstance(intent, Steer) else [])
        perform(intent)

    table.perform = noted
    facts = json.loads(json.dumps(app.nav.top.facts()))
    column = front_column(
        facts, [each for storey in facts["storeys"][1:4] for each in storey if each in facts["loose"]]
    )
    start, (seconds, *reach) = np.rint(facts["columns"][str(column)]), PATHS[path]
    xdotool("mousemove", *start.astype(int), "mousedown", 1)
    at = start
    for index in range(round(seconds * rate) + 1):
        there = np.rint(start + np.multiply(reach, min(1, index / rate / seconds)))
        if (there != at).any():
            xdotool("mousemove", *(at := there).astype(int))
        if way == "stall" and STALL[0] < index / rate / seconds < STALL[1]:
            next(frames)
        else:
            frame()
    xdotool("mouseup", 1)
    frame()
    while not (table.falling or (table.resting and table.held is None)):
        frame()
    steps = np.diff(aims, axis=0) @ np.divide(aims[-1], np.linalg.norm(aims[-1]))
    rest = {"fell": table.falling, "taken": match.state.hand == column}
    hand = {"backwards_mm": round(abs(min(0, steps.min())), 6), "fastest_mm_s": round(steps.max() / TICK)}
    return {**rest, **hand, "ticks": len(aims)}


def _patch(module: str, **functions: object) -> None:
    sys.modules[module].time = SimpleNamespace(**{**vars(time), **functions})  # type: ignore[attr-defined]


def main() -> None:
    with virtual_display(*SCREEN) as os.environ["DISPLAY"], tempfile.TemporaryDirectory() as home:
        base, place = open_window((0, 0, *SCREEN))
        from game.ui.shell.app import App

        app = App(base, place, Store(Path(home)))
        app.settings.change(reduced_motion=True)
        # The pictures are of no interest here, and would take most of the time.
        app.loader.scenery().stage.schedule = lambda *_: base.win.set_active(False)  # type: ignore[method-assign]
        paths = [word for word in sys.argv[1:] if word in PATHS] or PATHS
        rates = [int(word) for word in sys.argv[1:] if word.isdigit()] or RATES
        for path, rate, way in itertools.product(paths, rates, WAYS):
            wait_at_the_menu(app)
            print(json.dumps({"path": path, "rate": rate, "way": way, **pull(app, path, rate, way)}))
        app.nav.close_all()
        base.destroy()


if __name__ == "__main__":
    main()

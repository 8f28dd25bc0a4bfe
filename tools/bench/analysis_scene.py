"""Steps through games on the analysis board in a window, and prints its timings as JSON.

tools.bench.swivel_analysis starts it, on a virtual screen.
"""

import json
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from game.director.director import Director
from game.engine.characters import computer
from game.engine.setup import Setup
from game.games import new_match
from game.games.swivel.rules import NAME
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui.input.bindings import Command
from game.ui.shell import routes
from game.ui.shell.boot import open_window

if TYPE_CHECKING:
    from game.ui.shell.app import App

WINDOW = (0, 0, 1280, 720)
Timings = dict[str, list[float]]


def played(seed: int) -> SavedGame:
    saved = SavedGame(new_match(Setup(NAME, (computer("boulon"),) * (2 + seed % 3)), seed))
    Director(saved).run()
    return saved


def step_through(app: "App", positions: int) -> Timings:
    timings: Timings = defaultdict(list)
    app.nav.go(routes.Menu)
    while not (app.loader.ready and app.loader.scenery().stage.settled):
        app.frame()
    for seed in count():
        app.nav.push(routes.Replay, saved := played(seed))
        app.frame()
        started = time.perf_counter()
        while app.thinker.thinking:
            app.frame()
        if not seed:
            timings["the thinker's start"].append(time.perf_counter() - started)
        _time(app, app.page.controls["analyse"].activate, timings)
        for _ in range(saved.match.state.turn - 1):
            if len(timings["first figures"]) >= positions:
                return timings
            _time(app, lambda: app.nav.top.command(Command.REDO), timings)
        app.nav.go(routes.Menu)
    return timings


def _time(app: "App", act: Callable[[], object], timings: Timings) -> None:
    """Until the end of the frame that draws the figures. The board's status is how far they have come."""
    started = time.perf_counter()
    act()
    app.refresh()
    for stage, name in ((1, "first figures"), (2, "last figures")):
        while app.nav.top.status() not in range(stage, 3):
            app.frame()
            timings["frames"].append(app.frame_cost)
        timings[name].append(time.perf_counter() - started)


def main() -> None:
    base, place = open_window(WINDOW)
    from game.ui.shell.app import App

    with tempfile.TemporaryDirectory() as folder:
        app = App(base, place, Store(Path(folder)))
        try:
            print(json.dumps(step_through(app, int(sys.argv[1]))))
        finally:
            app.nav.close_all()
            app.thinker.close()


if __name__ == "__main__":
    main()

"""How long the tower keeps its players waiting, in the window's own code, at the default speed.

The clock is stepped by one frame at a time, so these are the times of a machine that keeps up, and they are
the same on every run on one kind of processor. The person acts the moment that they can, with a careful
player's choices and no tap. Their waiting is every frame of their turn in which the game takes no move. A
turn that ends in a fall is left out, and so is the next, which has the collapse and the new tower in it.
"""

import argparse
import math
import os
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING

from game.director.director import Throw, Waiting
from game.engine.characters import CHARACTERS, computer
from game.engine.setup import Player, Setup
from game.games import new_match
from game.games.tower import bots, rules
from game.games.tower.table.table import TowerTable
from game.modes.mode import FreePlay
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tools.bench.measures import count
from tools.drive.display import virtual_display

if TYPE_CHECKING:
    from game.ui.shell.app import App

FRAME_SECONDS = 1 / 30
MOST_FRAMES = 20_000
SIZE = (160, 120)
PERSON = "person"
CAREFUL = replace(bots.STYLES["boulon"], taps=0)


class SteppedClock:
    """It takes the place of the real one, in the frame loop and in the simulation's frame budget."""

    def __init__(self, app: "App") -> None:
        self._app, self._now = app, time.perf_counter()
        clock = SimpleNamespace(perf_counter=lambda: self._now, sleep=lambda seconds: None)
        for name in ("game.ui.shell.app", "game.ui.tower.pace"):
            vars(sys.modules[name])["time"] = clock

    def frame(self) -> None:
        self._now += FRAME_SECONDS
        self._app.frame()


def play(app: "App", clock: SteppedClock, seed: int, turns: int) -> list[tuple[str, float]]:
    """Two people and two computers, which change with the seed. Gives who played each turn, and its time."""
    from game.ui.play.screen import PlayScreen

    rivals = [list(CHARACTERS)[(2 * seed + each) % len(CHARACTERS)] for each in range(2)]
    who = [PERSON, rivals[0], PERSON, rivals[1]]
    players = tuple(Player(str(seat)) if name == PERSON else computer(name) for seat, name in enumerate(who))
    match = new_match(Setup(rules.NAME, players, frozenset({rules.PARTY})), seed)
    app.nav.go(PlayScreen, FreePlay(app.store, SavedGame(match)))
    screen = app.nav.top
    assert isinstance(screen, PlayScreen)
    director, frames = screen.director, Counter[tuple[int, int]]()
    while not director.ending and match.state.turn < turns:
        if frames.total() > MOST_FRAMES:
            raise RuntimeError(f"game {seed} is stuck on the screen {app.nav.top.name!r}")
        view, seat = director.view(), director.current
        if button := app.page.controls.get("rebuild") or app.page.controls.get("roll"):
            button.activate()
        if director.waiting is Waiting.PERSON and not app.timeline.busy:
            rolling = director.view().phase is rules.Phase.ROLL
            assert isinstance(director.table, TowerTable)
            sight = director.table.sight(seat)
            director.submit(seat, Throw() if rolling else bots.decide_in_style(sight, CAREFUL, seed))
        clock.frame()
        frames[view.turn, seat] += 1
    fatal = {match.states[at].turn for at, entry in enumerate(match.log) if entry.action == rules.Topple()}
    spoilt = fatal | {turn + 1 for turn in fatal}
    return [(who[seat], n * FRAME_SECONDS) for (turn, seat), n in frames.items() if turn not in spoilt]


def summary(name: str, seconds: list[float]) -> str:
    if not seconds:
        return f"{name}: no turn without a fall"
    longest = sorted(seconds)[math.ceil(0.9 * len(seconds)) - 1]
    return (
        f"{name}: {len(seconds)} turns, median {statistics.median(seconds):.2f} s, 90% within {longest:.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=count, default=6)
    parser.add_argument("--turns", type=count, default=100, help="at most, in each game")
    call = parser.parse_args()
    with virtual_display(*SIZE) as display, tempfile.TemporaryDirectory() as folder:
        os.environ["DISPLAY"] = display
        from game.ui.shell.boot import open_window

        base, place = open_window((0, 0, *SIZE))
        import game.ui.tower.pace  # noqa: F401
        from game.ui.shell.app import App

        app = App(base, place, Store(Path(folder)))
        app.settings.change(quality="low", volume=0.0)
        # Pixels take most of the time, and change none of these figures.
        base.step = lambda: None
        clock, times = SteppedClock(app), defaultdict(list)
        for seed in range(call.games):
            for name, seconds in play(app, clock, seed, call.turns):
                times[name].append(seconds)
        print(summary("a person's waiting", times.pop(PERSON, [])))
        print(summary("a computer's turn", [seconds for each in times.values() for seconds in each]))
        for name, own in times.items():
            print(summary(f"  {name}", own))
        app.nav.close_all()
        app.thinker.close()
        base.destroy()


if __name__ == "__main__":
    main()

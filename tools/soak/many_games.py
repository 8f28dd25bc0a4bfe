"""Plays game after game in one window, and prints what the program holds after each, as JSON lines."""

import argparse
import gc
import json
import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import psutil

from game.engine.setup import Level, Player, Setup
from game.games import game_named, game_names, new_match
from game.games.tower.rules import QUICK
from game.modes.mode import FreePlay
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui.shell import routes
from game.ui.shell.boot import open_window
from physics.bullet import bullet
from tools.drive.display import virtual_display

if TYPE_CHECKING:
    from game.ui.shell.app import App

MOST_CLIENTS = 64


def play(app: "App", number: int) -> None:
    game = game_names()[number % 2]
    setup = Setup(
        game, (Player.computer(Level.EASY),) * 2, frozenset({QUICK} & {*game_named(game).house_rules})
    )
    app.nav.go(routes.PlayScreen, FreePlay(app.store, SavedGame(new_match(setup, number))))
    app.nav.top.parts.presenter.skipping = True  # type: ignore[attr-defined]
    while app.nav.top.name != "result":
        app.frame()
    app.frame()
    app.nav.go(routes.Menu)
    app.frame()


def holdings(app: "App") -> dict[str, float]:
    gc.collect()
    clients = [client for client in range(MOST_CLIENTS) if bullet.isConnected(client)]
    return {
        "megabytes": round(psutil.Process().memory_info().rss / 2**20, 1),
        "nodes": sum(root.count_num_descendants() for root in (app.base.render, app.page.root)),
        "clients": len(clients),
        "bodies": sum(bullet.getNumBodies(client) for client in clients),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    with virtual_display(320, 240) as os.environ["DISPLAY"], tempfile.TemporaryDirectory() as home:
        base, place = open_window((0, 0, 320, 240))

        from game.ui.shell.app import App

        app = App(base, place, Store(Path(home)))
        for number in range(games):
            play(app, number)
            print(json.dumps({"game": number + 1, **holdings(app)}), flush=True)
        app.thinker.close()
        base.destroy()


if __name__ == "__main__":
    main()

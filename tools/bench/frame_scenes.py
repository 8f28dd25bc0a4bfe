"""The scenes that tools.bench.window times. Each runs in a process of its own, and prints JSON.

An orbiting scene times a burst of frames for each line that it reads, so that several can take turns.
"""

import argparse
import json
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.director.director import Throw, Waiting
from game.engine.characters import computer
from game.engine.people import ANIMALS
from game.engine.setup import Level, Player, Setup
from game.engine.turns import Turns
from game.formats.text import Document
from game.games import new_match
from game.games.swivel import rules as swivel
from game.games.tower import rules as tower
from game.games.tower.intents import Pull
from game.games.tower.judge import numbered
from game.games.tower.position import read_tower
from game.games.tower.table.outcome import footage_of
from game.modes.mode import FreePlay
from game.storage.exchange import open_file
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui.menus.message import Message
from game.ui.shell import routes
from game.ui.shell.boot import open_window
from physics.dimensions import SOCKETS
from tools.drive.display import screen_size

if TYPE_CHECKING:
    from game.ui.shell.app import App

TALL = Path(__file__).parents[2] / "tests" / "cases" / "tower-tall.txt"
BURST = 8
SET_UP_SECONDS = 2
MOVES_THOUGHT, QUICK_MOVES_THOUGHT = 300, 20


def tall_tower() -> tower.TowerView:
    document = open_file(TALL)
    assert isinstance(document, Document)
    rings = numbered(read_tower(document).storeys)
    storeys = tuple(tuple(ring.get(socket) for socket in range(SOCKETS)) for ring in rings)
    fresh: tower.TowerView = _computers(tower.NAME, Level.EASY, 0).match.view()
    return replace(fresh, storeys=storeys)


def orbiting(app: "App", call: argparse.Namespace) -> None:
    from game.ui.play.table_layout import TableLayout
    from game.ui.tower.camera import Staging
    from game.ui.tower.scene import ideal_frame

    scenery = app.loader.scenery()
    app.nav.go(Message, title="", lines=[])
    app.nav.top.build = lambda: TableLayout(app.area, scenery.orbit).around([])  # type: ignore[method-assign]
    cast = [Player(name, face=name) for name in ANIMALS[: call.figures - 1]]
    scenery.seat([*cast, computer("nova")])
    staging = Staging(scenery)
    staging.set_out(fresh_camera=True)
    view = replace(tall_tower(), turns=Turns(call.figures, 0))
    staging.scene.show(view, ideal_frame(view))
    staging.frame(fallen=False)
    while not scenery.stage.curtain.gone:
        staging.scene.draw()
        app.frame()
    _bursts(lambda: _orbiting_frame(app))


def playing(app: "App", call: argparse.Namespace) -> None:
    """Games between computers, after the menu and a set-up. The camera orbits, so every frame is drawn."""
    timings: dict[str, list[float]] = defaultdict(list)
    app.nav.go(routes.Menu)
    while not (app.loader.ready and app.loader.scenery().stage.settled):
        app.frame()
    app.nav.push(routes.SetUp, game=swivel.NAME)
    chosen_at = time.monotonic() + SET_UP_SECONDS
    while time.monotonic() < chosen_at:
        app.frame()
    for seed in range(1, call.games + 1):
        director = _open(app, _computers(tower.NAME, Level.EASY, seed, *[tower.QUICK] * call.quick))
        while app.nav.top.name == tower.NAME:
            pulling = director.view().gripped is not None
            cost = _orbiting_frame(app)
            timings["collapse" if director.table.falling else "pull" if pulling else "other"].append(cost)
        director = _open(app, _computers(swivel.NAME, Level.HARD, seed))
        while not (director.view().turn == 6 and director.view().hand):
            app.frame()
        moves = QUICK_MOVES_THOUGHT if call.quick else MOVES_THOUGHT
        timings["thinking"] += _frames_while_thinking(app, director, moves)
    print(json.dumps({name: costs for name, costs in timings.items() if name != "other"}))


def pulling(app: "App", call: argparse.Namespace) -> None:
    """Four people's quick games. The camera orbits while each turn waits, and is left alone for the pull."""
    timings: dict[str, list[float]] = defaultdict(list)
    app.nav.go(routes.Menu)
    while not (app.loader.ready and app.loader.scenery().stage.settled):
        app.frame()
    for seed in range(1, call.games + 1):
        setup = Setup(tower.NAME, tuple(map(Player, "ABCD")), frozenset({tower.QUICK, tower.FIRST_FALL}))
        director = _open(app, SavedGame(new_match(setup, seed)))
        while not director.ending:
            while director.waiting is not Waiting.PERSON or app.timeline.busy:
                app.frame()
            view = director.view()
            if view.phase is tower.Phase.PULL:
                timings["orbit"] += [_orbiting_frame(app) for _ in range(BURST)]
            pull, place = (
                Pull(view.takeable[0], 0.5) if view.takeable else None,
                tower.Place(view.free_sockets[0]),
            )
            director.submit(director.current, Throw() if view.phase is tower.Phase.ROLL else pull or place)
            while director.table.busy and not director.table.falling:
                app.frame()
                timings["pull" if pull else "other"].append(app.frame_cost)
        lead_up, started = _fall_seconds(director), time.perf_counter()
        while director.table.falling:
            app.frame()
        timings["collapse, shown"].append(time.perf_counter() - started)
        timings["collapse, simulated"].append(_fall_seconds(director) - lead_up)
    print(json.dumps(timings))


def _fall_seconds(director: Any) -> float:
    return footage_of(director.saved.match.log[-1].outcome).duration


def _open(app: "App", saved: SavedGame) -> Any:
    app.nav.go(routes.PlayScreen, FreePlay(app.store, saved))
    return app.nav.top.director  # type: ignore[attr-defined]


def _frames_while_thinking(app: "App", director: Any, moves: int) -> list[float]:
    """One move is over within a frame, so the process is given the same move hundreds of times."""
    director.suspend()
    director.step = lambda: None
    app.thinker.ask(think_at_length, director.view(director.current), moves)
    costs = []
    while app.thinker.thinking:
        costs.append(_orbiting_frame(app))
    return costs


def think_at_length(view: swivel.SwivelView, moves: int) -> None:
    from game.games.swivel.bots import api

    for seed in range(moves):
        api.choose(view, "domino", seed)


def plain_entities(size: tuple[int, int]) -> None:
    """The baseline: the same meshes and view, as one Entity a piece with Ursina's own lit shader."""
    from ursina import DirectionalLight, Entity, Mesh, Ursina, Vec3, camera
    from ursina.shaders import lit_with_shadows_shader

    from game.ui.tower import pieces
    from game.ui.tower.scene import ideal_frame

    base = Ursina(size=size, borderless=False, development_mode=False, editor_ui_enabled=False)
    frame = ideal_frame(tall_tower())
    meshes = pieces.ring(coarse=True), pieces.column(coarse=True)
    for mesh, poses in zip(meshes, (frame.rings, frame.columns), strict=True):
        points, normals = mesh.vertices[:, [0, 2, 1]] / 100, mesh.vertices[:, [3, 5, 4]]
        for x, y, z in (poses[:, :3] / 100).tolist():
            model = Mesh(points.tolist(), mesh.triangles.ravel().tolist(), normals=normals.tolist())
            Entity(model=model, position=(x, z, y), shader=lit_with_shadows_shader)
    Entity(model="plane", scale=19, shader=lit_with_shadows_shader)
    DirectionalLight(shadows=True).look_at(Vec3(0.5, -0.85, 0.48))
    camera.parent = pivot = Entity(y=2.5, rotation_x=15)
    camera.position = (0, 0, -14)

    def frame_cost() -> float:
        started = time.perf_counter()
        pivot.rotation_y += 2
        base.step()
        return time.perf_counter() - started

    _bursts(frame_cost)


def _bursts(frame_cost: Callable[[], float]) -> None:
    for _ in sys.stdin:
        print(json.dumps({"orbit": [frame_cost() for _ in range(BURST)]}), flush=True)


def _computers(game: str, level: Level, seed: int, *rules: str) -> SavedGame:
    return SavedGame(new_match(Setup(game, (Player.computer(level),) * 2, frozenset(rules)), seed))


def _orbiting_frame(app: "App") -> float:
    app.loader.scenery().orbit.turn(0.03, 0)
    app.frame()
    return app.frame_cost


def main() -> None:
    scenes = {"orbiting": orbiting, "playing": playing, "pulling": pulling}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene", choices=[*scenes, "plain"])
    parser.add_argument("size", type=screen_size)
    parser.add_argument("--quality", default="medium")
    parser.add_argument("--figures", type=int, default=4)
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--quick", action="store_true")
    call = parser.parse_args()
    if call.scene == "plain":
        plain_entities(call.size)
        return
    base, place = open_window((0, 0, call.size[0], call.size[1]))
    from game.ui.shell.app import App

    with tempfile.TemporaryDirectory() as home:
        app = App(base, place, Store(Path(home)))
        app.settings.change(quality=call.quality)
        scenes[call.scene](app, call)
        app.thinker.close()


if __name__ == "__main__":
    main()

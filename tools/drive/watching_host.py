"""Runs the game, and notes in `pictures.jsonl` the first drawn frame of each thing that should be heard.

It looks only at what the scenes drew, and knows nothing of the code that plays sounds.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np

from game.cli import main
from game.ui.render.spatial import inverse, rotate
from game.ui.shell import launch
from physics.dimensions import COLUMN_HEIGHT, RING_THICKNESS, SOCKET_RADIUS, SOCKETS

STOREY = COLUMN_HEIGHT + RING_THICKNESS


def tower_picture(scene: Any) -> dict[str, bool]:
    """Each sound, and whether the picture is in the state whose beginning it marks."""
    poses, rows = scene._goal, len(scene.rings)
    rings, columns = poses[:rows][scene._simulated[:rows]], poses[rows:][scene._simulated[rows:]]
    if np.any(np.abs(rings[:, 3:5]) > 0.05) or scene.props < 1:
        return {"clack": bool(np.any(columns[:, 2] < COLUMN_HEIGHT / 3))}
    under = rings[np.maximum(0, np.searchsorted(rings[:, 2], columns[:, 2]) - 1)]
    spots = rotate(inverse(under[:, 3:]), columns[:, :3] - under[:, :3]) @ (1, 1j, 0)
    sockets = SOCKET_RADIUS * np.exp(2j * np.pi * np.arange(SOCKETS) / SOCKETS)
    off_socket = np.abs(spots[:, None] - sockets).min(axis=1).max() > 0.3
    level = np.abs(rings[:, 3:5]).max() < 0.005
    return {
        "roll": scene.die.share < 1,
        "clack": False,
        "slide or tap_loose": off_socket,
        **({"place": columns[:, 2].max() - rings[-1, 2] < STOREY / 2 + 1} if level else {}),
        **({"ring": rings[-1, 2] - rings[-2, 2] < STOREY + 1} if level else {}),
    }


def board_picture(scene: Any) -> dict[str, bool]:
    return {
        "draw": scene._drawn < 1,
        "drop": scene._dropped == 1,
        "slide": scene.angle != 0,
        "snap": scene.angle == 0,
    }


def watch(app: Any, notes: Any) -> None:
    from game.ui.swivel.scene import BoardScene
    from game.ui.tower.scene import TowerScene

    before: dict[str, bool] = {}
    last_shown: dict[str, float] = {}

    def after_frame(_active: bool) -> None:
        name = app.nav.top.name
        now = {"fanfare or out": name == "result"}
        if name in ("tower", "swivel"):
            scene = app.loader.scenery().scene
            now |= tower_picture(scene(TowerScene)) if name == "tower" else board_picture(scene(BoardScene))
        for sound, shown in now.items():
            wiggling = sound.endswith("tap_loose") and time.monotonic() - last_shown.get(sound, 0) < 0.3
            if shown and not before.get(sound, True) and not wiggling:
                print(json.dumps([time.monotonic(), sound]), file=notes, flush=True)
            if shown:
                last_shown[sound] = time.monotonic()
        before.update(now)

    app.watchers.append(after_frame)


if __name__ == "__main__":
    loop = launch._loop

    def watched_loop(app: Any) -> int:
        with Path("pictures.jsonl").open("w") as notes:
            watch(app, notes)
            return loop(app)

    launch._loop = watched_loop
    sys.exit(main())

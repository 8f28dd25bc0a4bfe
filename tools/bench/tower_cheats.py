"""Tries the tricks that a player might, through the pointer's commands."""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing, suppress

import numpy as np

from game.engine.setup import HandMode, Player, Setup
from game.games.tower.intents import Hold, Steer
from game.games.tower.judge import numbered
from game.games.tower.pieces import Colour
from game.games.tower.rules import NAME, Phase, Roll, new_match
from game.games.tower.table.outcome import Rest
from game.games.tower.table.readouts import is_loose
from physics.dimensions import SOCKETS, TICK
from physics.simulation import Fell, run
from physics.statics import margins_without
from physics.tuning import SAFE_MARGIN_MM
from tools.bench.measures import count
from tools.bench.tower_scenes import TALL, distance, settled
from tools.drive.tower_rig import Rig

# Outward, sideways and upward, in mm/s.
Drag = tuple[float, float, float]

DRAGS: dict[str, Drag] = {
    "slow and straight": (40, 0, 0),
    "fast and straight": (400, 0, 0),
    "inward": (-40, 0, 0),
    "upward": (40, 0, 60),
    "through a neighbour": (-15, 80, 0),
    "a shove": (-100, 400, 0),
}


def fresh_rig(seed: int, with_collapse: bool = False, rules: Iterable[str] = ()) -> Rig:
    """Two people, and black has been rolled."""
    players = (Player("one", hand=HandMode.MANUAL), Player("two", hand=HandMode.MANUAL))
    match = new_match(Setup(NAME, players, frozenset(rules)), seed)
    match.play(Roll(Colour.BLACK))
    return Rig(match, with_collapse)


def drag(rig: Rig, column: int, velocity: Drag, seconds: float, each: Callable[[int], object] = id) -> None:
    """Drag a column of the starting tower, and keep hold of it. `each` is called after every tick."""
    outward, sideways, upward = velocity
    angle = math.tau * (column % SOCKETS) / SOCKETS
    cos, sin = math.cos(angle), math.sin(angle)
    step = np.array([outward * cos - sideways * sin, outward * sin + sideways * cos, upward]) * TICK
    rig.do(Hold(column))
    for tick in range(round(seconds / TICK)):
        if not rig.table.in_hand:
            return
        rig.do(Steer(*step * tick))
        rig.step()
        each(tick)


def attempt(velocity: Drag, seed: int) -> tuple[str, float]:
    """How two seconds of this drag end, and the furthest that a ring has slid."""
    with closing(fresh_rig(seed)) as rig:
        start = rig.table.frame().rings[:7]
        drag(rig, 10 + seed * 7 % 40, velocity, 2)
        rig.finish()
        if rig.table.fall:
            return f"fell, {rig.table.fall.cause}", math.inf
        return "out" if rig.match.state.phase is Phase.PLACE else "stuck", distance(
            rig.table.frame().rings, start
        )


def feel(seeds: int) -> dict[str, list[float]]:
    """Slides from steady pulls that the tall tower's balance can spare. A fall is an infinite slide."""
    slides: dict[str, list[float]] = {"loose": [], "bearing": []}
    sockets = {column: socket for storey in numbered(TALL)[:-1] for socket, column in storey.items()}
    for seed in range(seeds):
        with settled(TALL, seed) as simulation:
            rest = Rest(simulation.world.layout(), simulation.world.loads())
            for column, margin in margins_without(rest.layout, list(sockets)).items():
                if margin > SAFE_MARGIN_MM:
                    simulation.grip(rest.layout, column, sockets[column])
                    slide = math.inf
                    with suppress(Fell):
                        run(simulation.pull())
                        simulation.take_away()
                        run(simulation.settle())
                        slide = distance(simulation.world.ring_poses(), rest.layout.rings)
                    slides["loose" if is_loose(rest, column) else "bearing"].append(slide)
    return slides


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--towers", type=count, default=5, help="for the steady pulls")
    parser.add_argument("--drags", type=count, default=20, help="of each kind")
    call = parser.parse_args()
    for kind, pulls in feel(call.towers).items():
        print(
            kind,
            len(pulls),
            "pulls;",
            sum(slide > 3 for slide in pulls),
            "over 3 mm;",
            pulls.count(math.inf),
            "falls",
        )
    for name, velocity in DRAGS.items():
        endings, slides = zip(*(attempt(velocity, seed) for seed in range(call.drags)), strict=True)
        stood = [slide for slide in slides if slide < math.inf]
        print(
            name, dict(Counter(endings)), f"mean slide {np.mean(stood):.1f} mm" if stood else "", flush=True
        )


if __name__ == "__main__":
    main()

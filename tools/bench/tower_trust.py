"""Whether the simulation can be trusted: python -m tools.bench.tower_trust [MEASURE...]"""

import itertools
import sys
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from game.games.tower.table.trial import drift_after, numbered
from physics.dimensions import COLUMNS, RINGS, SOCKETS, socket_xy
from physics.layout import Layout
from physics.simulation import Fell, Simulation, run
from tools.bench.tower_scenes import FRESH, TALL, Storeys, peak, random_towers, settled, static_margin


def stands(storeys: Storeys, seed: int) -> bool:
    try:
        with settled(storeys, seed):
            return True
    except Fell:
        return False


def statics(count: int = 500) -> dict[str, int]:
    """Half stand and half fall by statics; at least half of each are within 12 mm of tipping."""
    ranges = [(6, 12), (-12, -6), (6, 99), (-99, -6)]
    sources = itertools.cycle([random_towers(seed, *limits) for seed, limits in enumerate(ranges)])
    towers = [next(source) for source in itertools.islice(sources, count)]
    agreed = sum(stands(tower, seed) == (static_margin(tower) > 0) for seed, tower in enumerate(towers))
    return {"positions": count, "agreed": agreed}


def untouched(seconds: float = 600) -> dict[str, float | None]:
    """Drift in mm with resting off; None is a fall."""
    return {
        "fresh, a tenth of the time": drift_after(FRESH, (), seconds / 10, 0),
        "tall, a tenth of the time": drift_after(TALL, (), seconds / 10, 0),
        "tall": drift_after(TALL, (), seconds, 0),
    }


def _sound_placings() -> Iterator[tuple[Storeys, list[int]]]:
    """Towers, and an order of filling their top ring that keeps them 8 mm from tipping, new ring and all."""
    chance = np.random.default_rng(0)
    for tower in random_towers(9, 8, 99):
        *below, top = tower
        sockets = [socket for socket in chance.permutation(SOCKETS).tolist() if socket not in top]
        stages = [[*below, [*top, *sockets[: count + 1]]] for count in range(len(sockets))]
        fits = len(tower) < RINGS and sum(map(len, stages[-1])) <= COLUMNS
        if fits and min(map(static_margin, [*stages, [*stages[-1], []]])) >= 8:
            yield tower, sockets


def placings(count: int = 1000) -> dict[str, float]:
    columns = rings = falls = 0
    jolt = 0.0
    for seed, (tower, sockets) in enumerate(_sound_placings()):
        if columns + rings >= count:
            break
        try:
            with settled(tower, seed) as simulation:
                for column, socket in enumerate([*sockets, None], start=sum(map(len, tower))):
                    layout = simulation.world.layout()
                    if socket is None:
                        layout, rings = layout.with_new_ring(), rings + 1
                    else:
                        layout, columns = (
                            layout.with_column(column, len(tower) - 1, socket_xy(socket)),
                            columns + 1,
                        )
                    simulation.stand(layout)
                    jolt = max(jolt, peak(simulation, simulation.settle(), layout.rings))
        except Fell:
            falls += 1
    return {"columns": columns, "rings": rings, "falls": falls, "worst jolt, mm": jolt}


def first_clicks(seeds: int = 5, stride: int = 1) -> dict[str, float]:
    slides, falls = [], 0
    for seed in range(seeds):
        with settled(FRESH, seed) as simulation:
            layout = simulation.world.layout()
            for column in range(0, COLUMNS, stride):
                simulation.grip(layout, column, column % SOCKETS)
                try:
                    slide = peak(simulation, simulation.pull(), layout.rings)
                    simulation.take_away()
                    slides.append(max(slide, peak(simulation, simulation.settle(), layout.rings)))
                except Fell:
                    falls += 1
    return {"clicks": len(slides) + falls, "falls": falls, "worst slide, mm": max(slides)}


def holding(seeds: int = 3, stride: int = 1) -> dict[str, float]:
    """The column is freed and held for half a second. The game frees it only once the pointer moves."""
    jolts = []
    places = [place for storey in numbered(TALL)[:-1] for place in storey.items()]
    for seed in range(seeds):
        with settled(TALL, seed) as simulation:
            layout = simulation.world.layout()
            for socket, column in places[::stride]:
                simulation.grip(layout, column, socket)
                jolt = peak(simulation, simulation.wait(0.5), layout.rings)
                simulation.let_go()
                jolts.append(max(jolt, peak(simulation, simulation.settle(), layout.rings)))
    return {"holds": len(jolts), "median, mm": float(np.median(jolts)), "worst, mm": max(jolts)}


def resting(count: int = 100) -> dict[str, float]:
    """Towers near tipping, until `count` have fallen. Those that rest run 8 s more with resting off."""
    tipped, frozen, drifts = 0, 0, [0.0]
    for seed, tower in enumerate(random_towers(5, -1.5, 1.5)):
        if tipped == count:
            break
        with closing(Simulation(Layout.stacked(numbered(tower), seed))) as simulation:
            rested = False
            try:
                run(simulation.settle())
                rested = True
                drifts.append(peak(simulation, simulation.wait(8), simulation.world.ring_poses()))
            except Fell:
                tipped += 1
                frozen += rested
    return {"tipped": tipped, "frozen": frozen, "stood": len(drifts) - 1, "worst drift, mm": max(drifts)}


def main() -> None:
    for measure in (first_clicks, holding, resting, statics, placings, untouched):
        if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
            print(measure.__name__, measure(), flush=True)


if __name__ == "__main__":
    main()

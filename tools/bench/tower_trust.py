"""Whether the simulation can be trusted.

The measures that try every column take a stride too: `holding=1,10` tries each tenth column, with one seed.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from contextlib import closing, suppress

import numpy as np

from game.engine.setup import Player, Setup
from game.games.tower.intents import Pull
from game.games.tower.judge import drift_after, numbered
from game.games.tower.pieces import Colour
from game.games.tower.rules import NAME, Roll, new_match
from game.games.tower.table.outcome import rest_of
from physics.dimensions import COLUMNS, RINGS, SOCKET_RADIUS, SOCKETS, TICK, socket_xy, ticks
from physics.layout import Layout
from physics.simulation import Fell, Simulation, run
from tools.bench.measures import print_measures
from tools.bench.tower_people import PLAYERS
from tools.bench.tower_scenes import (
    FRESH,
    ROCKER,
    TALL,
    Block,
    Storeys,
    distance,
    peak,
    random_towers,
    settled,
    static_margin,
    tilted,
)
from tools.drive.tower_rig import Rig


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


def first_clicks(seeds: int = 2, stride: int = 1, waver: float = 0.0) -> dict[str, float]:
    """Each column of a fresh tower, by the free hand."""
    slides, falls = [], 0
    for seed in range(seeds):
        for column in range(0, COLUMNS, stride):
            match = new_match(Setup(NAME, (Player("one"), Player("two"))), seed)
            match.play(Roll(Colour.BLACK))
            with closing(Rig(match)) as rig:
                start = rig.table.frame().rings[: len(FRESH)]
                rig.finish(Pull(column, waver))
                falls += rig.table.fall is not None
                slides.append(distance(rig.table.frame().rings, start))
    return {
        "clicks": len(slides),
        "falls": falls,
        "over 3 mm": sum(s > 3 for s in slides),
        "worst slide, mm": max(slides),
    }


def shaky_first_clicks(seeds: int = 2, stride: int = 1) -> dict[str, float]:
    return first_clicks(seeds, stride, waver=1.0)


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


def rocked(share: float, seed: int) -> tuple[float, float, int]:
    """ROCKER is let go at this share of its tipping angle.

    Gives its time to upright and its first peak, each against Housner's, and its swings of over 1 mm.
    """
    angle = math.radians(108 + 180 * seed)
    towards = np.array([math.cos(angle), math.sin(angle), 0])
    with settled(ROCKER, seed) as simulation:
        rest = simulation.world.layout()
        block = Block.above_bottom_storey(rest, towards)
        tilt = share * block.alpha
        simulation.stand(tilted(rest, block.pivot, towards, tilt))
        tops = np.array([simulation.world.ring_poses()[-1, :3] for _ in simulation.settle()])
    out = (tops - rest.rings[-1, :3]) @ towards
    crossings = np.flatnonzero(np.diff(np.sign(out))) + 1
    peaks = [float(np.abs(swing).max()) for swing in np.split(out, crossings)[1:]]
    ideal_top = tilted(rest, block.pivot, towards, block.next_peak(tilt)).rings[-1, :3]
    return (
        float(crossings[0] + 1) * TICK / block.seconds_to_upright(tilt),
        peaks[0] / float((ideal_top - rest.rings[-1, :3]) @ towards),
        sum(peak > 1 for peak in peaks),
    )


def rocking(seeds: int = 10) -> dict[str, list[float]]:
    """The least, median and most of each figure, over towers with other heights, tilted each way in turn."""
    figures = {}
    for share in (0.5, 0.9):
        runs = np.array([rocked(share, seed) for seed in range(seeds)])
        for name, values in zip(("time", "first peak", "swings"), runs.T, strict=True):
            figures[f"{name} from {share}"] = np.percentile(values, [0, 50, 100]).round(2).tolist()
    return figures


def _played_rests() -> Iterator[Layout]:
    """From rounds between easy computers."""
    for seed in itertools.count():
        match = new_match(Setup(NAME, (Player("one"), Player("two"))), seed)
        with closing(Rig(match)) as rig:
            while not match.ending:
                rig.play(PLAYERS["easy"])
                if rest := rest_of(match.log[-1].outcome):
                    yield rest.layout


def _half_drawn() -> Iterator[tuple[Layout, int, int]]:
    """Towers from real play, at rest with a bearing column left out of its socket; that column and socket."""
    chance = np.random.default_rng(0)
    for layout in _played_rests():
        with closing(Simulation(layout)) as simulation, suppress(Fell):
            loads = simulation.world.loads()
            column = int(chance.choice(COLUMNS, p=loads / loads.sum()))
            outward = complex(*layout.spots[column]) / SOCKET_RADIUS
            socket = round(np.angle(outward) / math.tau * SOCKETS) % SOCKETS
            # Half are drawn to the ring's very edge, where the ring above sinks behind them.
            at_the_edge, anywhere = chance.uniform(15, 19), complex(*chance.uniform(-15, 15, 2))
            offset = outward * (at_the_edge if chance.random() < 0.5 else anywhere)
            hand = simulation.grip(layout, column, socket)
            for tick, _ in enumerate(simulation.wait(0.7)):
                aim = offset * min(1, tick / ticks(0.5))
                hand.aim = (aim.real, aim.imag, 0)
            if simulation.let_go():
                run(simulation.settle())
                yield simulation.world.layout(), column, socket


def _slide(layout: Layout, column: int, socket: int, *, back: bool) -> float:
    """How far a ring ends from where it was, after pushing back or pulling out. Infinite for a fall."""
    with closing(Simulation(layout)) as simulation:
        try:
            simulation.grip(layout, column, socket)
            run(simulation.push_back() if back else simulation.pull())
            if not back:
                simulation.take_away()
            run(simulation.settle())
        except Fell:
            return math.inf
        return distance(simulation.world.ring_poses(), layout.rings)


def pushing_back(count: int = 200) -> dict[str, float]:
    cases = itertools.islice(_half_drawn(), count)
    back, out = np.array([(_slide(*case, back=True), _slide(*case, back=False)) for case in cases]).T
    return {
        "towers": count,
        "fell only when pushed back": int(np.sum(np.isinf(back) & np.isfinite(out))),
        "fell only when pulled out": int(np.sum(np.isfinite(back) & np.isinf(out))),
        "fell both ways": int(np.sum(np.isinf(back) & np.isinf(out))),
        "median slide, mm": float(np.median(back)),
        "worst slide short of a fall, mm": float(back[np.isfinite(back)].max()),
    }


MEASURES: tuple[Callable[..., object], ...] = (
    first_clicks,
    shaky_first_clicks,
    holding,
    resting,
    statics,
    placings,
    untouched,
    rocking,
    pushing_back,
)


if __name__ == "__main__":
    print_measures(__doc__, {measure.__name__: measure for measure in MEASURES})

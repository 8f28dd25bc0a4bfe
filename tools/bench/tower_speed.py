"""How fast the simulation runs, in CPU time on one core."""

import argparse
import math
import statistics
import time
from contextlib import closing, suppress

import numpy as np

from game.games.tower.judge import numbered
from physics import tuning
from physics.bullet import GRAVITY, UNITS_PER_MM, bullet
from physics.collapse import Collapse
from physics.dimensions import COLUMN_MASS, COLUMN_RADIUS, RING_MASS, RING_OUTER, RING_THICKNESS, TICK
from physics.frame import Frame
from physics.layout import Layout
from physics.simulation import Fell, run
from tools.bench.measures import count
from tools.bench.tower_scenes import TALL, settled


def pull_speed(seed: int) -> float:
    """Times real time, with the hand and the watch for a fall, for a slow pull from the tall tower."""
    with settled(TALL, seed) as simulation:
        simulation.grip(simulation.world.layout(), numbered(TALL)[9][seed % 10], seed % 10)
        ticks, start = 0, time.process_time()
        with suppress(Fell):
            for _ in simulation.pull(20):
                ticks += 1
        return ticks * TICK / (time.process_time() - start)


def every_piece_free_speed(seed: int) -> float:
    """The plain model that also stands: 72 bodies at 480 Hz, with rings as solid discs, and no hand."""
    client = bullet.connect(bullet.DIRECT)
    bullet.setGravity(0, 0, -GRAVITY, client)
    bullet.setPhysicsEngineParameter(
        fixedTimeStep=1 / 480,
        numSolverIterations=30,
        warmStartingFactor=0.85,
        solverResidualThreshold=0,
        physicsClientId=client,
    )

    def add(mass: float, shape: int, pose: list[float]) -> None:
        position = [part * UNITS_PER_MM for part in pose[:3]]
        body = bullet.createMultiBody(
            mass, shape, -1, position, pose[3:], useMaximalCoordinates=True, physicsClientId=client
        )
        friction = math.sqrt(tuning.FRICTION)
        bullet.changeDynamics(body, -1, lateralFriction=friction, frictionAnchor=1, physicsClientId=client)

    def cylinder(radius: float, height: float) -> int:
        size = {"radius": radius * UNITS_PER_MM, "height": height * UNITS_PER_MM}
        return int(bullet.createCollisionShape(bullet.GEOM_CYLINDER, physicsClientId=client, **size))

    layout = Layout.stacked(numbered(TALL), seed)
    frame = Frame.of(layout.shot())
    add(0, bullet.createCollisionShape(bullet.GEOM_PLANE, physicsClientId=client), [0, 0, 0, 0, 0, 0, 1])
    for pose in frame.rings:
        add(RING_MASS, cylinder(RING_OUTER, RING_THICKNESS), pose.tolist())
    for pose, height in zip(frame.columns, layout.heights, strict=True):
        add(COLUMN_MASS, cylinder(COLUMN_RADIUS, height), pose.tolist())
    for _ in range(240):
        bullet.stepSimulation(client)
    start = time.process_time()
    for _ in range(480):
        bullet.stepSimulation(client)
    spent = time.process_time() - start
    bullet.disconnect(client)
    return 1 / spent


def collapse_figures(seed: int) -> dict[str, float]:
    """The tall tower loses a leg of its bottom storey."""
    with settled(TALL, seed) as simulation:
        with suppress(Fell):
            simulation.grip(simulation.world.layout(), seed % 3, TALL[0][seed % 3])
            run(simulation.pull())
            simulation.take_away()
            run(simulation.settle())
        collapse = Collapse()
        start = time.process_time()
        collapse.begin(simulation.world.shot(), simulation.world.piece_velocities())
    with closing(collapse):
        spent, centres = [time.process_time() - start], []
        while not collapse.done:
            start = time.process_time()
            collapse.step()
            spent.append(time.process_time() - start)
            centres.append(collapse.shot()[:, :3])
    quarters = np.convolve(spent, np.ones(60), "valid")
    return {
        "times real time": len(spent) * TICK / sum(spent),
        "the same, in the slowest quarter second": 60 * TICK / quarters.max(),
        "longest tick, ms": 1000 * max(spent),
        "lowest centre, mm": np.array(centres)[..., 2].min(),
        "furthest piece, mm": np.linalg.norm(np.array(centres)[..., :2], axis=2).max(),
        "seconds": len(spent) * TICK,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=count, default=10)
    seeds = range(parser.parse_args().runs)
    pairs = [(pull_speed(seed), every_piece_free_speed(seed)) for seed in seeds]
    ours, plain = (statistics.median(speeds) for speeds in zip(*pairs, strict=True))
    print(f"pull: {ours:.1f} times real time; every piece free: {plain:.2f}; ratio {ours / plain:.1f}")
    collapses = [collapse_figures(seed) for seed in seeds]
    for name in collapses[0]:
        values = [figures[name] for figures in collapses]
        print(f"collapse, {name}: least, median and most", np.percentile(values, [0, 50, 100]).round(1))


if __name__ == "__main__":
    main()

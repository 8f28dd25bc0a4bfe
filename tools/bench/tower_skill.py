"""Whether the tower is tense, and rewards skill."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import mean, median

import numpy as np

from game.engine.setup import HandMode, Player, Setup
from game.games.tower.pieces import Colour
from game.games.tower.rules import NAME, QUICK, Roll, new_match
from game.games.tower.table.noises import NoiseKind
from game.games.tower.table.outcome import rest_of
from game.games.tower.table.readouts import HIGH_DANGER
from physics.dimensions import TICK
from tools.bench.measures import print_measures
from tools.bench.tower_people import PLAYERS, drag
from tools.bench.tower_scenes import drift_when_built_again
from tools.drive.tower_rig import Rig, Way

SWING_MM = 3.0
# About as often as a slow window draws.
LOOK_TICKS = 16
REBUILT_SECONDS = 0.5


@dataclass
class Round:
    moves: int = 0
    winner: int | None = None
    cause: str = ""
    near_misses: int = 0
    # By turn: how far the top swung out and back, and the highest danger shown.
    swings: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    dangers: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    # The seconds of each pull and placing that stood, and how far its stored rest strays when built again.
    seconds: list[float] = field(default_factory=list)
    drifts: list[float] = field(default_factory=list)


def play_round(first: str, second: str, quick: bool, seed: int, watched: bool = False) -> Round:
    """Two players need one round. They take turns to start."""
    ways, seen = (PLAYERS[first], PLAYERS[second]), Round()
    players = tuple(Player(f"player {seat}", hand=way.hand) for seat, way in enumerate(ways))
    match = new_match(Setup(NAME, players, frozenset([QUICK] * quick), first=seed % 2), seed)
    with closing(Rig(match)) as rig:
        while not match.ending:
            if watched:
                _watch(rig, ways[match.current], seen)
            else:
                rig.play(ways[match.current])
        assert rig.table.fall
        seen.moves, seen.winner, seen.cause = match.state.rounds[0], match.ending.winner, rig.table.fall.cause
    return replace(seen, swings=dict(seen.swings), dangers=dict(seen.dangers))


def _watch(rig: Rig, way: Way, seen: Round) -> None:
    match, table, ticks = rig.match, rig.table, itertools.count()
    turn, top = match.state.turn, len(match.state.storeys) - 1
    path = [table.frame().rings[top, :2]]

    def look() -> None:
        if next(ticks) % LOOK_TICKS == 0:
            path.append(table.frame().rings[top, :2])
            seen.dangers[turn] = max(seen.dangers[turn], table.danger.level)

    rig.watch = look
    rig.play(way)
    there_and_back = (min(math.dist(at, path[0]), math.dist(at, path[-1])) for at in path)
    seen.swings[turn] = max(seen.swings[turn], *there_and_back)
    seen.near_misses += sum(noise.kind is NoiseKind.CHEER for noise in table.take_noises())
    if rest := rest_of(match.log[-1].outcome):
        seen.seconds.append(next(ticks) * TICK)
        seen.drifts.append(drift_when_built_again(rest.layout, REBUILT_SECONDS))


def rounds(first: str, second: str, quick: bool, count: int, watched: bool = False) -> list[Round]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(play_round, first, second, quick, watched=watched), range(count)))


def lengths(player: str, quick: bool, count: int = 30) -> dict[str, object]:
    played = rounds(player, player, quick, count, watched=True)
    moves = sorted(each.moves for each in played)
    late = [each.swings[turn] for each in played for turn in range(each.moves // 2, each.moves)]
    warnings = [[each.dangers[turn] >= HIGH_DANGER for turn in range(each.moves)] for each in played]
    seconds = [duration for each in played for duration in each.seconds]
    drifts = [drift for each in played for drift in each.drifts]
    return {
        "median": median(moves),
        "range": (moves[0], moves[-1]),
        "under 2": sum(length < 2 for length in moves),
        "causes": dict(Counter(each.cause for each in played)),
        "second half swings": _share([swing >= SWING_MM for swing in late]),
        "warned the turn before": _share([any(turns[-1:]) for turns in warnings]),
        "warned in the first ten": _share([warned for turns in warnings for warned in turns[:10]]),
        "warned in all": _share([warned for turns in warnings for warned in turns]),
        "near misses a round": round(mean(each.near_misses for each in played), 1),
        "motions": len(seconds),
        "longest, s": round(max(seconds), 1),
        "over 8 s": sum(duration > 8 for duration in seconds),
        "rests that strayed 1 mm": sum(drift > 1 for drift in drifts),
        "worst drift, mm": round(max(drifts), 2),
    }


def wins(player: str, rival: str, count: int = 100) -> str:
    played = rounds(player, rival, True, count)
    won, moves = sum(each.winner == 0 for each in played), median(each.moves for each in played)
    return f"{won} of {count}; median {moves} moves"


def wild_swipe(seed: int) -> str:
    """An assisted hand presses a marked column of a fresh tower, and swipes any way at up to 2 m/s."""
    luck = np.random.default_rng(seed)
    match = new_match(Setup(NAME, (Player("child", hand=HandMode.ASSISTED), Player("adult"))), seed)
    match.play(Roll(Colour.BLACK))
    with closing(Rig(match)) as rig:
        column = int(luck.choice(sorted(rig.table.loose())))
        drag(rig, column, luck.uniform(100, 2000), luck.uniform(0, math.tau), luck, luck.uniform(5, 300))
        rig.finish()
        if rig.table.fall:
            return "fell"
        return "out" if match.state.hand == column else "untouched" if len(match.log) == 1 else "stuck"


def swipes(count: int = 500) -> dict[str, int]:
    with ProcessPoolExecutor() as pool:
        return dict(Counter(pool.map(wild_swipe, range(count))))


def _share(cases: list[bool]) -> str:
    return f"{100 * sum(cases) / max(1, len(cases)):.0f}%"


MEASURES: dict[str, Callable[..., object]] = {
    "careful": partial(lengths, "click", False),
    "careful-quick": partial(lengths, "click", True),
    "child": partial(lengths, "child", False),
    "medium-quick": partial(lengths, "medium", True),
    "drag-click": partial(wins, "drag", "click"),
    "careless-drag-click": partial(wins, "careless drag", "click"),
    "crawl-click": partial(wins, "crawl", "click"),
    "click-careless": partial(wins, "click", "careless click"),
    "tap-click": partial(wins, "tap and click", "click"),
    "child-click": partial(wins, "child", "click"),
    "hard-easy": partial(wins, "hard", "easy"),
    "swipes": swipes,
}


if __name__ == "__main__":
    print_measures(__doc__, MEASURES)

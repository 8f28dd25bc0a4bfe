"""Whether the tower rewards skill: python -m tools.bench.tower_skill [MEASURE...]"""

import statistics
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from game.engine.setup import Level, Player, Setup
from game.games.tower.bots import STYLES, Style, decide_in_style
from game.games.tower.intents import Pull
from game.games.tower.rules import NAME, Phase, Place, TowerMatch, new_match
from game.games.tower.table.outcome import fall_of
from tools.drive.tower_rig import Rig, Way

TUG_SPEEDS = (50, 100, 200, 350, 600)


def styled(style: Style) -> Way:
    def way(rig: Rig) -> object:
        seat = rig.director.current
        return decide_in_style(rig.table.sight(seat), style, rig.director.seed_for(seat))

    return way


EASY, MEDIUM, HARD = (styled(STYLES[level]) for level in Level)
RANDOM_COLUMN = styled(replace(STYLES[Level.HARD], glances=1, taps=0))


def assisted(rig: Rig) -> object:
    """Clicks any marked column, and any free socket."""
    state, chance = rig.match.state, rig.match.chance
    if state.phase is Phase.PLACE:
        return Place(chance.pick(state.free_sockets, "seat", state.turn))
    return Pull(chance.pick(sorted(rig.table.loose()), "mark", state.turn))


def tug(speed: float, glances: int = 1) -> Way:
    """A perfectly straight pointer at one speed, with no tap. With one glance, any column of the colour."""
    return styled(replace(STYLES[Level.MEDIUM], glances=glances, taps=0, speed=speed, tremor=1))


def game(ways: tuple[Way, Way], seed: int) -> TowerMatch:
    """Two players need one round. They take turns to start."""
    match = new_match(Setup(NAME, (Player("one"), Player("two")), first=seed % 2), seed)
    with closing(Rig(match)) as rig:
        while not match.ending:
            rig.play(ways[match.current])
    return match


def wins(way: Way, opponent: Way, games: int) -> int:
    endings = (game((way, opponent), seed).ending for seed in range(games))
    return sum(ending is not None and ending.winner == 0 for ending in endings)


def rounds(way: Way, count: int) -> str:
    matches = [game((way, way), seed) for seed in range(count)]
    lengths = sorted(match.state.rounds[0] for match in matches)
    causes = Counter(fall.cause for match in matches if (fall := fall_of(match.log[-1].outcome)))
    return f"median {statistics.median(lengths)} of {lengths}, {dict(causes)}"


MEASURES: dict[str, Callable[[], object]] = {
    "easy": lambda: rounds(EASY, 20),
    "medium": lambda: rounds(MEDIUM, 20),
    "hard": lambda: rounds(HARD, 12),
    "assisted": lambda: rounds(assisted, 4),
    "slow-tug": lambda: rounds(tug(20), 20),
    "tug": lambda: {speed: rounds(tug(speed), 6) for speed in TUG_SPEEDS},
    "sighted-tug": lambda: {speed: rounds(tug(speed, glances=60), 3) for speed in (50, 600)},
    "hard-easy": lambda: f"{wins(HARD, EASY, 200)} of 200",
    "hard-random": lambda: f"{wins(HARD, RANDOM_COLUMN, 50)} of 50",
}


def main() -> None:
    for name in sys.argv[1:] or MEASURES:
        print(name, MEASURES[name](), flush=True)


if __name__ == "__main__":
    main()

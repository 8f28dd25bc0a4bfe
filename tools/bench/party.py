"""Whether the party tower is short, fair and worth a dare, and how hard each challenge is."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import TypeVar

import numpy as np

from game.engine.setup import Player, Setup
from game.games.tower import party
from game.games.tower.challenges import CHALLENGES
from game.games.tower.rules import COMPLETE, NAME, PARTY, Phase, Place, Topple, TowerMatch, new_match
from game.games.tower.table.post_mortem import FatalTurn, play_again
from tools.bench.measures import print_measures
from tools.bench.tower_people import PLAYERS
from tools.drive.tower_rig import Rig

Outcome = TypeVar("Outcome")


def play(names: Sequence[str], rule: str, seed: int) -> TowerMatch:
    """Each player starts in turn."""
    ways = [PLAYERS[name] for name in names]
    players = tuple(Player(f"player {seat}", hand=way.hand) for seat, way in enumerate(ways))
    match = new_match(Setup(NAME, players, frozenset({rule}), first=seed % len(players)), seed)
    with closing(Rig(match)) as rig:
        rig.play_out(ways)
    return match


def each_seed(function: Callable[[int], Outcome], count: int) -> list[Outcome]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(function, range(count)))


@dataclass(frozen=True)
class Party:
    turns: int
    points: tuple[int, ...]
    points_before_the_last_tower: tuple[int, ...]
    # The first seat's: its placings, and those that fell where another seat would have stood.
    placings: int
    needless_falls: int
    # How many turns offered both a plain column and a daring one.
    choices: int
    # For each turn: whether it took a daring column, and whether the tower fell.
    pulls: list[tuple[bool, bool]]

    def share_of(self, seat: int) -> float:
        """A shared win counts for its share."""
        best = max(self.points)
        return (self.points[seat] == best) / self.points.count(best)

    @property
    def comeback(self) -> bool:
        """Nobody who won was in the lead, even a shared one, before the last tower."""
        before = self.points_before_the_last_tower
        return not any(self.share_of(seat) and before[seat] == max(before) for seat in range(len(before)))


def party_of(match: TowerMatch, first: int = 0) -> Party:
    """The seats are counted from `first`."""
    fatal = {
        state.turn for state, entry in zip(match.states, match.log, strict=False) if entry.action == Topple()
    }
    steps = list(zip(match.states, match.states[1:], strict=False))
    placings = [
        length
        for length, (before, _after) in enumerate(steps, start=1)
        if before.phase is Phase.PLACE and before.turns.current == first
    ]
    rolled = [after for before, after in steps if before.phase is Phase.ROLL and after.phase is Phase.PULL]
    gripped = [after for before, after in steps if before.gripped is None and after.gripped is not None]
    banked = next(state.banked for state in match.states if len(state.rounds) == party.TOWERS - 1)
    return Party(
        match.state.turn,
        match.state.points[first:] + match.state.points[:first],
        banked[first:] + banked[:first],
        len(placings),
        sum(_another_seat_stood(match, length) for length in placings),
        sum(0 < len(state.daring) < len(state.takeable) for state in rolled),
        [(bool(state.daring), state.turn in fatal) for state in gripped],
    )


def _another_seat_stood(match: TowerMatch, length: int) -> bool:
    if isinstance(match.log[length - 1].action, Place):
        return False
    turn = FatalTurn(match, length)
    return any(each.outcome for each in play_again(turn, list(map(Place, turn.view.free_sockets))))


def play_party(names: Sequence[str], seed: int) -> Party:
    return party_of(play(names, PARTY, seed))


def parties(names: Sequence[str], count: int = 100) -> dict[str, object]:
    return figures(each_seed(partial(play_party, names), count))


def figures(games: Sequence[Party]) -> dict[str, object]:
    pulls = [pull for game in games for pull in game.pulls]
    turns = [game.turns for game in games]
    return {
        "games": len(games),
        "wins": [_percent(game.share_of(seat) for game in games) for seat in range(len(games[0].points))],
        "turns": {"median": median(turns), "95th centile": float(np.percentile(turns, 95))},
        "comebacks": _percent(game.comeback for game in games),
        "turns with a choice": f"{sum(game.choices for game in games) / sum(turns):.0%}",
        "falls of daring pulls": _out_of([fell for dared, fell in pulls if dared]),
        "falls of plain pulls": _out_of([fell for dared, fell in pulls if not dared]),
        "first seat's needless falls": (
            f"{sum(game.needless_falls for game in games)} of {sum(game.placings for game in games)} placings"
        ),
    }


def meets(challenge: str, seed: int) -> bool:
    ending = play(["click", "click"], challenge, seed).ending
    return ending is not None and ending.reason == COMPLETE


def challenge(name: str, count: int = 100) -> str:
    return _out_of(each_seed(partial(meets, name), count))


def _out_of(cases: Sequence[bool]) -> str:
    return f"{sum(cases)} of {len(cases)}"


def _percent(shares: Iterable[float]) -> str:
    return f"{np.mean(list(shares)):.1%}"


MEASURES: dict[str, Callable[..., object]] = {
    "child-timid": partial(parties, ["child", *["click"] * 3]),
    "never": partial(parties, ["judging click", "never dares"]),
    "always": partial(parties, ["judging click", "always dares"]),
    **{name: partial(challenge, name) for name in CHALLENGES},
}


if __name__ == "__main__":
    print_measures(__doc__, MEASURES)

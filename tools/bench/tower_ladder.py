"""Plays each of the tower's characters against the one below it, on quick towers."""

import argparse
from contextlib import closing
from functools import partial
from itertools import pairwise

from game.director.director import Director
from game.engine.characters import CHARACTERS, computer
from game.engine.setup import Setup
from game.games.tower.rules import NAME, QUICK, new_match
from game.games.tower.table.table import TowerTable
from game.storage.saved_game import SavedGame


def wins(upper: str, lower: str, number: int, seed: int) -> bool:
    """Each tower is played twice, with each starting once."""
    setup = Setup(NAME, (computer(upper), computer(lower)), frozenset({QUICK}), first=number % 2)
    saved = SavedGame(new_match(setup, seed + number // 2))
    with closing(Director(saved, make_table=partial(TowerTable, with_collapse=False))) as director:
        director.run()
    return bool(director.ending and director.ending.winner == 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("characters", nargs="*", default=list(CHARACTERS), help="from the weakest up")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000)
    call = parser.parse_args()
    for lower, upper in pairwise(call.characters):
        won = sum(wins(upper, lower, number, call.seed) for number in range(call.games))
        print(f"{upper} beats {lower} in {won} of {call.games} games", flush=True)


if __name__ == "__main__":
    main()

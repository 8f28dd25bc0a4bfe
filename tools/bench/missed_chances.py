"""Plays careless games, and checks the puzzles that are made of their missed chances."""

import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from statistics import median

from game.director.director import Director
from game.director.solutions import solves
from game.engine.characters import computer
from game.engine.match import AnyMatch
from game.engine.setup import Setup
from game.games import game_named, new_match
from game.games.tower.rules import QUICK
from game.modes.books import missed_texts
from game.storage.exchange import parse_puzzle
from game.storage.saved_game import SavedGame
from tools.bench.measures import print_measures

SEEDS = 5


def games_of(name: str, count: int) -> Iterator[AnyMatch]:
    """Between two, three or four of the most careless character."""
    for seed in range(count):
        rules = frozenset({QUICK} if name == "tower" else ())
        match = new_match(Setup(name, (computer("zigzag"),) * (2 + seed % 3), rules), seed)
        with closing(
            Director(SavedGame(match), make_table=partial(game_named(name).table, pictures=False))
        ) as director:
            director.run()
        yield match


def measure(name: str, count: int) -> str:
    texts, seconds = [], []
    for match in games_of(name, count):
        start = time.process_time()
        texts += [text for seat in range(len(match.setup.players)) for text in missed_texts(match, seat)]
        seconds.append(time.process_time() - start)
    solved = [sum(solves(parse_puzzle(text), seed) for seed in range(SEEDS)) for text in texts]
    return (
        f"{len(texts)} puzzles from {count} games; their solutions succeed in {sum(solved)}"
        f" of {SEEDS * len(texts)} tries, and {solved.count(0)} never do;"
        f" a game takes {1000 * median(seconds):.0f} ms to search,"
        f" and at most {1000 * max(seconds):.0f}"
    )


if __name__ == "__main__":
    print_measures(
        __doc__,
        {
            "swivel": lambda count=200: measure("swivel", count),
            "tower": lambda count=40: measure("tower", count),
        },
    )

"""Plants one blunder in each of many games, and counts how often the coach names it first."""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count, islice

from game.engine.characters import CHARACTERS, computer
from game.engine.setup import Player, Setup
from game.games.swivel.board import CELLS, Way
from game.games.swivel.bots.api import choose, review
from game.games.swivel.lines import board_after
from game.games.swivel.rules import (
    NAME,
    Board,
    Move,
    SwivelMatch,
    SwivelState,
    Token,
    Turn,
    lines_of,
    new_match,
)

RIVAL = "boulon"


@lru_cache(maxsize=64)
def _has(board: Board, colours: tuple[Token, ...], empty: int = 0) -> bool:
    return any(colour in colours for colour, _ in lines_of(board, empty))


# Each is given the state, the board after the pupil's own choice, and that after another move.
# They use the plain rules and the true secrets, and nothing that the coach does.
BLUNDERS: dict[str, Callable[[SwivelState, Board, Board], bool]] = {
    "misses a win": lambda state, meant, made: (
        _has(meant, state.secrets[:1]) and not _has(made, state.secrets)
    ),
    "finishes a rival's line": lambda state, meant, made: (
        not _has(meant, state.secrets) and _has(made, state.secrets[1:]) and not _has(made, state.secrets[:1])
    ),
    "leaves a rival's three": lambda state, meant, made: (
        _has(state.board, state.secrets[1:], 1)
        and not (_has(meant, state.secrets[1:], 1) or _has(meant, state.secrets) or _has(made, state.secrets))
        and _has(made, state.secrets[1:], 1)
    ),
}


def planted(blunder: str, pupil: str, players: int, seed: int) -> tuple[SwivelMatch, int] | None:
    """A finished game, and the blunder's number. The pupil makes it at the first chance, if one comes."""
    match, number = new_match(Setup(NAME, (Player("Pupil"), *[computer(RIVAL)] * (players - 1))), seed), None
    while not match.ending:
        if not match.state.hand:
            match.play_chance()
            continue
        state = match.state
        move = choose(match.view(match.current), RIVAL if match.current else pupil, seed)
        if number is None and match.current == 0 and (state.hand is Token.WILD or lines_of(state.board, 1)):
            meant = board_after(state, move)
            bad = (
                each
                for each in shuffled_moves(state, seed)
                if BLUNDERS[blunder](state, meant, board_after(state, each))
            )
            if found := next(bad, None):
                move, number = found, state.turn
        for action in move.choices():
            if not match.ending:
                match.play(action)
    return None if number is None else (match, number)


def shuffled_moves(state: SwivelState, seed: int) -> list[Move]:
    assert state.hand
    turns = (
        [Turn(tier, way) for tier in state.turnable for way in Way] if state.hand is Token.WILD else [None]
    )
    boards = {turn: state.board_after(turn) if turn else state.board for turn in turns}
    moves = [Move(state.hand, turn, cell) for turn in turns for cell in CELLS if not boards[turn][cell]]
    return random.Random(seed).sample(moves, len(moves))


def verdicts(pupil: str, first_seed: int) -> Iterator[tuple[str, bool]]:
    """The blunders take turns, and so do two, three and four players."""
    seeds = count(first_seed)
    for game in count():
        blunder, players = list(BLUNDERS)[game % len(BLUNDERS)], 2 + game // len(BLUNDERS) % 3
        match, number = next(filter(None, (planted(blunder, pupil, players, seed) for seed in seeds)))
        yield blunder, [mistake.number for mistake in review(match.view(), [0]).mistakes[:1]] == [number]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupil", choices=CHARACTERS, default="domino", help="who makes the other moves")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000)
    call = parser.parse_args()
    tally = Counter(islice(verdicts(call.pupil, call.seed), call.games))
    for blunder in BLUNDERS:
        print(f"{blunder}: {tally[blunder, True]} of {tally[blunder, True] + tally[blunder, False]}")
    print(f"in all: {sum(tally[blunder, True] for blunder in BLUNDERS)} of {call.games}")


if __name__ == "__main__":
    main()

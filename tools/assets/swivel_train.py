"""Trains the network of Swivel's hard level by temporal differences, against itself and many rivals."""

import argparse
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.random import Generator

from game.games.swivel.bots import network as network_module
from game.games.swivel.bots.bitboards import Floats, Indices
from game.games.swivel.bots.knowledge import Knowledge
from game.games.swivel.bots.network import WEIGHTS_FILE, Network, inputs
from game.games.swivel.bots.players import Bot, LineCounter, Strategist
from game.games.swivel.bots.variant import DEALS, DRAWN, GOES_ON, variant_of
from game.games.swivel.rules import BOARD_RULES
from tools.bench.swivel_arena import STACK, Luck, Step, play

HIDDEN = (48, 16)
# How much of a target comes from later moves, and not from the next estimate.
TRACE = 0.6
REMEMBERED_ROUNDS = 60
BATCH = 512
STEPS_A_ROUND = 100
FIRST_RATE, LAST_RATE = 3e-3, 1e-4
SELF_PLAY_SHARE = 0.2
# Of the sparring partners. The others count lines.
THINKERS_SHARE = 0.1


@dataclass
class Diary:
    """One seat's positions in a stack of games, with the network's opinion of each."""

    network: Network
    seat: int
    entries: list[tuple[Indices, Floats, Floats]] = field(default_factory=list)

    def note(self, step: Step) -> None:
        belief = step.known.belief(self.seat, DEALS[step.deals, self.seat])
        board, context = inputs(self.network.house_rules, step.known, step.moves, self.seat, belief)
        rows = np.flatnonzero(step.results == GOES_ON)
        if len(rows) and step.moves.empty_cells > 1:
            board, context = board[:, rows, step.picks[rows]], context[:, rows]
            estimates = self.network.chances(board[..., None], context)[:, 0]
            self.entries.append((step.games[rows], np.concatenate([board, context]).T, estimates))

    def lessons(self, payoffs: Floats) -> Floats:
        """A row for each position: the inputs, then the target."""
        rows, targets = [], payoffs.astype(np.float32)
        for games, seen, estimates in reversed(self.entries):
            rows.append(np.column_stack([seen, targets[games]]))
            targets[games] = TRACE * targets[games] + (1 - TRACE) * estimates
        return np.concatenate(rows)


class Learner:
    """Adam on the cross-entropy. It works on inputs of a like size, and folds the scales back in."""

    def __init__(self, scales: Floats, rng: Generator) -> None:
        self.scales = scales
        self.layers = [
            (rng.normal(size=(outputs, count + 1)) / count**0.5).astype(np.float32)
            for count, outputs in pairwise((len(scales), *HIDDEN, 1))
        ]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.full_like(layer, 1e-4) for layer in self.layers]

    def network(self) -> Network:
        return Network(
            (self.layers[0] * np.append(self.scales, np.float32(1)), *map(np.copy, self.layers[1:])),
            BOARD_RULES,
        )

    def learn(self, lessons: Floats, rate: float) -> None:
        signal, seen = (lessons[:, :-1] * self.scales).T, []
        for layer in self.layers:
            seen.append(np.vstack([signal, np.ones_like(signal[0])]))
            output = layer @ seen[-1]
            signal = np.maximum(output, 0)
        error = (0.5 + 0.5 * np.tanh(output / 2) - lessons[:, -1]) / len(lessons)
        for layer, below, mean, square in reversed(
            list(zip(self.layers, seen, self.means, self.squares, strict=True))
        ):
            gradient = error @ below.T + 1e-6 * layer
            error = (layer[:, :-1].T @ error) * (below[:-1] > 0)
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient**2 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-7)


def input_scales() -> Floats:
    known = Knowledge.at_start(variant_of(2, frozenset()), 0)
    board, context = inputs(BOARD_RULES, known, known.moves(0), 0, known.belief())
    by_colour = 1 / np.array([15, 4, 1, 8, 3, 1, 1, 1, 1, 1, 2, 4, 3, 12])
    return np.concatenate([np.resize(by_colour, len(board)), np.ones(len(context))]).astype(np.float32)


def sparring_partner(network: Network, rng: Generator) -> Bot:
    """A player with tastes of its own, from a racer to a blocker, so that no one's quirks are learnt."""
    if rng.random() < THINKERS_SHARE:
        return Strategist(network, deduces=rng.random() < 0.5, secrecy=0, blur=0.01, candidates=1)
    second, third = np.exp(rng.uniform(np.log(2.2), np.log(18), size=2)).tolist()
    blur = 0.01 if rng.random() < 0.8 else rng.uniform(0, second)
    return LineCounter((1, second, second * third), rng.uniform(0.15, 1.5), blur)


def play_round(network: Network, rng: Generator) -> Floats:
    players = int(rng.choice([2, 2, 2, 3, 4, 4]))
    variant = variant_of(players, frozenset(rule for rule in BOARD_RULES if rng.random() < 0.12))
    pupil = Strategist(network, secrecy=float(rng.choice([0, 0.03])), blur=0.003, candidates=1)
    seats = range(players) if rng.random() < SELF_PLAY_SHARE else [int(rng.integers(players))]
    diaries = [Diary(network, seat) for seat in seats]

    def watch(step: Step) -> None:
        for diary in diaries:
            diary.note(step)

    bots = [pupil if seat in seats else sparring_partner(network, rng) for seat in range(players)]
    results = play(bots, variant, Luck.drawn(STACK, rng), rng, watch)
    shared = (results == DRAWN) * variant.draw_value
    return np.concatenate([diary.lessons((results == diary.seat) + shared) for diary in diaries])


def train(rounds: int, seed: int) -> Iterator[Network]:
    """The network after each round."""
    rng = np.random.default_rng(seed)
    learner = Learner(input_scales(), rng)
    memory: deque[Floats] = deque(maxlen=REMEMBERED_ROUNDS)
    for rate in np.geomspace(FIRST_RATE, LAST_RATE, rounds).tolist():
        memory.append(play_round(learner.network(), rng))
        share = BATCH * STEPS_A_ROUND // len(memory)
        lessons = np.concatenate([past[rng.integers(len(past), size=share)] for past in memory])
        for batch in np.array_split(rng.permutation(len(lessons)), STEPS_A_ROUND):
            learner.learn(lessons[batch], rate)
        yield learner.network()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=800, help=f"of {STACK} games each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(network_module.__file__).with_name(WEIGHTS_FILE))
    arguments = parser.parse_args()
    for number, network in enumerate(train(arguments.rounds, arguments.seed), start=1):
        network.save(arguments.out)
        print(f"round {number} of {arguments.rounds}", flush=True)


if __name__ == "__main__":
    main()

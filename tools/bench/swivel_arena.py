"""Plays many Swivel games in step, for training and measuring. Bots get public knowledge and their colour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from game.games.swivel.board import CELLS
from game.games.swivel.bots.bitboards import TOKENS, Floats, Indices
from game.games.swivel.bots.knowledge import Knowledge
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.players import Bot
from game.games.swivel.bots.reading import chances_by_style
from game.games.swivel.bots.variant import DEALS, DRAWN, GOES_ON, Variant
from game.games.swivel.rules import SUPPLY

# More games than this at once overflow the processor's cache.
STACK = 300


@dataclass(frozen=True)
class Luck:
    deals: Indices  # [game]
    bags: Indices  # [game, move]

    @staticmethod
    def drawn(games: int, rng: Generator) -> "Luck":
        bag = np.repeat(np.arange(len(TOKENS)), [SUPPLY[token] for token in TOKENS])
        return Luck(rng.integers(len(DEALS), size=games), rng.permuted(np.tile(bag, (games, 1)), axis=1))


@dataclass(frozen=True)
class Step:
    """One move in each of the games that drew the same token."""

    number: int
    games: Indices
    deals: Indices
    known: Knowledge
    moves: Moves
    picks: Indices
    after: Knowledge
    results: Indices


Watcher = Callable[[Step], None]


def play(
    bots: Sequence[Bot], variant: Variant, luck: Luck, rng: Generator, watch: Watcher | None = None
) -> Indices:
    """Each game's winning seat, or DRAWN. Seat 0 starts."""
    results = np.full(len(luck.deals), DRAWN)
    games = np.arange(len(results))
    known = Knowledge.at_start(variant, 0, len(games), any(bot.shrewd for bot in bots))
    for number in range(len(CELLS)):
        steps = []
        for token in np.unique(luck.bags[games, number]).tolist():
            drew = luck.bags[games, number] == token
            group, ids = known[drew], games[drew]
            moves, deals, rows = group.moves(token), luck.deals[ids], np.arange(len(ids))
            picks = bots[group.mover].pick(group, moves, DEALS[deals, group.mover], rng)
            # Reading a move shrewdly is slow, and only the other players need it.
            read = any(bot.shrewd for seat, bot in enumerate(bots) if seat != group.mover)
            after = group.after(
                moves, rows, picks, chances_by_style(group if read else group.without_insight(), moves)
            )
            ended = variant.results[group.mover, deals, moves.finish[rows, picks]]
            results[ids] = np.where(ended == GOES_ON, DRAWN, ended)
            steps.append(Step(number, ids, deals, group, moves, picks, after, ended))
            if watch:
                watch(steps[-1])
        games = np.concatenate([step.games[step.results == GOES_ON] for step in steps])
        known = Knowledge.joined([step.after[step.results == GOES_ON] for step in steps])
        if not len(games):
            break
    return results


def contest(
    bot: Bot,
    rivals: Sequence[Bot],
    variant: Variant,
    deals: int,
    seed: int,
    watcher_for: Callable[[int], Watcher] | None = None,
) -> Indices:
    """[seat, deal]: 2 for a win, 1 for a draw. The bot plays each deal and bag from every seat."""
    points = []
    for start in range(0, deals, STACK):
        luck = Luck.drawn(min(STACK, deals - start), np.random.default_rng([seed, start]))
        by_seat = []
        for seat in range(variant.players):
            bots = [rivals[other % len(rivals)] for other in range(variant.players - 1)]
            bots.insert(seat, bot)
            rng = np.random.default_rng([seed, start, seat + 1])
            results = play(bots, variant, luck, rng, watcher_for(seat) if watcher_for else None)
            by_seat.append(2 * (results == seat) + (results == DRAWN))
        points.append(by_seat)
    return np.concatenate(points, axis=1)


def interval(samples: Floats) -> str:
    """The mean of independent samples, with its 95% interval."""
    return f"{samples.mean():.1%} ± {196 * samples.std(ddof=1) / len(samples) ** 0.5:.1f}"


def summary(points: Indices) -> str:
    # Games that share a deal are not independent, so each deal is one sample.
    return f"{interval(points.mean(axis=0) / 2)} ({points.size} games, {(points == 1).mean():.1%} drawn)"

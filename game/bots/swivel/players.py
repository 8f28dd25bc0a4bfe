"""The levels. Each picks a move in every game of a stack, from public knowledge and its own colour."""

from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.random import Generator

from game.bots.swivel.bitboards import Flags, Floats, Indices
from game.bots.swivel.habits import LINE_WORTH, SPOILING, line_scores, move_chances
from game.bots.swivel.knowledge import Knowledge
from game.bots.swivel.moves import Moves
from game.bots.swivel.network import Network, endings, move_values, trained_network
from game.engine.setup import Level


class Bot(Protocol):
    def pick(self, known: Knowledge, moves: Moves, own: Indices, rng: Generator) -> Indices: ...


@dataclass(frozen=True)
class LineCounter:
    """Looks at its own move only, and never wonders who holds what."""

    worth: tuple[float, ...] = LINE_WORTH
    spoiling: float = SPOILING
    blur: float = 0.01  # how many points of score it overlooks

    def pick(self, known: Knowledge, moves: Moves, own: Indices, rng: Generator) -> Indices:
        scores = line_scores(moves, known.unheld, self.worth, self.spoiling)[own, np.arange(len(own))]
        noisy = scores + self.blur * rng.gumbel(size=scores.shape)
        return np.asarray(np.where(sensible(known, moves, own), noisy, -np.inf).argmax(axis=1))


@dataclass(frozen=True)
class Strategist:
    """Deduces the secrets, values moves with the network, and hides its colour."""

    network: Network = field(default_factory=trained_network)
    deduces: bool = True
    secrecy: float = 0.03  # the winning chances it would pay to go from known to unsuspected
    blur: float = 0.0005  # varies its play among moves that are as good as equal

    def pick(self, known: Knowledge, moves: Moves, own: Indices, rng: Generator) -> Indices:
        reading = known if self.deduces else known.without_evidence()
        values = move_values(self.network, reading, moves, known.mover, reading.belief(known.mover, own))
        scores = values + self.blur * rng.gumbel(size=values.shape)
        if self.secrecy:
            scores -= self.secrecy * exposure(known, moves, own)
        return np.asarray(np.where(sensible(known, moves, own), scores, -np.inf).argmax(axis=1))


def bot_for(level: Level) -> Bot:
    match level:
        case Level.EASY:
            return LineCounter(spoiling=0.1, blur=4.0)
        case Level.MEDIUM:
            return LineCounter(blur=2.0)
        case Level.HARD:
            return Strategist()


def sensible(known: Knowledge, moves: Moves, own: Indices) -> Flags:
    """[game, move]: the sure wins if there are any, or else all but the sure losses, or else all."""
    possible = known.possible(known.mover, own).astype(np.float32)
    payoff, goes_on = endings(known, moves, known.mover, possible)
    rank = (payoff + goes_on > 0).astype(np.int8) + (payoff == possible.sum(axis=1, keepdims=True))
    return np.asarray(rank == rank.max(axis=1, keepdims=True))


def exposure(known: Knowledge, moves: Moves, own: Indices) -> Floats:
    """[game, move]: how sure of the mover's colour an onlooker would be after each move."""
    profile = known.mover_profile(known.belief())
    by_colour = (profile[..., None] * move_chances(moves, known.unheld)).sum(axis=0)
    return np.asarray(by_colour[own, np.arange(len(own))] / by_colour.sum(axis=0))

"""Looks past a move, over every token that the next player may draw and every colour they may hold."""

from collections.abc import Iterator

import numpy as np

from game.games.swivel.bots.bitboards import WILD, Floats, Indices, draw_chances
from game.games.swivel.bots.habits import move_chances
from game.games.swivel.bots.knowledge import Knowledge
from game.games.swivel.bots.network import Network, chances_if_play_goes_on, endings
from game.games.swivel.bots.variant import DEALS

# More boards than this at once overflow the processor's cache.
_STACK = 32


def value_after_replies(network: Network, known: Knowledge, seat: int, own: Indices) -> Floats:
    """[game]: the seat's chances once the player to move has drawn and played."""
    stacks = (slice(start, start + _STACK) for start in range(0, len(known), _STACK))
    return np.concatenate([_expectation(network, known[stack], seat, own[stack]) for stack in stacks])


def possible_draws(known: Knowledge) -> Iterator[tuple[Indices, Indices]]:
    """Tokens left in the bag, each with its game: first the colours, then the Wilds."""
    tokens, games = np.nonzero(draw_chances(known.boards))
    for group in (tokens != WILD, tokens == WILD):
        if group.any():
            yield tokens[group], games[group]


def _expectation(network: Network, known: Knowledge, seat: int, own: Indices) -> Floats:
    belief, draws = known.belief(seat, own), draw_chances(known.boards)
    profile = known.mover_profile(belief)
    total = np.zeros(len(known), np.float32)
    for tokens, games in possible_draws(known):
        drew = known[games]
        replies = drew.moves(tokens)
        later = chances_if_play_goes_on(network, drew, replies, seat, belief[games])
        likely = (profile[:, :, games, None] * move_chances(replies, drew.unheld)).sum(axis=0)
        # A reply and its result hang together: a rival finishes the line that is theirs.
        for colour in range(WILD):
            supposed = belief[games] * (DEALS[:, known.mover] == colour)
            supposed /= supposed.sum(axis=1, keepdims=True) + 1e-30
            payoff, goes_on = endings(drew, replies, seat, supposed)
            values = (likely[colour] * (payoff + goes_on * later)).sum(axis=1)
            np.add.at(total, games, draws[tokens, games] * values)
    return total

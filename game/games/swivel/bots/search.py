"""Looks past a move, over every token that the next player may draw and every colour they may hold."""

from collections.abc import Iterator

import numpy as np

from game.games.swivel.bots.bitboards import WILD, Flags, Floats, Indices, draw_chances
from game.games.swivel.bots.knowledge import Knowledge
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.network import Network, Valuation, endings
from game.games.swivel.bots.reading import chances_by_style
from game.games.swivel.bots.variant import DEALS

# More boards than this at once overflow the processor's cache.
_STACK = 32
# A reply is searched further if it is at least this likely, draw included.
FOLLOWED, DEEPER_TRUST = 0.025, 0.8
# The rest of the weight stays with the first estimate, as the replies are only a guess.
SEARCH_TRUST = 0.75


class Search(Valuation):
    """The mover's own valuation, which can follow some moves further. Players, hints and coach all use it."""

    def __init__(self, network: Network, known: Knowledge, moves: Moves, own: Indices) -> None:
        super().__init__(network, known, moves, known.mover, known.using_insight().belief(known.mover, own))
        self._network, self._known, self._moves, self._own = network, known, moves, own

    def corrections(self, searched: Flags, chances: Floats, depth: int = 1) -> Floats:
        """What following those moves through the replies adds to their estimates. See `move_chances`."""
        corrections, known = np.zeros_like(self.estimates), self._known
        games, picks = np.nonzero(searched & (self.goes_on > 0))
        if len(games) and self._moves.empty_cells > 1:
            after = known.after(self._moves, games, picks, chances)
            deeper = value_after_replies(self._network, after, known.mover, self._own[games], depth)
            weight = SEARCH_TRUST * self.goes_on[games, picks]
            corrections[games, picks] = weight * (deeper - self.later[games, picks])
        return corrections


def value_after_replies(
    network: Network, known: Knowledge, seat: int, own: Indices, depth: int = 1
) -> Floats:
    """[game]: the seat's chances once that many players have drawn and played."""
    stacks = (slice(start, start + _STACK) for start in range(0, len(known), _STACK))
    return np.concatenate([_expectation(network, known[stack], seat, own[stack], depth) for stack in stacks])


def possible_draws(known: Knowledge) -> Iterator[tuple[Indices, Indices]]:
    """Tokens left in the bag, each with its game: first the colours, then the Wilds."""
    tokens, games = np.nonzero(draw_chances(known.boards))
    for group in (tokens != WILD, tokens == WILD):
        if group.any():
            yield tokens[group], games[group]


def _expectation(network: Network, known: Knowledge, seat: int, own: Indices, depth: int) -> Floats:
    belief, draws = known.using_insight().belief(seat, own), draw_chances(known.boards)
    profile = known.using_insight().mover_profile(belief)
    total = np.zeros(len(known), np.float32)
    for tokens, games in possible_draws(known):
        drew = known[games]
        replies = drew.moves(tokens)
        valuation = Valuation(network, drew, replies, seat, belief[games])
        if known.mover == seat:
            np.add.at(total, games, draws[tokens, games] * valuation.estimates.max(axis=1))
            continue
        later, chances = valuation.later, chances_by_style(drew, replies)
        likely = (profile[:, :, games, None] * chances).sum(axis=0)
        if depth > 1 and replies.empty_cells > 1:
            # Only the replies that weigh most are followed, and only those after which play surely goes on.
            weights = draws[tokens, games, None] * likely.sum(axis=0) * (replies.finish == 0)
            rows, picks = np.nonzero(weights > FOLLOWED)
            if len(rows):
                after = drew.after(replies, rows, picks, chances)
                after = after if after.mover == seat else after.without_insight()
                deeper = value_after_replies(network, after, seat, own[games[rows]], depth - 1)
                later[rows, picks] += DEEPER_TRUST * (deeper - later[rows, picks])
        # A reply and its result hang together: a rival finishes the line that is theirs.
        for colour in range(WILD):
            supposed = belief[games] * (DEALS[:, known.mover] == colour)
            supposed /= supposed.sum(axis=1, keepdims=True) + 1e-30
            payoff, goes_on = endings(drew, replies, seat, supposed)
            values = (likely[colour] * (payoff + goes_on * later)).sum(axis=1)
            np.add.at(total, games, draws[tokens, games] * values)
    return total

"""How players tend to move: they lengthen the lines of their own colour and spoil the others."""

import numpy as np

from game.games.swivel.bots.bitboards import Counts, Floats
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.variant import MEMBERS

# The worth of an open line with one, two and three tokens.
LINE_WORTH = (1.0, 5.0, 40.0)
# How much the other colours matter, next to one's own.
SPOILING = 0.7
# Kinds of player, from methodical to careless: how many points of score they overlook, and how often
# they play just anywhere. Telling them apart keeps a child's or a bluffer's moves from proving too much.
STYLES = ((0.4, 0.03), (2.0, 0.1), (8.0, 0.3))

_FINISHED = 1000.0


def _finish_scores() -> Floats:
    """[own colour, finish]. A line made by the turn comes first, and the mover wins ties."""
    own, others = MEMBERS.T, MEMBERS.sum(axis=1) > MEMBERS.T
    by_set = np.where(own, _FINISHED, -_FINISHED * others)
    scores = np.where(by_set[:, :, None] != 0, by_set[:, :, None], by_set[:, None, :])
    return scores.reshape(len(own), -1).astype(np.float32)


_FINISH_SCORES = _finish_scores()


def line_scores(
    moves: Moves, unheld: Counts, worth: tuple[float, ...] = LINE_WORTH, spoiling: float = SPOILING
) -> Floats:
    """[the mover's colour, game, move]. Colours known to be nobody's count for nothing."""
    lines = moves.scan.lines
    by_colour = np.array(worth, np.float32) @ lines.reshape(*lines.shape[:2], -1).astype(np.float32)
    by_colour = by_colour.reshape(-1, *moves.cells.shape) * ~MEMBERS[unheld].T[..., None]
    scores: Floats = (1 + spoiling) * by_colour - spoiling * by_colour.sum(axis=0)
    scores += _FINISH_SCORES.take(moves.finish & ~(unheld * 17)[:, None], axis=1)
    return scores


def move_chances(moves: Moves, unheld: Counts) -> Floats:
    """[style, the mover's colour, game, move]: how likely such a player is to make each move."""
    scores = line_scores(moves, unheld)
    scores -= scores.max(axis=-1, keepdims=True)
    chances = np.empty((len(STYLES), *scores.shape), np.float32)
    for style, (blur, slips) in zip(chances, STYLES, strict=True):
        # The floor keeps clear of subnormal numbers, which are very slow.
        np.exp(np.maximum(scores / blur, -30), out=style)
        style *= (1 - slips) / style.sum(axis=-1, keepdims=True)
        style += slips / scores.shape[-1]
    return chances

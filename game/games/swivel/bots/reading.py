"""Reads the players' colours from their moves, even those of a player who deduces and bluffs."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.games.swivel.bots.bitboards import WILD, Floats, masks_of
from game.games.swivel.bots.knowledge import Knowledge, holders, move_chances
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.network import Valuation, trained_network
from game.games.swivel.bots.variant import Variant, variant_of
from game.games.swivel.rules import COLOURS, Board, Move, Public, SwivelView, Token

# A shrewd player overlooks this much of their winning chances, slips this often, and pays this to hide.
SHREWD_BLUR, SHREWD_SLIPS, SHREWD_SECRECY = 0.007, 0.03, 0.03


def exposures(known: Knowledge, chances: Floats) -> Floats:
    """[colour, game, move]: an onlooker's belief that the mover has it, after each move."""
    by_colour = (known.mover_profile(known.belief())[..., None] * chances).sum(axis=0)
    return np.asarray(by_colour / by_colour.sum(axis=0))


def chances_by_style(known: Knowledge, moves: Moves) -> Floats:
    """As `move_chances`, with the shrewd style too if `known` keeps an insight."""
    habits = move_chances(moves, known.unheld)
    if known.insight is None:
        return habits
    scores = -SHREWD_SECRECY * exposures(known, habits)
    for colour in range(WILD):
        # Nobody holds a colour whose line won nothing, so it does not matter what is made of that one.
        reading = replace(known, unheld=known.unheld * (known.unheld >> colour & 1 == 0))
        belief = reading.belief(known.mover, np.full(len(known), colour))
        scores[colour] += Valuation(trained_network(), known, moves, known.mover, belief).estimates
    shrewd = np.exp(np.maximum((scores - scores.max(axis=-1, keepdims=True)) / SHREWD_BLUR, -30))
    shrewd = (1 - SHREWD_SLIPS) * shrewd / shrewd.sum(axis=-1, keepdims=True) + SHREWD_SLIPS / shrewd.shape[
        -1
    ]
    return np.concatenate([habits, shrewd[None]], dtype=np.float32)


def knowledge_of(view: Public, length: int | None = None, shrewd: bool = False) -> Knowledge:
    """A stack of one game, after all of the view's moves or the first few."""
    variant = variant_of(view.turns.seats, view.rules)
    return _replayed(variant, view.first, view.first_board, view.moves[:length], shrewd)


def readings_of(view: SwivelView, seat: int) -> list[dict[Token, float]]:
    own = np.array([COLOURS.index(view.own_colour)])
    beliefs = (knowledge_of(view, length).belief(view.seat, own) for length in range(view.turn + 1))
    return [dict(zip(COLOURS, holders(belief)[0, seat].tolist(), strict=True)) for belief in beliefs]


@lru_cache(maxsize=256)
def _replayed(
    variant: Variant, first: int, board: Board, history: tuple[Move, ...], shrewd: bool
) -> Knowledge:
    if not history:
        return replace(Knowledge.at_start(variant, first, shrewd=shrewd), boards=masks_of(board))
    before = _replayed(variant, first, board, history[:-1], shrewd)
    moves, pick = before.find(history[-1])
    return before.after(moves, np.array([0]), np.array([pick]), chances_by_style(before, moves))

"""The hard level's move, with the plainest true thing that can be said for it."""

import numpy as np

from game.games.swivel.bots.answers import MOST_LINES, Hint, Reason
from game.games.swivel.bots.bitboards import TOKENS, WILD, scan
from game.games.swivel.bots.choice import Choice
from game.games.swivel.bots.habits import LINE_WORTH, line_scores, move_chances
from game.games.swivel.bots.knowledge import holders
from game.games.swivel.bots.network import endings
from game.games.swivel.bots.players import bot_for, exposure
from game.games.swivel.lines import blocked, built
from game.games.swivel.rules import COLOURS, SwivelView

# How much less sure an onlooker must be than after the obvious move.
HIDING_MARGIN = 0.15


def hint_for(view: SwivelView, seed: int) -> Hint:
    choice = Choice(view)
    pick = choice.pick(bot_for("domino"), seed)
    reason, colour = _reason(choice, pick)
    move, about = choice.move(pick), None if colour is None else COLOURS[colour]
    assert view.own_colour
    if reason in (Reason.BLOCKS, Reason.SPOILS) and about:
        hint = Hint(move, reason, about, blocked=tuple(blocked(view, move, about)[:MOST_LINES]))
    else:
        hint = Hint(move, reason, about, tuple(built(view, move, view.own_colour)[:MOST_LINES]))
    # The scan also counts lines of Wilds alone, which are nothing to point at.
    unseen = reason in (Reason.BUILDS, Reason.SPOILS) and not (hint.built or hint.blocked)
    return Hint(move, Reason.WAITS) if unseen else hint


def _reason(choice: Choice, pick: int) -> tuple[Reason, int | None]:
    known, moves, own = choice.known, choice.moves, int(choice.own[0])
    token = TOKENS.index(choice.token)
    possible = known.possible(known.mover, choice.own).astype(np.float32)
    payoff, goes_on = endings(known, moves, known.mover, possible)
    if payoff[0, pick] == possible.sum():
        return Reason.WINS, None
    if not goes_on[0, pick]:
        return Reason.WAITS, None

    before, after = scan(known.boards[:, 0, None]), scan(moves.boards[:, 0, pick, None])
    had, has = (np.bitwise_count(lines.threats[:, 0]).tolist() for lines in (before, after))
    gains = (after.lines[..., 0].astype(float) - before.lines[..., 0]) @ LINE_WORTH
    held = holders(known.belief(known.mover, choice.own))[0, : known.variant.players].sum(axis=0)
    # The likeliest rivals first. A colour whose line this very move finishes is not being stopped.
    rivals = [c for c in np.argsort(-held).tolist() if c != own and held[c] and not after.fours[c, 0]]

    for colour in rivals:
        if has[colour] < had[colour]:
            return Reason.BLOCKS, colour
    if has[own] > had[own]:
        return Reason.FORKS if has[own] > 1 else Reason.THREATENS, None
    if _hides(choice, pick):
        return Reason.HIDES, None
    if token in (own, WILD) and gains[own] > 0:
        return Reason.BUILDS, None
    spoiled = min(rivals, key=lambda colour: gains[colour] * held[colour], default=None)
    if spoiled is not None and gains[spoiled] < 0:
        return Reason.SPOILS, spoiled
    if token in rivals:
        by_cell = np.array(LINE_WORTH) @ moves.scan.lines[token, :, 0]
        if by_cell[pick] <= np.median(by_cell) and has[token] <= had[token]:
            return Reason.WASTES, token
    return Reason.WAITS, None


def _hides(choice: Choice, pick: int) -> bool:
    obvious = line_scores(choice.moves, choice.known.unheld)[choice.own[0], 0].argmax()
    exposed = exposure(choice.known, move_chances(choice.moves, choice.known.unheld), choice.own)[0]
    return bool(exposed[pick] < exposed[obvious] - HIDING_MARGIN)

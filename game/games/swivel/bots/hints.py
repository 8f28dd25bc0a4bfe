"""The hard level's move, the plainest true thing that can be said for it, and the threats that it leaves.

The network picks the move. What is said of it is read off the board, before and after.
"""

from collections.abc import Iterator

import numpy as np

from game.games.swivel.bots.answers import Hint, Reason, Remark
from game.games.swivel.bots.faults import ending_lines
from game.games.swivel.bots.knowledge import line_scores, move_chances
from game.games.swivel.bots.players import Choice, bot_for, exposure
from game.games.swivel.lines import (
    MOST_LINES,
    ColouredLine,
    blocked,
    board_after,
    joined,
    lines_for,
    threes_by_way,
)
from game.games.swivel.rules import Board, Move, SwivelView, Token

# How much less sure an onlooker must be than after the obvious move.
HIDING_MARGIN = 0.15


def hint_for(view: SwivelView, seed: int) -> Hint:
    choice = Choice(view)
    pick = choice.pick(bot_for("domino"), seed)
    move = choice.move(pick)
    if (ending := ending_lines(view, move)) and ending[0][0] is view.own_colour:
        return Hint(move, (Remark(Reason.WINS, None, tuple(ending[:MOST_LINES])),))
    remarks = list(_threats(view, move, choice.suspects()))
    every_move = map(choice.move, np.flatnonzero(choice.moves.legal[0]).tolist())
    if ending and all(ending_lines(view, other) for other in every_move):
        remarks.insert(0, Remark(Reason.FORCED))
    warnings = [remark for remark in remarks if remark.reason is Reason.WARNS]
    reasons = [remark for remark in remarks if remark not in warnings] or [_merit(choice, pick)]
    return Hint(move, (*reasons, *warnings))


def _threats(view: SwivelView, move: Move, suspects: list[Token]) -> Iterator[Remark]:
    """What becomes of each other colour that is one token short of a line, before the move or after."""
    after = board_after(view, move)
    finished = {colour: lines_for(after, colour, 4) for colour in view.risky_colours}
    for colour, fours in finished.items():
        if fours:
            yield Remark(Reason.FINISHES, colour, tuple(fours[:1]))
    for colour in (colour for colour in suspects if not finished[colour]):
        had, has = (len(threes_by_way(board, colour)) for board in (view.board, after))
        standing = tuple(threes_by_way(after, colour)[:MOST_LINES])
        if has < had:
            gone = tuple(blocked(view, move, colour, 3)[:MOST_LINES])
            yield Remark(Reason.NARROWS if has else Reason.STOPS, colour, standing, gone)
        elif has:
            yield Remark(Reason.WARNS, colour, standing)


def _merit(choice: Choice, pick: int) -> Remark:
    view, move, own = choice.view, choice.move(pick), choice.view.own_colour
    assert own
    before, after = view.board, board_after(view, move)
    had, has = (len(threes_by_way(board, own)) for board in (before, after))
    if has > had:
        reason = Reason.FORKS if has > 1 else Reason.THREATENS
        return Remark(reason, None, tuple(threes_by_way(after, own)[:MOST_LINES]))
    if bluffs(choice, pick):
        return Remark(Reason.HIDES)
    if len(pairs := _pairs(after, own)) > len(old := _pairs(before, own)):
        new = joined(view, move, own, 2) or [line for pair, line in pairs.items() if pair not in old]
        return Remark(Reason.BUILDS, None, tuple(new[:MOST_LINES]))
    for tokens in (2, 1):
        for colour in choice.suspects():
            if gone := _spoilt(view, move, colour, tokens):
                return Remark(Reason.SPOILS, colour, blocked=tuple(gone[:MOST_LINES]))
    if move.token is own and (started := joined(view, move, own, 1)):
        return Remark(Reason.STARTS, None, tuple(started[:MOST_LINES]))
    if move.token in view.suspects and not any(joined(view, move, move.token, tokens) for tokens in (2, 3)):
        return Remark(Reason.WASTES, move.token)
    return Remark(Reason.WAITS)


def _spoilt(view: SwivelView, move: Move, colour: Token, tokens: int) -> list[ColouredLine]:
    gone, after = blocked(view, move, colour, tokens), board_after(view, move)
    if move.token is not Token.WILD:
        # A line of Wilds alone is nothing to point at.
        return [found for found in gone if any(after[cell] is colour for cell in found[1])]
    # A turn nearly always breaks up some line, so it counts only if the colour ends up worse off.
    worse = len(_pairs(after, colour)) < len(_pairs(view.board, colour)) and not threes_by_way(after, colour)
    return gone if worse else []


def _pairs(board: Board, colour: Token) -> dict[frozenset[int], ColouredLine]:
    """Two tokens may lie in several lines of four, but a player sees one line of two."""
    return {
        frozenset(cell for cell in found[1] if board[cell]): found for found in lines_for(board, colour, 2)
    }


def bluffs(choice: Choice, pick: int) -> bool:
    """Whether the move does less for the mover's lines than the obvious one, and gives less away."""
    view, known, own = choice.view, choice.known, choice.view.own_colour
    assert own
    # There is nothing to hide if the colours are open, or if only the two players' are left.
    if None not in view.colours or len(view.suspects) == 1:
        return False
    scores = line_scores(choice.moves, known.unheld)[choice.own[0]]
    obvious = int(np.where(choice.moves.legal, scores, -np.inf).argmax())
    exposed = exposure(known, move_chances(choice.moves, known.unheld), choice.own)[0]
    if exposed[pick] >= exposed[obvious] - HIDING_MARGIN or ending_lines(view, choice.move(obvious)):
        return False
    hinted, best = (
        [len(lines_for(board_after(view, choice.move(each)), own, tokens)) for tokens in (3, 2, 1)]
        for each in (pick, obvious)
    )
    return hinted < best

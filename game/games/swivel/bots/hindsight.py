"""What came of a mistake in the rest of the game, and which mistakes are really the same one."""

from collections.abc import Iterable

from game.games.swivel.board import LINES, tier_of
from game.games.swivel.bots.faults import Fault, Mistake, Sequel
from game.games.swivel.lines import board_after
from game.games.swivel.rules import SwivelView, Token
from game.games.swivel.spots import Spots, spot_filled_by, spots_by_cell, spots_of, winning_spots


def sequel_of(mistake: Mistake, final: SwivelView) -> Sequel | None:
    """None if the player got away with it."""
    assert final.ending
    if final.ending.winner == mistake.seat:
        return None
    if mistake.fault is Fault.MISSED_A_WIN:
        return Sequel.NEVER_WON
    if mistake.fault is Fault.FINISHED_A_LINE:
        return Sequel.ENDED_THE_GAME if mistake.number + 1 == final.turn else None
    if mistake.colour is not winning_colour(final):
        return None
    at_stake, winning = mistake.at_stake(), winning_spots(final)
    spot = spot_filled_by(final, mistake.number)
    if any(spot in line for line in at_stake) and (its_lines := {line for line in winning if spot in line}):
        straight = spots_of(LINES, spots_by_cell(final, mistake.number + 1))
        by_a_turn = not its_lines & straight and all(
            _was_turned_into_line(final, mistake.number, each) for each in its_lines
        )
        return Sequel.TOKEN_WON_BY_A_TURN if by_a_turn else Sequel.TOKEN_WON
    return Sequel.THREAT_WON if at_stake & winning else None


def _was_turned_into_line(final: SwivelView, number: int, line: Spots) -> bool:
    """Whether a turn after that move shifted some of the line's tokens, and not just its empty hollows."""
    for later in range(number + 1, final.turn):
        if turn := final.moves[later].turn:
            filled = line - {spot_filled_by(final, each) for each in range(later, final.turn)}
            if any(tier_of(spot) in final.carried_by(turn.tier) for spot in filled):
                return True
    return False


def winning_colour(final: SwivelView) -> Token | None:
    return None if not final.ending or final.ending.winner is None else final.colours[final.ending.winner]


def told_once(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """Of one player's mistakes about the same line, only the first in this order."""
    kept: list[Mistake] = []
    for mistake in mistakes:
        if not any(_same_slip(mistake, other) for other in kept):
            kept.append(mistake)
    return kept


def _same_slip(one: Mistake, other: Mistake) -> bool:
    """They are about one colour, and about one line of it or the same two tokens, wherever those now are."""
    if one.colour is not other.colour:
        return False
    first = min(one, other, key=lambda mistake: mistake.number)
    by_cell, board = spots_by_cell(first.view, None, first.played.turn), board_after(first.view, first.played)
    filled = {spot for spot, token in zip(by_cell, board, strict=True) if token}
    others = other.at_stake()
    return any(line == each or len(line & each & filled) > 1 for line in one.at_stake() for each in others)

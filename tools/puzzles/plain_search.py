"""Proves a duel by trying every move on a plain board. It shares no code with the solver."""

from collections.abc import Iterator
from functools import cache

from game.games.swivel.board import CELLS, LINES, Line, Tier, Way, tier_of, turned_cell
from game.games.swivel.puzzles.duel import Duel
from game.games.swivel.rules import Board, Move, Token, Turn

THROUGH = [[line for line in LINES if cell in line] for cell in CELLS]
# By turn, and then by cell: where its token comes from.
SOURCES = {
    Turn(tier, way): [turned_cell(cell, back) if tier_of(cell) is tier else cell for cell in CELLS]
    for tier in (Tier.TOP, Tier.MIDDLE)
    for way, back in ((Way.CW, Way.CCW), (Way.CCW, Way.CW))
}


def good_first_moves(duel: Duel) -> list[Move]:
    draws, colours = duel.draws, (duel.own, duel.rival)
    # By turn, the moves that have worked there, which are tried first. That only saves time.
    worked: list[list[Move]] = [[] for _draw in draws]

    def every_move(board: Board, turn: int) -> Iterator[tuple[Move, Board, int | None]]:
        """Each with the board after it, and its winner."""
        token, mover = draws[turn], turn % 2
        for tier_turn in SOURCES if token is Token.WILD else [None]:
            start = tuple(board[cell] for cell in SOURCES[tier_turn]) if tier_turn else board
            if tier_turn and (won := winner(start, LINES, mover)) is not None:
                yield Move(token, tier_turn), start, won
                continue
            tried = [move.cell for move in worked[turn] if move.turn == tier_turn and move.cell is not None]
            for cell in dict.fromkeys([*reversed(tried[-8:]), *CELLS]):
                if start[cell] is None:
                    after = (*start[:cell], token, *start[cell + 1 :])
                    yield Move(token, tier_turn, cell), after, winner(after, THROUGH[cell], mover)

    def winner(board: Board, lines: tuple[Line, ...] | list[Line], mover: int) -> int | None:
        full = [
            {board[a], board[b], board[c], board[d]} - {Token.WILD}
            for a, b, c, d in lines
            if board[a] and board[b] and board[c] and board[d]
        ]
        return next((seat for seat in (mover, 1 - mover) if {colours[seat]} in full), None) if full else None

    def solved_after(board: Board, won: int | None, turn: int) -> bool:
        if won is not None:
            return won == 0
        return duel.survive if turn + 1 == len(draws) else solved(board, turn + 1)

    @cache
    def solved(board: Board, turn: int) -> bool:
        wanted = turn % 2 == 0
        for move, after, won in every_move(board, turn):
            if solved_after(after, won, turn) == wanted:
                worked[turn] = [*(each for each in worked[turn][-16:] if each != move), move]
                return wanted
        return not wanted

    return [move for move, after, won in every_move(duel.board, 0) if solved_after(after, won, 0)]

"""Searches a duel to its end. Both sides know every token, so there is no chance in it.

A board is four masks in plain integers. The bots' stacked arrays cannot stop at the first refutation.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.games.swivel.board import CELLS, LINE_STARTS
from game.games.swivel.rules import Board, Move, Public, Token, Turn

SOLVER, RIVAL = 0, 1
ALL_CELLS = (1 << len(CELLS)) - 1


class Masks(NamedTuple):
    solver: int
    rival: int
    wild: int
    # With the colours that nobody holds, which only stand in the way.
    filled: int


class Option(NamedTuple):
    turn: Turn | None
    cell: int | None
    after: Masks
    # The seat that has won by it, if either.
    winner: int | None


class Search:
    def __init__(
        self, rules: Public, colours: Sequence[Token], draws: Sequence[Token], survive: bool
    ) -> None:
        """`colours` are by seat, and `draws` by turn. `rules` is any state, which says how tiers turn."""
        self._colours, self._draws, self._survive = colours, draws, survive
        self._turns = {turn: _byte_tables(rules.destinations(turn)) for turn in rules.legal_turns}
        self._known: dict[tuple[Masks, int], bool] = {}

    def masks_of(self, board: Board) -> Masks:
        def cells_of(*tokens: Token) -> int:
            return sum(1 << cell for cell in CELLS if board[cell] in tokens)

        solver, rival = map(cells_of, self._colours)
        return Masks(solver, rival, cells_of(Token.WILD), cells_of(*Token))

    def good_moves(self, board: Board, turn: int) -> Iterator[Move]:
        """Those after which the mover gets their way, whatever the other does."""
        options = self.options(self.masks_of(board), turn)
        return (self.move_of(each, turn) for each in options if self.suits_the_mover(each, turn))

    def best_move(self, board: Board, turn: int) -> Move:
        """The most pressing good move or, if there is none, the one that leaves the other the least."""
        options = list(self.options(self.masks_of(board), turn))
        options.sort(key=lambda each: self.pressure(each, turn), reverse=True)
        return self.move_of(
            next((each for each in options if self.suits_the_mover(each, turn)), options[0]), turn
        )

    def move_of(self, option: Option, turn: int) -> Move:
        return Move(self._draws[turn], option.turn, option.cell)

    def suits_the_mover(self, option: Option, turn: int) -> bool:
        solved = self._solved(option.after, turn + 1) if option.winner is None else option.winner == SOLVER
        return solved == (turn % 2 == SOLVER)

    def pressure(self, option: Option, turn: int) -> tuple[int, int, int, int]:
        """How a move looks at a glance: a win, then safety from the next token, then the threats left."""
        mover, after = turn % 2, option.after
        if option.winner is not None:
            return 1 if option.winner == mover else -1, 0, 0, 0
        safe = turn + 1 == len(self._draws) or not self._wins_at_once(after, turn + 1)
        own, others = (_threats(after[seat] | after.wild, after).bit_count() for seat in (mover, 1 - mover))
        return 0, safe, -others, own

    def options(self, masks: Masks, turn: int) -> Iterator[Option]:
        """Every move, with the likely refutations first."""
        mover, token = turn % 2, self._draws[turn]
        for tier_turn, board in self._starts(masks, token):
            if tier_turn and (winner := _winner(board, mover)) is not None:
                yield Option(tier_turn, None, board, winner)
                continue
            sides = board.solver | board.wild, board.rival | board.wild
            urgent = _threats(sides[SOLVER], board) | _threats(sides[RIVAL], board)
            useful = (_thirds(sides[SOLVER], board) | _thirds(sides[RIVAL], board)) & ~urgent
            for cells in (urgent, useful, ALL_CELLS & ~(board.filled | urgent | useful)):
                for cell in _cells_in(cells):
                    after = self._placed(board, token, 1 << cell)
                    yield Option(
                        tier_turn, cell, after, _winner(after, mover) if urgent >> cell & 1 else None
                    )

    def _solved(self, masks: Masks, turn: int) -> bool:
        """Whether the solver can force the goal, with that turn to play."""
        if turn == len(self._draws):
            return self._survive
        solver_moves = turn % 2 == SOLVER
        if self._wins_at_once(masks, turn):
            return solver_moves
        if turn + 1 == len(self._draws):
            return self._survive
        if (masks, turn) not in self._known:
            suited = any(self.suits_the_mover(each, turn) for each in self.options(masks, turn))
            self._known[masks, turn] = suited == solver_moves
        return self._known[masks, turn]

    def _wins_at_once(self, masks: Masks, turn: int) -> bool:
        mover, token = turn % 2, self._draws[turn]
        if token not in (self._colours[mover], Token.WILD):
            return False
        for tier_turn, board in self._starts(masks, token):
            if tier_turn and (winner := _winner(board, mover)) is not None:
                if winner == mover:
                    return True
                continue
            for cell in _cells_in(_threats(board[mover] | board.wild, board)):
                if _winner(self._placed(board, token, 1 << cell), mover) == mover:
                    return True
        return False

    def _starts(self, masks: Masks, token: Token) -> Iterator[tuple[Turn | None, Masks]]:
        """The boards on which that token may be placed."""
        if token is not Token.WILD:
            yield None, masks
            return
        ranks = [mask.to_bytes(8, "little") for mask in masks]
        for turn, tables in self._turns.items():
            yield turn, Masks(*(sum(map(list.__getitem__, tables, each)) for each in ranks))

    def _placed(self, masks: Masks, token: Token, bit: int) -> Masks:
        solver, rival = self._colours
        return Masks(
            masks.solver | bit * (token is solver),
            masks.rival | bit * (token is rival),
            masks.wild | bit * (token is Token.WILD),
            masks.filled | bit,
        )


def _byte_tables(destinations: Sequence[int]) -> list[list[int]]:
    """For each rank, and each byte that it may hold, where those cells go."""
    tables = []
    for rank in range(8):
        table = [0]
        for cell in destinations[8 * rank :][:8]:
            table += [moved | 1 << cell for moved in table]
        tables.append(table)
    return tables


def _winner(masks: Masks, mover: int) -> int | None:
    """Lines of both colours go to the mover. Four Wilds are no line."""
    wild = masks.wild
    for seat in (mover, 1 - mover):
        held = masks[seat] | wild
        for step, starts in LINE_STARTS.items():
            pairs = held & held >> step
            if fours := pairs & pairs >> 2 * step & starts:
                pairs = wild & wild >> step
                if fours & ~(pairs & pairs >> 2 * step):
                    return seat
    return None


def _threats(held: int, masks: Masks) -> int:
    """The empty cells that would make four of `held`."""
    found = 0
    for step, starts in LINE_STARTS.items():
        a, b, c, d = held & starts, held >> step & starts, held >> 2 * step, held >> 3 * step
        found |= b & c & d | (a & c & d) << step | (a & b & d) << 2 * step | (a & b & c) << 3 * step
    return found & ~masks.filled


def _thirds(held: int, masks: Masks) -> int:
    """The empty cells of lines that have two of `held`, and nothing else."""
    found, free = 0, held | ALL_CELLS & ~masks.filled
    for step, starts in LINE_STARTS.items():
        a, b, c, d = held, held >> step, held >> 2 * step, held >> 3 * step
        pairs = free & free >> step
        lines = pairs & pairs >> 2 * step & starts & ((a | b) & (c | d) | a & b | c & d)
        lines |= lines << step
        found |= lines | lines << 2 * step
    return found & ~masks.filled


def _cells_in(mask: int) -> Iterator[int]:
    while mask:
        cell = mask.bit_length() - 1
        yield cell
        mask ^= 1 << cell

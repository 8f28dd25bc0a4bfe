"""Boards as five 64-bit masks (four colours, then Wilds), stacked so that numpy handles thousands at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.games.swivel.board import CELLS, LINE_STARTS
from game.games.swivel.rules import COLOURS, SUPPLY, Board, Token

Masks = NDArray[np.uint64]
Counts = NDArray[np.uint8]
Indices = NDArray[np.intp]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

TOKENS = (*COLOURS, Token.WILD)
WILD = TOKENS.index(Token.WILD)
BITS: Masks = np.array([1 << cell for cell in CELLS], np.uint64)

_SUPPLY = np.array([[SUPPLY[token]] for token in TOKENS], np.float32)
_STARTS = {np.uint64(step): np.uint64(starts) for step, starts in LINE_STARTS.items()}

# Once a large block has been freed, glibc stops handing numpy's temporary arrays back to the system,
# which slows a scan by half. Elsewhere this does nothing.
np.empty(1 << 24, np.uint8)


class Scan(NamedTuple):
    """The lines that each colour can still finish. The first axis is the colour."""

    lines: Counts  # [colour, tokens in the line - 1, ...]: how many lines hold one, two and three
    fours: Masks  # where finished lines start
    threats: Masks  # empty cells that finish a line
    seconds: Masks  # empty cells that make a two
    thirds: Masks  # empty cells that make a three
    forks: Masks  # empty cells that make several threes


def masks_of(board: Board) -> Masks:
    """A stack of one board."""
    return np.array([[sum(1 << c for c in CELLS if board[c] is token)] for token in TOKENS], np.uint64)


def empty_of(boards: Masks) -> Masks:
    return np.asarray(~np.bitwise_or.reduce(boards))


def in_several(masks: Masks) -> Masks:
    """The cells in at least two of four masks."""
    a, b, c, d = masks
    return np.asarray((a | b) & (c | d) | a & b | c & d)


def cells_of(masks: Masks) -> Indices:
    """The cells of each mask along a new last axis. All masks hold equally many."""
    bits = np.unpackbits(masks.astype("<u8").reshape(-1).view(np.uint8), bitorder="little")
    return (np.flatnonzero(bits) % len(CELLS)).reshape(*masks.shape, -1)


def draw_chances(boards: Masks) -> Floats:
    """[token, game]"""
    bag = _SUPPLY - np.bitwise_count(boards)
    return np.asarray(bag / bag.sum(axis=0))


def fours_of(boards: Masks) -> Masks:
    """[colour, ...]: where finished lines start. Four Wilds are no line."""
    filled = boards | boards[WILD]
    fours: Masks = np.zeros_like(filled[:WILD])
    for step, starts in _STARTS.items():
        runs = filled & (filled >> step)
        runs &= runs >> (step + step)
        fours |= runs[:WILD] & (starts & ~runs[WILD])
    return fours


def scan(boards: Masks) -> Scan:
    filled, empty = boards[:WILD] | boards[WILD], empty_of(boards)
    usable = filled | empty
    lines = np.zeros((len(COLOURS), 3, *empty.shape), np.uint8)
    threats, seconds, thirds, forks = np.zeros((4, *filled.shape), np.uint64)
    for step, starts in _STARTS.items():
        double = step + step
        alive = usable & (usable >> step)
        alive &= (alive >> double) & starts
        # A binary adder over the four cells of every line, each line at the bit of its first cell.
        following = filled >> step
        one, both = filled ^ following, filled & following
        far_one, far_both = one >> double, both >> double
        odd = (one ^ far_one) & alive
        two_or_three = (both ^ far_both ^ (one & far_one)) & alive
        threes = odd & two_or_three
        ones, twos = odd ^ threes, two_or_three ^ threes
        for length, found in enumerate((ones, twos, threes)):
            lines[:, length] += np.bitwise_count(found)

        ones |= ones << step
        seconds |= ones | (ones << double)
        threes |= threes << step
        threats |= threes | (threes << double)
        following = twos << step
        near, overlap = twos | following, twos & following
        far = near << double
        covered = near | far
        forks |= overlap | (overlap << double) | (near & far) | (covered & thirds)
        thirds |= covered
    return Scan(lines, fours_of(boards), threats & empty, seconds & empty, thirds & empty, forks & empty)


class Turner:
    """Makes every allowed turn at once, with a table for each byte of a mask."""

    def __init__(self, destinations: list[list[int]]) -> None:
        # [turn, cell]: the bit that the cell moves to.
        self.bits = BITS[destinations]
        in_byte = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little")
        self._tables = in_byte.astype(np.uint64) @ self.bits.T.reshape(8, 8, -1)

    def turned(self, masks: Masks) -> Masks:
        """Adds a last axis, for the turn."""
        rows = masks.astype("<u8", order="C").view(np.uint8).reshape(*masks.shape, 8)
        turned: Masks = self._tables[0].take(rows[..., 0], axis=0)
        for rank in range(1, 8):
            turned |= self._tables[rank].take(rows[..., rank], axis=0)
        return turned

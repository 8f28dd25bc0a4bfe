"""Swivel's board as data. A cell is rank * 8 + file, so a1 is 0 and h8 is 63."""

from enum import StrEnum

SIZE = 8
LINE_LENGTH = 4
CELLS = range(SIZE * SIZE)

Line = tuple[int, ...]


class Tier(StrEnum):
    BASE = "base"
    MIDDLE = "middle"
    TOP = "top"


class Way(StrEnum):
    CW = "cw"
    CCW = "ccw"


_TIER_BY_DEPTH = (Tier.BASE, Tier.MIDDLE, Tier.TOP, Tier.TOP)


def cell_name(cell: int) -> str:
    rank, file = divmod(cell, SIZE)
    return f"{'abcdefgh'[file]}{rank + 1}"


def tier_of(cell: int) -> Tier:
    rank, file = divmod(cell, SIZE)
    return _TIER_BY_DEPTH[min(rank, file, SIZE - 1 - rank, SIZE - 1 - file)]


def turned_cell(cell: int, way: Way) -> int:
    rank, file = divmod(cell, SIZE)
    if way is Way.CW:
        return (SIZE - 1 - file) * SIZE + rank
    return file * SIZE + SIZE - 1 - rank


def _lines() -> tuple[Line, ...]:
    reach = LINE_LENGTH - 1
    return tuple(
        tuple((rank + step * up) * SIZE + file + step * right for step in range(LINE_LENGTH))
        for up, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        for rank in range(SIZE - reach * up)
        for file in range(SIZE)
        if 0 <= file + reach * right < SIZE
    )


LINES = _lines()
# For each step from one cell of a line to the next, a mask of the cells where such a line starts.
LINE_STARTS = {
    step: sum(1 << line[0] for line in LINES if line[1] - line[0] == step)
    for step in sorted({line[1] - line[0] for line in LINES})
}
CELL_BY_NAME = {cell_name(cell): cell for cell in CELLS}

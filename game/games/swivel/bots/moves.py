"""Every move for the token in hand, on a stack of boards that hold equally many tokens."""

from functools import cached_property

import numpy as np

from game.games.swivel.bots.bitboards import (
    BITS,
    WILD,
    Counts,
    Flags,
    Indices,
    Masks,
    cells_of,
    empty_of,
    fours_of,
    in_several,
    scan,
)
from game.games.swivel.bots.variant import Variant, colour_sets

# [colour, token]
_COUNTS_FOR = np.column_stack([np.eye(WILD), np.ones(WILD)]).astype(np.uint8)


class Moves:
    """Arrays end in the axes [game, move]. A Wild's moves run through the cells once for each turn."""

    def __init__(self, variant: Variant, boards: Masks, token: int | Indices, turned: bool = False) -> None:
        """The token may differ from game to game, but Wilds do not mix with colours."""
        self.variant = variant
        self._tokens = np.broadcast_to(token, boards.shape[1])
        self.turning = bool(self._tokens[0] == WILD and variant.turns) and not turned
        # [token, game, turn]
        self._before = variant.turner.turned(boards) if self.turning else boards[..., None]
        self._cells = cells_of(empty_of(self._before))
        games, _, self.empty_cells = self._cells.shape
        self.cells: Indices = self._cells.reshape(games, -1)
        # The search supposes that all are legal. `Choice` asks the rules about the move to be played.
        self.legal: Flags = np.ones(self.cells.shape, bool)
        self.boards: Masks = self._before.repeat(self.empty_cells, axis=2)
        self.boards[self._tokens, np.arange(games)] |= BITS[self.cells]
        self.scan = scan(self.boards)
        # See Variant.results.
        self.finish: Counts = colour_sets(self.scan.fours != 0)
        if self.turning:
            self.finish += 16 * colour_sets(fours_of(self._before) != 0).repeat(self.empty_cells, axis=1)

    @cached_property
    def features(self) -> Counts:
        """[colour, feature, game, move]: what the network sees of each colour after each move."""
        contested = in_several(self.scan.threats)
        threats, thirds, forks, shared = map(
            np.bitwise_count,
            (self.scan.threats, self.scan.thirds, self.scan.forks, self.scan.threats & contested),
        )
        flags = (flag.view(np.uint8) for flag in (threats > 0, threats > 1, forks > 0))
        # The network expects sums over four turns, as in the standard game.
        weight = np.uint8(max(1, 4 // len(self.variant.turner.bits)))
        turned = (
            by_turn.sum(axis=1, dtype=np.uint8).reshape(threats.shape) * weight
            for by_turn in self._after_a_turn()
        )
        return np.stack([*self.scan.lines.swapaxes(0, 1), thirds, forks, shared, *flags, *turned], axis=1)

    def _after_a_turn(self) -> tuple[Counts, ...]:
        """Roughly what the next Wild's turn could bring: a four, a threat, how many, a fork, how many twos.

        Scanning each move's turned boards would cost five times as much, so this scans the boards
        before the move and looks at where its token would land. [colour, next turn, game, turn, cell]
        """
        turner = self.variant.turner
        turned = scan(np.ascontiguousarray(np.moveaxis(turner.turned(self._before), -1, 1)))
        landing = turner.bits[:, self._cells]
        on_threat, on_second, on_third, on_fork = (
            (cells[..., None] & landing != 0).view(np.uint8)
            for cells in (turned.threats, turned.seconds, turned.thirds, turned.forks)
        )
        builds = _COUNTS_FOR[:, None, self._tokens, None, None]
        fours = (turned.fours != 0)[..., None] | (on_threat & builds)
        threats = np.bitwise_count(turned.threats)[..., None] - on_threat + (on_third + on_fork) * builds
        forks = np.bitwise_count(turned.forks)[..., None] > on_fork
        twos = turned.lines[:, 1, ..., None] + on_second * builds - on_third - on_fork
        return fours, ((threats | fours) != 0).view(np.uint8), threats, forks.view(np.uint8), twos

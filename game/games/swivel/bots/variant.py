"""What the number of players and the house rules mean for a search, as tables filled in by the rules."""

from dataclasses import replace
from functools import cache
from itertools import compress, permutations

import numpy as np

from game.engine.turns import Turns
from game.games.swivel.board import CELLS, Way
from game.games.swivel.bots.bitboards import Counts, Flags, Floats, Indices, Turner
from game.games.swivel.rules import COLOURS, SwivelState, Turn

# [deal, seat]: every way to hand out the pawns. Seats past the last player hold the unused ones.
DEALS: Indices = np.array(list(permutations(range(len(COLOURS)))))
# A set of colours is four bits. [set, colour]
MEMBERS: Flags = (np.arange(16)[:, None] >> np.arange(len(COLOURS)) & 1).astype(bool)
GOES_ON, DRAWN = -1, -2


def colour_sets(members: Flags) -> Counts:
    """Packs the first axis, of colours, into sets."""
    bits = members.view(np.uint8)
    return np.asarray(bits[0] + bits[1] * 2 + bits[2] * 4 + bits[3] * 8)


class Variant:
    def __init__(self, players: int, rules: frozenset[str]) -> None:
        self.players = players
        self.rules = rules
        self.draw_value = 1 / players
        table = SwivelState(rules=rules, turns=Turns(players, 0), first=0)
        # Every turn that may come up. `Moves.legal` rules out those that one position forbids.
        self.turns = [Turn(tier, way) for tier in table.turnable for way in Way]
        self.turner = Turner([table.destinations(turn) for turn in self.turns] or [list(CELLS)])
        # [mover, deal, finish]: the winning seat, GOES_ON or DRAWN. A move's "finish" is the set of
        # colours with a line after its turn, times 16, plus the set after its token is placed.
        self.results = np.stack(
            [_results(replace(table, turns=Turns(players, mover))) for mover in range(players)]
        )
        self.goes_on: Floats = (self.results[0] == GOES_ON).astype(np.float32)
        # [seat, mover, deal, finish]
        self.payoffs: Floats = np.array(
            [(self.results == seat) + (self.results == DRAWN) * self.draw_value for seat in range(players)],
            np.float32,
        )


def _results(table: SwivelState) -> Indices:
    """[deal, finish], for the seat that is to move."""
    by_set = np.full((len(DEALS), len(MEMBERS)), GOES_ON)
    sets = [set(compress(COLOURS, members)) for members in MEMBERS]
    for row, deal in zip(by_set, DEALS[:, : table.turns.seats], strict=True):
        dealt = replace(table, secrets=tuple(COLOURS[colour] for colour in deal))
        for index, ending in enumerate(map(dealt.ending_by, sets)):
            if ending:
                row[index] = DRAWN if ending.winner is None else ending.winner
    after_turn, after_placing = by_set[:, :, None], by_set[:, None, :]
    return np.where(after_turn == GOES_ON, after_placing, after_turn).reshape(len(DEALS), -1)


@cache
def variant_of(players: int, rules: frozenset[str]) -> Variant:
    return Variant(players, rules)

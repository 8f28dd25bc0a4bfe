"""The tall, thinned tower that a quick round starts from."""

from game.engine.chance import Chance
from game.games.tower.pieces import EMPTY_STOREY, FRESH_TOWER, Storey, widest_gap

MOVES = range(30, 37)
# No storey is left with a wider gap than this, in sockets, so that the first moves are safe to choose.
WIDEST_GAP = 3


def thinned_tower(chance: Chance, round_: int) -> list[Storey]:
    """Plays legal moves on paper, as if every roll were black."""
    storeys = list(FRESH_TOWER)
    for move in range(chance.pick(MOVES, "thinning", round_)):
        thinner = [
            (level, _with(storey, socket, None), column)
            for level, storey in enumerate(storeys[:-1])
            for socket, column in enumerate(storey)
            if column is not None
        ]
        sound = [each for each in thinner if widest_gap(each[1]) <= WIDEST_GAP]
        level, storeys[level], column = chance.pick(sound, "thinned column", round_, move)
        free = [socket for socket, other in enumerate(storeys[-1]) if other is None]
        storeys[-1] = _with(storeys[-1], chance.pick(free, "thinned seat", round_, move), column)
        if len(free) == 1:
            storeys.append(EMPTY_STOREY)
    return storeys


def _with(storey: Storey, socket: int, column: int | None) -> Storey:
    return (*storey[:socket], column, *storey[socket + 1 :])

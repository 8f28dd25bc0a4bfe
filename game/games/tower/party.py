"""The party tower's figures, and the thin towers that it is played on. tools/bench/party.py measures them."""

from game.engine.chance import Chance
from game.games.tower.pieces import QUICK_WIDEST_GAP, Storey, gap_between
from physics.dimensions import COLUMNS, SOCKETS

TOWERS = 3
PLAIN_POINTS, DARING_POINTS = 1, 3
# The last tower pays this many times as much, so that whoever is behind can still win.
LAST_TOWER_RATE = 2
# A column is daring if it would leave a gap of this many sockets, or more.
DARING_GAP = 4

RINGS = 10
COLUMNS_A_STOREY = (5, 5, 6, 6)
# So that a new ring goes on in most towers.
COLUMNS_ON_TOP = range(3, 7)


def party_tower(chance: Chance, number: int) -> list[Storey]:
    """Any columns that it does not need stay in the box."""
    counts = [chance.pick(COLUMNS_A_STOREY, "party storey", number, level) for level in range(RINGS - 1)]
    counts.append(chance.pick(COLUMNS_ON_TOP, "party top", number))
    box = iter(chance.shuffled(range(COLUMNS), "party columns", number))
    storeys = []
    for level, count in enumerate(counts):
        kept = set(range(SOCKETS))
        for socket in chance.shuffled(range(SOCKETS), "party sockets", number, level):
            if len(kept) > count and gap_between(kept - {socket}) <= QUICK_WIDEST_GAP:
                kept.remove(socket)
        storeys.append(tuple(next(box) if socket in kept else None for socket in range(SOCKETS)))
    return storeys

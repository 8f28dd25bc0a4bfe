"""What a pull does to its storey, as anyone can work out by counting seats."""

from game.games.tower.pieces import gap_between
from game.games.tower.rules import TowerState

# The widest gap, in sockets, over which a storey is sure to stand (by 22 mm), and may stand (by 7 mm).
SOUND_GAP, DOUBTFUL_GAP = 4, 5


def gap_without(state: TowerState, column: int) -> int:
    storey = next(storey for storey in state.storeys if column in storey)
    return gap_between(socket for socket, other in enumerate(storey) if other not in (None, column))

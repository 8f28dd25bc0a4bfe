"""A tower game between computer players, with no window."""

from game.games.tower.bots import play_round
from game.games.tower.rules import TowerMatch


def play_tower(match: TowerMatch, *, with_collapse: bool = True) -> None:
    """Play to the end. The collapse changes no result, so it may be left out when no record is kept."""
    while not match.ending:
        play_round(match, with_collapse=with_collapse)

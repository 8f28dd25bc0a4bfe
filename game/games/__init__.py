"""The rules of both games: immutable states, legal moves, outcomes and views."""

from typing import Any

from game.engine.match import Match
from game.engine.setup import Setup, SetupError
from game.games.swivel import rules as swivel
from game.games.tower import rules as tower

GAMES = (tower.NAME, swivel.NAME)
AnyMatch = Match[Any, Any, Any]


def new_match(setup: Setup, seed: int) -> AnyMatch:
    if setup.game == tower.NAME:
        return tower.new_match(setup, seed)
    if setup.game == swivel.NAME:
        return swivel.new_match(setup, seed)
    raise SetupError(f"there is no game named {setup.game!r}")

"""The list of games. Each is a folder, whose `game` module is loaded when it is first asked for."""

from importlib import import_module

from game.engine.game import Game
from game.engine.match import AnyMatch
from game.engine.setup import Setup, SetupError

_GAMES: dict[str, Game | str] = {"tower": "game.games.tower.game", "swivel": "game.games.swivel.game"}


def register(game: Game) -> None:
    _GAMES[game.name] = game


def game_names() -> tuple[str, ...]:
    return tuple(_GAMES)


def game_named(name: str) -> Game:
    if name not in _GAMES:
        raise SetupError(f"there is no game named {name!r}")
    entry = _GAMES[name]
    game: Game = import_module(entry).GAME if isinstance(entry, str) else entry
    return game


def all_games() -> list[Game]:
    return [game_named(name) for name in _GAMES]


def new_match(setup: Setup, seed: int) -> AnyMatch:
    return game_named(setup.game).new_match(setup, seed)

"""The list of games that the window can show. Each is a folder, with a `ui` module."""

from importlib import import_module

from game.ui.play.game_ui import GameUi

_MODULES = {"tower": "game.ui.tower.ui", "swivel": "game.ui.swivel.ui"}


def ui_of(game: str) -> GameUi:
    ui: GameUi = import_module(_MODULES[game]).UI
    return ui


def all_uis() -> list[GameUi]:
    return [ui_of(game) for game in _MODULES]

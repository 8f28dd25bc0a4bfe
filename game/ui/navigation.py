"""The ways from one screen to another. Screens load on first use, so the menu waits for none of them."""

from typing import TYPE_CHECKING

from game.records.saved_game import SavedGame
from game.rules import tower

if TYPE_CHECKING:
    from game.ui.app import App


def open_first(app: "App", saved: SavedGame | None, replay: bool) -> None:
    if saved and not replay:
        play(app, saved)
        return
    open_menu(app)
    if saved:
        watch(app, saved)


def open_menu(app: "App") -> None:
    from game.ui.screens.menu import Menu

    app.go(Menu(app))


def play(app: "App", saved: SavedGame) -> None:
    if saved.match.setup.game == tower.NAME:
        from game.ui.screens.tower.play import TowerPlay

        app.go(TowerPlay(app, saved))
    else:
        from game.ui.screens.swivel.play import SwivelPlay

        app.go(SwivelPlay(app, saved))


def learn(app: "App", game: str) -> None:
    app.prefer(games_tried=app.preferences.with_tried(game))
    if game == tower.NAME:
        from game.ui.screens.tower.lesson import TowerLesson

        app.go(TowerLesson(app))
    else:
        from game.ui.screens.swivel.lesson import SwivelLesson

        app.go(SwivelLesson(app))


def watch(app: "App", saved: SavedGame) -> None:
    if saved.match.setup.game == tower.NAME:
        from game.ui.screens.tower.replay import TowerReplay

        app.push(TowerReplay(app, saved))
    else:
        from game.ui.screens.swivel.replay import SwivelReplay

        app.push(SwivelReplay(app, saved))

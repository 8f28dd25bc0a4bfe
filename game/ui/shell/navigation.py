"""The ways from one screen to another. Screens load on first use, so the menu waits for none of them."""

from typing import TYPE_CHECKING

from game.games.tower import rules as tower
from game.storage.saved_game import SavedGame

if TYPE_CHECKING:
    from game.ui.shell.app import App


def open_first(app: "App", saved: SavedGame | None, replay: bool) -> None:
    if saved and not replay:
        play(app, saved)
        return
    open_menu(app)
    if saved:
        watch(app, saved)


def open_menu(app: "App") -> None:
    from game.ui.menus.menu import Menu

    app.go(Menu(app))


def play(app: "App", saved: SavedGame) -> None:
    if saved.match.setup.game == tower.NAME:
        from game.ui.tower.presenter import TowerPlay

        app.go(TowerPlay(app, saved))
    else:
        from game.ui.swivel.presenter import SwivelPlay

        app.go(SwivelPlay(app, saved))


def learn(app: "App", game: str) -> None:
    app.prefer(games_tried=app.preferences.with_tried(game))
    if game == tower.NAME:
        from game.ui.tower.lesson import TowerLesson

        app.go(TowerLesson(app))
    else:
        from game.ui.swivel.lesson import SwivelLesson

        app.go(SwivelLesson(app))


def watch(app: "App", saved: SavedGame) -> None:
    if saved.match.setup.game == tower.NAME:
        from game.ui.tower.replay import TowerReplay

        app.push(TowerReplay(app, saved))
    else:
        from game.ui.swivel.replay import SwivelReplay

        app.push(SwivelReplay(app, saved))

"""The first screen."""

from functools import partial
from typing import TYPE_CHECKING

from game.games import GAMES
from game.games.tower import rules as tower
from game.i18n import _
from game.ui import words
from game.ui.icons import Icon
from game.ui.menus.library import Library
from game.ui.menus.options import Options
from game.ui.menus.records import RecordsScreen
from game.ui.menus.rules_page import RulesPage
from game.ui.menus.set_up import SetUp
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.boot import TITLE as PROGRAM_TITLE
from game.ui.shell.screen import MARGIN, Screen, game_icon, saving_warning
from game.ui.theme import HEADING, SMALL, TITLE
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Padded, Panel, Row, Viewport, Widget, space
from game.ui.widgets.logo import Logo

if TYPE_CHECKING:
    from game.ui.menus.showcase import Showcase


class Menu(Screen):
    name = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._showcase: Showcase | None = None
        self._unfinished: list[str] = []

    def enter(self) -> None:
        self._unfinished = [game for game in GAMES if self.app.store.has_unfinished(game)]
        self._set_out()

    def update(self, seconds: float) -> bool:
        if self._showcase:
            self._showcase.update(seconds)
        else:
            self._set_out()
        return False

    def draw_scene(self) -> None:
        if self._showcase:
            self._showcase.draw()

    def usual_focus(self) -> str:
        return f"continue-{self._unfinished[0]}" if self._unfinished else "play-tower"

    def back(self) -> None:
        """There is nothing behind the menu, and a stray key must not quit."""

    def build(self) -> Widget:
        app, narrow = self.app, self.app.layout_room.width < 900
        others = [
            Button("replays", _("Replays"), lambda: app.push(Library(app)), Icon.FILM),
            Button("records", _("Records"), lambda: app.push(RecordsScreen(app)), Icon.TROPHY),
            Button("options", _("Options"), lambda: app.push(Options(app)), Icon.GEAR),
            Button("quit", _("Quit"), app.quit, Icon.POWER),
        ]
        title = Aligned(Logo(PROGRAM_TITLE, HEADING if narrow else TITLE), down=0)
        tools = [button.icon_only() if narrow else button.stacked().wide(104) for button in others]
        cards = Row(*(self._card(game).growing() for game in GAMES), gap=MARGIN)
        warning = saving_warning(app)
        return Padded(
            Column(
                Row(title, space(), *(Aligned(tool, down=0) for tool in tools), gap=8),
                Viewport().growing(),
                warning and Aligned(Panel(warning)),
                Aligned(cards.wide(940)),
            ),
            MARGIN,
        )

    def _set_out(self) -> None:
        if self.app.scenery_ready:
            from game.ui.menus.showcase import Showcase

            self._showcase = self._showcase or Showcase(self.app)
            self._showcase.set_out()

    def _card(self, game: str) -> Widget:
        app, unfinished = self.app, game in self._unfinished
        about = (
            _("Pull a column, and don’t let it fall!")
            if game == tower.NAME
            else _("Line up four of your secret colour.")
        )
        first_time = game not in app.preferences.games_tried and not unfinished
        name = Column(Label(words.game_name(game), HEADING), Label(about, SMALL, "soft_ink"), gap=0)
        resume = Button(
            f"continue-{game}", _("Continue"), partial(self._continue, game), Icon.PLAY, primary=True
        )
        play = Button(
            f"play-{game}",
            _("New game") if unfinished else _("Play"),
            lambda: app.push(SetUp(app, game)),
            None if unfinished else Icon.PLAY,
            primary=not unfinished,
        )
        learn_text = _("New here? Learn in 2 minutes") if first_time else _("Learn")
        learn = Button(
            f"learn-{game}", learn_text, partial(navigation.learn, app, game), Icon.CAP, size=SMALL
        )
        rules = Button(
            f"rules-{game}", _("Rules"), lambda: app.push(RulesPage(app, game)), Icon.BOOK, size=SMALL
        )
        return Panel(
            Row(Picture(game_icon(game), 44), name.growing()),
            Row(resume.growing() if unfinished else None, play.growing()),
            Row(learn.growing(), rules.icon_only() if app.layout_room.width < 900 else rules),
        )

    def _continue(self, game: str) -> None:
        if saved := self.app.store.unfinished(game):
            navigation.play(self.app, saved)
        else:
            self.enter()

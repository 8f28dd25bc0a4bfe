"""The first screen."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from game import TITLE as PROGRAM_TITLE
from game import modes
from game.games import game_names
from game.i18n import _
from game.modes.evening import Evening
from game.ui.games import all_uis
from game.ui.icons import Icon
from game.ui.play.game_ui import GameUi
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.theme import HEADING, SMALL, TITLE
from game.ui.widgets.cards import MARGIN, saving_warning
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Padded, Panel, Row, Viewport, Widget, space
from game.ui.widgets.logo import Logo

if TYPE_CHECKING:
    from game.ui.menus.showcase import Showcase
    from game.ui.solo.daily import Dailies


class Menu(Screen):
    name = "menu"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._store, self._settings, self._area, self._loader = (
            services.store,
            services.settings,
            services.area,
            services.loader,
        )
        self._showcase: Showcase | None = None
        self._dailies: Dailies | None = None
        self._unfinished: list[str] = []

    def enter(self) -> None:
        self._unfinished = list(filter(self._store.has_unfinished, (Evening.name, *game_names())))
        self._set_out()

    def update(self, seconds: float) -> bool:
        if self._showcase:
            self._showcase.update(seconds)
        if self._dailies is None or self._dailies.is_stale:
            self._set_out()
        return self._dailies is not None and not self._dailies.is_ready

    def status(self) -> Hashable:
        return self._dailies and (self._dailies.is_ready, self._dailies.today)

    def draw_scene(self) -> None:
        if self._showcase:
            self._showcase.draw()

    def usual_focus(self) -> str:
        return f"continue-{self._unfinished[0]}" if self._unfinished else f"play-{all_uis()[0].name}"

    def back(self) -> None:
        """There is nothing behind the menu, and a stray key must not quit."""

    def build(self) -> Widget:
        nav, narrow = self.nav, self._area.room.width < 900
        others = [
            Button("people", _("Players"), nav.link(routes.PeopleList), Icon.PEOPLE),
            Button("replays", _("Replays"), nav.link(routes.Library), Icon.FILM),
            Button("records", _("Records"), nav.link(routes.Shelves), Icon.TROPHY),
            Button("options", _("Options"), nav.link(routes.Options), Icon.GEAR),
            Button("quit", _("Quit"), nav.quit, Icon.POWER),
        ]
        title = Aligned(Logo(PROGRAM_TITLE, HEADING if narrow else TITLE), down=0)
        tools = [
            button.icon_only()
            if narrow
            else button.stacked().wide(104 if self._area.room.width > 1000 else 96)
            for button in others
        ]
        cards = Row(*(self._card(ui).growing() for ui in all_uis()), gap=MARGIN)
        warning = saving_warning(self._store.failing)
        return Padded(
            Column(
                Row(title, space(), *(Aligned(tool, down=0) for tool in tools), gap=8),
                Widget([Viewport(), self._daily()]).growing(),
                warning and Aligned(Panel(warning)),
                Aligned(Panel(Row(*self._alone(), self._evening()), padding=6)),
                Aligned(cards.wide(940)),
            ),
            MARGIN,
        )

    def _set_out(self) -> None:
        """The table and today's puzzle come after the first frame, which must not wait for them."""
        if self._loader.ready:
            from game.ui.menus.showcase import Showcase
            from game.ui.solo.daily import Dailies
            from game.ui.solo.origin import Origin
            from game.ui.solo.soloist import Soloist

            soloist = Soloist(self.services)
            self._dailies = Dailies(Origin(self, _("Menu")), soloist.game, soloist.person)
            self._showcase = self._showcase or Showcase(self._loader.scenery())
            self._showcase.set_out()

    def _daily(self) -> Widget | None:
        """Beside the table, for whoever last played alone."""
        if not (dailies := self._dailies):
            return None
        has_room = self._area.room.width >= 1100
        tile = dailies.tile(dailies.person.name).wide(330) if has_room else dailies.small_tile()
        return Aligned(tile, across=0, down=0)

    def _alone(self) -> list[Button]:
        buttons = [
            Button("puzzles", _("Puzzles"), self.nav.link(routes.PuzzleList), Icon.PUZZLE),
            Button("ladder", _("Ladder"), self.nav.link(routes.LadderScreen), Icon.LADDER),
        ]
        crowded = Evening.name in self._unfinished and self._area.room.width < 900
        mine = Button("my-puzzles", _("My puzzles"), self.nav.link(routes.MyPuzzles), Icon.PENCIL)
        return [
            *(button.icon_only() if crowded else button for button in buttons),
            mine.icon_only() if self._area.room.width < 900 or Evening.name in self._unfinished else mine,
        ]

    def _evening(self) -> Widget:
        start = self.nav.link(routes.EveningSetUp)
        if Evening.name not in self._unfinished:
            return Button("evening", _("An evening’s match"), start, Icon.MOON)
        resume = Button(
            f"continue-{Evening.name}",
            _("Continue the evening"),
            partial(self._continue, Evening.name),
            Icon.MOON,
            primary=True,
        )
        return Row(resume, Button("evening", _("New evening"), start))

    def _card(self, ui: GameUi) -> Widget:
        game, nav, unfinished = ui.name, self.nav, ui.name in self._unfinished
        first_time = game not in self._settings.chosen.games_tried and not unfinished
        name = Column(Label(ui.title(), HEADING), Label(ui.tagline(), SMALL, "soft_ink"), gap=0)
        icon = None if self._area.room.width < 700 else Icon.PLAY
        resume = Button(f"continue-{game}", _("Continue"), partial(self._continue, game), icon, primary=True)
        play = Button(
            f"play-{game}",
            _("New game") if unfinished else _("Play"),
            nav.link(routes.SetUp, game=game),
            None if unfinished else Icon.PLAY,
            primary=not unfinished,
        )
        learn_text = _("New here? Learn in 2 minutes") if first_time else _("Learn")
        learn = Button(
            f"learn-{game}", learn_text, lambda: nav.go(routes.LessonScreen, game), Icon.CAP, size=SMALL
        )
        rules = Button(
            f"rules-{game}", _("Rules"), nav.link(routes.RulesPage, game=game), Icon.BOOK, size=SMALL
        )
        return Panel(
            Row(Picture(ui.icon, 44), name.growing()),
            Row(resume.growing() if unfinished else None, play.growing()),
            Row(learn.growing(), rules.icon_only() if self._area.room.width < 900 else rules),
        )

    def _continue(self, slot: str) -> None:
        if mode := modes.resume(self._store, slot):
            self.nav.go(routes.resumed, mode)
        else:
            self.enter()

"""Who plays a game, and which way."""

from collections.abc import Callable
from functools import partial

from game.engine.setup import Setup
from game.games import game_named
from game.i18n import _, ngettext
from game.modes.mode import FreePlay, random_match
from game.storage.preferences import LastSetup
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.menus.challenges import ChallengeList
from game.ui.menus.house_rules import FREE_UNDO, Choices, HouseRules
from game.ui.menus.line_up import LineUp
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Row, Widget
from game.ui.widgets.sketch import Sketch
from game.ui.widgets.tiles import Tile, explained


class SetUp(Screen):
    name = "set-up"

    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services)
        self._settings, self._thinker = services.settings, services.thinker
        self._game, self._ui = game_named(game), ui_of(game)
        last = services.settings.chosen.last_setups.get(game) or LastSetup(Setup(game, ()))
        players, first = last.setup.players, last.setup.first
        order = players[first:] + players[:first]
        self._line_up = LineUp(services, order, self._game.most_players, self._ui.first_rival)
        self._choices = Choices(game, [*last.setup.rules, *last.aids, *[FREE_UNDO] * last.free_undo])
        # The rules, for as long as they are only what was offered first. None once the players have chosen.
        offered = self._ui.ways()[self._choices.ways_for(len(players))[0]].options
        self._offered = self._choices.rules if self._choices.rules == offered else None
        self._warmed, self._replaces_a_game = False, services.store.has_unfinished(game)

    def enter(self) -> None:
        self._line_up.refresh()

    def usual_focus(self) -> str:
        return "start"

    def update(self, seconds: float) -> bool:
        """Computers that think slowly start up now, so that they do not slow the game's opening."""
        if self._game.thinks_slowly and not self._warmed and self._line_up.has_a_computer:
            self._warmed = True
            self._thinker.ask(self._game.warm_up)
        return False

    def build(self) -> Widget:
        ui, choices, count = self._ui, self._choices, len(self._line_up.players)
        self._follow_the_players(count)
        ways = [*map(self._way_tile, choices.ways_for(count)), self._challenge_tile()]
        extras = ", ".join(choices.beyond_the_way)
        more = Button("more", _("More"), self.nav.link(HouseRules, choices=choices), Icon.GEAR)
        body: list[Widget | None] = [
            Label(ui.who_starts(), SMALL, "soft_ink"),
            self._line_up.build(),
            Grid(ways, 250, row_gap=9, even=True),
            Row(Picture(Icon.GEAR, 20), Label(extras, SMALL, "accent").growing()) if extras else None,
        ]
        shelved = (
            _("The game you have not finished will wait under Replays.") if self._replaces_a_game else ""
        )
        missing = choices.fewest_players - count
        return self.sheet(
            ui.icon, ui.title(), body, set_up_footer(self, missing, shelved, self._start, more), 900
        )

    def _follow_the_players(self, count: int) -> None:
        """Until they choose for themselves, they get the way that is offered first to so many."""
        choices = self._choices
        if choices.rules != self._offered:
            self._offered = None
        elif choices.way != (first := choices.ways_for(count)[0]):
            choices.take_way(first)
            self._offered = choices.rules

    def _take_way(self, name: str) -> None:
        self._offered = None
        self._choices.take_way(name)

    def _way_tile(self, name: str) -> Tile:
        way, chosen = self._ui.ways()[name], name == self._choices.way
        # With whichever of the chosen house rules would stay.
        taken = Choices(self._game.name, self._choices.chosen)
        taken.take_way(name)
        picture = Sketch(self._ui.sketch, way.position, 64)
        content = explained(picture, way.title, way.sentence, self._length(taken))
        return Tile(f"way-{name}", content, partial(self._take_way, name), chosen)

    def _challenge_tile(self) -> Tile | None:
        challenges, chosen = self._ui.challenges(), self._choices.challenge
        if not challenges:
            return None
        content = explained(
            Picture(challenges[chosen].icon if chosen else Icon.FLAG, 64),
            _("Team challenges"),
            challenges[chosen].title if chosen else _("Together, with a twist."),
            self._length(Choices(self._game.name, [chosen or next(iter(challenges))])),
        )
        pick = self.nav.link(ChallengeList, self._game.name, chosen, self._choices.take_challenge)
        return Tile("way-challenge", content, pick, chosen is not None)

    def _length(self, choices: Choices) -> str:
        """While players are missing, it is that of the smallest game."""
        players = max(len(self._line_up.players), choices.fewest_players)
        return words.about_minutes(self._game.minutes(choices.rules, players))

    def _start(self) -> None:
        choices, chosen, game = self._choices, self._settings.chosen, self._game.name
        last = LastSetup(
            Setup(game, self._line_up.to_remember, choices.rules), choices.free_undo, choices.aids
        )
        self._settings.change(
            last_setups={**chosen.last_setups, game: last}, games_tried=chosen.with_tried(game)
        )
        match = random_match(Setup(game, self._line_up.players, choices.rules))
        saved = SavedGame(match, last.free_undo, aids=last.aids)
        self.nav.go(routes.PlayScreen, FreePlay(self.services.store, saved))


def set_up_footer(
    screen: Screen, missing: int, note: str, start: Callable[[], None], more: Button | None = None
) -> Widget:
    short = ngettext("Choose {n} more player.", "Choose {n} more players.", missing)
    remark = Label(short, SMALL, "alert") if missing > 0 else Label(note, SMALL, "soft_ink") if note else None
    go = Button("start", _("Start"), start, Icon.PLAY, primary=True, enabled=missing <= 0)
    return Column(remark, Row(screen.back_button(), more, go.growing()))

"""Who plays the evening's match, for how long, and with which options."""

from functools import partial

from game.engine.setup import MOST_PLAYERS, HandMode
from game.games import game_named
from game.i18n import _, ngettext
from game.modes.evening import LENGTHS, USUAL_LENGTH, Evening, minutes, programme
from game.storage.preferences import LastEvening
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.menus.evening_options import EveningRules, YoungPlayers
from game.ui.menus.house_rules import Choices
from game.ui.menus.line_up import LineUp
from game.ui.menus.set_up import set_up_footer
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.star_words import about_stars
from game.ui.theme import SMALL
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Grid, Row, Widget
from game.ui.widgets.tiles import Tile, explained, timed


class EveningSetUp(Screen):
    name = "evening-set-up"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._settings, last = services.settings, services.settings.chosen.last_evening
        self._line_up = LineUp(services, last.players if last else (), MOST_PLAYERS)
        self._length = len(last.games) if last and len(last.games) in LENGTHS else USUAL_LENGTH
        remembered = last.options if last else {}
        self._choices = {
            game: Choices(game, remembered.get(game, game_named(game).evening_rules), evening=True)
            for game in programme(max(LENGTHS))
        }
        self._replaces_one = services.store.has_unfinished(Evening.name)

    def enter(self) -> None:
        self._line_up.refresh()

    def usual_focus(self) -> str:
        return "start"

    def build(self) -> Widget:
        body: list[Widget | None] = [
            Label(_("Tap the faces in playing order."), SMALL, "soft_ink"),
            self._line_up.build(),
            Grid(map(self._length_tile, LENGTHS), 170),
            Grid([self._young_players_tile(), self._house_rules_tile()], 260),
            Label(about_stars(self._options, self._players), SMALL, "soft_ink"),
        ]
        note = _("The evening you have not finished will wait under Replays.") if self._replaces_one else ""
        footer = set_up_footer(self, 2 - len(self._line_up.players), note, self._start)
        return self.sheet(Icon.MOON, _("An evening’s match"), body, footer, 900)

    def _length_tile(self, length: int) -> Widget:
        games = Row(*(Picture(ui_of(game).icon, 28) for game in programme(length)), gap=2)
        takes = timed(words.about_minutes(minutes(self._players, length, self._options)))
        count = Label(ngettext("{n} game", "{n} games", length), centred=True)
        content = Column(Aligned(games), count, takes and Aligned(takes), gap=2)
        return Tile(
            f"games-{length}", content, partial(setattr, self, "_length", length), length == self._length
        )

    def _young_players_tile(self) -> Widget:
        people = [player for player in self._line_up.players if player.is_person]
        chosen = [
            *[_("Assisted hand")] * any(person.hand is HandMode.ASSISTED for person in people),
            *[_("Read aloud")] * any(person.spoken for person in people),
            *self._titles(for_children=True),
        ]
        summary = ", ".join(chosen) or _("A guided hand, reading aloud, and other help.")
        content = explained(Picture(Icon.HAND, 40), _("Young players"), summary)
        return Tile("young", content, self.nav.link(YoungPlayers, self._line_up, self._choices))

    def _house_rules_tile(self) -> Widget:
        summary = ", ".join(self._titles(for_children=False)) or _("None")
        content = explained(Picture(Icon.GEAR, 40), _("House rules"), summary)
        return Tile("more", content, self.nav.link(EveningRules, self._choices))

    def _titles(self, for_children: bool) -> list[str]:
        return [
            option.title
            for choices in self._choices.values()
            for name, option in choices.options.items()
            if name in choices.chosen and option.for_children == for_children
        ]

    @property
    def _players(self) -> int:
        return max(2, len(self._line_up.players))

    @property
    def _options(self) -> dict[str, tuple[str, ...]]:
        return {game: tuple(sorted(choices.chosen)) for game, choices in self._choices.items()}

    def _start(self) -> None:
        line_up, length, options = self._line_up, self._length, self._options
        self._settings.change(last_evening=LastEvening(line_up.to_remember, programme(length), options))
        self.nav.go(routes.PlayScreen, Evening.start(self.services.store, line_up.players, length, options))

"""The two pages of an evening's options: help for young players, and each game's house rules."""

from collections.abc import Mapping
from functools import partial

from game.engine.setup import HandMode, Player
from game.i18n import _
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.menus.house_rules import Choices, option_tiles
from game.ui.menus.line_up import LineUp
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.cards import hand_buttons, heading, name_tag
from game.ui.widgets.controls import Toggle
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Aligned, Column, Grid, Row, Widget


class YoungPlayers(Screen):
    name = "young-players"

    def __init__(self, services: Services, line_up: LineUp, choices: Mapping[str, Choices]) -> None:
        super().__init__(services)
        self._line_up, self._choices = line_up, choices

    def build(self) -> Widget:
        players = self._line_up.players
        people = [self._person(players, seat) for seat, player in enumerate(players) if player.is_person]
        assisted = f"{words.hand_name(HandMode.ASSISTED)} · {words.about_hand(HandMode.ASSISTED)}"
        body: list[Widget | None] = [
            Label(assisted, SMALL, "soft_ink") if people else None,
            *people,
            *_sections(self._choices, only_for_children=True),
        ]
        return self.sheet(Icon.HAND, _("Young players"), body, self.back_button(), 900)

    def _person(self, players: tuple[Player, ...], seat: int) -> Widget:
        person = players[seat]
        change = partial(self._line_up.change, person)
        hands = hand_buttons(f"hand-{seat}", person.hand, lambda hand: change(hand=hand))
        spoken = Toggle(f"spoken-{seat}", _("Read aloud"), person.spoken, lambda on: change(spoken=on))
        if self.services.area.room.width < 900:
            return Column(Row(name_tag(players, seat).growing(), spoken), hands, gap=6)
        return Row(name_tag(players, seat).wide(230), hands.growing(), Aligned(spoken))


class EveningRules(Screen):
    name = "evening-rules"

    def __init__(self, services: Services, choices: Mapping[str, Choices]) -> None:
        super().__init__(services)
        self._choices = choices

    def build(self) -> Widget:
        body = _sections(self._choices, only_for_children=False)
        return self.sheet(Icon.GEAR, _("House rules"), body, self.back_button(), 1100)


def _sections(by_game: Mapping[str, Choices], only_for_children: bool) -> list[Widget | None]:
    sections: list[Widget | None] = []
    for game, choices in by_game.items():
        names = [
            name for name, option in choices.options.items() if option.for_children or not only_for_children
        ]
        if names:
            tiles = Grid(option_tiles(choices, names, f"{game}-"), 270, row_gap=10)
            sections += [heading(ui_of(game).icon, ui_of(game).title()), tiles]
    return sections

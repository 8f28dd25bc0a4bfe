"""A game's house rules and aids: which are chosen, and the screen behind "More"."""

from contextlib import suppress
from functools import cache, partial

from game.engine.setup import MOST_PLAYERS, Level, Player, Setup, SetupError
from game.games import game_named, new_match
from game.i18n import _
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.play.game_ui import Option
from game.ui.shell.screen import Screen, Services
from game.ui.widgets.display import Picture
from game.ui.widgets.layout import Grid, Widget
from game.ui.widgets.tiles import Tile, explained

FREE_UNDO = "free-undo"


class Choices:
    def __init__(self, game: str, chosen: frozenset[str], free_undo: bool) -> None:
        self._game, self._ui = game_named(game), ui_of(game)
        self.chosen = chosen | ({FREE_UNDO} if free_undo else set())

    @property
    def options(self) -> dict[str, Option]:
        undo = Option(Icon.UNDO, _("Free undo"), _("Take back as many moves as you like."))
        return self._ui.options() | {FREE_UNDO: undo}

    @property
    def rules(self) -> frozenset[str]:
        return self.chosen.intersection(self._game.house_rules)

    @property
    def aids(self) -> frozenset[str]:
        return self.chosen - self.rules - {FREE_UNDO}

    @property
    def free_undo(self) -> bool:
        return FREE_UNDO in self.chosen

    @property
    def fewest_players(self) -> int:
        return min(_table_sizes(self._game.name, self.rules))

    @property
    def way(self) -> str:
        """The last of the ways to play whose options are all chosen. The first has none."""
        return [name for name, way in self._ui.ways().items() if way.options <= self.chosen][-1]

    @property
    def beyond_the_way(self) -> list[str]:
        extras = self.chosen - self._ui.ways()[self.way].options
        return [option.title for name, option in self.options.items() if name in extras]

    def take_way(self, name: str) -> None:
        ways = self._ui.ways()
        self.chosen = self.chosen.difference(*(way.options for way in ways.values()))
        for option in ways[name].options:
            self.toggle(option)

    def toggle(self, option: str) -> None:
        """A rule puts out any that it cannot be combined with."""
        if option in self._game.house_rules:
            self.chosen -= {
                rule for rule in self.rules if not _table_sizes(self._game.name, frozenset({rule, option}))
            }
        self.chosen ^= {option}


class HouseRules(Screen):
    name = "more"

    def __init__(self, services: Services, choices: Choices) -> None:
        super().__init__(services)
        self._choices = choices

    def build(self) -> Widget:
        choices = self._choices
        tiles = (
            Tile(
                name,
                explained(Picture(option.icon, 48), option.title, option.sentence),
                partial(choices.toggle, name),
                chosen=name in choices.chosen,
            )
            for name, option in choices.options.items()
        )
        return self.sheet(
            Icon.GEAR, _("House rules"), [Grid(tiles, 340, row_gap=12)], self.back_button(), 860
        )


@cache
def _table_sizes(game: str, rules: frozenset[str]) -> list[int]:
    """The numbers of players that the game takes under these rules; none if they cannot be combined."""
    sizes = []
    for size in range(1, MOST_PLAYERS + 1):
        with suppress(SetupError):
            new_match(Setup(game, (Player.computer(Level.EASY),) * size, rules), 0)
            sizes.append(size)
    return sizes

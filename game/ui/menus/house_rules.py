"""A game's house rules and aids: which are chosen, and the screen behind "More"."""

from collections.abc import Iterable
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
    def __init__(self, game: str, chosen: Iterable[str], evening: bool = False) -> None:
        """Of what was `chosen` before, it keeps whatever is still offered."""
        self._game, self._ui, self._evening = game_named(game), ui_of(game), evening
        self.chosen = frozenset[str]()
        for option in sorted(set(chosen) & {*self.options, *self._challenges}):
            self.toggle(option)

    @property
    def options(self) -> dict[str, Option]:
        options = self._ui.options()
        if self._evening:
            return {name: option for name, option in options.items() if name not in self._game.team_rules}
        return options | {
            FREE_UNDO: Option(Icon.UNDO, _("Free undo"), _("Take back as many moves as you like."))
        }

    @property
    def _challenges(self) -> dict[str, Option]:
        return {} if self._evening else self._ui.challenges()

    @property
    def challenge(self) -> str | None:
        return next((name for name in self._challenges if name in self.chosen), None)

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
    def way(self) -> str | None:
        """The last of the ways to play whose options are all chosen, unless a challenge is."""
        ways = [name for name, way in self._ui.ways().items() if way.options <= self.chosen]
        return None if self.challenge else ways[-1]

    @property
    def beyond_the_way(self) -> list[str]:
        extras = self.chosen - self._ui.ways()[self.way].options if self.way else self.chosen
        return [option.title for name, option in self.options.items() if name in extras]

    def ways_for(self, players: int) -> list[str]:
        """In the order in which they are offered to that many."""
        ways = self._ui.ways()
        return sorted(ways, key=lambda name: players < (ways[name].first_from or MOST_PLAYERS + 1))

    def take_way(self, name: str) -> None:
        self._take(self._ui.ways()[name].options)

    def take_challenge(self, name: str) -> None:
        self._take([name])

    def _take(self, options: Iterable[str]) -> None:
        self.chosen = self.chosen.difference(
            self._challenges, *(way.options for way in self._ui.ways().values())
        )
        for option in sorted(options):
            self.toggle(option)

    def toggle(self, option: str) -> None:
        """Choosing one puts out any that it cannot be combined with."""
        if option in self.chosen:
            self.chosen -= {option}
        else:
            self.chosen = frozenset(
                {option, *(each for each in self.chosen if not self._clash(each, option))}
            )

    def _clash(self, one: str, other: str) -> bool:
        options, pair = self._ui.options(), frozenset({one, other})
        if any(pair & options[name].excludes for name in pair & options.keys()):
            return True
        return pair.issubset(self._game.house_rules) and not _table_sizes(self._game.name, pair)


def option_tiles(choices: Choices, names: Iterable[str], prefix: str = "") -> list[Tile]:
    options = choices.options
    return [
        Tile(
            prefix + name,
            explained(Picture(options[name].icon, 48), options[name].title, options[name].sentence),
            partial(choices.toggle, name),
            chosen=name in choices.chosen,
        )
        for name in names
    ]


class HouseRules(Screen):
    name = "more"

    def __init__(self, services: Services, choices: Choices) -> None:
        super().__init__(services)
        self._choices = choices

    def build(self) -> Widget:
        tiles = Grid(option_tiles(self._choices, self._choices.options), 340, row_gap=12)
        return self.sheet(Icon.GEAR, _("House rules"), [tiles], self.back_button(), 860)


@cache
def _table_sizes(game: str, rules: frozenset[str]) -> list[int]:
    """The numbers of players that the game takes under these rules; none if they cannot be combined."""
    sizes = []
    for size in range(1, MOST_PLAYERS + 1):
        with suppress(SetupError):
            new_match(Setup(game, (Player.computer(Level.EASY),) * size, rules), 0)
            sizes.append(size)
    return sizes

"""Who is playing alone, and at which game. The puzzles and the ladder share the choice."""

from collections.abc import Callable
from functools import partial

from game.engine.people import with_free_looks
from game.engine.setup import Player
from game.games import game_names
from game.i18n import _
from game.modes.players import guest, solo_player
from game.ui.faces import face_of
from game.ui.games import all_uis
from game.ui.icons import Icon
from game.ui.menus.person import PersonEditor
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Grid, Row, Widget
from game.ui.widgets.tiles import Tile, portrait


class Soloist:
    def __init__(self, services: Services) -> None:
        self._nav, self._store, self._settings = services.nav, services.store, services.settings

    @property
    def person(self) -> Player:
        return solo_player(self._store)

    @property
    def game(self) -> str:
        wanted = self._settings.chosen.solo_game
        return wanted if wanted in game_names() else game_names()[0]

    def choose(self, game: str | None = None, person: Player | None = None) -> None:
        self._settings.change(solo_game=game or self.game, soloist=(person or self.person).id)

    def build(self, changed: Callable[[], None]) -> Widget:
        def switch(game: str) -> None:
            self.choose(game)
            changed()

        tabs = [
            Button(
                f"game-{ui.name}", ui.title(), partial(switch, ui.name), ui.icon, primary=ui.name == self.game
            )
            for ui in all_uis()
        ]
        person = self.person
        face = Row(
            Picture(face_of(person), 30),
            Label(person.name, SMALL, one_line=True).growing(),
            Picture(Icon.DOWN, 18),
            gap=6,
        )
        who = Tile("who", face, self._nav.link(WhoPlays, soloist=self))
        return Row(*(tab.wide(150) for tab in tabs), who.growing())


class WhoPlays(Screen):
    name = "who"

    def __init__(self, services: Services, soloist: Soloist) -> None:
        super().__init__(services)
        self._store, self._soloist = services.store, soloist

    def enter(self) -> None:
        self._people = self._store.people.all()

    def build(self) -> Widget:
        people, current = self._people, self._soloist.person
        tiles = [
            Tile(
                f"person-{index}",
                portrait(face_of(each), each.name),
                partial(self._choose, each),
                each.id == current.id,
            )
            for index, each in enumerate([*people, guest(self._store)])
        ]
        newcomer = with_free_looks(Player(""), people)
        make = self.nav.link(PersonEditor, person=newcomer, done=self._choose)
        tiles.append(Tile("new-person", portrait(Icon.PLUS, _("New player")), make))
        body: list[Widget | None] = [
            Label(_("Everyone has their own stars and their own ladder."), SMALL, "soft_ink"),
            Grid(tiles, 120, row_gap=12),
        ]
        return self.sheet(Icon.PEOPLE, _("Who is playing?"), body, self.back_button(), 680)

    def _choose(self, person: Player) -> None:
        self._soloist.choose(person=person)
        self.back()

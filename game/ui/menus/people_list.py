"""Everyone the game knows."""

from functools import partial

from game.engine.setup import Player
from game.i18n import _
from game.storage.people import People, with_free_looks
from game.ui.faces import face_of
from game.ui.icons import Icon
from game.ui.shell.screen import Nav, Screen
from game.ui.widgets.layout import Grid, Widget
from game.ui.widgets.tiles import Tile, portrait


class PeopleList(Screen):
    name = "people"

    def __init__(self, nav: Nav, people: People) -> None:
        super().__init__(nav)
        self._people = people
        people.adopt_known_names()

    def build(self) -> Widget:
        everyone, edit = self._people.all, partial(self.nav.push, "person")
        tiles = [
            Tile(f"person-{index}", portrait(face_of(person), person.name), partial(edit, person=person))
            for index, person in enumerate(everyone)
        ]
        newcomer = partial(edit, person=with_free_looks(Player(""), everyone))
        tiles.append(Tile("new-person", portrait(Icon.PLUS, _("New player")), newcomer))
        return self.sheet(Icon.PEOPLE, _("Players"), [Grid(tiles, 120, row_gap=12)], self.back_button(), 680)

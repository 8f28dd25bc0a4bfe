"""Everyone the game knows."""

from game.engine.setup import Player
from game.i18n import _
from game.storage.people import with_free_looks
from game.ui.faces import face_of
from game.ui.icons import Icon
from game.ui.menus.person import PersonEditor
from game.ui.shell.screen import Screen, Services
from game.ui.widgets.layout import Grid, Widget
from game.ui.widgets.tiles import Tile, portrait


class PeopleList(Screen):
    name = "people"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._people = services.people
        services.people.adopt_known_names()

    def build(self) -> Widget:
        everyone = self._people.all
        tiles = [
            Tile(
                f"person-{index}", portrait(face_of(person), person.name), self.nav.link(PersonEditor, person)
            )
            for index, person in enumerate(everyone)
        ]
        newcomer = self.nav.link(PersonEditor, with_free_looks(Player(""), everyone))
        tiles.append(Tile("new-person", portrait(Icon.PLUS, _("New player")), newcomer))
        return self.sheet(Icon.PEOPLE, _("Players"), [Grid(tiles, 120, row_gap=12)], self.back_button(), 680)

"""Everyone the game knows."""

from game.engine.people import with_free_looks
from game.engine.setup import Player
from game.i18n import _
from game.ui.faces import face_of
from game.ui.icons import Icon
from game.ui.menus.person import PersonEditor
from game.ui.shell.screen import Screen
from game.ui.widgets.layout import Grid, Widget
from game.ui.widgets.tiles import Tile, portrait


class PeopleList(Screen):
    name = "people"

    def enter(self) -> None:
        # Not at each build: another running copy would move the tiles under the pointer.
        self._everyone = self.services.store.people.all()

    def build(self) -> Widget:
        everyone = self._everyone
        tiles = [
            Tile(
                f"person-{index}", portrait(face_of(person), person.name), self.nav.link(PersonEditor, person)
            )
            for index, person in enumerate(everyone)
        ]
        newcomer = self.nav.link(PersonEditor, with_free_looks(Player(""), everyone))
        tiles.append(Tile("new-person", portrait(Icon.PLUS, _("New player")), newcomer))
        return self.sheet(Icon.PEOPLE, _("Players"), [Grid(tiles, 120, row_gap=12)], self.back_button(), 680)

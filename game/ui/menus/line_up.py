"""Who is playing, and in what order: the faces of a set-up screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.characters import CHARACTERS, character_of, computer
from game.engine.setup import GUEST, Player
from game.i18n import _
from game.storage.people import People, made_up_names, with_free_looks
from game.ui import words
from game.ui.faces import face_of, seated
from game.ui.icons import Icon
from game.ui.menus.new_game import in_this_language, usable_name
from game.ui.menus.person import PersonEditor
from game.ui.shell.screen import Nav
from game.ui.widgets.layout import Column, Grid, Widget
from game.ui.widgets.tiles import Tile, portrait

PERSON_WIDTH, ROBOT_WIDTH = 116, 78


def guest(others: Sequence[Player]) -> Player:
    return with_free_looks(Player(usable_name("", 0, others), id=GUEST), others)


class LineUp:
    def __init__(self, nav: Nav, people: People, last: Sequence[Player], most: int) -> None:
        self._nav, self._people, self._most = nav, people, most
        self._chosen: list[Player] = []
        for player in last[:most]:
            self._welcome_back(player)
        self._chosen = in_this_language([*people.all, *self._chosen])[len(people.all) :]
        self._guests = [player for player in self._chosen if player.id == GUEST]

    @property
    def players(self) -> tuple[Player, ...]:
        return seated(self._present)

    @property
    def has_a_computer(self) -> bool:
        return any(player.level for player in self._chosen)

    @property
    def _present(self) -> tuple[Player, ...]:
        """Without anyone who has been deleted meanwhile."""
        return self._people.as_they_are(
            [p for p in self._chosen if p.level or p.id == GUEST or self._people.find(p)]
        )

    @property
    def to_remember(self) -> tuple[Player, ...]:
        """A guest's place is kept for next time, but not their name."""
        players = list(self.players)
        for seat, player in enumerate(players):
            if player.id == GUEST and player.name not in made_up_names():
                players[seat] = replace(player, name=usable_name("", 0, players))
        return tuple(players)

    def build(self) -> Widget:
        self._chosen = list(self._present)
        known, room = [*self._people.all, *self._guests], len(self._chosen) < self._most
        newcomer, visitor = (
            self._nav.link(PersonEditor, each, self._join, self._guests)
            for each in (with_free_looks(Player(""), known), guest(known))
        )
        tiles = [
            *(self._tile(f"person-{index}", person) for index, person in enumerate(known)),
            Tile("new-person", portrait(Icon.PLUS, _("New player")), newcomer),
            Tile("guest", portrait(Icon.PERSON, _("Guest")), visitor, enabled=room),
        ]
        robots = (
            self._tile(name, computer(name), words.level_name(level)) for name, level in CHARACTERS.items()
        )
        return Column(Grid(tiles, PERSON_WIDTH, 6, row_gap=9), Grid(robots, ROBOT_WIDTH, 6, row_gap=9))

    def _tile(self, name: str, player: Player, *captions: str) -> Tile:
        seat = self._seat_of(player)
        shown = player if seat is None else self.players[seat]
        captions += (_("guest"),) if player.id == GUEST else ()
        return Tile(
            name,
            portrait(face_of(shown), words.name_of(player), *captions),
            partial(self._chosen.append, player) if seat is None else partial(self._chosen.pop, seat),
            chosen=False if seat is None else seat + 1,
            enabled=seat is not None or len(self._chosen) < self._most,
        )

    def _seat_of(self, player: Player) -> int | None:
        def identity(each: Player) -> object:
            return character_of(each) if each.level else (each.id, each.id == GUEST and each.name)

        return next(
            (seat for seat, each in enumerate(self._chosen) if identity(each) == identity(player)), None
        )

    def _join(self, person: Player) -> None:
        """Someone who has just been made takes the place of a guest who has no name."""
        nameless = [each for each in self._guests if each.name in made_up_names()]
        seat = next((seat for seat in map(self._seat_of, nameless) if seat is not None), None)
        if person.id == GUEST:
            self._guests.append(person)
        elif seat is not None:
            self._guests.remove(next(each for each in nameless if self._seat_of(each) == seat))
            self._chosen[seat] = person
            return
        if len(self._chosen) < self._most:
            self._chosen.append(person)

    def _welcome_back(self, player: Player) -> None:
        if player.level:
            # A character has one tile, so a twin becomes another of the nearest level.
            ranks = list(CHARACTERS)
            wanted = ranks.index(character_of(player))
            ranks.sort(
                key=lambda name: (
                    CHARACTERS[name] is not player.level,
                    abs(list(CHARACTERS).index(name) - wanted),
                )
            )
            self._chosen += [each for each in map(computer, ranks) if self._seat_of(each) is None][:1]
        elif person := self._people.find(player):
            self._chosen += [person] if self._seat_of(person) is None else []
        elif player.id in ("", GUEST):
            others = [*self._people.all, *self._chosen]
            visitor = replace(player, id=GUEST, name=usable_name(player.name, 0, others))
            self._chosen.append(visitor if visitor.face else with_free_looks(visitor, others))

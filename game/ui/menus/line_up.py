"""Who is playing, and in what order: the faces of a set-up screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine.characters import CHARACTERS, character_of, computer
from game.engine.people import made_up_name, made_up_names, new_guest, usable_name, with_free_looks
from game.engine.setup import GUEST, Player
from game.i18n import _
from game.ui import words
from game.ui.faces import face_of, seated
from game.ui.icons import Icon
from game.ui.menus.person import PersonEditor
from game.ui.shell.screen import Services
from game.ui.widgets.layout import Column, Grid, Widget
from game.ui.widgets.tiles import Tile, portrait

PERSON_WIDTH, ROBOT_WIDTH = 116, 78


class LineUp:
    def __init__(
        self, services: Services, last: Sequence[Player], most: int, first_rival: Player | None = None
    ) -> None:
        """With no `last` players, those who are known take their seats, or else guests."""
        self._nav, self._people, self._most = services.nav, services.store.people, most
        self._everyone, self._chosen = self._people.all(), list[Player]()
        if not last:
            known = self._everyone or [new_guest([])]
            last = known if len(known) > 1 else [*known, first_rival or new_guest(known)]
        for player in last[:most]:
            self._welcome_back(player)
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
        found = (p if p.level or p.id == GUEST else self._people.find(p) for p in self._chosen)
        return self._people.current(list(filter(None, found)))

    @property
    def to_remember(self) -> tuple[Player, ...]:
        """A guest's place is kept for next time, but not their name."""
        players = list(self.players)
        for seat, player in enumerate(players):
            if player.id == GUEST and player.name not in made_up_names():
                players[seat] = replace(player, name=usable_name("", players))
        return tuple(players)

    def refresh(self) -> None:
        """Call it as the screen comes to the top, so that no tile moves under the pointer."""
        self._everyone, self._chosen = self._people.all(), list(self._present)

    def change(self, player: Player, **changes: Any) -> None:
        """A person keeps the change for their other games too, as they would under Players."""
        if person := self._people.find(player):
            self._people.update(person, replace(person, **changes))
        # A guest is in both lists.
        for players in (self._chosen, self._guests):
            players[:] = (
                replace(each, **changes) if _identity(each) == _identity(player) else each for each in players
            )

    def build(self) -> Widget:
        known, room = [*self._everyone, *self._guests], len(self._chosen) < self._most
        newcomer, visitor = (
            self._nav.link(PersonEditor, each, self._join, self._guests)
            for each in (with_free_looks(Player(""), known), new_guest(known))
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
        shown = player if seat is None else seated(self._chosen)[seat]
        captions += (_("guest"),) if player.id == GUEST else ()
        return Tile(
            name,
            portrait(face_of(shown), words.name_of(player), *captions),
            partial(self._chosen.append, player) if seat is None else partial(self._chosen.pop, seat),
            chosen=False if seat is None else seat + 1,
            enabled=seat is not None or len(self._chosen) < self._most,
        )

    def _seat_of(self, player: Player) -> int | None:
        seats = (seat for seat, each in enumerate(self._chosen) if _identity(each) == _identity(player))
        return next(seats, None)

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
            others, number = [*self._everyone, *self._chosen], made_up_names().get(player.name)
            # A name that the game made up follows its language.
            visitor = new_guest(others, made_up_name(number) if number else player.name)
            self._chosen.append(
                replace(player if player.face else visitor, id=GUEST, name=visitor.name, hand=player.hand)
            )


def _identity(player: Player) -> object:
    return character_of(player) if player.level else (player.id, player.id == GUEST and player.name)

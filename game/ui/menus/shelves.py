"""The records, as shelves: each person's cups and awards, and what the family has built together."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.setup import Player
from game.i18n import _, ngettext
from game.modes.evening import Evening
from game.storage.results import Tally
from game.storage.store import Store
from game.ui import words
from game.ui.awards import award_text, is_known
from game.ui.faces import face_of
from game.ui.games import all_uis
from game.ui.icons import Icon
from game.ui.menus.tallies import Tallies
from game.ui.shell.screen import Screen, Services
from game.ui.theme import GOLD, MEDALS, SMALL, Paint
from game.ui.widgets.cards import pager
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Aligned, Column, Grid, Padded, Row, Widget
from game.ui.widgets.shelves import Cabinet, Cup, Ornament, Rosette, Shelf, Statuette
from game.ui.widgets.tiles import portrait

PER_PAGE = 4
# The height of what stands on a shelf: among the others, and on a page of its own.
SIDE, LARGE_SIDE = 58, 76
OWNER_WIDTH = 120


class Prize(NamedTuple):
    # Makes its ornament, given a height.
    ornament: Callable[[float], Ornament]
    title: str
    details: Sequence[str]
    won: bool = True


class Shelves(Screen):
    name = "records"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._store, self._page = services.store, 0

    def enter(self) -> None:
        store = self._store
        self._tallies, awards = store.results.tallies(), store.trophies.counts()

        def haul(person: Player) -> int:
            return sum(won for won, _played in self._tallies.get(person, {}).values()) + awards.get(
                person.id, 0
            )

        self._people = sorted(store.people.all(), key=haul, reverse=True)
        self._family = list(_family_prizes(store))
        self._pages = max(1, math.ceil(len(self._people) / PER_PAGE))
        self._turn_to(min(self._page, self._pages - 1))

    def _turn_to(self, page: int) -> None:
        """Only this page's shelves are read, so that it opens as fast for a school as for a family."""
        self._page = page
        self._shown = [
            (person, list(_prizes_of(self._store, person, self._tallies.get(person, {}))))
            for person in self._people[page * PER_PAGE :][:PER_PAGE]
        ]

    def build(self) -> Widget:
        body: list[Widget | None] = [
            self._cabinet(f"shelf-{index}", face_of(person), person.name, prizes)
            for index, (person, prizes) in enumerate(self._shown)
        ]
        if not body:
            body = [Label(_("Everyone made under Players has a shelf here."), ink="soft_ink")]
        if self._family:
            body.append(self._cabinet("shelf-family", Icon.PEOPLE, _("Together"), self._family))
        paging = pager(self._page, self._pages, self._turn_to, _("More wins"), _("Fewer wins"))
        tallies = Button("tallies", _("Wins and towers"), self.nav.link(Tallies), Icon.CHART)
        footer = Row(self.back_button().growing(), *paging, tallies)
        return self.sheet(Icon.TROPHY, _("Records"), [Column(*body, gap=6)], footer, 980)

    def _cabinet(self, name: str, face: Icon | Paint, owner: str, prizes: Sequence[Prize]) -> Widget:
        shelf = Shelf(
            [prize.ornament(SIDE) for prize in sorted(prizes, key=lambda prize: not prize.won)], SIDE
        )
        label = Aligned(portrait(face, owner)).wide(OWNER_WIDTH)
        return Cabinet(name, label, shelf, self.nav.link(OneShelf, owner, prizes))


class OneShelf(Screen):
    """Everything on a shelf, with what it is for."""

    name = "shelf"

    def __init__(self, services: Services, owner: str, prizes: Sequence[Prize]) -> None:
        super().__init__(services)
        self._owner, self._prizes = owner, prizes

    def build(self) -> Widget:
        cells = (
            Column(
                Shelf([prize.ornament(LARGE_SIDE)], LARGE_SIDE, centred=True),
                Padded(
                    Column(
                        Label(prize.title, centred=True),
                        *(Label(line, SMALL, "soft_ink", centred=True) for line in prize.details),
                        gap=0,
                    ),
                    6,
                ),
                gap=0,
            )
            for prize in self._prizes
        )
        empty = Column(
            Shelf([], LARGE_SIDE), Label(_("Win a game for a cup, or play an evening for an award."))
        )
        body = Grid(cells, 180, 0, row_gap=6) if self._prizes else empty
        return self.sheet(Icon.TROPHY, self._owner, [body], self.back_button(), 980)


def _prizes_of(store: Store, person: Player, tallies: Mapping[str, Tally]) -> Iterator[Prize]:
    cups = [
        (Evening.name, Icon.MOON, _("Evenings"), GOLD),
        *((ui.name, ui.icon, ui.title(), MEDALS[1]) for ui in all_uis()),
    ]
    for name, emblem, title, metal in cups:
        won, played = tallies.get(name, Tally())
        if won:
            # Not "out of": a team's games are played, and neither won nor lost.
            details = [ngettext("{n} win", "{n} wins", won), ngettext("{n} played", "{n} played", played)]
            yield Prize(partial(Cup, emblem, count=won, metal=metal), title, details)
    progress = store.progress.of(person)
    if rungs := len(progress.rungs):
        yield Prize(
            partial(Statuette, Icon.LADDER, count=rungs),
            _("Ladder"),
            [ngettext("{n} rung won", "{n} rungs won", rungs)],
        )
    if stars := sum(progress.stars.values()):
        yield Prize(
            partial(Statuette, Icon.STAR, count=stars),
            _("Puzzles"),
            [ngettext("{n} star", "{n} stars", stars)],
        )
    awards = [(award_text(trophy), trophy.date) for trophy in store.trophies.of(person) if is_known(trophy)]
    times = Counter(text.title for text, _date in awards)
    # One rosette for each title, with the words of the latest.
    for (icon, title, sentence), date in awards:
        if count := times.pop(title, 0):
            yield Prize(partial(Rosette, icon, count=count), title, [sentence, words.date_text(date)])


def _family_prizes(store: Store) -> Iterator[Prize]:
    for ui in all_uis():
        reached = store.trophies.milestones(ui.name)
        for name, goal in (ui.milestones() | ui.challenges()).items():
            detail = words.date_text(reached[name]) if name in reached else _("Not yet")
            yield Prize(
                partial(Statuette, goal.icon, count=int(name in reached)),
                goal.title,
                [detail],
                name in reached,
            )

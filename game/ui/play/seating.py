"""From Pause: changing a hand, lending a seat, and taking it back."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.people import new_guest
from game.engine.setup import HandMode, Player
from game.i18n import _
from game.modes.evening import Evening
from game.modes.mode import Mode
from game.modes.seats import Seats
from game.ui import words
from game.ui.faces import face_of
from game.ui.icons import Icon
from game.ui.menus.line_up import PERSON_WIDTH, ROBOT_WIDTH
from game.ui.menus.message import Confirm
from game.ui.menus.person import PersonEditor
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.cards import hand_buttons, name_tag
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Aligned, Column, Grid, Row, Widget
from game.ui.widgets.tiles import Tile, portrait

SEAT_BUTTON_WIDTH = 230


class Reopening(NamedTuple):
    """How a playing screen is closed and opened again. It keeps the players that it was opened with."""

    close: Callable[[], None]
    open: Callable[[], None]


def can_be_reseated(mode: Mode) -> bool:
    seats = Seats(mode)
    return seats.may_hand_over or any(map(seats.may_change_hands, mode.saved.match.setup.people))


class Seating(Screen):
    name = "seats"

    def __init__(self, services: Services, mode: Mode, table: Reopening, changed: bool = False) -> None:
        """Once something has `changed`, the game lies straight beneath it, and not Pause."""
        super().__init__(services)
        self._mode, self._seats, self._table, self._changed = mode, Seats(mode), table, changed

    def build(self) -> Widget:
        setup = self._mode.saved.match.setup
        players, changing = setup.players, filter(self._seats.may_change_hands, setup.people)
        # A puzzle marks nothing for any hand, so the usual explanations would be untrue there.
        hands = {} if setup.scenario else dict.fromkeys(players[seat].hand for seat in changing)
        body: list[Widget | None] = [
            *(self._row(players, seat) for seat in range(len(players))),
            *(
                Label(f"{words.hand_name(hand)} · {words.about_hand(hand)}", SMALL, "soft_ink")
                for hand in hands
            ),
            Label(_("Everyone but a guest keeps a new hand for later games."), SMALL, "soft_ink")
            if hands
            else None,
        ]
        carry_on = Button("back", _("Carry on"), self.back, Icon.PLAY, primary=True)
        return self.sheet(
            Icon.SWAP, _("Hands and seats"), body, carry_on if self._changed else self.back_button(), 880
        )

    def _row(self, players: tuple[Player, ...], seat: int) -> Widget:
        who, button, hands = name_tag(players, seat), self._seat_button(seat), None
        if self._seats.is_lent(seat):
            who = Column(
                who, Label(words.standing_in(players, seat, self._seats.owner(seat)), SMALL, "accent"), gap=0
            )
        if self._seats.may_change_hands(seat):
            hands = hand_buttons(f"hand-{seat}", players[seat].hand, partial(self._change_hand, seat))
        if self.services.area.room.width < 900:
            return Column(Row(who.growing(), button), hands, gap=6)
        return Row(who.growing(), hands and Aligned(hands.wide(350)), button)

    def _seat_button(self, seat: int) -> Widget | None:
        if not self._seats.may_hand_over:
            return None
        if self._seats.is_lent(seat):
            take_back = partial(self._change, partial(self._seats.take_back, seat))
            button = Button(f"take-back-{seat}", _("Take the seat back"), take_back, Icon.UNDO, size=SMALL)
        else:
            choose = self.nav.link(StandIns, self._mode, seat, partial(self._hand_over, seat))
            button = Button(f"lend-{seat}", _("Give up the seat"), choose, Icon.SWAP, size=SMALL)
        return Aligned(button.wide(SEAT_BUTTON_WIDTH))

    def _change_hand(self, seat: int, hand: HandMode) -> None:
        if hand is not self._mode.saved.match.setup.players[seat].hand:
            self._change(partial(self._seats.change_hand, seat, hand))

    def _hand_over(self, seat: int, player: Player) -> None:
        self._change(partial(self._seats.hand_over, seat, player))

    def _change(self, change: Callable[[], None]) -> None:
        self._table.close()
        # Whatever was moving has now run to its end, which may be the game's.
        goes_on = self._mode.saved.match.ending is None
        if goes_on:
            change()
        self._table.open()
        if goes_on:
            self.nav.push(Seating, self._mode, self._table, changed=True)


class StandIns(Screen):
    name = "stand-ins"

    def __init__(self, services: Services, mode: Mode, seat: int, choose: Callable[[Player], None]) -> None:
        super().__init__(services)
        self._mode, self._choose, self._free = mode, choose, Seats(mode).stand_ins(seat)
        self._name = words.player_name(mode.saved.match.setup.players, seat)

    def build(self) -> Widget:
        company, free = self._mode.company, self._free
        guest = self.nav.link(PersonEditor, new_guest([*company, *free]), self._ask, company)
        people = [
            *(self._tile(f"person-{index}", each) for index, each in enumerate(free) if each.is_person),
            Tile("guest", portrait(Icon.PERSON, _("Guest")), guest),
        ]
        robots = (self._tile(each.face, each, words.level_name(each.level)) for each in free if each.level)
        body: list[Widget | None] = [
            Grid(people, PERSON_WIDTH, 6, row_gap=9),
            Grid(robots, ROBOT_WIDTH, 6, row_gap=9),
        ]
        title = _("Who plays for {name}?").format(name=self._name)
        return self.sheet(Icon.SWAP, title, body, self.back_button(), 720)

    def _tile(self, name: str, player: Player, *captions: str) -> Tile:
        return Tile(
            name, portrait(face_of(player), words.name_of(player), *captions), partial(self._ask, player)
        )

    def _ask(self, player: Player) -> None:
        names = {"name": words.name_of(player), "owner": self._name}
        text = _(
            "This game will be practice, outside the records. {owner} can take the seat back from Pause."
        )
        if isinstance(self._mode, Evening):
            text += " " + _(
                "The evening goes on, and the stars still go to {owner}. But the records will not count it "
                "among the evenings that {owner} has played or won."
            )
        title = _("Let {name} play for {owner}?").format(**names)
        self.nav.push(
            Confirm,
            title,
            text.format(**names),
            partial(self._choose, player),
            _("Give up the seat"),
            Icon.SWAP,
        )

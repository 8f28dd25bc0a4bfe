"""Changes of seat during a game: another hand, a stand-in, and the owner's return.

A director keeps the players that it was made with, so make a new one after any change.
"""

from dataclasses import replace

from game.engine.characters import CHARACTERS, computer
from game.engine.match import IllegalMove
from game.engine.people import identity, usable_name
from game.engine.setup import HandMode, Player
from game.modes.mode import Mode


class Seats:
    def __init__(self, mode: Mode) -> None:
        self._mode, self._saved, self._people = mode, mode.saved, mode.store.people
        self.owner, self.is_lent = mode.saved.owner, mode.saved.is_lent

    def may_change_hands(self, seat: int) -> bool:
        """A lesson keeps the hand that it teaches."""
        match = self._saved.match
        scripted = match.setup.scenario is not None and bool(match.setup.scenario.script)
        return self._saved.game.has_hands and seat in match.setup.people and not (scripted or match.ending)

    def change_hand(self, seat: int, hand: HandMode) -> None:
        """A person who is stored keeps it for their next games."""
        if not self.may_change_hands(seat):
            raise IllegalMove("that player's hand cannot be changed")
        player = self._saved.match.setup.players[seat]
        if person := self._people.find(player):
            self._people.update(person, replace(person, hand=hand))
        self._reseat(seat, replace(player, hand=hand))

    @property
    def may_hand_over(self) -> bool:
        return self._mode.allowed.stand_ins and not self._saved.match.ending

    def stand_ins(self, seat: int) -> list[Player]:
        """The people, and then the computers, who have no seat of their own."""
        return [each for each in (*self._people.all(), *map(computer, CHARACTERS)) if self._is_free(each)]

    def hand_over(self, seat: int, player: Player) -> None:
        if not self.may_hand_over or not self._is_free(player):
            raise IllegalMove("that seat cannot be given to that player")
        # A guest at the table may have the same name.
        name = usable_name(player.name, self._mode.company) if player.is_person else player.name
        self._reseat(seat, replace(player, name=name))

    def take_back(self, seat: int) -> None:
        if not self.may_hand_over:
            raise IllegalMove("no seat can change hands now")
        owner = self.owner(seat)
        self._reseat(seat, self._people.find(owner) or owner)

    def _is_free(self, player: Player) -> bool:
        return identity(player) not in map(identity, self._mode.company)

    def _reseat(self, seat: int, player: Player) -> None:
        self._saved.reseat(seat, player)
        self._mode.update()

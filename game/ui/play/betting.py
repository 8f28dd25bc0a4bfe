"""Someone who is out guesses who will be next."""

from functools import partial

from game.director.director import Director
from game.engine.bets import bets_won
from game.i18n import _, aloud
from game.ui import words
from game.ui.faces import faces_of
from game.ui.icons import Icon
from game.ui.shell.screen import Screen, Services
from game.ui.theme import HEADING
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Grid, Row, Widget
from game.ui.widgets.tiles import Tile, portrait


class Betting(Screen):
    name = "bet"

    def __init__(self, services: Services, director: Director) -> None:
        super().__init__(services)
        seat = director.bettor
        assert seat is not None
        self._voice, self._director = services.sounds.voice, director
        self._seat, self._players = seat, director.setup.players
        turns = director.view().turns
        self._left: list[int] = turns.clockwise()
        self._has_the_star = bets_won(seat, turns, director.saved.bets) > 0

    def enter(self) -> None:
        if self._players[self._seat].spoken:
            self._voice.say(
                words.spoken_about(self._players, self._seat, aloud("{animal}, guess who will be out next!"))
            )

    def usual_focus(self) -> str:
        return f"bet-{self._left[0]}"

    def back(self) -> None:
        self._bet(None)

    def build(self) -> Widget:
        players, faces = self._players, faces_of(self._players)
        question = _("{name}, who will be out next?").format(name=players[self._seat].name)
        tiles = (
            Tile(
                f"bet-{seat}",
                portrait(faces[seat], words.player_name(players, seat)),
                partial(self._bet, seat),
            )
            for seat in self._left
        )
        body: list[Widget | None] = [
            Row(Picture(faces[self._seat], 64), Label(question, HEADING).growing()),
            Grid(tiles, 120, row_gap=12),
        ]
        return self.sheet(
            Icon.STAR,
            _("Guess again, for fun") if self._has_the_star else _("Guess, and win a star"),
            body,
            Row(self.back_button(_("No guess")).growing(), repeat_button(self._voice)),
            620,
        )

    def _bet(self, on: int | None) -> None:
        self._director.bet(on)
        self.nav.pop()

"""Keeps secrets on a shared screen: who may see which colour, and the cards that one player reads alone."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from game.director.director import Director
from game.engine.setup import Player
from game.games.swivel.rules import Move, SwivelView, Token
from game.i18n import _, aloud
from game.ui import words
from game.ui.faces import faces_of
from game.ui.icons import Icon
from game.ui.play.submitter import Submitter
from game.ui.shell.screen import Nav, Screen, Services
from game.ui.swivel.hint import HintCard
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.words import OPEN_COLOURS, your_colour
from game.ui.theme import HEADING
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Row, Widget

# "Show me" is disabled for this long, so that a double click on one player's card cannot open the next one's.
SECONDS_TO_SHUT_EYES = 1.0


class Privacy:
    def __init__(self, director: Director, submitter: Submitter, nav: Nav) -> None:
        self._director, self._submitter, self._nav = director, submitter, nav
        self._players, saved = director.setup.players, director.saved
        # The seats that a person has, or has lent: they may still be watching, and may come back.
        lent = (change.seat for change in saved.seat_changes if change.before.is_person)
        self._people = sorted({*director.setup.people, *lent})
        # A puzzle has a last turn, and its card names both sides' colours.
        goal = director.setup.scenario and director.setup.scenario.goal
        self.in_a_puzzle = bool(goal and goal.within_turns)
        self.all_open = OPEN_COLOURS in saved.aids or self.in_a_puzzle or not self._people
        # A lesson keeps even a lone person's pawn face down, until they have learnt to look.
        self.face_down = False

    @property
    def keeps_secrets(self) -> bool:
        return len(self._people) > 1 and not self.all_open

    @property
    def shared_view(self) -> SwivelView:
        """What everyone at the screen may see."""
        return self._view(self._people[0] if len(self._people) == 1 and not self.face_down else None)

    def show_colour(self, seat: int, next_seat: int | None = None) -> None:
        colour = self._director.view(seat).own_colour
        self._in_private(seat, self._nav.link(OwnColour, self._players, seat, colour, next_seat))

    def show_hint(self) -> None:
        director, seat = self._director, self._director.current
        follow = partial(self._follow, director.moment)
        hint = self._nav.link(HintCard, self._players, self._view(seat), director.seed_for(seat), follow)
        self._in_private(seat, hint)

    def _view(self, seat: int | None) -> SwivelView:
        view: SwivelView = self._director.view(seat)
        if not self.all_open:
            return view
        colours = tuple(self._director.view(each).own_colour for each in range(len(self._players)))
        return replace(view, colours=colours)

    def _follow(self, moment: int, move: Move) -> None:
        self._submitter.submit(*move.choices(), moment=moment)

    def _in_private(self, looker: int, reveal: Callable[[], None]) -> None:
        if len(self._people) > 1:
            self._nav.push(EyesShut, players=self._players, seat=looker, reveal=reveal)
        else:
            reveal()


class EyesShut(Screen):
    name = "eyes-shut"

    def __init__(
        self, services: Services, players: tuple[Player, ...], seat: int, reveal: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._name, self._seat, self._reveal = words.player_name(players, seat), seat, reveal
        self._voice, self._players, self._waited = services.sounds.voice, players, 0.0

    def enter(self) -> None:
        if any(player.spoken for player in self._players):
            only_you = words.spoken_about(self._players, self._seat, aloud("{animal}, only you may look."))
            self._voice.say(only_you, aloud("Everyone else, close your eyes!"))

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        return self._waited < SECONDS_TO_SHUT_EYES

    def status(self) -> Hashable:
        return self._waited < SECONDS_TO_SHUT_EYES

    def usual_focus(self) -> str:
        return "show"

    def build(self) -> Widget:
        body: list[Widget | None] = [
            Aligned(Row(Picture(faces_of(self._players)[self._seat], 110), Picture(Icon.EYE, 56))),
            Label(_("Only {name} may look.").format(name=self._name), HEADING, centred=True),
        ]
        show = Button("show", _("Show me"), self._show, Icon.EYE, primary=True, enabled=not self.status())
        return self.sheet(
            Icon.EYE_SHUT,
            _("Everyone else, close your eyes!"),
            body,
            Row(show.growing(), repeat_button(self._voice)),
            520,
        )

    def _show(self) -> None:
        self.nav.pop()
        self._reveal()


class OwnColour(Screen):
    name = "secret"

    def __init__(
        self, services: Services, players: tuple[Player, ...], seat: int, colour: Token, after: int | None
    ) -> None:
        """`after` is the seat that looks next."""
        super().__init__(services)
        self._next_name = None if after is None else words.player_name(players, after)
        self._name, self._seat, self._colour = words.player_name(players, seat), seat, colour
        self._voice, self._players = services.sounds.voice, players

    def enter(self) -> None:
        # The others hear this too, so it never names the colour.
        if self._players[self._seat].spoken:
            self._voice.say(aloud("This is your secret colour. Remember it, then hide it."))

    def build(self) -> Widget:
        call = _("Hide it, then tell the others to open their eyes.")
        if self._next_name:
            call = _("Hide it, then call {name} and close your eyes.").format(name=self._next_name)
        body: list[Widget | None] = [
            Aligned(Picture(TOKEN_PAINTS[self._colour], 110)),
            Label(your_colour(self._colour), HEADING, centred=True),
            Label(call, ink="soft_ink", centred=True),
        ]
        hide = Button("back", _("Hide it"), self.back, Icon.EYE_SHUT, primary=True)
        return self.sheet(
            faces_of(self._players)[self._seat].icon,
            self._name,
            body,
            Row(hide.growing(), repeat_button(self._voice)),
            520,
        )

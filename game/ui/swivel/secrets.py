"""The screens behind which one player looks at something alone."""

from collections.abc import Callable, Hashable

from game.engine.setup import Player
from game.games.swivel.rules import Token
from game.i18n import _, aloud
from game.ui import words
from game.ui.faces import faces_of
from game.ui.icons import Icon
from game.ui.shell.screen import Screen, Services
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.words import your_colour
from game.ui.theme import HEADING
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Row, Widget

# Until then nothing can be shown, so a double click on the last player's card never opens the next one's.
SECONDS_TO_SHUT_EYES = 1.0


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

"""The screens behind which one player looks at something alone."""

from collections.abc import Callable, Hashable

from game.engine.setup import Player
from game.games.swivel.board import Tier, Way
from game.games.swivel.bots import api
from game.games.swivel.bots.api import Hint, Reason
from game.games.swivel.rules import Move, SwivelView, Token, Turn
from game.i18n import _
from game.ui import words
from game.ui.geometry import Point
from game.ui.icons import Icon
from game.ui.play.table_layout import AtTable, player_heading
from game.ui.shell.app import App
from game.ui.shell.screen import Screen
from game.ui.swivel.board_shape import pick
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.scene import QUARTER
from game.ui.theme import EMBLEMS, HEADING, TOKEN_PAINTS
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Panel, Row, Widget

# Until then nothing can be shown, so a double click on the last player's card never opens the next one's.
SECONDS_TO_SHUT_EYES = 1.0


class EyesShut(Screen):
    name = "eyes-shut"

    def __init__(
        self, app: App, players: tuple[Player, ...], seat: int, secret: Callable[[], Screen]
    ) -> None:
        super().__init__(app)
        self._name, self._seat, self._secret = words.player_name(players, seat), seat, secret
        self._waited = 0.0

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        return self._waited < SECONDS_TO_SHUT_EYES

    def status(self) -> Hashable:
        return self._waited < SECONDS_TO_SHUT_EYES

    def usual_focus(self) -> str:
        return "show"

    def build(self) -> Widget:
        body: list[Widget | None] = [
            Aligned(Row(Picture(EMBLEMS[self._seat], 110), Picture(Icon.EYE, 56))),
            Label(_("Only {name} may look.").format(name=self._name), HEADING, centred=True),
        ]
        show = Button("show", _("Show me"), self._show, Icon.EYE, primary=True, enabled=not self.status())
        return self.sheet(Icon.EYE_SHUT, _("Everyone else, close your eyes!"), body, show, 520)

    def _show(self) -> None:
        self.app.pop()
        self.app.push(self._secret())


class OwnColour(Screen):
    name = "secret"

    def __init__(
        self, app: App, players: tuple[Player, ...], seat: int, colour: Token, after: int | None
    ) -> None:
        """`after` is the seat that looks next."""
        super().__init__(app)
        self._next_name = None if after is None else words.player_name(players, after)
        self._name, self._seat, self._colour = words.player_name(players, seat), seat, colour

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
        return self.sheet(EMBLEMS[self._seat], self._name, body, hide, 520)


class HintCard(AtTable):
    """Shows the board as the hinted move would leave it."""

    name = "hint"

    def __init__(
        self, app: App, players: tuple[Player, ...], view: SwivelView, seed: int, play: Callable[[Move], None]
    ) -> None:
        super().__init__(app)
        self._players, self._view, self._seed = players, view, seed
        self._play = play
        self._hint: Hint | None = None

    def enter(self) -> None:
        self.app.thinker.ask(api.hint, self._view, self._seed)

    def close(self) -> None:
        self.app.thinker.abort()

    def status(self) -> Hashable:
        return self._hint

    def update(self, seconds: float) -> bool:
        if self._hint is None and (hint := self.app.thinker.poll()):
            self._hint = hint
            if turn := hint.move.turn:
                board = self.app.room.board
                board.turning = turn.tier
                self.app.timeline.play(0.9, lambda share: setattr(board, "angle", QUARTER[turn.way] * share))
        return self._hint is None

    def draw_scene(self) -> None:
        cell = self._hint.move.cell if self._hint and not self.app.timeline.busy else None
        self.app.room.board.draw(BoardMarks(ghost=cell, target=cell))

    def build(self) -> Widget:
        hint = self._hint
        turn = hint.move.turn if hint else None
        card = Panel(
            player_heading(self._players, self._view.turns.current),
            Row(Picture(way_icon(turn.way), 52), Label(turn_text(turn)).growing()) if turn else None,
            Row(Picture(Icon.BULB, 52), Label(_reason(hint) if hint else _("Thinking…")).growing()),
            Button(
                "follow",
                _("Play this move"),
                self._follow,
                Icon.CHECK,
                primary=True,
                enabled=hint is not None,
            ),
            self.back_button(),
        )
        return self.beside_table([card])

    def click(self, point: Point) -> None:
        picked = pick(self.app.orbit.ray(point))
        if self._hint and picked and picked[1] is not None and picked[1] == self._hint.move.cell:
            self._follow()

    def _follow(self) -> None:
        assert self._hint
        self.back()
        self._play(self._hint.move)


def your_colour(colour: Token) -> str:
    return _("Your colour is {colour}.").format(colour=words.token_colour(colour))


def way_icon(way: Way) -> Icon:
    return Icon.CW if way is Way.CW else Icon.CCW


def turn_text(turn: Turn) -> str:
    return {
        (Tier.TOP, Way.CW): _("Top tier, clockwise"),
        (Tier.TOP, Way.CCW): _("Top tier, anticlockwise"),
        (Tier.MIDDLE, Way.CW): _("Middle tier, clockwise"),
        (Tier.MIDDLE, Way.CCW): _("Middle tier, anticlockwise"),
    }[turn.tier, turn.way]


def _reason(hint: Hint) -> str:
    return {
        Reason.WINS: _("This move wins!"),
        Reason.BLOCKS: _("This stops a line of three in {colour}."),
        Reason.FORKS: _("This gives you two ways to win."),
        Reason.THREATENS: _("This gives you three in a line."),
        Reason.BUILDS: _("This makes your lines longer."),
        Reason.SPOILS: _("This gets in the way of {colour}."),
        Reason.WASTES: _("Put it here, where it does little for {colour}."),
        Reason.HIDES: _("This keeps your colour hard to guess."),
        Reason.WAITS: _("This is a safe move."),
    }[hint.reason].format(colour=words.token_colour(hint.colour) if hint.colour else "")

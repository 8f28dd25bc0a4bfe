"""A game of Swivel: the deal, the draws, the computers' moves and what a person is asked to do."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.games.swivel import rules as swivel
from game.games.swivel.board import Tier, Way
from game.games.swivel.bots import api
from game.games.swivel.rules import Action, Move, Phase, SwivelMatch, SwivelView, Turn
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.icons import Icon
from game.ui.menus.new_game import OPEN_COLOURS
from game.ui.play.result import Result
from game.ui.play.screen import Prompt
from game.ui.shell.app import App
from game.ui.shell.screen import Screen
from game.ui.swivel.controller import BoardInput, turn_button
from game.ui.swivel.review import ReviewScreen
from game.ui.swivel.secrets import EyesShut, HintCard, OwnColour, turn_text, way_icon, your_colour
from game.ui.swivel.staging import set_out
from game.ui.theme import SMALL, TOKEN_PAINTS
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Row, Widget

# Long enough to see which token a computer drew.
COMPUTER_PAUSE = 0.45


class SwivelPlay(BoardInput):
    name = "swivel"

    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app, saved)
        self.match: SwivelMatch = saved.match
        # The first token is drawn only after everyone has looked, so a deal that was cut short starts again.
        dealing = self.match.state.turn == 0 and self.match.state.hand is None
        self._yet_to_look = self.match.setup.people if dealing and self._keeps_secrets else []
        self._queued: list[Action] = []
        self._asked = False

    @property
    def view(self) -> SwivelView:
        """What everyone at the screen may see."""
        view, people = self.match.view(), self.match.setup.people
        if OPEN_COLOURS in self.saved.aids or not people:
            return replace(
                view, colours=tuple(self.match.view(seat).own_colour for seat in range(len(self.players)))
            )
        return self.match.view(people[0]) if len(people) == 1 else view

    def enter(self) -> None:
        set_out(self.app, self.view)
        if len(self.match.setup.people) < len(self.players):
            self.app.thinker.ask(api.warm_up)
        self._asked = False

    def cover(self) -> None:
        super().cover()
        self.app.thinker.abort()

    def resync(self) -> None:
        self._queued, self._asked = [], False
        self.scene.show(self.view)

    def perform(self, action: Action) -> None:
        self.match.play(action)
        self.scene.animate(action, self.view)

    def advance(self, seconds: float) -> bool:
        phase = self.scene.view.phase
        if self.app.timeline.busy:
            return True
        if phase is Phase.OVER:
            self.finish()
        elif phase is Phase.DEAL:
            self.match.play_chance()
            self.scene.show(self.view)
        elif self._yet_to_look:
            self._look(self._yet_to_look.pop(0))
        elif phase is Phase.DRAW:
            self.announce_turn()
            self.draw_token()
        elif self._queued:
            self.perform(self._queued.pop(0))
        elif self.player.is_person:
            return False
        else:
            self.move_computer()
        return True

    def draw_token(self) -> None:
        self.scene.animate(self.match.play_chance(), self.view)

    def move_computer(self) -> None:
        match, thinker = self.match, self.app.thinker
        if not self._asked:
            self._asked = True
            thinker.ask(api.choose, match.view(match.current), self.player.level, self._thinking_seed)
            self.app.timeline.wait(COMPUTER_PAUSE)
        elif move := thinker.poll():
            self._asked = False
            self._queue(move)

    def _queue(self, move: Move) -> None:
        self._queued = list(move.choices())

    def finish(self) -> None:
        view, app = self.view, self.app
        assert view.ending
        gift = _("{name} finished the line.").format(name=words.player_name(self.players, self.match.current))
        detail = {
            swivel.LINE: _("Four in a line!") if view.ending.winner == self.match.current else gift,
            swivel.NOBODYS_LINE: _("Nobody holds the colour of this line."),
            swivel.FULL_BOARD: _("The board is full."),
        }[view.ending.reason]
        review = Button("review", _("Review"), lambda: app.push(ReviewScreen(app, self.match)), Icon.CHART)
        app.push(Result(self, words.winner_text(self.players, view.ending.winner), detail, review))

    def prompt(self) -> Prompt:
        view = self.scene.view
        if view.hand is None or view.ending:
            return Prompt(Icon.WAIT, _("Four in a line!") if view.final_lines else _("Drawing a token…"))
        paint = TOKEN_PAINTS[view.hand]
        if not self.player.is_person:
            return Prompt(paint, _("Thinking…"))
        colour = view.colours[view.turns.current]
        own = (
            Row(Picture(TOKEN_PAINTS[colour], 30), Label(your_colour(colour), ink="accent").growing())
            if colour
            else None
        )
        if view.phase is Phase.TURN:
            buttons = Column(*map(self._tier_buttons, view.turnable), gap=6)
            return Prompt(
                paint, _("A Wild! Drag a tier round, a quarter turn."), [buttons, own], "turn-top-cw"
            )
        return Prompt(paint, _("You drew this token. Put it on an empty cell."), [own])

    def more_tools(self) -> list[Button | None]:
        mine = self.player.is_person and self.scene.view.phase in (Phase.TURN, Phase.PLACE)
        look = Button("look", _("My colour"), partial(self._look, self.match.current), Icon.EYE, enabled=mine)
        return [
            Button("hint", _("Hint"), self.hint, Icon.BULB, enabled=mine),
            look if self._keeps_secrets else None,
        ]

    def badge(self, seat: int) -> Widget | None:
        colour = self.scene.view.colours[seat]
        return Picture(TOKEN_PAINTS[colour], 28) if colour else None

    def standings(self) -> Widget | None:
        unheld = [colour for colour in swivel.COLOURS if colour in self.scene.view.unheld]
        lines = (
            Row(
                Picture(TOKEN_PAINTS[colour], 24),
                Label(_("Nobody holds {colour}.").format(colour=words.token_colour(colour)), SMALL).growing(),
            )
            for colour in unheld
        )
        return Column(*lines, gap=4) if unheld else None

    def hint(self) -> None:
        self.app.timeline.hurry()
        if self.waiting_in(Phase.TURN) or self.waiting_in(Phase.PLACE):
            seat = self.match.current
            self._in_private(
                seat,
                partial(
                    HintCard, self.app, self.players, self.match.view(seat), self._thinking_seed, self._queue
                ),
            )

    @property
    def _keeps_secrets(self) -> bool:
        return len(self.match.setup.people) > 1 and OPEN_COLOURS not in self.saved.aids

    @property
    def _thinking_seed(self) -> int:
        return self.match.chance.number("think", self.match.state.turn)

    def _look(self, seat: int) -> None:
        colour = self.match.view(seat).own_colour
        assert colour
        self._in_private(
            seat,
            partial(OwnColour, self.app, self.players, seat, colour, next(iter(self._yet_to_look), None)),
        )

    def _in_private(self, seat: int, secret: Callable[[], Screen]) -> None:
        several = len(self.match.setup.people) > 1
        self.app.push(EyesShut(self.app, self.players, seat, secret) if several else secret())

    def _tier_buttons(self, tier: Tier) -> Widget:
        turns = [Turn(tier, way) for way in (Way.CCW, Way.CW)]
        buttons = (
            Button(turn_button(turn), turn_text(turn), partial(self.choose, turn), way_icon(turn.way))
            for turn in turns
        )
        icon, name = (Icon.TOP_TIER, _("Top")) if tier is Tier.TOP else (Icon.MIDDLE_TIER, _("Middle"))
        picture = Column(Picture(icon, 34), Label(name, SMALL, centred=True), gap=0).wide(60)
        return Row(picture, *(button.icon_only().growing() for button in buttons), gap=8)

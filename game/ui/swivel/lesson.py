"""Swivel's tutorial: a short arranged game, in which each move teaches one thing."""

from dataclasses import dataclass, replace
from functools import partial

from game.engine.setup import Level, Player, Setup
from game.games.swivel import rules as swivel
from game.games.swivel.board import CELL_BY_NAME, Tier, Way
from game.games.swivel.lines import threes
from game.games.swivel.rules import Deal, Draw, Phase, Place, Token, Turn
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.play.lesson import Lesson
from game.ui.play.result import LessonDone
from game.ui.play.screen import Prompt
from game.ui.shell.app import App
from game.ui.swivel.controller import turn_button
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.presenter import COMPUTER_PAUSE, SwivelPlay
from game.ui.swivel.secrets import way_icon
from game.ui.theme import TOKEN_PAINTS
from game.ui.widgets.controls import Button


@dataclass(frozen=True)
class Beat:
    token: Token
    action: Place | Turn


def _at(token: Token, cell: str) -> Beat:
    return Beat(token, Place(CELL_BY_NAME[cell]))


GREEN, ORANGE = Token.GREEN, Token.ORANGE
OPENING = (_at(GREEN, "f8"), _at(ORANGE, "a1"), _at(GREEN, "f7"), _at(ORANGE, "b1"))
BLOCK = _at(Token.YELLOW, "d1")
# The learner's moves and the robot's, in turn.
SCRIPT = (
    *(_at(GREEN, "c6"), _at(Token.VIOLET, "e3")),
    *(_at(GREEN, "d6"), _at(ORANGE, "c1")),
    *(BLOCK, _at(Token.VIOLET, "b4")),
    *(_at(ORANGE, "h5"), _at(Token.YELLOW, "g2")),
    Beat(Token.WILD, Turn(Tier.TOP, Way.CW)),
)


class SwivelLesson(Lesson, SwivelPlay):
    steps = 1 + (len(SCRIPT) + 1) // 2

    def __init__(self, app: App) -> None:
        match = swivel.new_match(Setup(swivel.NAME, (Player(_("You")), Player.computer(Level.EASY))), 0)
        match.play(Deal((GREEN, ORANGE)))
        for beat in OPENING:
            match.play(Draw(beat.token))
            match.play(beat.action)
        super().__init__(app, SavedGame(match))
        self._introduced = False

    @property
    def step(self) -> int:
        return self._introduced + (self._played + 1) // 2

    def advance(self, seconds: float) -> bool:
        return self._introduced and super().advance(seconds)

    def draw_token(self) -> None:
        self.perform(Draw(SCRIPT[self._played].token))
        if not self.player.is_person:
            self.app.timeline.wait(COMPUTER_PAUSE)

    def move_computer(self) -> None:
        self.perform(SCRIPT[self._played].action)

    def choose(self, action: Turn | Place) -> None:
        if self._expected == action:
            super().choose(action)
        elif self._expected:
            self.refuse(
                _("Turn the top tier, the way the arrow goes.")
                if isinstance(action, Turn)
                else _("Try the cell with the gold ring.")
            )

    def hint(self) -> None:
        """The lesson is its own hint."""

    def finish(self) -> None:
        self.app.push(
            LessonDone(
                self,
                _("Well done!"),
                _("Four in a line wins, even over the steps. A Wild counts for every colour."),
            )
        )

    def marks(self) -> BoardMarks:
        marks, expected = super().marks(), self._expected
        if isinstance(expected, Place):
            return replace(marks, target=expected.cell, made=threes(self.scene.view.board))
        return replace(marks, lit_tiers=(Tier.TOP,), turn=expected) if expected else marks

    def facts(self) -> dict[str, object]:
        return super().facts() | {"target": self.marks().target}

    def prompt(self) -> Prompt:
        if not self._introduced:
            start = Button(
                "go", _("OK"), lambda: setattr(self, "_introduced", True), Icon.CHECK, primary=True
            )
            return Prompt(
                TOKEN_PAINTS[GREEN], _("Your secret colour is green. Get four in a line!"), [start], "go"
            )
        prompt = super().prompt()
        if self._expected is None:
            return prompt
        texts = (
            _("You drew your colour. Put it on the gold ring."),
            _("Green again! Put it next to the other."),
            _("Orange has three in a line. Block it!"),
            _("Not your colour? Put it out of the way."),
            _("A Wild! Drag the top tier clockwise."),
        )
        if isinstance(turn := self._expected, Turn):
            button = Button(
                turn_button(turn), _("Turn it"), partial(self.choose, turn), way_icon(turn.way), primary=True
            )
            prompt = replace(prompt, extras=[button])
        if self._expected == BLOCK.action:
            prompt = replace(prompt, picture=TOKEN_PAINTS[ORANGE])
        return replace(prompt, text=texts[self._played // 2])

    @property
    def _played(self) -> int:
        return self.match.state.turn - len(OPENING)

    @property
    def _expected(self) -> Place | Turn | None:
        return (
            SCRIPT[self._played].action
            if self.waiting_in(Phase.PLACE) or self.waiting_in(Phase.TURN)
            else None
        )

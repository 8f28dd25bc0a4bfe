"""What Swivel's lesson says at each of the learner's moves."""

from dataclasses import replace
from functools import partial

from game.director.director import Director
from game.games.swivel.lesson import MOVES
from game.games.swivel.rules import Token, Turn
from game.i18n import _, aloud
from game.ui.icons import Icon
from game.ui.play.parts import LessonGuide, Parts, Prompt, Verdict
from game.ui.play.submitter import Submitter
from game.ui.swivel.controller import SwivelController
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.presenter import SwivelPresenter
from game.ui.swivel.words import turn_button, way_icon
from game.ui.widgets.controls import Button
from game.ui.widgets.ghost_hand import Gesture


class SwivelLessonGuide(LessonGuide):
    # The look at the pawn, the goal, the learner's placings, and the Wild.
    steps = 3 + len(MOVES) // 2

    def __init__(self, director: Director, submitter: Submitter, parts: Parts) -> None:
        assert isinstance(parts.presenter, SwivelPresenter) and isinstance(parts.controller, SwivelController)
        self._director, self._submitter = director, submitter
        self._presenter, self._controller = parts.presenter, parts.controller
        self._looked = self._introduced = False
        self._presenter.hide_own_pawn()
        self._controller.first_look = self._look

    @property
    def steps_done(self) -> int:
        return self._looked + self._introduced + (int(self._director.view().turn) + 1) // 2

    def holds_the_game(self) -> bool:
        return not self._introduced

    def gesture(self) -> Gesture | None:
        return None if self._looked else Gesture((self._presenter.own_pawn,))

    def refusal(self, intent: object) -> str:
        if isinstance(intent, Turn):
            return aloud("Turn the top tier, the way the arrow goes.")
        return aloud("Try the cell with the gold ring.")

    def verdict(self) -> Verdict:
        detail = aloud("Four in a line wins, even over the steps. A Wild counts for every colour.")
        return Verdict(aloud("Well done!"), detail, won=True, spoken=(aloud("Well done!"), detail))

    def prompt(self, usual: Prompt) -> Prompt:
        director, turn = self._director, self._director.view().turn
        if not self._looked:
            look = Button("look", _("My colour"), self._look, Icon.EYE)
            text = aloud("Your secret colour is under your pawn. Choose your pawn to look.")
            return Prompt(Icon.EYE, text, [look], "look")
        if not self._introduced:
            start = Button(
                "go", _("OK"), partial(setattr, self, "_introduced", True), Icon.CHECK, primary=True
            )
            text = aloud("Your secret colour is green. Get four in a line!")
            return Prompt(TOKEN_PAINTS[Token.GREEN], text, [start], "go")
        if not self._submitter.ready:
            return usual
        texts = (
            aloud("You drew your colour. Put it on the gold ring."),
            aloud("Green again! Put it next to the other."),
            aloud("Orange has three in a line. Block it!"),
            aloud("Not your colour? Put it out of the way."),
            aloud("A Wild! Drag the top tier clockwise."),
        )
        action = director.game.action_of(director.expected)
        if isinstance(action, Turn):
            play = partial(self._submitter.submit, action)
            button = Button(turn_button(action), _("Turn it"), play, way_icon(action.way), primary=True)
            usual = replace(usual, extras=[button])
        elif director.view().turned:
            return replace(usual, text=aloud("A Wild counts as green too. Put it on the gold ring!"))
        return replace(usual, text=texts[turn // 2])

    def _look(self) -> None:
        self._looked, self._controller.first_look = True, None
        self._presenter.show_own_pawn()

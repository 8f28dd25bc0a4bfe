"""The puzzle that asks which colour a rival holds."""

from game.games.swivel.puzzles.question import RIVAL, ColourQuestion
from game.games.swivel.rules import Token
from game.games.swivel.spots import spot_filled_by, spots_by_cell
from game.games.swivel.study import Study
from game.i18n import _, aloud
from game.modes.puzzle import QuestionAttempt
from game.ui.icons import Icon
from game.ui.shell.screen import Services
from game.ui.solo.origin import Origin
from game.ui.solo.puzzle_parts import first_hint, rating_line, title_of
from game.ui.study.desk import CAPTION, desk
from game.ui.swivel.cell_grid import CellGrid, CellMarks, Cursor
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.stepping import SteppingScreen
from game.ui.swivel.words import likelihood, named_paints, of_tokens
from game.ui.theme import SMALL, Paint
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Row, Widget, space
from game.ui.widgets.stars import Stars
from game.ui.widgets.tiles import Tile


class QuestionScreen(SteppingScreen):
    name = "question"

    def __init__(self, services: Services, attempt: QuestionAttempt, origin: Origin) -> None:
        assert isinstance(attempt.puzzle.question, ColourQuestion)
        self._attempt, self._origin, self._question = attempt, origin, attempt.puzzle.question
        super().__init__(services, Study(self._question.view()))
        # What is said of the last answer, or by the last hint.
        self._remark = ""
        self._say(_asking())

    def usual_focus(self) -> str:
        attempt = self._attempt
        return "moves" if not attempt.solved else "next-puzzle" if attempt.has_next else "back"

    def facts(self) -> dict[str, object]:
        return super().facts() | {"stars": self._attempt.worth * self._attempt.solved}

    def back(self) -> None:
        self._origin.leave()

    def build(self) -> Widget:
        attempt, question = self._attempt, self._question
        title = Label(title_of(attempt), ink="accent").growing()
        worth = Stars(attempt.worth, 18) if attempt.for_stars else None
        verdict = _("Well done!") if attempt.solved else _asking()
        you = Label(_("Your colour"), SMALL), Picture(TOKEN_PAINTS[question.own], 26)
        tools = [
            Row(Picture(Icon.PUZZLE, 28), title, worth, gap=6),
            Label(verdict),
            Row(*(self._choice(*each).growing() for each in named_paints(question.choices)), gap=6),
            Label(self._remark, SMALL, "accent" if attempt.solved else "alert") if self._remark else None,
            rating_line(attempt) if attempt.answers else None,
            Label(first_hint(attempt), SMALL) if attempt.hints and not attempt.solved else None,
            Row(*map(Aligned, you), space(), gap=6),
            Label(self._legend(), CAPTION, "soft_ink"),
        ]
        board = CellGrid(self._study.board, self._marks(), Cursor(), None)
        return desk(self.services.area, self._scrolled, board, self._steps(), tools, self._footer())

    def _choice(self, colour: Token, paint: Paint, name: str) -> Widget:
        attempt = self._attempt
        share = likelihood(self._question.likelihoods(colour)[-1]) if attempt.solved else None
        content = Column(
            Picture(paint, 40),
            Label(name, CAPTION, centred=True),
            Label(share, CAPTION, "accent", centred=True) if share else None,
            gap=0,
        )
        is_right = attempt.solved and colour is self._question.answer
        enabled = attempt.solved or colour not in attempt.answers
        return Tile(f"answer-{colour}", content, lambda: self._answer(colour), is_right, enabled)

    def _footer(self) -> Widget:
        attempt, origin = self._attempt, self._origin
        forward: Button | None = Button(
            "hint", _("Hint"), self._hint, Icon.BULB, enabled=attempt.has_more_hints
        )
        if attempt.solved:
            go_on = Button(
                "next-puzzle",
                _("Next puzzle"),
                lambda: origin.open(attempt.next()),
                Icon.RIGHT,
                primary=True,
                size=SMALL,
            )
            forward = go_on if attempt.has_next else None
        again = repeat_button(self.services.sounds.voice) if attempt.solver.spoken else None
        back = self.back_button(origin.label)
        return Row(back.icon_only() if forward else back, again, forward and forward.growing(), gap=6)

    def _marks(self) -> CellMarks:
        public = self._study.spot.public
        theirs = {spot_filled_by(public, number) for number in range(RIVAL, public.turn, 2)}
        ringed = [cell for cell, spot in enumerate(spots_by_cell(public)) if spot in theirs]
        return CellMarks(ringed=ringed, framed=public.moves[-1].cell if public.moves else None)

    def _legend(self) -> str:
        number, rings = self._study.index, _("Your rival placed the tokens that have a white ring.")
        if not number:
            return _("You moved first.")
        whose = (
            _("Move {number}, in the dark frame, was yours.")
            if number % 2
            else _("Move {number}, in the dark frame, was your rival’s.")
        )
        return f"{rings} {whose.format(number=number)}"

    def _answer(self, colour: Token) -> None:
        attempt = self._attempt
        if attempt.solved:
            return
        attempt.answer(colour)
        self._go_to(number := self._question.most_telling(colour))
        if attempt.solved:
            sentence = _(
                "The figures are how likely the moves make each colour. Move {number} gave the most away."
            )
        else:
            sentence = _("Not the {tokens}. Move {number} speaks most against them.")
        self._remark = sentence.format(tokens=of_tokens(colour), number=number)
        self.services.sounds.play("fanfare" if attempt.solved else "out")
        self._say(aloud("Well done!") if attempt.solved else aloud("Not this time."))

    def _hint(self) -> None:
        attempt = self._attempt
        attempt.take_hint()
        if attempt.hints > 1:
            self._go_to(number := self._question.most_telling(self._question.answer))
            self._remark = _("Look at move {number}.").format(number=number)

    def _say(self, sentence: str) -> None:
        if self._attempt.solver.spoken:
            self.services.sounds.voice.say(sentence)


def _asking() -> str:
    return aloud("Which colour does your rival hold?")

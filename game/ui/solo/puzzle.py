"""A puzzle being tried: its goal, its hints and its retry."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from game.i18n import _, aloud
from game.modes.puzzle import HINTS, PuzzleAttempt, QuestionAttempt
from game.ui.faces import faces_of
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.play.parts import Prompt
from game.ui.play.seating import Reopening
from game.ui.play.table_screen import TableScreen
from game.ui.shell.screen import Screen, Services
from game.ui.solo.origin import Origin
from game.ui.solo.puzzle_parts import first_hint, hint_label, title_of
from game.ui.solo.puzzle_result import PuzzleResult
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Grid, Panel, Row, Widget
from game.ui.widgets.stars import Stars


def puzzle_screen(services: Services, attempt: PuzzleAttempt, origin: Origin) -> Screen:
    if isinstance(attempt, QuestionAttempt):
        return ui_of(attempt.puzzle.game).question_screen(services, attempt, origin)
    return PuzzleScreen(services, attempt, origin)


class PuzzleScreen(TableScreen):
    def __init__(self, services: Services, attempt: PuzzleAttempt, origin: Origin) -> None:
        super().__init__(services, attempt)
        self.name, self._attempt, self._origin = "puzzle", attempt, origin
        self._guide = self._ui.puzzle_guide(self._kit, self.parts, attempt.puzzle, self._hint)
        self._submitter.off_script = lambda intent: aloud("Do what the white hand shows.")
        self._clue = self._guide.give_clue() if attempt.hints > 1 else ""
        self._guide.show_aids(not attempt.unaided)
        goal = self._guide.goal()
        self._narrator.lead_in(goal.spoken or goal.text)
        self._will_reopen = False

    def close(self) -> None:
        super().close()
        if not self._will_reopen:
            self._attempt.give_up()

    def status(self) -> Hashable:
        return super().status(), self._attempt.hints

    def command(self, command: Command) -> None:
        if command in (Command.UNDO, Command.REDO):
            self._restart()
        else:
            super().command(command)

    @property
    def _shows_the_way(self) -> bool:
        """Otherwise the ghost hand would point at some move, and be believed."""
        return self._attempt.guided

    def _heading(self) -> Widget:
        goal, turn = self._guide.goal(), self.director.view().turn
        luck = [
            Picture(Icon.CHECK, 30, "soft_ink", 0.6)
            if number < turn
            else Picture(paint, 30, scale=1 if number == turn else 0.75)
            for number, paint in enumerate(self._guide.luck())
        ]
        worth = Stars(self._attempt.worth, 18) if self._attempt.for_stars else None
        return Column(
            Row(Picture(Icon.PUZZLE, 28), Label(title_of(self._attempt), ink="accent").growing(), gap=6),
            # In a low window a second card would be out of sight, so the hints take the goal's place.
            (None if self._area.is_tall else self._hints()) or Label(goal.text, SMALL),
            Row(self._whose(luck).growing(), worth),
            *goal.extras,
            gap=6,
        )

    def _whose(self, luck: Sequence[Widget]) -> Widget:
        """With a rival, each side's are in a row of their own, behind its face."""
        seats, rows = len(self._players), []
        for seat, face in enumerate(faces_of(self._players)):
            own = luck[seat::seats]
            pieces = Aligned(Grid(own, 30, 2).wide(32 * len(own)), across=0).growing()
            rows.append(Row(Picture(face, 30) if seats > 1 else None, pieces if own else None, gap=6))
        return Column(*rows, gap=2)

    def _prompt(self) -> Prompt:
        if self.director.ending:
            return Prompt(Icon.WAIT, "…")
        usual = super()._prompt()
        return (
            replace(usual, advice=aloud("Do what the white hand shows.")) if self._attempt.guided else usual
        )

    def _tools(self) -> list[Button | None]:
        attempt = self._attempt
        return [
            Button("retry", _("Try again"), self._restart, Icon.CCW),
            Button("hint", hint_label(attempt), self._hint, Icon.BULB, enabled=attempt.has_more_hints),
            Button("leave", self._origin.label, self._origin.leave, Icon.LEFT),
        ]

    def _lower_card(self) -> Widget | None:
        hints = self._hints()
        return (
            Panel(Row(Picture(Icon.BULB, 28), hints.growing(), gap=6), padding=12)
            if hints and self._area.is_tall
            else None
        )

    def _hints(self) -> Widget | None:
        if not 0 < self._attempt.hints < HINTS:
            return None
        clue = Label(self._clue, SMALL, "accent") if self._clue else None
        return Column(Label(first_hint(self._attempt), SMALL), clue, gap=4)

    def _hint(self) -> None:
        if not self._attempt.has_more_hints:
            return
        self._attempt.take_hint()
        self._guide.show_aids(True)
        if self._attempt.guided:
            self._restart()
        elif self._attempt.hints > 1:
            self._clue = self._guide.give_clue()

    def _restart(self) -> None:
        self._origin.open(self._attempt.restart())

    def _reopening(self) -> Reopening:
        def leave() -> None:
            self._will_reopen = True
            self._origin.leave()

        return Reopening(leave, lambda: self._origin.open(self._attempt))

    def _show_result(self) -> None:
        setback = None if self._attempt.solved else self._guide.setback()
        spoken = self._narrator.has_listeners
        self.nav.push(PuzzleResult, self._attempt, self._origin, self._presenter, setback, spoken)

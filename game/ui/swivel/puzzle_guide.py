"""What is said and shown of a Swivel puzzle."""

from collections.abc import Callable
from functools import reduce

from game.director.director import Director
from game.engine.puzzle import Puzzle
from game.games.swivel.bots.api import Mistake
from game.games.swivel.puzzles.position import Position, moves_of, played
from game.games.swivel.rules import RIVALS_LINE
from game.i18n import _, aloud
from game.ui.icons import Icon
from game.ui.play.parts import Parts, Prompt, PuzzleGuide
from game.ui.swivel import advice_words
from game.ui.swivel.controller import SwivelController
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.presenter import SwivelPresenter
from game.ui.theme import SMALL, Paint
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Row, space


class SwivelPuzzleGuide(PuzzleGuide):
    def __init__(self, director: Director, parts: Parts, puzzle: Puzzle, hint: Callable[[], None]) -> None:
        assert isinstance(parts.presenter, SwivelPresenter) and isinstance(parts.controller, SwivelController)
        parts.controller.give_hint = hint
        self._director, self._presenter = director, parts.presenter
        self._puzzle, self._position = puzzle, Position.of(puzzle)
        # Set if the puzzle comes from the review, and asks for a better move.
        self._mistake = puzzle.task if isinstance(puzzle.task, Mistake) else None

    def goal(self) -> Prompt:
        position = self._position
        rivals = [Picture(TOKEN_PAINTS[colour], 22) for colour in position.rivals]
        you = Label(_("You"), SMALL, "accent"), Picture(TOKEN_PAINTS[position.own], 30)
        if self._mistake:
            proviso = Label(advice_words.proviso_text(self._mistake), SMALL, "alert")
            return Prompt(
                Icon.PUZZLE,
                advice_words.task_text(self._mistake),
                [Row(proviso.growing(), *rivals, gap=4), Row(*you, space(), gap=4)],
                spoken=aloud("Find a better move than the one you played."),
            )
        sides = Row(*you, space(), Label(_("Rivals"), SMALL, "alert") if rivals else None, *rivals, gap=4)
        race = aloud("Play these tokens in order, and line up four before your rivals do.")
        alone = aloud("Play these tokens in order, and line up four.")
        return Prompt(Icon.PUZZLE, race if rivals else alone, [sides])

    def luck(self) -> list[Paint]:
        return [TOKEN_PAINTS[token] for token in self._position.tokens]

    def give_clue(self) -> str:
        if self._mistake:
            text, self._presenter.planned = advice_words.clue(self._mistake)
            return text
        end = reduce(played, moves_of(self._puzzle), self._position.start())
        self._presenter.planned = [(self._position.own, line) for line in end.final_lines[:1]]
        return _("The dashes show where the solution makes its line.")

    def setback(self) -> str:
        if self._mistake:
            return advice_words.fault_text(self._mistake, self._director.view().moves[0])
        ending = self._director.ending
        if ending and ending.reason == RIVALS_LINE:
            return _("That made a line for a rival.")
        return _("No token is left, and you have no line.")

"""What is said and shown of a Swivel puzzle."""

from functools import reduce

from game.director.director import Director
from game.engine.puzzle import Puzzle
from game.games.swivel.lines import blocked, built
from game.games.swivel.puzzles.riddle import Riddle, moves_of, played
from game.games.swivel.rules import RIVALS_LINE
from game.i18n import _, aloud
from game.ui.icons import Icon
from game.ui.play.parts import Prompt, PuzzleGuide
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.presenter import SwivelPresenter
from game.ui.theme import SMALL, Paint
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Row


class SwivelGuide(PuzzleGuide):
    def __init__(self, director: Director, presenter: SwivelPresenter, puzzle: Puzzle) -> None:
        self._director, self._presenter = director, presenter
        self._puzzle, self._riddle = puzzle, Riddle.of(puzzle)

    def goal(self) -> Prompt:
        rivals = [Picture(TOKEN_PAINTS[colour], 24) for colour in self._riddle.rivals]
        warning = Row(Label(_("Rivals:"), SMALL, "alert"), *rivals, gap=7) if rivals else None
        if self._puzzle.answers:
            return Prompt(Icon.PUZZLE, aloud("Find a better move than the one you played."), [warning])
        return Prompt(
            Icon.PUZZLE, aloud("Make four in a line with these tokens, and no line for a rival."), [warning]
        )

    def luck(self) -> list[Paint]:
        return [TOKEN_PAINTS[token] for token in self._riddle.tokens]

    def give_clue(self) -> str:
        riddle, moves = self._riddle, moves_of(self._puzzle)
        end = reduce(played, moves, start := riddle.start(self._puzzle.rules))
        if end.ending:
            self._presenter.planned = [(riddle.own, line) for line in end.final_lines[:1]]
            return _("The dashes show where your line will be.")
        closed = [line for colour in riddle.rivals for line in blocked(start, moves[0], colour)[:1]]
        self._presenter.planned = [*closed, *built(start, moves[0], riddle.own)[:1]]
        if self._presenter.planned:
            return _("The dashes show the lines that the move changes.")
        return _("Put it where it helps nobody.")

    def setback(self) -> str:
        ending = self._director.ending
        if ending and ending.reason == RIVALS_LINE:
            return _("That made a line for a rival.")
        return (
            _("There is a better move than that.")
            if self._puzzle.answers
            else _("No token is left, and you have no line.")
        )

"""What is said and shown of a Swivel puzzle."""

from collections.abc import Callable
from functools import reduce

from game.director.director import Director
from game.engine.puzzle import Puzzle
from game.games.swivel.board import LINES
from game.games.swivel.bots.api import Mistake
from game.games.swivel.puzzles.duel import Duel
from game.games.swivel.puzzles.position import Position, moves_of, played
from game.games.swivel.rules import RIVALS_LINE, Move, Token
from game.i18n import _, aloud
from game.ui.icons import Icon
from game.ui.play.parts import Parts, Prompt, PuzzleGuide
from game.ui.swivel import advice_words, duel_words
from game.ui.swivel.controller import SwivelController
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.presenter import SwivelPresenter
from game.ui.theme import SMALL, Paint
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Row, Widget, space


def usual_hint(puzzle: Puzzle) -> str:
    if puzzle.question:
        return duel_words.duel_ideas()["which-colour"][1]
    if isinstance(puzzle.rival, Duel) and puzzle.rival.survive:
        return _("Look for where your rival’s tokens could finish a line.")
    if Token.WILD in Position.of(puzzle).tokens:
        return _("Picture each turn of the tiers, and look for the line that it would let you make.")
    return _("Look for a line that you could finish. A Wild counts as your colour.")


class SwivelPuzzleGuide(PuzzleGuide):
    def __init__(self, director: Director, parts: Parts, puzzle: Puzzle, hint: Callable[[], None]) -> None:
        assert isinstance(parts.presenter, SwivelPresenter) and isinstance(parts.controller, SwivelController)
        parts.controller.give_hint = hint
        self._director, self._presenter = director, parts.presenter
        self._puzzle, self._position = puzzle, Position.of(puzzle)
        # Set if the puzzle comes from the review, and asks for a better move.
        self._mistake = puzzle.task if isinstance(puzzle.task, Mistake) else None
        self._duel = puzzle.rival if isinstance(puzzle.rival, Duel) else None

    def goal(self) -> Prompt:
        position = self._position
        rivals = [Picture(TOKEN_PAINTS[colour], 22) for colour in position.rivals]
        you = Label(_("You"), SMALL, "accent"), Picture(TOKEN_PAINTS[position.own], 30)

        def with_proviso(text: str) -> list[Widget]:
            proviso = Row(Label(text, SMALL, "alert").growing(), *rivals, gap=4)
            return [*([proviso] if rivals else []), Row(*you, space(), gap=4)]

        if self._mistake:
            return Prompt(
                Icon.PUZZLE,
                advice_words.task_text(self._mistake),
                with_proviso(advice_words.proviso_text(self._mistake)),
                spoken=aloud("Find a better move than the one you played."),
            )
        if self._duel:
            sides = Row(*you, space(), Label(_("Rival"), SMALL, "alert"), *rivals, gap=4)
            return Prompt(Icon.PUZZLE, duel_words.goal_text(self._duel.survive), [sides])
        # Nobody else moves, but the solver's own tokens may make another colour's line.
        colours = with_proviso(_("Before any of these:"))
        if len(position.tokens) == 1:
            return Prompt(Icon.PUZZLE, aloud("Line up four with this token."), colours)
        return Prompt(Icon.PUZZLE, aloud("Play these tokens in order, and line up four."), colours)

    def luck(self) -> list[Paint]:
        return [TOKEN_PAINTS[token] for token in self._position.tokens]

    def give_clue(self) -> str:
        if self._mistake:
            text, self._presenter.planned = advice_words.clue(self._mistake)
            return text
        if self._duel:
            return self._mark_the_first_move(moves_of(self._puzzle)[0])
        end = reduce(played, moves_of(self._puzzle), self._position.start())
        self._presenter.planned = [(self._position.own, line) for line in end.final_lines[:1]]
        return _("The dashes show where the solution makes its line.")

    def setback(self) -> str:
        if self._mistake:
            return advice_words.fault_text(self._mistake, self._director.view().moves[0])
        ending = self._director.ending
        if ending and self._duel:
            return duel_words.setback_text(ending, solver_moved=self._director.current == 0)
        if ending and ending.reason == RIVALS_LINE:
            return _("That made a line for a rival.")
        return _("No token is left, and you have no line.")

    def show_aids(self, shown: bool) -> None:
        self._presenter.previews = shown

    def _mark_the_first_move(self, first: Move) -> str:
        """Where the line is made depends on the replies, so the clue is for the first move alone."""
        if first.turn:
            return duel_words.tier_clue(first.turn.tier)
        board, own = self._position.board, self._position.own
        through = (line for line in LINES if first.cell in line)
        # The one with the most empty cells gives away the least.
        self._presenter.planned = [
            (own, max(through, key=lambda line: sum(not board[cell] for cell in line)))
        ]
        return _("The first token goes somewhere on the dashes.")

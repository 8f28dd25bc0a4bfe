"""What is said and shown of a tower puzzle."""

from game.engine.puzzle import Puzzle
from game.games.tower.pieces import DOUBTFUL_GAP, SOUND_GAP, gap_without
from game.games.tower.puzzles.solver import PuzzleSpec
from game.games.tower.rules import HEIGHT
from game.games.tower.table.post_mortem import last_fall
from game.i18n import _, aloud, ngettext
from game.ui.icons import Icon
from game.ui.play.parts import Kit, Parts, Prompt, PuzzleGuide
from game.ui.theme import Paint
from game.ui.tower.camera import Staging
from game.ui.tower.explanations import with_timing_advice
from game.ui.tower.pictures import COLUMN_PAINTS
from game.ui.tower.presenter import TowerPresenter
from game.ui.tower.turn_marks import PuzzleMarks
from physics.dimensions import SOCKETS


class TowerPuzzleGuide(PuzzleGuide):
    def __init__(self, kit: Kit, parts: Parts, puzzle: Puzzle) -> None:
        assert isinstance(parts.presenter, TowerPresenter)
        self._match, self._staging = kit.director.saved.match, Staging(kit.scenery)
        self._marking = marking = parts.presenter.marking
        marking.ticks.withheld = True
        self._spec = PuzzleSpec.of(puzzle)
        self._pulled = [int(grip[1]) for grip, _place in puzzle.solution]
        thinned = self._spec.thinned
        marking.puzzle = PuzzleMarks([] if thinned is None else [thinned] * len(self._spec.rolls))

    def goal(self) -> Prompt:
        spec = self._spec
        if spec.thinned is not None:
            left = SOCKETS - spec.target
            text = ngettext(
                "Leave only {n} column between the gold rings.",
                "Leave only {n} columns between the gold rings.",
                left,
            )
            return Prompt(
                Icon.PUZZLE, text, spoken=aloud("Take columns from between the gold rings, without a fall.")
            )
        if spec.measure == HEIGHT:
            return Prompt(Icon.PUZZLE, aloud("Fill the top ring with these rolls, without a fall."))
        text = ngettext("Move {n} column, without a fall.", "Move {n} columns, without a fall.", spec.target)
        return Prompt(Icon.PUZZLE, text, spoken=aloud("Play these rolls, without a fall."))

    def luck(self) -> list[Paint]:
        return [COLUMN_PAINTS[roll] for roll in self._spec.rolls]

    def give_clue(self) -> str:
        spec, start = self._spec, self._spec.start()
        if spec.thinned is None:
            top = len(start.storeys) - 1
            self._marking.puzzle = PuzzleMarks(
                [(start.locate(column) or (top,))[0] for column in self._pulled]
            )
            return _("Look between the gold rings.")
        staying = [
            each for each in start.storeys[spec.thinned] if each is not None and each not in self._pulled
        ]
        self._marking.puzzle = PuzzleMarks([spec.thinned] * len(spec.rolls), staying[:1])
        for column in staying[:1]:
            self._staging.face(column)
        return _("The column with a dark collar must stay.")

    def setback(self) -> str:
        """It tells a wrong choice from a shaky hand, where counting seats can."""
        turn = last_fall(self._match)
        if turn is None:
            return _("No roll is left, and the goal is not met.")
        if turn.at_the_placing or turn.column is None:
            return _("The column came out, but the tower fell as it was set down.")
        gap = gap_without(turn.view.storeys, turn.column)
        if gap > DOUBTFUL_GAP:
            return _("The gap was too wide: that column held up its side of the ring.")
        fell = (
            _("That left a wide gap, and the tower fell.")
            if gap > SOUND_GAP
            else _("That storey could spare the column, but the tower fell as it came out.")
        )
        return with_timing_advice(fell, turn)

"""What is said and shown of a tower puzzle."""

from game.engine.puzzle import Puzzle
from game.games.tower.puzzles.riddle import Riddle
from game.games.tower.rules import HEIGHT
from game.i18n import _, aloud, ngettext
from game.ui.icons import Icon
from game.ui.play.parts import Prompt, PuzzleGuide
from game.ui.theme import Paint
from game.ui.tower.marking import Marking, PuzzleMarks
from game.ui.tower.paints import COLUMN_PAINTS
from game.ui.tower.situation import Situation
from physics.dimensions import SOCKETS


class TowerGuide(PuzzleGuide):
    def __init__(self, now: Situation, marking: Marking, puzzle: Puzzle) -> None:
        self._now, self._marking, self._riddle = now, marking, Riddle.of(puzzle)
        self._pulled = [int(grip[1]) for grip, _place in puzzle.solution]
        thinned = self._riddle.thinned
        marking.puzzle = PuzzleMarks([] if thinned is None else [thinned] * len(self._riddle.rolls))

    def goal(self) -> Prompt:
        riddle = self._riddle
        if riddle.thinned is not None:
            left = SOCKETS - riddle.target
            text = ngettext(
                "Leave only {n} column between the gold rings.",
                "Leave only {n} columns between the gold rings.",
                left,
            )
            return Prompt(
                Icon.PUZZLE, text, spoken=aloud("Take columns from between the gold rings, without a fall.")
            )
        if riddle.measure == HEIGHT:
            return Prompt(Icon.PUZZLE, aloud("Fill the top ring with these rolls, without a fall."))
        text = ngettext(
            "Move {n} column, without a fall.", "Move {n} columns, without a fall.", riddle.target
        )
        return Prompt(Icon.PUZZLE, text, spoken=aloud("Play these rolls, without a fall."))

    def luck(self) -> list[Paint]:
        return [COLUMN_PAINTS[roll] for roll in self._riddle.rolls]

    def give_clue(self) -> str:
        riddle, start = self._riddle, self._riddle.start()
        if riddle.thinned is None:
            top = len(start.storeys) - 1
            self._marking.puzzle = PuzzleMarks(
                [(start.locate(column) or (top,))[0] for column in self._pulled]
            )
            return _("Look between the gold rings.")
        staying = [
            each for each in start.storeys[riddle.thinned] if each is not None and each not in self._pulled
        ]
        self._marking.puzzle = PuzzleMarks([riddle.thinned] * len(riddle.rolls), staying[:1])
        return _("The column with a dark collar must stay.")

    def setback(self) -> str:
        return (
            _("The tower fell!") if self._now.table.fall else _("No roll is left, and the goal is not met.")
        )

"""Puts together the parts of Swivel's playing screen."""

from collections.abc import Callable

from game.engine.puzzle import Puzzle
from game.ui.play.parts import Kit, LessonGuide, Parts, PuzzleGuide
from game.ui.swivel.controller import SwivelController
from game.ui.swivel.lesson_guide import SwivelLessonGuide
from game.ui.swivel.panel import SwivelPanel
from game.ui.swivel.presenter import SwivelPresenter
from game.ui.swivel.privacy import Privacy
from game.ui.swivel.puzzle_guide import SwivelGuide
from game.ui.swivel.scene import BoardScene


def assemble(kit: Kit) -> Parts:
    scene, privacy = kit.scenery.scene(BoardScene), Privacy(kit.director, kit.submitter, kit.nav)
    controller = SwivelController(kit, scene, privacy)
    presenter = SwivelPresenter(kit, scene, controller, privacy)
    return Parts(presenter, controller, SwivelPanel(kit, scene, controller, privacy))


def lesson_guide(kit: Kit, parts: Parts) -> LessonGuide:
    return SwivelLessonGuide(kit.director, kit.submitter)


def puzzle_guide(kit: Kit, parts: Parts, puzzle: Puzzle, hint: Callable[[], None]) -> PuzzleGuide:
    assert isinstance(parts.presenter, SwivelPresenter) and isinstance(parts.controller, SwivelController)
    parts.controller.give_hint = hint
    return SwivelGuide(kit.director, parts.presenter, puzzle)

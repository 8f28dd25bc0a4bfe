"""Puts together the parts of the tower's playing screen."""

from game.engine.puzzle import Puzzle
from game.ui.play.parts import Kit, LessonGuide, Parts, PuzzleGuide
from game.ui.tower.controller import TowerController
from game.ui.tower.lesson_guide import TowerLessonGuide
from game.ui.tower.panel import TowerPanel
from game.ui.tower.presenter import TowerPresenter
from game.ui.tower.puzzle_guide import TowerGuide
from game.ui.tower.situation import Situation
from game.ui.tower.staging import Staging


def assemble(kit: Kit) -> Parts:
    now, staging = Situation(kit), Staging(kit.scenery)
    controller = TowerController(kit, now, staging)
    presenter = TowerPresenter(kit, now, controller, staging)
    return Parts(presenter, controller, TowerPanel(kit, now, controller, presenter))


def lesson_guide(kit: Kit, parts: Parts) -> LessonGuide:
    assert isinstance(parts.controller, TowerController)
    return TowerLessonGuide(Situation(kit), parts.controller, Staging(kit.scenery))


def puzzle_guide(kit: Kit, parts: Parts, puzzle: Puzzle) -> PuzzleGuide:
    assert isinstance(parts.presenter, TowerPresenter)
    return TowerGuide(kit.director, Staging(kit.scenery), parts.presenter.marking, puzzle)

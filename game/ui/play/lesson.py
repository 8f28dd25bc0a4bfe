"""A lesson: it has a guide, and is never saved or undone."""

from collections.abc import Hashable
from dataclasses import replace

from game.i18n import _
from game.modes.practice import Lesson
from game.ui.icons import Icon
from game.ui.play.parts import Prompt
from game.ui.play.result import ResultScreen
from game.ui.play.table_screen import TableScreen
from game.ui.shell.screen import Services
from game.ui.theme import SMALL
from game.ui.widgets.display import Label, Meter, Picture
from game.ui.widgets.ghost_hand import Gesture
from game.ui.widgets.layout import Panel, Row, Widget


class LessonScreen(TableScreen):
    teaches = True

    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services, Lesson(services.store, game))
        self._guide = self._ui.lesson_guide(self._kit, self.parts)
        self._submitter.off_script = self._guide.refusal

    def update(self, seconds: float) -> bool:
        if self._guide.teaches_the_camera and self.flat and self.flat.chosen:
            self.flat.toggle()
        return super().update(seconds)

    def status(self) -> Hashable:
        return super().status(), self._guide.steps_done

    def _prompt(self) -> Prompt:
        return self._guide.prompt(super()._prompt())

    def _is_held(self) -> bool:
        return super()._is_held() or self._guide.holds_the_game()

    @property
    def _shows_the_way(self) -> bool:
        return True

    def _gesture(self) -> Gesture | None:
        return self._guide.gesture() or super()._gesture()

    def _lower_card(self) -> Widget:
        title = Row(Picture(Icon.CAP, 28), Label(_("Lesson"), SMALL))
        progress = Meter(self._guide.steps_done, self._guide.steps, rising=False)
        return Panel(Row(title, progress.growing()), padding=12)

    def _show_result(self) -> None:
        self.nav.push(ResultScreen, replace(self._game_end(self._guide.verdict()), name="lesson-done"))

    def _restart(self) -> None:
        self.nav.go(LessonScreen, self.name)

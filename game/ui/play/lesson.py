"""A lesson: it has a guide, and is never saved or undone."""

from collections.abc import Hashable
from dataclasses import replace

from game.engine.setup import GUEST
from game.games import game_named, new_match
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.play.parts import Prompt
from game.ui.play.result import Result
from game.ui.play.table_screen import TableScreen
from game.ui.shell import routes
from game.ui.shell.screen import Services
from game.ui.solo.soloist import Soloist
from game.ui.theme import SMALL
from game.ui.widgets.display import Label, Meter, Picture
from game.ui.widgets.ghost_hand import Gesture
from game.ui.widgets.layout import Panel, Row, Widget


class LessonScreen(TableScreen):
    teaches = True

    def __init__(self, services: Services, game: str) -> None:
        setup, seed = game_named(game).lesson(_("You"))
        person = Soloist(services.nav, services.people, services.settings).person
        if person.id != GUEST:
            # With their name and looks, but the hand that the lesson teaches.
            players = (replace(person, hand=each.hand) if each.is_person else each for each in setup.players)
            setup = replace(setup, players=tuple(players))
        super().__init__(services, SavedGame(new_match(setup, seed)))
        self._guide = self._ui.lesson_guide(self._kit, self.parts)
        self._submitter.off_script = self._guide.refusal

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
        self.nav.push(
            Result,
            director=self.director,
            presenter=self._presenter,
            verdict=self._guide.verdict(),
            lower_card=self._lower_card,
            commentary=self._commentary,
            spoken=self._narrator.has_listeners,
            undo=None,
            try_again=None,
        )

    def _restart(self) -> None:
        self.nav.go(routes.LessonScreen, game=self.name)

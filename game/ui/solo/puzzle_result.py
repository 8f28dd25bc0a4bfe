"""The end of an attempt at a puzzle."""

from collections.abc import Hashable

from game.engine.puzzle import MOST_STARS
from game.i18n import _, aloud
from game.modes.puzzle import PuzzleAttempt
from game.ui.cast.acting import Act
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.input.controller import Spectator
from game.ui.play.parts import Presenter
from game.ui.play.table_layout import TableLayout
from game.ui.room import confetti
from game.ui.shell.screen import Screen, Services
from game.ui.solo.origin import Origin
from game.ui.solo.puzzle_parts import hint_label, rating_line, title_of
from game.ui.theme import HEADING, SMALL
from game.ui.timeline import overshoot
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Panel, Widget
from game.ui.widgets.stars import Stars


class PuzzleResult(Screen):
    name = "puzzle-result"

    def __init__(
        self,
        services: Services,
        attempt: PuzzleAttempt,
        origin: Origin,
        presenter: Presenter,
        setback: str | None,
        spoken: bool,
    ) -> None:
        """With no `setback`, it is solved."""
        super().__init__(services)
        self._scenery = scenery = services.scenery
        self.controller, self._layout = Spectator(scenery.timeline), TableLayout(services.area, scenery.orbit)
        self._attempt, self._origin, self._presenter, self._setback = attempt, origin, presenter, setback
        self._stars, self._risen = 0 if setback else attempt.worth, 0.0
        self._has_next = not setback and attempt.has_next
        self._title = aloud("Not this time.") if setback else aloud("Well done!")
        scenery.sounds.play("out" if setback else "fanfare")
        if spoken:
            scenery.sounds.voice.say(self._title)
        if self._stars:
            scenery.timeline.play(confetti.SECONDS, self._celebrate)

    def enter(self) -> None:
        self._presenter.enter()
        self._scenery.figures.stage_acts({0: Act.SULK if self._setback else Act.CHEER})

    def usual_focus(self) -> str:
        return "retry" if self._setback else "next" if self._has_next else "back"

    def status(self) -> Hashable:
        return self._risen

    def draw_scene(self) -> None:
        self._presenter.draw()

    def facts(self) -> dict[str, object]:
        return self._presenter.facts() | {"stars": self._stars}

    def command(self, command: Command) -> None:
        if command in (Command.UNDO, Command.REDO):
            self._retry()
        else:
            super().command(command)

    def back(self) -> None:
        self._origin.leave()

    def build(self) -> Widget:
        attempt, focus, grown = self._attempt, self.usual_focus(), overshoot(self._risen)
        prize = Stars(self._stars, 56, grown) if attempt.for_stars else Picture(Icon.TROPHY, 52, scale=grown)
        hinted = attempt.worth < MOST_STARS and attempt.for_stars and _("It earns fewer stars after a hint.")
        detail = self._setback or hinted or attempt.puzzle.praise or title_of(attempt)
        card = Panel(
            Picture(Icon.PUZZLE, 52) if self._setback else prize,
            Label(self._title, HEADING, centred=True),
            Label(detail, SMALL, "soft_ink", centred=True),
            rating_line(attempt),
            Button(
                "next", _("Next puzzle"), lambda: self._origin.open(attempt.next()), Icon.RIGHT, primary=True
            )
            if self._has_next
            else None,
            Button("retry", _("Try again"), self._retry, Icon.CCW, primary=focus == "retry"),
            Button("hint", hint_label(attempt), self._hint, Icon.BULB)
            if self._setback and attempt.has_more_hints
            else None,
            Button("back", self._origin.label, self.back, Icon.LEFT, primary=focus == "back"),
        )
        return self._layout.around([card])

    def _retry(self) -> None:
        self._origin.open(self._attempt.restart())

    def _hint(self) -> None:
        self._attempt.take_hint()
        self._retry()

    def _celebrate(self, share: float) -> None:
        self._risen = min(1, 5 * share)
        self._scenery.confetti.draw(share, self._scenery.orbit.subject)

"""The end of an attempt at a puzzle."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.engine.puzzle import MOST_STARS
from game.i18n import _, aloud
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.input.controller import Spectator
from game.ui.play.parts import Presenter
from game.ui.play.table_layout import TableLayout
from game.ui.room import confetti
from game.ui.shell.screen import Screen, Services
from game.ui.solo.challenge import Challenge
from game.ui.solo.stars import Stars
from game.ui.theme import HEADING, SMALL
from game.ui.timeline import overshoot
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Panel, Widget


class PuzzleResult(Screen):
    name = "puzzle-result"

    def __init__(
        self,
        services: Services,
        challenge: Challenge,
        presenter: Presenter,
        setback: str | None,
        spoken: bool,
    ) -> None:
        """With no `setback`, it is solved."""
        super().__init__(services)
        self.controller, self._layout = (
            Spectator(services.scenery.timeline),
            TableLayout(services.area, services.scenery.orbit),
        )
        self._scenery, self._challenge, self._presenter, self._setback = (
            services.scenery,
            challenge,
            presenter,
            setback,
        )
        self._stars, self._risen = 0 if setback else challenge.worth, 0.0
        self._title = aloud("Not this time.") if setback else aloud("Well done!")
        services.scenery.sounds.play("out" if setback else "fanfare")
        if spoken:
            services.scenery.sounds.voice.say(self._title)
        if self._stars:
            services.scenery.timeline.play(confetti.SECONDS, self._celebrate)
        if self._stars and challenge.reward:
            challenge.reward(self._stars)

    def usual_focus(self) -> str:
        return "retry" if self._setback else "next" if self._challenge.following else "back"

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
        self._challenge.leave()

    def build(self) -> Widget:
        challenge, focus, grown = self._challenge, self.usual_focus(), overshoot(self._risen)
        prize = Stars(self._stars, 56, grown) if challenge.reward else Picture(Icon.TROPHY, 52, scale=grown)
        hinted = challenge.worth < MOST_STARS and challenge.reward and _("It earns fewer stars after a hint.")
        detail = self._setback or hinted or challenge.puzzle.praise or challenge.title
        hint = partial(challenge.with_a_hint().begin, self.nav)
        card = Panel(
            Picture(Icon.PUZZLE, 52) if self._setback else prize,
            Label(self._title, HEADING, centred=True),
            Label(detail, SMALL, "soft_ink", centred=True),
            Button("next", _("Next puzzle"), challenge.following, Icon.RIGHT, primary=True)
            if self._stars and challenge.following
            else None,
            Button("retry", _("Try again"), self._retry, Icon.CCW, primary=focus == "retry"),
            Button("hint", challenge.next_hint, hint, Icon.BULB)
            if self._setback and challenge.has_more_hints
            else None,
            Button("back", challenge.origin, self.back, Icon.LEFT, primary=focus == "back"),
        )
        return self._layout.around([card])

    def _retry(self) -> None:
        (self._challenge if self._setback else replace(self._challenge, hints=0)).begin(self.nav)

    def _celebrate(self, share: float) -> None:
        self._risen = min(1, 5 * share)
        self._scenery.confetti.draw(share, self._scenery.orbit.subject)

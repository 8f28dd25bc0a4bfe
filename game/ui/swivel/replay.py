"""Swivel in the replay viewer."""

from dataclasses import replace

from game.games.swivel.rules import SwivelView
from game.i18n import _
from game.ui.icons import Icon
from game.ui.play.replay import Replay
from game.ui.swivel.review import ReviewScreen
from game.ui.swivel.staging import cell_pixels, set_out
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Widget


class SwivelReplay(Replay):
    def enter(self) -> None:
        self.show()

    def show(self) -> None:
        set_out(self.app, self._view)

    def animate(self) -> None:
        self.app.room.board.animate(self.match.log[self.length - 1].action, self._view)

    def draw_scene(self) -> None:
        self.app.room.board.draw()

    def facts(self) -> dict[str, object]:
        return super().facts() | {"cells": cell_pixels(self.app)}

    def extras(self) -> list[Widget | None]:
        app, match = self.app, self.match
        review = Button(
            "review", _("Review"), lambda: app.push(ReviewScreen(app, match)), Icon.CHART, size=SMALL
        )
        return [review if match.ending else None]

    @property
    def _view(self) -> SwivelView:
        """The pawns of a finished game are shown all along; an unfinished one keeps its secrets."""
        view: SwivelView = self.match.view_at(self.length)
        return replace(view, colours=self.match.view().colours)

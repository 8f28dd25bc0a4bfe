"""Swivel in the replay viewer."""

from dataclasses import replace

from game.games.swivel.rules import SwivelMatch, SwivelView
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.play.parts import ReplayScene
from game.ui.room.scenery import Scenery
from game.ui.shell.screen import Nav
from game.ui.swivel.flat import FlatBoard
from game.ui.swivel.review import ReviewScreen
from game.ui.swivel.scene import BoardScene, set_out
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button

CLIP_MOVES = 4


class SwivelReplay(ReplayScene):
    def __init__(self, scenery: Scenery, nav: Nav, saved: SavedGame) -> None:
        self._scenery, self._scene, self._nav = scenery, scenery.scene(BoardScene), nav
        self._match: SwivelMatch = saved.match
        self._saved, self.flat = saved, FlatBoard(scenery)

    def enter(self, length: int) -> None:
        self.show(length)

    def show(self, length: int) -> None:
        set_out(self._scenery, self._view(length), self._match.setup.players)

    def animate(self, length: int) -> None:
        self._scene.animate(self._match.log[length - 1].action, self._view(length))

    def draw(self) -> None:
        self._scene.draw()

    def facts(self) -> dict[str, object]:
        return self._scene.facts()

    def look_back(self) -> Button | None:
        review = self._nav.link(ReviewScreen, self._saved)
        return (
            Button("review", _("Review"), review, Icon.CHART, size=SMALL)
            if self._match.state.ending
            else None
        )

    def highlight(self, length: int) -> int:
        turn = max(0, self._match.states[length].turn - CLIP_MOVES)
        return next(
            index for index, state in enumerate(self._match.states) if state.turn == turn and state.secrets
        )

    def _view(self, length: int) -> SwivelView:
        """The pawns of a finished game are shown all along; an unfinished one keeps its secrets."""
        return replace(self._match.view_at(length), colours=self._match.view().colours)

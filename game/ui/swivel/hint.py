"""A hint: the board as the hinted move would leave it, and the reason."""

from collections.abc import Callable, Hashable

from game.engine.setup import Player
from game.games.swivel.bots import api
from game.games.swivel.bots.api import Hint, Reason, Remark
from game.games.swivel.rules import Move, SwivelView
from game.i18n import _
from game.ui.geometry import Point
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.table_layout import TableLayout
from game.ui.render.orbit import Orbit
from game.ui.shell.screen import Screen, Services
from game.ui.swivel.advice_words import remark_text
from game.ui.swivel.flat import FlatBoard
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.scene import QUARTER, BoardScene, cell_pixels
from game.ui.swivel.shapes import pick
from game.ui.swivel.turning import swing
from game.ui.swivel.words import turn_text, way_icon
from game.ui.theme import SMALL
from game.ui.timeline import Timeline
from game.ui.widgets.cards import player_heading
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Panel, Row, Widget


class _ClickToFollow(Spectator):
    def __init__(self, timeline: Timeline, orbit: Orbit, on_cell: Callable[[int], None]) -> None:
        super().__init__(timeline)
        self._orbit, self._on_cell = orbit, on_cell

    def click(self, point: Point) -> None:
        if (picked := pick(self._orbit.ray(point))) and picked[1] is not None:
            self._on_cell(picked[1])


class HintCard(Screen):
    name = "hint"

    def __init__(
        self,
        services: Services,
        players: tuple[Player, ...],
        view: SwivelView,
        seed: int,
        follow: Callable[[Move], None],
    ) -> None:
        super().__init__(services)
        self.controller = _ClickToFollow(services.scenery.timeline, services.scenery.orbit, self._clicked)
        self._scene, self._timeline, self._thinker = (
            services.scenery.scene(BoardScene),
            services.scenery.timeline,
            services.thinker,
        )
        self._layout, self._orbit = TableLayout(services.area, services.scenery.orbit), services.scenery.orbit
        self._players, self._view, self._seed, self._play = players, view, seed, follow
        self._hint: Hint | None = None
        self.flat = FlatBoard(services.scenery)

    def enter(self) -> None:
        self._thinker.ask(api.hint, self._view, self._seed)

    def close(self) -> None:
        self._thinker.abort()

    def status(self) -> Hashable:
        return self._hint

    def update(self, seconds: float) -> bool:
        if self._hint is None and (hint := self._thinker.poll()):
            self._hint = hint
            if turn := hint.move.turn:
                board = self._scene
                board.turning = turn.tier
                self._timeline.play(
                    0.9, lambda share: setattr(board, "angle", swing(0, QUARTER[turn.way], share))
                )
        return self._hint is None

    def draw_scene(self) -> None:
        self._scene.draw(self._marks())

    def facts(self) -> dict[str, object]:
        marks = self._marks()
        return {
            "target": marks.target,
            "lines": [line for _colour, line in (*marks.made, *marks.broken)],
            "cells": cell_pixels(self._orbit),
        }

    def _marks(self) -> BoardMarks:
        if self._hint is None or self._timeline.busy:
            return BoardMarks()
        cell, remarks = self._hint.move.cell, self._hint.remarks
        standing = [line for remark in remarks for line in remark.standing]
        blocked = [line for remark in remarks for line in remark.blocked]
        return BoardMarks(ghost=cell, target=cell, made=standing, broken=blocked)

    def build(self) -> Widget:
        hint = self._hint
        turn = hint.move.turn if hint else None
        card = Panel(
            player_heading(self._players, self._view.turns.current),
            Row(Picture(way_icon(turn.way), 52), Label(turn_text(turn)).growing()) if turn else None,
            None if hint else Row(Picture(Icon.BULB, 52), Label(_("Thinking…")).growing()),
            *(_remark_row(remark, not index) for index, remark in enumerate(hint.remarks if hint else ())),
            Button(
                "follow",
                _("Play this move"),
                self._follow,
                Icon.CHECK,
                primary=True,
                enabled=hint is not None,
            ),
            self.back_button(),
        )
        return self._layout.around([card], flat=self.flat)

    def _clicked(self, cell: int) -> None:
        if self._hint and cell == self._hint.move.cell:
            self._follow()

    def _follow(self) -> None:
        assert self._hint
        self.back()
        self._play(self._hint.move)


def _remark_row(remark: Remark, first: bool) -> Widget:
    """A warning shows the colour that it is about, for those who cannot read it."""
    if first or not remark.colour:
        return Row(Picture(Icon.BULB, 52), Label(remark_text(remark)).growing())
    text = Label(remark_text(remark), SMALL, "alert" if remark.reason is Reason.WARNS else "ink")
    return Row(Picture(TOKEN_PAINTS[remark.colour], 52, scale=0.7), text.growing())

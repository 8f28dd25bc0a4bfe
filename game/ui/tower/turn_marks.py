"""Chooses the `Marks` for each moment of a turn. The scene draws them, with `marks.MarkRenderer`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.setup import HandMode
from game.games.tower.bots import Hint
from game.games.tower.pieces import DOUBTFUL_GAP, gap_without
from game.games.tower.rules import Phase, TowerView
from game.games.tower.table.readouts import HIGH_DANGER, Danger
from game.ui.input.state import InputState
from game.ui.render.spatial import unit
from game.ui.tower.camera import Staging
from game.ui.tower.controller import TowerController
from game.ui.tower.marks import DANGER, SAFE, Marks, Weights
from game.ui.tower.scene import STOREY
from game.ui.tower.situation import Situation
from game.ui.tower.steering import way_out


@dataclass(frozen=True)
class PuzzleMarks:
    # By turn, the storey to look at.
    storeys: Sequence[int] = ()
    staying: Sequence[int] = ()


class TurnMarks:
    def __init__(
        self, now: Situation, controller: TowerController, staging: Staging, inputs: InputState
    ) -> None:
        self._now, self._controller, self._staging, self._inputs = now, controller, staging, inputs
        # The storey whose weights are shown, if any.
        self.weighed: int | None = None
        self.puzzle: PuzzleMarks | None = None
        # The last hint, with the state of the game that it is for.
        self.hinted: tuple[TowerView, Hint] | None = None
        self._pointed_at: int | None = None
        self.ticks = controller.ticks

    def toggle_weights(self) -> None:
        self.weighed = self._now.table.danger.storey if self.weighed is None else None

    def weigh(self, step: int) -> None:
        self.weighed = min(max(0, (self.weighed or 0) + step), len(self._now.view.storeys) - 2)

    def follow_cursor(self) -> None:
        before, column = self._pointed_at, self._controller.column
        self._pointed_at = column
        if self.weighed is not None and column is not None and column != before:
            self.weighed = self._now.storey_of(column)

    def marks(self, danger: Danger) -> Marks:
        now, controller, scene = self._now, self._controller, self._staging.scene
        table, view, hand = now.table, now.view, controller.hand
        if table.toppled:
            return Marks()
        marks = Marks(
            hand=hand.pose,
            weights=self._weights(),
            prizes={view.hand: view.worth} if view.hand is not None and view.worth else {},
            weak_storey=danger.storey if danger.level >= HIGH_DANGER and self.weighed is None else None,
            record=((now.best[0] - 1) * STOREY + 3, now.record_beaten) if now.best else None,
        )
        hint = self.hinted[1] if self.hinted and self.hinted[0] is view else None
        if self.puzzle:
            lit = next(iter(self.puzzle.storeys[view.turn :]), None)
            marks = replace(marks, lit_storey=lit, firm=[c for c in self.puzzle.staying if view.locate(c)])
        if now.waiting_in(Phase.PLACE):
            sockets = now.open_sockets
            pointed = hint.socket if hint else None if sockets == view.free_sockets else sockets[0]
            return replace(
                marks,
                free_sockets=sockets,
                safe_sockets=self.ticks.sockets,
                ghost_socket=controller.socket,
                pointed_socket=pointed,
            )
        if view.phase is not Phase.PULL or scene.die.share < 1:
            return marks
        felt, choosing, orbit = table.felt, now.waiting_in(Phase.PULL), self._staging.orbit
        chosen = view.gripped if table.held is None else table.held
        if chosen is None and choosing and self._inputs.keys_on_table:
            chosen = controller.column
        if hint and hint.column is not None:
            marks = replace(marks, pointed=[(hint.column, SAFE)])
        elif now.must_pull is not None and self.puzzle:
            marks = replace(marks, pointed=[(now.must_pull, SAFE)])
        elif now.must_pull is not None and gap_without(view.storeys, now.must_pull) > DOUBTFUL_GAP:
            marks = replace(
                marks, pointed=[(now.must_pull, DANGER)], weak_storey=now.storey_of(now.must_pull)
            )
        dragged = choosing and (table.in_hand or now.player.hand is HandMode.MANUAL)
        return replace(
            marks,
            takeable=view.takeable if view.gripped is None else (),
            loose=sorted({column for column in felt if felt[column]} | self.ticks.columns),
            firm=[*marks.firm, *(column for column in felt if not felt[column])],
            prizes=dict.fromkeys(view.daring, view.daring_worth),
            cursor=chosen,
            guide=way_out(orbit, scene.from_the_axis(chosen)) if dragged and chosen is not None else None,
            waver=(hand.waver, unit(orbit.eye - scene.columns[hand.pose.column, :3]))
            if hand.aiming and hand.pose
            else None,
        )

    def _weights(self) -> Weights | None:
        table = self._now.table
        support = (
            next((each for each in table.supports() if each.storey == self.weighed), None)
            if self.weighed is not None
            else None
        )
        if support is None:
            return None
        loads, columns = table.loads(), [c for c in self._now.view.storeys[support.storey] if c is not None]
        return Weights(support, {c: float(loads[c] / max(1e-9, loads[columns].sum())) for c in columns})

"""Which of the tower's marks a player sees, at each moment of a turn."""

from dataclasses import replace

from game.engine.setup import HandMode
from game.games.tower.rules import Phase, TowerView
from game.ui.input.state import InputState
from game.ui.tower.controller import TowerController
from game.ui.tower.marks import Marks
from game.ui.tower.situation import Situation
from game.ui.tower.staging import Staging
from game.ui.tower.steering import way_out


class Marking:
    def __init__(
        self, now: Situation, controller: TowerController, staging: Staging, inputs: InputState
    ) -> None:
        self._now, self._controller, self._staging, self._inputs = now, controller, staging, inputs
        self.weighing = False
        # Worked out once for each state of the game.
        self._loose: tuple[TowerView | None, set[int]] = (None, set())

    def marks(self, strain: float) -> Marks:
        now, controller, scene = self._now, self._controller, self._staging.scene
        table, view = now.table, now.view
        if table.falling or table.fall:
            return Marks()
        marks = Marks(tension=strain)
        if self.weighing:
            marks = replace(marks, loads=table.loads(), supports=table.supports())
        if now.waiting_in(Phase.PLACE):
            return replace(marks, free_sockets=view.free_sockets, ghost_socket=controller.socket)
        if view.phase is not Phase.PULL or scene.die.share < 1:
            return marks
        felt, choosing = table.felt, now.waiting_in(Phase.PULL)
        chosen = view.gripped if table.held is None else table.held
        if chosen is None and choosing and self._inputs.keys_on_table:
            chosen = controller.column
        guide = None
        if chosen is not None and choosing and not controller.tapping:
            guide = way_out(self._staging.orbit, scene.columns[chosen, :3])
        return replace(
            marks,
            takeable=view.takeable if view.gripped is None else (),
            loose=sorted({column for column in felt if felt[column]} | self._shown_loose()),
            firm=[column for column in felt if not felt[column]],
            cursor=chosen,
            guide=guide,
        )

    def _shown_loose(self) -> set[int]:
        now = self._now
        # When a lesson asks for a tap, a mark would give away its answer.
        if now.player.hand is not HandMode.ASSISTED or now.view.gripped is not None or now.scripted:
            return set()
        if self._loose[0] is not now.view:
            self._loose = (now.view, now.table.loose())
        return self._loose[1]

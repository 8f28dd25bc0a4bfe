"""Which of the tower's marks a player sees, at each moment of a turn."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.games.tower.rules import Phase
from game.ui.tower.marks import Marks
from game.ui.tower.panel import TENSION_STEPS
from game.ui.tower.steering import way_out

if TYPE_CHECKING:
    from game.ui.tower.presenter import TowerPlay


class Marking:
    """One for each table: it remembers which columns are loose until the next action."""

    def __init__(self, play: "TowerPlay") -> None:
        self._play = play
        self._loose: tuple[int, set[int]] = (-1, set())

    def marks(self) -> Marks:
        play, table, state = self._play, self._play.table, self._play.match.state
        if table.falling or table.fall:
            return Marks()
        marks = Marks(tension=play.tension / TENSION_STEPS)
        if play.weighing:
            marks = replace(marks, loads=table.loads(), supports=table.supports())
        if play.waiting_in(Phase.PLACE):
            return replace(marks, free_sockets=state.free_sockets, ghost_socket=play.socket)
        if state.phase is not Phase.PULL or play.scene.die.share < 1:
            return marks
        felt, choosing = table.felt, play.waiting_in(Phase.PULL)
        chosen = state.gripped if table.held is None else table.held
        if chosen is None and choosing and play.app.page.focus is None:
            chosen = play.column
        guide = None
        if chosen is not None and choosing and not play.tapping:
            guide = way_out(play.app.orbit, play.scene.columns[chosen, :3])
        return replace(
            marks,
            takeable=state.takeable if state.gripped is None else (),
            loose=sorted({column for column in felt if felt[column]} | self._shown_loose()),
            firm=[column for column in felt if not felt[column]],
            cursor=chosen,
            guide=guide,
        )

    def _shown_loose(self) -> set[int]:
        play, match = self._play, self._play.match
        if not play.shows_loose:
            return set()
        if self._loose[0] != len(match.log):
            self._loose = (len(match.log), play.table.loose())
        return self._loose[1]

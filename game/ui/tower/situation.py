"""The director's game, read as a tower: what the controller, the presenter and the panel all ask."""

from dataclasses import replace

from game.engine.setup import Player
from game.games.tower.rules import Phase, TowerView
from game.games.tower.table.table import TowerTable
from game.ui.play.parts import Kit
from game.ui.tower.landmarks import has_landmarks


def standings_on(tower: TowerView, later: TowerView) -> TowerView:
    """An earlier tower, with how the players stand later on."""
    names = ("turns", "lives", "ending", "toppled_by", "banked", "at_stake")
    return replace(tower, **{name: getattr(later, name) for name in names})


class Situation:
    def __init__(self, kit: Kit) -> None:
        self._director, self._submitter, self.best = kit.director, kit.submitter, kit.best

    @property
    def view(self) -> TowerView:
        view: TowerView = self._director.view()
        return view

    @property
    def table(self) -> TowerTable:
        """For its snapshots. Intents go through the director."""
        assert isinstance(self._director.table, TowerTable)
        return self._director.table

    @property
    def player(self) -> Player:
        return self._director.setup.players[self._director.current]

    @property
    def has_landmarks(self) -> bool:
        return has_landmarks(self._director.setup)

    @property
    def must_tap(self) -> bool:
        """A script asks for it."""
        return self._director.expected[:1] == ("tap",)

    @property
    def must_pull(self) -> int | None:
        """The column that a script asks for."""
        expected = self._director.expected
        return int(expected[1]) if expected[:1] == ("grip",) else None

    @property
    def open_sockets(self) -> list[int]:
        """The free ones, or the one that a script asks for."""
        expected = self._director.expected
        return [int(expected[1])] if expected[:1] == ("place",) else self.view.free_sockets

    def waiting_in(self, phase: Phase) -> bool:
        return self._submitter.ready and self.view.phase is phase

    def storey_of(self, column: int) -> int:
        """A column in the hand counts as the top's."""
        place = self.view.locate(column)
        return place[0] if place else len(self.view.storeys) - 1

    @property
    def record_beaten(self) -> bool:
        return self.best is not None and self.view.score > self.best

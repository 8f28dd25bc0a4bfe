"""When a person's die is thrown: as they ask, even a moment early, or by itself."""

from game.director.director import Throw
from game.games.tower.rules import Phase
from game.ui.play.parts import Kit
from game.ui.tower.situation import Situation


class Throwing:
    def __init__(self, kit: Kit, now: Situation) -> None:
        self._director, self._submitter, self._settings, self._now = (
            kit.director,
            kit.submitter,
            kit.settings,
            now,
        )
        view = now.view
        # A party or a challenge opens on a card with its rule, which stays until someone goes on.
        self.introducing = bool(
            (view.points or view.challenge) and kit.director.setup.people and not (view.turn or view.roll)
        )
        # A lesson wants the first throw made by hand.
        self.taught = False
        # The turn whose throw has been asked for.
        self._asked_for: int | None = None

    @property
    def invited(self) -> bool:
        return self.introducing or self._now.waiting_in(Phase.ROLL)

    def ask(self) -> None:
        """For this turn's throw or, while the last column of a turn goes down, for the next one's."""
        view, self.introducing = self._now.view, False
        if view.phase is Phase.ROLL:
            self._asked_for = view.turn
        elif view.phase is Phase.PLACE and self._now.table.busy:
            self._asked_for = view.turn + 1
        self.follow()

    def follow(self) -> None:
        now = self._now
        if now.table.toppled:
            self._asked_for = None
        elif now.waiting_in(Phase.ROLL) and (self._asked_for == now.view.turn or self._automatic):
            self._asked_for = None
            self._submitter.submit(Throw())

    @property
    def _automatic(self) -> bool:
        """Not after an undo: the throw would take away the redo."""
        learning = self.taught and self._now.view.turn == 0
        return self._settings.chosen.auto_roll and not (learning or self._director.can_redo)

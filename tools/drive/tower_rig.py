"""A game of the tower with no window, worked through the director as a person's hand would."""

from collections.abc import Callable, Sequence
from functools import partial

from game.director.director import Director, Throw, Waiting
from game.games.tower.intents import LetGo
from game.games.tower.rules import Phase, TowerMatch
from game.games.tower.table.table import TowerTable
from game.storage.saved_game import SavedGame


class Rig:
    """The tower is left as it falls: `next_tower` builds another."""

    def __init__(
        self,
        match: TowerMatch,
        with_collapse: bool = False,
        make_director: Callable[..., Director] | None = None,
    ) -> None:
        """With a mode's `director`, the game is saved and rewarded."""
        self.match = match
        # Called after each tick.
        self.watch: Callable[[], object] = lambda: None
        make_table = partial(TowerTable, with_collapse=with_collapse)
        self.director = (make_director or partial(Director, SavedGame(match)))(
            paced=True, make_table=make_table
        )
        self._carry_on()

    @property
    def table(self) -> TowerTable:
        assert isinstance(self.director.table, TowerTable)
        return self.director.table

    def do(self, intent: object) -> None:
        self.director.submit(self.director.current, intent)

    def step(self) -> None:
        self.director.step()
        self.watch()
        self._carry_on()

    def finish(self, intent: object = None) -> None:
        """Runs this intent, or whatever is under way, to its end. Anything held is let go."""
        if intent is not None or self.table.in_hand:
            self.do(intent or LetGo())
        while self.table.busy:
            self.director.step()
            self.watch()
        self._carry_on()

    def play(self, way: "Way") -> None:
        """One decision, to its end."""
        self.finish(Throw() if self.match.state.phase is Phase.ROLL else way(self))

    def play_out(self, ways: Sequence["Way"]) -> None:
        """To the game's end, with a way for each seat."""
        while not self.match.ending:
            if self.table.spent:
                self.next_tower()
            else:
                self.play(ways[self.match.current])

    def next_tower(self) -> None:
        self.director.take_events()
        self.director.shown()
        self._carry_on()

    def close(self) -> None:
        self.director.close()

    def _carry_on(self) -> None:
        while self.director.waiting is Waiting.SCREEN and not self.table.spent:
            self.director.take_events()
            self.director.shown()


# A scripted player. It gives the next intent, or makes a gesture itself and gives None.
Way = Callable[[Rig], object]

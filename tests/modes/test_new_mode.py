"""Best of three, as a mode from outside."""

from dataclasses import replace

from game import modes
from game.engine.setup import Setup
from game.modes.mode import SavedMode, random_match, tallied
from game.storage.results import Result
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import toppled, wins


class BestOfThree(SavedMode):
    name, is_series, may_restart = "best-of-three", True, False

    @classmethod
    def start(cls, store, setup):
        return cls(store, SavedGame(random_match(setup), series={"winners": []}))

    @property
    def winners(self):
        ending = self.saved.match.ending
        return self.saved.series["winners"] + ([ending.winner] if ending else [])

    @property
    def caption(self):
        return f"{self.winners.count(0)} to {self.winners.count(1)}"

    @property
    def goes_on(self):
        return max(map(self.winners.count, (0, 1))) < 2

    def reward(self):
        super().reward()
        if not self.goes_on:
            seats = tallied(self.saved.match.setup.players, self.winners[-1:])
            self.store.results.add(Result(f"{self.saved.id} series", self.name, self.name, seats))

    def next(self):
        setup = self.saved.match.setup
        if not self.goes_on:
            return self.start(self.store, setup)
        match = random_match(replace(setup, first=1 - setup.first))
        return BestOfThree(
            self.store, self.saved.followed_by(SavedGame(match, series={"winners": self.winners}))
        )


def test_best_of_three_is_played_saved_resumed_and_counted(store, zoe, sam, monkeypatch):
    monkeypatch.setattr(modes, "_MODES", dict(modes._MODES))
    modes.register(BestOfThree)
    toppled(BestOfThree.start(store, Setup("tower", (zoe, sam))))
    for score in ("0 to 1", "1 to 1"):
        (listed,) = (store := Store(store.folder)).in_slots(modes.slots())
        mode = modes.resume(store, listed)
        assert mode.caption == score and wins(store, "best-of-three") == {}
        toppled(mode.next())
    assert (wins(store, "best-of-three"), wins(store, "tower")) == ({"Sam": 1}, {"Sam": 2, "Zoé": 1})
    assert store.in_slots(modes.slots()) == [] and store.archive_size() == 3 and store.take_notices() == []


def test_a_release_that_lacks_a_mode_leaves_its_save_alone(store, zoe, sam):
    BestOfThree.start(store, Setup("tower", (zoe, sam))).update()
    before = store.slot_path(BestOfThree.name).read_bytes()
    assert modes.resume(store, BestOfThree.name) is None and "newer version" in store.take_notices()[0].text
    assert store.slot_path(BestOfThree.name).read_bytes() == before

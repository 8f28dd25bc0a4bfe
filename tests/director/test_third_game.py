"""Nim, as a game from outside: the last match taken wins."""

from dataclasses import dataclass

from game import games, modes
from game.director.director import Waiting
from game.engine.game import Game
from game.engine.match import Ending, IllegalMove, Rules
from game.engine.turns import Turns
from game.modes.mode import FreePlay
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import wins
from tools.drive.random_play import match_of


@dataclass(frozen=True)
class Take:
    count: int


@dataclass(frozen=True)
class Heap:
    left: int
    turns: Turns
    turn: int = 0
    ending: Ending | None = None


class NimRules(Rules):
    def start(self, setup):
        setup.check(2, 2, ())
        return Heap(10, Turns(2, setup.first))

    def choices(self, state):
        return [Take(count) for count in range(1, min(3, state.left) + 1)]

    def apply(self, state, action):
        if action not in self.choices(state):
            raise IllegalMove("take one to three")
        ending = Ending(state.turns.current, "last match") if action.count == state.left else None
        return Heap(state.left - action.count, state.turns.passed(), state.turn + 1, ending)

    def view(self, state, seat):
        return state


class Nim(Game):
    name, rules, actions = "nim", NimRules(), {"take": Take}

    def choose(self, sight, character, seed):
        return [Take(sight.left % 4 or 1)]


def test_nim_is_played_saved_resumed_undone_and_counted(tmp_path, monkeypatch):
    monkeypatch.setattr(games, "_GAMES", dict(games._GAMES))
    games.register(Nim())
    director = FreePlay(Store(tmp_path), SavedGame(match_of("nim", "Zoé,cpu:hard"))).director()
    director.submit(0, Take(1))
    director.run()
    assert (director.view().left, director.waiting) == (8, Waiting.PERSON)

    director = modes.resume(Store(tmp_path), "nim").director()
    assert director.view().left == 8
    director.undo()
    assert director.view().left == 10
    while not director.ending:
        director.submit(0, Take(director.view().left % 4))
        director.run()

    store = Store(tmp_path)
    assert wins(store, "nim") == {"Zoé": 1}
    assert [(game.game, game.winners) for game in store.archived()] == [("nim", (0,))]
    assert not store.has_unfinished("nim") and store.take_notices() == []

"""Swivel behind the menu, played at random by the real rules."""

import random

from game.director.director import Director
from game.engine.setup import Player, Setup
from game.games.swivel.rules import NAME, Action, new_match
from game.storage.saved_game import SavedGame
from game.ui.play.parts import Exhibit
from game.ui.room.scenery import Scenery
from game.ui.swivel.scene import BoardScene

OPENING_ACTIONS = 30


class SwivelExhibit(Exhibit):
    scene: BoardScene
    place = 115

    def __init__(self, scenery: Scenery) -> None:
        self.scene, self._random = scenery.scene(BoardScene), random.Random(5)
        self._director = Director(SavedGame(new_match(Setup(NAME, (Player("1"), Player("2"))), 3)))
        for _ in range(OPENING_ACTIONS):
            self._play()

    def show(self) -> None:
        self.scene.show(self._director.view())

    def move(self, beat: int) -> None:
        if beat % 3 and (action := self._play()):
            self.scene.animate(action, self._director.view(), silent=True)

    def draw(self) -> None:
        self.scene.draw(places=False)

    def _play(self) -> Action | None:
        director = self._director
        if director.ending:
            return None
        action: Action = self._random.choice(director.game.rules.choices(director.view()))
        director.submit(director.current, action)
        return action

"""The tower behind the menu. It follows the real rules, with no simulation."""

import random

from game.director.director import Director, Throw
from game.engine.setup import Player, Setup
from game.engine.table import Table
from game.games.tower.rules import NAME, Grip, Place, Take, new_match
from game.storage.saved_game import SavedGame
from game.ui.play.parts import Exhibit
from game.ui.room.scenery import Scenery
from game.ui.tower.scene import TowerScene, ideal_frame


class TowerExhibit(Exhibit):
    scene: TowerScene
    place = -190

    def __init__(self, scenery: Scenery) -> None:
        self.scene, self._random = scenery.scene(TowerScene), random.Random(5)
        self._director = Director(
            SavedGame(new_match(Setup(NAME, (Player("1"), Player("2"))), 1)), make_table=Table
        )

    def show(self) -> None:
        view = self._director.view()
        self.scene.props = 1.0
        self.scene.show(view, ideal_frame(view))

    def move(self, beat: int) -> None:
        if beat % 3:
            return
        director, choice = self._director, self._random.choice
        director.submit(director.current, Throw())
        view = director.view()
        columns = max(([c for c in view.takeable if c in storey] for storey in view.storeys), key=len)
        director.submit(director.current, Grip(choice(columns)), Take(), Place(choice(view.free_sockets)))
        self.scene.rebuild(director.view(), ideal_frame(director.view()), 1.2)

    def draw(self) -> None:
        self.scene.draw(places=False)

"""The games playing by themselves behind the menu."""

import numpy as np

from game.engine.characters import computer
from game.engine.setup import Player
from game.ui.cast.acting import Act
from game.ui.cast.troupe import Cue
from game.ui.games import all_uis
from game.ui.render.orbit import Subject, Viewpoint
from game.ui.render.spatial import UP
from game.ui.room.scenery import Scenery

SECONDS_BETWEEN_MOVES = 1.6
# Then it rests, so that a menu left open costs nothing.
MOST_MOVES = 30
HOSTS = (
    Player("", face="rabbit", accent="pink"),
    Player("", face="cat", accent="turquoise"),
    computer("pip"),
)
PLACES = np.array([(-305.0, -10, 0), (-62, 130, 0), (300, 70, 0)])


class Showcase:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery, self._exhibits = scenery, [ui.exhibit(scenery) for ui in all_uis()]
        self._waited, self._moves = 0.0, 0

    def set_out(self) -> None:
        scenery = self._scenery
        scenery.set_out({exhibit.scene: exhibit.place for exhibit in self._exhibits})
        for exhibit in self._exhibits:
            exhibit.show()
        scenery.seat(HOSTS)
        scenery.figures.cue = Cue([Act.WATCH] * len(HOSTS), PLACES, np.ones(len(HOSTS)), UP * 60)
        scenery.figures.react(dict.fromkeys(range(len(HOSTS)), Act.WAVE))
        scenery.stage.shadows.cover(380, 300)
        scenery.orbit.reset(Viewpoint(pitch=21, lowest=21, highest=21, most_zoom=1))
        scenery.orbit.subject = Subject(140, 225, width=290)
        self.draw()

    def update(self, seconds: float) -> None:
        self._waited += seconds
        resting = self._moves == MOST_MOVES or self._scenery.timeline.reduced_motion
        if self._waited >= SECONDS_BETWEEN_MOVES and not resting:
            self._waited, self._moves = 0.0, self._moves + 1
            for exhibit in self._exhibits:
                exhibit.move(self._moves)

    def draw(self) -> None:
        for exhibit in self._exhibits:
            exhibit.draw()

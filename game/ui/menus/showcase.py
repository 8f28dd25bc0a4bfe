"""The two games playing by themselves behind the menu, by their real rules."""

import math
import random

from game.engine.setup import Level, Player, Setup
from game.games.swivel import rules as swivel
from game.games.tower import rules as tower
from game.ui.render.orbit import Subject, Viewpoint
from game.ui.shell.app import App
from game.ui.tower.scene import ideal_frame

SECONDS_BETWEEN_MOVES = 1.6
# Then it rests, so that a menu left open costs nothing.
MOST_MOVES = 30
_PLAYERS = (Player.computer(Level.EASY),) * 2
_OPENING_ACTIONS = 30


class Showcase:
    def __init__(self, app: App) -> None:
        self._app, self._random = app, random.Random(5)
        self._tower = tower.new_match(Setup(tower.NAME, _PLAYERS), 1)
        self._swivel = swivel.new_match(Setup(swivel.NAME, _PLAYERS), 3)
        self._waited, self._moves = 0.0, 0
        for _ in range(_OPENING_ACTIONS):
            self._swivel_action()

    def set_out(self) -> None:
        app = self._app
        app.room.set_out(tower=-190, board=115)
        app.room.tower.props = 1.0
        app.room.tower.show(self._tower.view(), ideal_frame(self._tower.view()))
        app.room.tower.die.bearing = -math.pi / 2
        app.room.board.show(self._swivel.view())
        app.stage.shadows.cover(380, 300)
        app.orbit.reset(Viewpoint(pitch=21, lowest=21, highest=21, most_zoom=1))
        app.orbit.subject = Subject(140, 225, width=290)
        self.draw()

    def update(self, seconds: float) -> None:
        app = self._app
        self._waited += seconds
        if (
            self._waited < SECONDS_BETWEEN_MOVES
            or self._moves == MOST_MOVES
            or app.preferences.reduced_motion
        ):
            return
        self._waited, self._moves = 0.0, self._moves + 1
        if self._moves % 3 == 0:
            self._move_a_column()
        elif not self._swivel.ending:
            app.room.board.animate(self._swivel_action(), self._swivel.view(), silent=True)

    def draw(self) -> None:
        self._app.room.tower.draw(places=False)
        self._app.room.board.draw(places=False)

    def _swivel_action(self) -> swivel.Action:
        match = self._swivel
        while not (choices := match.rules.choices(match.state)):
            match.play_chance()
        match.play(action := self._random.choice(choices))
        return action

    def _move_a_column(self) -> None:
        match, scene = self._tower, self._app.room.tower
        match.play_chance()
        fullest = max(match.state.storeys, key=lambda storey: len(set(storey) & set(match.state.takeable)))
        match.play(tower.Grip(self._random.choice([c for c in match.state.takeable if c in fullest])))
        match.play(tower.Take())
        match.play(tower.Place(self._random.choice(match.state.free_sockets)))
        scene.rebuild(match.view(), ideal_frame(match.view()), 1.2)

"""Turns clicks, drags and keys on the tower into commands for the table."""

import math

import numpy as np

from game.engine.setup import HandMode
from game.games.tower.rules import Phase, Refusal, TowerMatch
from game.games.tower.table.table import TowerTable
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.geometry import Point
from game.ui.input.bindings import DIRECTIONS, Command
from game.ui.play.screen import Play
from game.ui.render.spatial import UP
from game.ui.shell.app import App
from game.ui.tower import cursor
from game.ui.tower.steering import Steering, drag_gain
from physics.dimensions import COLUMN_HEIGHT


class TowerInput(Play):
    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app, saved)
        self.match: TowerMatch = saved.match
        self.scene = app.room.tower
        self.table = TowerTable(self.match)
        self.steering: Steering | None = None
        # The next column chosen is tapped, not pulled.
        self.tapping = False
        self._column: int | None = None
        self._socket: int | None = None
        # The player has let go, and the hand will once it has caught up.
        self._released = False
        self._dragging_to_socket = False

    def roll(self) -> None:
        if self.waiting_in(Phase.ROLL):
            self.match.play_chance()

    def toggle_tapping(self) -> None:
        self.tapping = not self.tapping
        self.app.page.focus = None

    def waiting_in(self, phase: Phase) -> bool:
        ready = not (self.table.busy or self.table.fall or self.app.timeline.busy)
        return ready and self.match.state.phase is phase and self.player.is_person

    @property
    def column(self) -> int | None:
        """The column under the pointer, or under the keys' cursor."""
        takeable = self.match.state.takeable
        if self._column not in takeable and self.app.router.by_keys and takeable:
            eye = self.app.orbit.eye
            self._column = min(takeable, key=lambda column: math.dist(self.scene.columns[column, :3], eye))
        return self._column if self._column in takeable else None

    @property
    def socket(self) -> int | None:
        free = self.match.state.free_sockets
        if self.player.hand is HandMode.MANUAL:
            return self.table.nearest_socket
        if self._socket not in free and self.app.router.by_keys and free:
            self._socket = min(
                free, key=lambda socket: math.dist(self.scene.sockets[socket], self.app.orbit.eye)
            )
        return self._socket if self._socket in free else None

    def hover(self, point: Point | None) -> None:
        orbit, self._column, self._socket = self.app.orbit, None, None
        if point is None:
            return
        if self.table.held is not None:
            self.drag(point)
        elif self.waiting_in(Phase.PULL):
            self._column = cursor.column_under(self.scene, orbit, point)
        elif self.waiting_in(Phase.PLACE):
            self._socket = cursor.socket_under(self.scene, orbit, point)
            spot = orbit.ray(point).at_height(float(self.scene.sockets[0, 2]) - COLUMN_HEIGHT / 2)
            if self.steering and spot is not None:
                self.steering.goal = spot

    def shows_a_choice(self) -> bool:
        if self.waiting_in(Phase.PULL) and self.match.state.gripped is None:
            return self._column in self.match.state.takeable or self.table.held is not None
        return not self.waiting_in(Phase.PLACE) or self._socket is not None or self.steering is not None

    def click(self, point: Point) -> None:
        self.hover(point)
        self._confirm(self._column, point)

    def right_click(self, point: Point) -> None:
        self.hover(point)
        self._tap(self._column)

    def begin_drag(self, start: Point) -> bool:
        column = cursor.column_under(self.scene, self.app.orbit, start)
        if self.table.held is not None:
            return True
        if self.waiting_in(Phase.PLACE):
            self._dragging_to_socket = self.steering is not None or cursor.over_hand(
                self.scene, self.app.orbit, start
            )
            return self._dragging_to_socket
        if self.tapping or not self.waiting_in(Phase.PULL) or column not in self.match.state.takeable:
            return False
        assert column is not None
        self._grip(column, start)
        return True

    def drag(self, point: Point) -> None:
        if self._dragging_to_socket:
            self.hover(point)
        elif self.steering and self.table.held is not None and not self._released:
            self.steering.point_at(point)

    def end_drag(self) -> None:
        placing, self._dragging_to_socket = self._dragging_to_socket, False
        if placing and self.waiting_in(Phase.PLACE):
            self._place()
        self._released = True

    def cancel_gesture(self) -> None:
        self._dragging_to_socket = False
        self.table.abandon()

    def command(self, command: Command) -> None:
        if command in DIRECTIONS:
            self._move_cursor(*DIRECTIONS[command])
        elif command is Command.CONFIRM:
            self._confirm(self.column, None)
        elif command is Command.TEST:
            self._tap(self.column)
        else:
            super().command(command)

    def steer(self) -> None:
        """Keeps the steering in step with what the hand holds, and adds the keys held down."""
        carrying = self.waiting_in(Phase.PLACE) and self.player.hand is HandMode.MANUAL
        if self.table.held is None and not carrying:
            self.steering = None
        elif self.steering is None:
            self.steering = Steering(
                self.app.orbit, self.scene.rings[len(self.scene.view.storeys) - 1, :3], None, 0
            )
        if self.steering is None:
            return
        seconds = self.app.real_seconds
        if self.app.page.focus is None and not (self._released and self.table.held is not None):
            for command, (right, down) in DIRECTIONS.items():
                if self.app.router.holding(command):
                    self.steering.lean(right, down, seconds * self.app.preferences.pull_sensitivity)
        self.steering.record(seconds)

    def tick(self) -> bool:
        """One step of the simulation. False once there is nothing to simulate."""
        table, held = self.table, self.table.held
        if self.steering and table.held is not None:
            table.steer(*self.steering.step())
            if self._released and self.steering.arrived:
                table.let_go()
        elif self.steering and self.waiting_in(Phase.PLACE) and self.player.hand is HandMode.MANUAL:
            table.carry(*self.steering.step()[:2])
        table.step()
        if held is not None and table.held is None:
            self.steering = None
        return self.steering is not None or not table.resting

    def face(self, column: int, leeway: float = 0.6) -> None:
        """Turns the camera to a column that is further round than that."""
        orbit, (x, y, z) = self.app.orbit, self.scene.columns[column, :3]
        if abs(math.remainder(math.atan2(y, x) - orbit.yaw, math.tau)) > leeway:
            orbit.face(math.atan2(y, x))
        orbit.pan = float(2 * z / orbit.subject.height - 1)

    def facts(self) -> dict[str, object]:
        state, orbit, scene = self.match.state, self.app.orbit, self.scene
        pixels = orbit.project(scene.columns[:, :3]).tolist()
        shown = [c for c in range(len(pixels)) if scene.column_at(orbit.ray(pixels[c])) == c]
        sockets = orbit.project(scene.sockets - UP * COLUMN_HEIGHT / 2).tolist()
        return {
            "phase": "FALLEN" if self.table.fall and not state.ending else state.phase.name,
            **{
                name: getattr(state, name)
                for name in ("turn", "storeys", "takeable", "tests_left", "roll", "rounds")
            },
            "current": state.turns.current,
            "winner": state.ending.winner if state.ending else None,
            "columns": {column: pixels[column] for column in shown},
            "poses": np.round(scene.poses[:, :3], 3).tolist(),
            "seats": {socket: sockets[socket] for socket in state.free_sockets},
            "hand_at": None if state.hand is None else pixels[state.hand],
            "die": scene.die.face,
            "cursor": self.column,
            "loose": sorted(self.table.loose()) if self.player.hand is HandMode.ASSISTED else [],
            "felt": self.table.felt,
            "displaced": self.table.displaced,
        }

    def _confirm(self, column: int | None, pointer: Point | None) -> None:
        if self.table.held is not None:
            self._released = True
        elif self.waiting_in(Phase.ROLL):
            self.roll()
        elif self.waiting_in(Phase.PLACE):
            self._place()
        elif self.tapping:
            self._tap(column)
        elif column is not None and self._may_touch(column):
            self.take(column, pointer)

    def take(self, column: int, pointer: Point | None = None) -> None:
        self.app.page.focus = None
        if self.player.hand is HandMode.MANUAL:
            if pointer is None:
                # So that the down arrow is straight out.
                self.face(column, leeway=0)
            self._grip(column, pointer)
        else:
            self.table.pull(column)

    def _place(self) -> None:
        if self.socket is None:
            self.refuse(_("Choose a free seat on the top ring."))
        elif self.player.hand is HandMode.MANUAL:
            self.table.set_down()
        else:
            self.table.place(self.socket)

    def _grip(self, column: int, pointer: Point | None) -> None:
        app, centre = self.app, self.scene.columns[column, :3]
        start = pointer or app.orbit.frame.centre
        gain = drag_gain(app.orbit, centre, start, app.painter.scale, app.preferences.pull_sensitivity)
        self.table.grip(column)
        self.steering = Steering(app.orbit, np.array(self.table.offset(column)), pointer, gain)
        self._released = False

    def _tap(self, column: int | None) -> None:
        state = self.match.state
        if column is None or self.table.held is not None or not self._may_touch(column):
            return
        self.tapping = False
        if state.gripped is not None:
            self.refuse(_("Pull this column out, or push it back first."))
        elif not state.tests_left:
            self.refuse(_("You have no taps left this turn."))
        else:
            self.table.tap(column)

    def _may_touch(self, column: int) -> bool:
        state = self.match.state
        if not self.waiting_in(Phase.PULL):
            return False
        assert state.wanted
        reasons = {
            Refusal.ON_TOP: _("Columns on the top ring stay where they are."),
            Refusal.WRONG_COLOUR: _("Not that one: the die asks for {column}.").format(
                column=words.a_column(state.wanted)
            ),
            Refusal.ANOTHER_GRIPPED: _("Another column is already half way out."),
        }
        if (refusal := state.refusal(column)) in reasons:
            self.refuse(reasons[refusal])
        return refusal is None

    def _move_cursor(self, right: int, down: int) -> None:
        if self.steering:
            return
        if self.waiting_in(Phase.PULL) and self.column is not None:
            self._column = cursor.next_column(self.match.state, self.column, right, down)
            self.face(self._column)
        elif self.waiting_in(Phase.PLACE) and self.socket is not None:
            self._socket = cursor.next_socket(self.match.state.free_sockets, self.socket, right or -down)

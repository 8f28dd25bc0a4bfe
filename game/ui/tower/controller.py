"""Turns clicks, drags and keys on the tower into intents."""

import math

from game.engine.setup import HandMode
from game.games.tower.intents import Pull, PushBack, SetDown
from game.games.tower.rules import Phase, Place, Refusal, Tap
from game.i18n import aloud
from game.ui.geometry import Point
from game.ui.input.bindings import DIRECTIONS, Command
from game.ui.input.controller import Spectator
from game.ui.play.parts import Kit
from game.ui.render.orbit import FRONT
from game.ui.tower import cursor
from game.ui.tower.camera import Staging
from game.ui.tower.paw import PawAnimation
from game.ui.tower.plan import Plan
from game.ui.tower.plan_layout import PlanLayout
from game.ui.tower.situation import Situation
from game.ui.tower.steering import PLAN_AXES, Dragging
from game.ui.tower.throwing import Throwing
from game.ui.tower.ticks import Ticks
from game.ui.tower.words import a_column


class TowerController(Spectator):
    def __init__(self, kit: Kit, now: Situation, staging: Staging) -> None:
        super().__init__(kit.scenery.timeline)
        self._submitter, self._inputs, self._suspend = kit.submitter, kit.inputs, kit.director.suspend
        self._now, self._staging, self._scene, self._orbit = now, staging, staging.scene, staging.orbit
        self.dragging = Dragging(kit, now, staging.scene)
        self.throwing, self.ticks = Throwing(kit, now), Ticks(now, staging)
        self.hand = PawAnimation(staging.orbit, kit.scenery.timeline, kit.inputs)
        # A click is judged by the moment its button went down.
        self._waver_at_press = 1.0
        # The next column chosen is tapped, not pulled.
        self.tapping = False
        # A press has asked for the motion under way to be got over with.
        self.hurried = False
        self._column: int | None = None
        self._socket: int | None = None
        self._dragging_to_socket = self._dragging_the_die = False
        self._plan: Plan | None = None

    def use_plan(self, plan: Plan | None) -> None:
        """While the plan covers the tower, choices are made on it, and the camera stays where it is."""
        self._plan, self.free_camera = plan, plan is None

    @property
    def plan(self) -> PlanLayout | None:
        return self._plan.in_pixels(self._now.view) if self._plan else None

    # The panel's buttons

    def toggle_tapping(self) -> None:
        self.tapping = not self.tapping
        self._submitter.say("")
        self._inputs.focus_table()

    def push_back(self) -> None:
        self._submitter.submit(PushBack())

    def take(self, column: int, pointer: Point | None = None) -> None:
        self._inputs.focus_table()
        if self._now.player.hand is not HandMode.MANUAL:
            if self._plan:
                self._staging.face(column)
            self._submitter.submit(Pull(column, self._waver_at_press if pointer else self.hand.waver))
            return
        if pointer is None or self._plan:
            # So that the down arrow is straight out.
            self._staging.face(column, leeway=0)
        self.dragging.take_hold(column, pointer)

    # The cursor

    @property
    def column(self) -> int | None:
        """The column under the pointer, or under the keys' cursor."""
        takeable = self._now.view.takeable
        if self._column not in takeable and self._inputs.by_keys and takeable:
            columns, eye = self._scene.columns, self._orbit.eye
            first = self.ticks.in_sight() or self.ticks.columns or takeable
            self._column = min(first, key=lambda column: math.dist(columns[column, :3], eye))
        return self._column if self._column in takeable else None

    @property
    def socket(self) -> int | None:
        free = self._sockets_for_keys if self._inputs.by_keys else self._now.open_sockets
        if self._now.player.hand is HandMode.MANUAL:
            return self._now.table.nearest_socket
        if self._socket not in free and self._inputs.by_keys and free:
            self._socket = min(
                free, key=lambda socket: math.dist(self._scene.sockets[socket], self._orbit.eye)
            )
        return self._socket if self._socket in free else None

    @property
    def _sockets_for_keys(self) -> list[int]:
        return self.ticks.sockets or self._now.open_sockets

    @property
    def aimed(self) -> int | None:
        """The column that a click would pull."""
        now, inputs = self._now, self._inputs
        clicks = now.waiting_in(Phase.PULL) and now.player.hand is not HandMode.MANUAL
        if not clicks or self.tapping or now.must_tap:
            return None
        if now.view.gripped is not None:
            return now.view.gripped
        return self.column if inputs.keys_on_table else None

    # Input

    def hurry(self) -> bool:
        self.hurried = self._now.table.busy
        return super().hurry() or self.hurried

    def click_ahead(self) -> None:
        self.throwing.ask()

    def flick(self) -> None:
        if self.throwing.invited:
            self.throwing.ask()

    def carry_on(self) -> None:
        self.throwing.follow()

    def hover(self, point: Point | None) -> None:
        self._column = self._socket = None
        if point is None:
            return
        self.dragging.point_at(point)
        if self._now.waiting_in(Phase.PULL) and not self._now.table.in_hand:
            self._column = self._column_under(point)
        elif self._now.waiting_in(Phase.PLACE):
            self._socket = self._socket_under(point)

    def shows_a_choice(self) -> bool:
        now = self._now
        if now.waiting_in(Phase.PULL) and now.view.gripped is None:
            return self._column in now.view.takeable or now.table.in_hand
        return not now.waiting_in(Phase.PLACE) or self._socket is not None or self.dragging.active

    def press(self, point: Point) -> None:
        self.hover(point)
        self._waver_at_press = self.hand.waver if self.hand.column == self._column else 1.0

    def click(self, point: Point) -> None:
        self.hover(point)
        self._confirm(self._column, point)

    def right_click(self, point: Point) -> None:
        self.hover(point)
        self._tap(self._column)

    def begin_drag(self, start: Point) -> bool:
        now, column = self._now, self._column_under(start)
        if now.table.in_hand:
            return True
        if self.throwing.invited:
            self._dragging_the_die = bool(self._plan) or cursor.over_die(self._scene, self._orbit, start)
            return self._dragging_the_die
        if now.waiting_in(Phase.PLACE):
            self._dragging_to_socket = self.dragging.active or self._over_hand(start)
            return self._dragging_to_socket
        if self.tapping or column is None or column not in now.view.takeable:
            return False
        if not self._plan:
            return self.dragging.take_hold(column, start)
        # The tower takes the plan's place the same way round, so the drag carries on as it began.
        self._orbit.face(FRONT)
        return self.dragging.take_hold(column, start, PLAN_AXES)

    def drag(self, point: Point) -> None:
        self.hover(point)

    def end_drag(self) -> None:
        placing, self._dragging_to_socket = self._dragging_to_socket, False
        if placing and self._now.waiting_in(Phase.PLACE):
            self._place()
        if self._dragging_the_die:
            self._dragging_the_die = False
            self.flick()
        self.dragging.let_go()

    def cancel_gesture(self) -> None:
        self._dragging_to_socket = self._dragging_the_die = False
        self._suspend()

    def command(self, command: Command) -> None:
        if command in DIRECTIONS:
            self._move_cursor(*DIRECTIONS[command])
        elif command is Command.CONFIRM:
            self._confirm(self.column, None)
        elif command is Command.TEST:
            self._tap(self.column)

    def _column_under(self, point: Point) -> int | None:
        if plan := self.plan:
            return plan.under(plan.columns(self._now.view), point)
        return cursor.column_under(self._scene, self._orbit, point)

    def _socket_under(self, point: Point) -> int | None:
        if plan := self.plan:
            return plan.under(plan.free_seats(self._now.view), point)
        return cursor.socket_under(self._scene, self._orbit, point)

    def _over_hand(self, point: Point) -> bool:
        plan = self.plan
        return plan.over_hand(point) if plan else cursor.over_hand(self._scene, self._orbit, point)

    def _confirm(self, column: int | None, pointer: Point | None) -> None:
        if self._now.table.in_hand:
            self.dragging.let_go()
        elif self.throwing.invited:
            self.throwing.ask()
        elif self._now.waiting_in(Phase.PLACE):
            self._place()
        elif self.tapping:
            self._tap(column)
        elif column is not None and self._may_touch(column):
            self.take(column, pointer)

    def _place(self) -> None:
        if self.socket is None:
            self._submitter.refuse(aloud("Choose a free seat on the top ring."))
        else:
            self._submitter.submit(
                SetDown() if self._now.player.hand is HandMode.MANUAL else Place(self.socket)
            )

    def _tap(self, column: int | None) -> None:
        view = self._now.view
        if column is None or self._now.table.in_hand or not self._may_touch(column):
            return
        self.tapping = False
        if view.gripped is not None:
            self._submitter.refuse(aloud("Pull this column out, or push it back first."))
        elif not view.tests_left:
            self._submitter.refuse(aloud("You have no taps left this turn."))
        else:
            self._submitter.submit(Tap(column))

    def _may_touch(self, column: int) -> bool:
        view = self._now.view
        if not self._now.waiting_in(Phase.PULL):
            return False
        assert view.wanted
        reasons = {
            Refusal.ON_TOP: aloud("Columns on the top ring stay where they are."),
            Refusal.WRONG_COLOUR: aloud("Not that one: the die asks for {column}.").format(
                column=a_column(view.wanted)
            ),
            Refusal.HOLDS_IT_UP: aloud("Not that one: it is holding the tower up."),
            Refusal.ANOTHER_GRIPPED: aloud("Another column is already half way out."),
        }
        if (refusal := view.refusal(column)) in reasons:
            self._submitter.refuse(reasons[refusal])
        return refusal is None

    def _move_cursor(self, right: int, down: int) -> None:
        now = self._now
        if self.dragging.active:
            return
        if plan := self.plan:
            self._move_on_plan(plan, right, down)
        elif now.waiting_in(Phase.PULL) and self.column is not None:
            self._column = cursor.next_column(now.view, self.column, right, down)
            self._staging.face(self._column)
        elif now.waiting_in(Phase.PLACE) and self.socket is not None:
            self._socket = cursor.next_socket(self._sockets_for_keys, self.socket, right or -down)

    def _move_on_plan(self, plan: PlanLayout, right: int, down: int) -> None:
        now, view = self._now, self._now.view
        if now.waiting_in(Phase.PULL) and self.column is not None:
            places = {column: at for column, at in plan.columns(view).items() if column in view.takeable}
            self._column = plan.beside(places, self.column, right, down)
        elif now.waiting_in(Phase.PLACE) and self.socket is not None:
            places = {
                socket: at for socket, at in plan.free_seats(view).items() if socket in self._sockets_for_keys
            }
            self._socket = plan.beside(places, self.socket, right, down)

"""Turns clicks, drags and keys on Swivel's board and pawns into intents."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from game.games.swivel.board import CELL_BY_NAME, SIZE, Tier, Way
from game.games.swivel.rules import Phase, Place, Turn
from game.i18n import aloud
from game.ui.geometry import Point, clamp
from game.ui.input.bindings import DIRECTIONS, Command
from game.ui.input.controller import Spectator
from game.ui.play.parts import Kit
from game.ui.render.orbit import FRONT, Orbit
from game.ui.swivel.hunch import Hunches
from game.ui.swivel.privacy import Privacy
from game.ui.swivel.scene import BoardScene
from game.ui.swivel.shapes import HEIGHTS, pick

# A dragged tier springs back if it is released before this angle.
COMMIT_ANGLE = math.radians(40)
PREVIEW_ANGLE = math.radians(8)
# Nearer the axis than this, a small slip of the pointer would be a large angle.
DEAD_CENTRE_MM = 10.0
# How near the drawn token a drag must start to pick it up. Generous, for a child's aim.
TOKEN_REACH_MM = 28.0
# A dragged token floats clear of the tokens on the top tier.
CARRYING_HEIGHT = HEIGHTS[Tier.TOP] + 14


class TierDrag:
    """A tier that follows the pointer round."""

    def __init__(self, orbit: Orbit, tier: Tier, start: Point) -> None:
        self._orbit, self.tier = orbit, tier
        self._bearing = self._bearing_at(start)
        self.angle = 0.0

    def follow(self, point: Point) -> None:
        bearing = self._bearing_at(point)
        if bearing is not None and self._bearing is not None:
            turned = self.angle + math.remainder(bearing - self._bearing, math.tau)
            self.angle = clamp(turned, -math.pi / 2, math.pi / 2)
        self._bearing = bearing

    def turn(self, beyond: float) -> Turn | None:
        if abs(self.angle) < beyond:
            return None
        return Turn(self.tier, Way.CCW if self.angle > 0 else Way.CW)

    def _bearing_at(self, point: Point) -> float | None:
        at = self._orbit.ray(point).at_height(HEIGHTS[self.tier])
        if at is None or math.hypot(at[0], at[1]) < DEAD_CENTRE_MM:
            return None
        return math.atan2(at[1], at[0])


class SwivelController(Spectator):
    def __init__(self, kit: Kit, scene: BoardScene, privacy: Privacy, hunches: Hunches) -> None:
        super().__init__(kit.scenery.timeline)
        self._submitter, self._orbit, self._sounds = kit.submitter, kit.scenery.orbit, kit.scenery.sounds
        self._director, self._scene, self._privacy, self._hunches = kit.director, scene, privacy, hunches
        self.cursor = CELL_BY_NAME["d4"]
        self.hovered: int | None = None
        self._hovered_pawn: int | None = None
        self.tier_drag: TierDrag | None = None
        self._dragging_token = False
        self.give_hint: Callable[[], None] = privacy.show_hint
        # While a lesson teaches the look at one's own pawn, it takes that click itself.
        self.first_look: Callable[[], None] | None = None

    @property
    def pointed_pawn(self) -> int | None:
        """The seat whose pawn is under the pointer, if a click would open something."""
        seat = self._hovered_pawn
        return seat if seat is not None and self._use_of_pawn(seat) and not self._dragging_token else None

    def waiting_in(self, phase: Phase) -> bool:
        return self._submitter.ready and self._scene.view.phase is phase

    def hint(self) -> None:
        """No hint is given while a script already shows the move to play."""
        self.hurry()
        if self._submitter.ready and self._director.allowed.hints and not self._director.expected:
            self.give_hint()

    def cancel_gesture(self) -> None:
        if self.tier_drag or self._dragging_token:
            self.tier_drag, self._dragging_token = None, False
            self._scene.angle, self._scene.dragged_to = 0.0, None

    def hover(self, point: Point | None) -> None:
        picked = pick(self._orbit.ray(point)) if point else None
        self.hovered = picked[1] if picked else None
        self._hovered_pawn = self._scene.pawn_at(point) if point and self.hovered is None else None
        self.cursor = self.cursor if self.hovered is None else self.hovered

    def shows_a_choice(self) -> bool:
        return self.hovered is not None or not self.waiting_in(Phase.PLACE)

    def click(self, point: Point) -> None:
        self.hover(point)
        if self.hovered is not None:
            self._play_at_cursor()
        elif self._hovered_pawn is not None:
            if use := self._use_of_pawn(self._hovered_pawn):
                use()
            elif self._may_touch_pawns:
                self._submitter.refuse(aloud("That pawn is not yours."))

    def begin_drag(self, start: Point) -> bool:
        orbit, hand = self._orbit, self._scene.hand
        if math.dist(orbit.project(hand), start) * orbit.millimetres_a_pixel(hand) < TOKEN_REACH_MM:
            self._dragging_token = self.waiting_in(Phase.PLACE)
            if self.waiting_in(Phase.TURN):
                self._play_at_cursor()
            return True
        picked = pick(orbit.ray(start))
        if not (picked and self.waiting_in(Phase.TURN)):
            return False
        if picked[0] not in self._scene.view.turnable:
            self._submitter.refuse(aloud("That tier does not turn."))
            return False
        self.tier_drag = TierDrag(orbit, picked[0], start)
        self._sounds.play("slide")
        return True

    def drag(self, point: Point) -> None:
        if self._dragging_token:
            self.hover(point)
            under = self._orbit.ray(point).at_height(CARRYING_HEIGHT)
            self._scene.dragged_to = self._scene.hand if under is None else under
        elif self.tier_drag:
            self.tier_drag.follow(point)
            self._scene.turning, self._scene.angle = self.tier_drag.tier, self.tier_drag.angle

    def end_drag(self) -> None:
        drag, dragged_token = self.tier_drag, self._dragging_token
        self.tier_drag, self._dragging_token = None, False
        if dragged_token and (self.hovered is None or not self._play_at_cursor()):
            self._scene.dragged_to = None
        elif drag and not ((turn := drag.turn(COMMIT_ANGLE)) and self._submitter.submit(turn)):
            self._scene.spring_home()

    def command(self, command: Command) -> None:
        if command in DIRECTIONS:
            self._move_cursor(*DIRECTIONS[command])
        elif command is Command.CONFIRM:
            self._play_at_cursor()
        elif command is Command.TEST:
            self.hint()

    @property
    def _may_touch_pawns(self) -> bool:
        return self._submitter.ready and self._scene.view.turns.seats > 1 and not self._privacy.all_open

    def _use_of_pawn(self, seat: int) -> Callable[[], None] | None:
        own = seat == self._director.current
        if own and self.first_look:
            return self.first_look
        if not self._may_touch_pawns:
            return None
        if own:
            return partial(self._privacy.show_colour, seat)
        return partial(self._hunches.open, seat) if self._hunches.offered else None

    def _play_at_cursor(self) -> bool:
        """True if the token was placed."""
        if self.waiting_in(Phase.TURN):
            self._submitter.refuse(aloud("First turn a tier: drag it, or use the buttons."))
        elif self.waiting_in(Phase.PLACE) and self._scene.view.board[self.cursor]:
            self._submitter.refuse(aloud("That cell is taken."))
        else:
            return self._submitter.submit(Place(self.cursor))
        return False

    def _move_cursor(self, right: int, down: int) -> None:
        """Arrows follow the board as it is now seen."""
        quarters = round((self._orbit.bearing - FRONT) / (math.pi / 2))
        step = np.round(complex(right, -down) * 1j**quarters)
        rank, file = divmod(self.cursor, SIZE)
        self.cursor = int(clamp(rank + step.imag, 0, SIZE - 1) * SIZE + clamp(file + step.real, 0, SIZE - 1))

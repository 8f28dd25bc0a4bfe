"""The tower on the table: it takes intents, runs the simulation, and gives back results and snapshots."""

import math
from collections.abc import Iterator

import numpy as np

from game.engine.match import IllegalMove
from game.engine.table import Progress, Result, Table
from game.games.tower.intents import Carry, Hold, LetGo, Pull, PushBack, SetDown, Steer
from game.games.tower.rules import GiveUp, Grip, Place, Tap, TowerState
from game.games.tower.table import readouts
from game.games.tower.table.gestures import Carrying
from game.games.tower.table.motions import Motions
from game.games.tower.table.noises import Noise
from game.games.tower.table.outcome import COMMITTED, FallReport, felt_in, is_committed
from game.games.tower.table.sight import Sight, rings_by_eye
from physics import statics
from physics.dimensions import COLUMN_MASS, RING_MASS, socket_xy
from physics.frame import Frame
from physics.geometry import Floats, Vector, to_local
from physics.hand import Tremor
from physics.simulation import Fell, Motion
from physics.statics import Support

# A pull has begun once the pointer has asked for this much. Until then the tower is not touched.
DEAD_ZONE_MM = 1.0
REACH_MM = 400.0


class TowerTable(Table):
    def __init__(self, match: Progress, *, with_collapse: bool = True) -> None:
        """Without the collapse, a fall's pictures end as it begins, and play is the same."""
        super().__init__(match)
        self._motions = Motions(match, with_collapse, lambda result: self._results.append(result))
        self._motion: Motion | None = None
        self._aim: Vector | None = None
        self._steered = False
        self._carry: Carrying | None = None
        self.held: int | None = None
        if (
            match.log
            and isinstance(last := match.log[-1].action, Grip)
            and is_committed(match.log[-1].outcome)
        ):
            self._pull(Pull(last.column))

    def close(self) -> None:
        self._start(None)
        self._motions.close()

    @property
    def _state(self) -> TowerState:
        state: TowerState = self._match.state
        return state

    # Time

    @property
    def busy(self) -> bool:
        return self._motion is not None and not self._steered

    @property
    def resting(self) -> bool:
        return self._motion is None and self._carry is None

    @property
    def in_hand(self) -> bool:
        return self.held is not None

    @property
    def spent(self) -> bool:
        return self.fall is not None

    def step(self) -> None:
        if self._carry:
            self._carry.step()
        if self._motion is None:
            return
        try:
            next(self._motion)
        except StopIteration:
            self._motion = None
        except Fell as fell:
            self._start(self._motions.topple(fell))
        else:
            self._motions.roll_film()

    def _start(self, motion: Motion | None) -> None:
        self._motion, self._steered, self.held, self._carry = motion, False, None, None

    # Intents

    def perform(self, intent: object) -> None:
        match intent:
            case Tap(column):
                self._check(intent)
                self._start(self._motions.tap(column))
            case Pull(column):
                self._pull(intent)
                # Nothing can change what follows a click, so if it is cut off it is played again.
                if intent == Pull(column):
                    self._results.append(Result(Grip(column), COMMITTED))
            case Hold(column):
                self._check(Grip(column))
                self.held, self._aim = column, self._aim if self.in_hand else None
            case Steer(x, y, z) if self.held is not None:
                self._steer(self.held, x, y, z)
            case LetGo() if self.in_hand:
                self._start(self._motions.let_go() if self._steered else None)
            case PushBack():
                self._check(GiveUp())
                self._start(self._motions.push_back())
            case Place(socket):
                self._check(intent)
                self._start(self._motions.place(socket))
            case Carry(x, y) if self._state.hand is not None and math.isfinite(x + y):
                self._carry = self._carry or Carrying(self._motions.rest.layout, self._state.hand, x, y)
                self._carry.aim_at(x, y)
            case SetDown() if self.nearest_socket is not None:
                self._start(self._motions.place(self.nearest_socket, self._carry))
            case _:
                raise IllegalMove("that cannot be done to the tower now")

    def abandon(self) -> None:
        if self.in_hand:
            self._start(self._motions.abandon() if self._steered else None)

    def _check(self, action: Tap | Grip | GiveUp | Place) -> None:
        if self.held is not None and not isinstance(action, GiveUp) and action != Grip(self.held):
            raise IllegalMove("a column is in the hand")
        self._match.rules.apply(self._state, action)

    def _pull(self, pull: Pull) -> None:
        self._check(Grip(pull.column))
        self._start(self._motions.pull(pull.column, pull.speed, self._tremor(pull.tremor)))

    def _steer(self, column: int, dx: float, dy: float, dz: float) -> None:
        if not math.isfinite(distance := math.hypot(dx, dy, dz)):
            return
        scale = REACH_MM / max(REACH_MM, distance)
        self._aim = (dx * scale, dy * scale, dz * scale)
        if not self._steered and math.dist(self._aim, self.offset(column)) > DEAD_ZONE_MM:
            self._motion, self._steered = self._follow(column), True

    def _follow(self, column: int) -> Iterator[None]:
        hand = self._motions.take_hold(column, self._tremor(1.0))
        while not self._motions.simulation.is_out:
            hand.aim = self._aim or hand.aim
            self._motions.simulation.tick()
            yield
        self._steered, self.held = False, None
        yield from self._motions.take()

    def _tremor(self, size: float) -> Tremor:
        return Tremor(size, self._match.chance.number("tremor", self._state.turn, len(self._match.log)))

    # Snapshots

    def sight(self, seat: int) -> Sight:
        return Sight(self._state, rings_by_eye(self._motions.rest.layout), self.felt)

    @property
    def nearest_socket(self) -> int | None:
        """Where SetDown would put the carried column."""
        if not self._carry:
            return None
        spot = to_local(self._motions.rest.layout.rings[-1], self._carry.position)[:2]
        return min(self._state.free_sockets, key=lambda socket: math.dist(spot, socket_xy(socket)))

    @property
    def fall(self) -> FallReport | None:
        return self._motions.fall

    @property
    def falling(self) -> bool:
        """From the moment the fall is certain until the pieces lie still."""
        return self._motions.falling

    @property
    def felt(self) -> dict[int, bool]:
        return felt_in(self._match)

    @property
    def displaced(self) -> int | None:
        return self._state.gripped if self.resting and self.held is None else None

    def offset(self, column: int) -> Vector:
        """How far a column was from its socket when the tower last rested: where a drag of it starts from."""
        layout, place = self._motions.rest.layout, self._state.locate(column)
        if place is None or layout.carriers[column] != place[0]:
            return 0.0, 0.0, 0.0
        seated = layout.with_column(column, place[0], socket_xy(place[1]))
        x, y, z = (layout.centre_of(column) - seated.centre_of(column)).tolist()
        return x, y, z

    def frame(self) -> Frame:
        return Frame.of(self._carry.shot() if self._carry else self._motions.shot())

    def loose(self) -> set[int]:
        return (
            set() if self.falling or self.fall else readouts.marks(self._motions.rest, self._state.takeable)
        )

    def loads(self) -> Floats:
        now = self._motions.now()
        mass = RING_MASS * len(now.layout.rings) + COLUMN_MASS * np.sum(now.layout.carriers >= 0)
        shares: Floats = np.clip(now.loads / (9.81 * mass), 0, 1)
        return shares

    def supports(self) -> list[Support]:
        return [] if self.falling or self.fall else statics.supports(self._motions.now().layout)

    @property
    def tension(self) -> float:
        if self.falling or self.fall:
            return 0.0
        hand = self._motions.simulation.hand
        return readouts.tension(self._motions.now(), math.hypot(*hand.force) if hand else 0.0)

    def take_noises(self) -> list[Noise]:
        noises = list(self._motions.noises)
        self._motions.noises.clear()
        return noises

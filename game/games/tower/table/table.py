"""The tower on the table: it takes commands, runs the simulation, and plays what comes of it on the match."""

import math
from collections.abc import Iterator

import numpy as np

from game.engine.match import IllegalMove
from game.games.tower.rules import GiveUp, Grip, Place, Refusal, Tap, TowerMatch
from game.games.tower.table import readouts
from game.games.tower.table.gestures import Carry
from game.games.tower.table.motions import Motions
from game.games.tower.table.noises import Noise
from game.games.tower.table.outcome import COMMITTED, FallReport, felt_in, is_committed
from game.games.tower.table.sight import Decision, Sight, rings_by_eye
from physics import statics, tuning
from physics.dimensions import COLUMN_MASS, RING_MASS, socket_xy
from physics.frame import Frame
from physics.geometry import Floats, Vector, to_local
from physics.hand import STEADY, Tremor
from physics.simulation import Fell, Motion
from physics.statics import Support

# A pull has begun once the pointer has asked for this much. Until then the tower is not touched.
DEAD_ZONE_MM = 1.0
REACH_MM = 400.0


class TowerTable:
    def __init__(self, match: TowerMatch, *, with_collapse: bool = True) -> None:
        """Without the collapse, a fall is logged as soon as it is certain, and play is the same."""
        self.match = match
        self._motions = Motions(match, with_collapse)
        self._motion: Motion | None = None
        self._aim: Vector | None = None
        self._steered = False
        self._carry: Carry | None = None
        self.held: int | None = None
        self._motions.set_aside_if_due()
        if (
            match.log
            and isinstance(last := match.log[-1].action, Grip)
            and is_committed(match.log[-1].outcome)
        ):
            self._pull(last.column, tuning.STEADY_SPEED, STEADY)

    def close(self) -> None:
        self._start(None)
        self._motions.close()

    # Time

    @property
    def busy(self) -> bool:
        return self._motion is not None and not self._steered

    @property
    def resting(self) -> bool:
        return self._motion is None and self._carry is None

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

    def finish(self) -> None:
        self.let_go()
        while self._motion:
            self.step()

    def _start(self, motion: Motion | None) -> None:
        self._motion, self._steered, self.held, self._carry = motion, False, None, None

    def _allow(self, action: Tap | Grip | GiveUp | Place) -> None:
        if self.busy:
            raise IllegalMove("the tower is still moving")
        if self.fall:
            raise IllegalMove("this tower has fallen")
        if self.held is not None and not isinstance(action, GiveUp) and action != Grip(self.held):
            raise IllegalMove("a column is in the hand")
        self.match.rules.apply(self.match.state, action)

    # Taking a column

    def tap(self, column: int) -> None:
        self._allow(Tap(column))
        self._start(self._motions.tap(column))

    def pull(self, column: int) -> None:
        """Nothing that a player does can change what follows, so a pull that is cut off is played again."""
        self._pull(column, tuning.STEADY_SPEED, STEADY)
        self.match.play(Grip(column), COMMITTED)

    def _pull(self, column: int, speed: float, tremor: Tremor) -> None:
        self._allow(Grip(column))
        self._start(self._motions.pull(column, speed, tremor))

    def grip(self, column: int) -> None:
        self._allow(Grip(column))
        if self.held is None:
            self.held, self._aim = column, None

    def steer(self, dx: float, dy: float, dz: float) -> None:
        """Ignored when nothing is held: the column may come out, or the tower fall, in mid-drag."""
        distance = math.hypot(dx, dy, dz)
        if self.held is None or not math.isfinite(distance):
            return
        scale = REACH_MM / max(REACH_MM, distance)
        self._aim = (dx * scale, dy * scale, dz * scale)
        if not self._steered and math.dist(self._aim, self.offset(self.held)) > DEAD_ZONE_MM:
            self._motion, self._steered = self._follow(self.held), True

    def _follow(self, column: int) -> Iterator[None]:
        hand = self._motions.take_hold(column, self._tremor(1.0))
        while not self._motions.simulation.is_out:
            hand.aim = self._aim or hand.aim
            self._motions.simulation.tick()
            yield
        self._steered, self.held = False, None
        yield from self._motions.take()

    def let_go(self) -> None:
        if self._steered:
            self._start(self._motions.let_go())
        self.held = None

    def abandon(self) -> None:
        """The player did not mean to let go, so the column must not drop."""
        if self._steered:
            self._start(self._motions.abandon())
        self.held = None

    def push_back(self) -> None:
        self._allow(GiveUp())
        self._start(self._motions.push_back())

    def _tremor(self, size: float) -> Tremor:
        return Tremor(size, self.match.chance.number("tremor", self.match.state.turn, len(self.match.log)))

    # Placing it

    def place(self, socket: int) -> None:
        self._allow(Place(socket))
        self._start(self._motions.place(socket))

    def carry(self, x: float, y: float) -> None:
        """Steer the column above the top ring. Ignored while the table is busy."""
        column = self.match.state.hand
        if self.busy or not math.isfinite(x + y):
            return
        if column is None or self.match.ending:
            raise IllegalMove("no column is in the hand")
        self._carry = self._carry or Carry(self._motions.rest.layout, column, x, y)
        self._carry.aim_at(x, y)

    @property
    def nearest_socket(self) -> int | None:
        """Where `set_down` would put the carried column."""
        if not self._carry:
            return None
        spot = to_local(self._motions.rest.layout.rings[-1], self._carry.position)[:2]
        return min(self.match.state.free_sockets, key=lambda socket: math.dist(spot, socket_xy(socket)))

    def set_down(self) -> None:
        socket, carry = self.nearest_socket, self._carry
        if socket is None or carry is None:
            raise IllegalMove("no column is being carried")
        self._allow(Place(socket))
        self._start(self._motions.place(socket, carry))

    # Computer players

    def sight(self) -> Sight:
        return Sight(self.match.view(self.match.current), rings_by_eye(self._motions.rest.layout), self.felt)

    def perform(self, decision: Decision) -> None:
        match decision.kind:
            case "roll" if self.busy:
                raise IllegalMove(Refusal.NOT_NOW)
            case "roll":
                self.match.play_chance()
            case "tap":
                self.tap(decision.target)
            case "pull":
                self._pull(
                    decision.target, decision.speed or tuning.STEADY_SPEED, self._tremor(decision.tremor)
                )
            case "place":
                self.place(decision.target)

    # Readouts

    @property
    def fall(self) -> FallReport | None:
        return self._motions.fall

    @property
    def falling(self) -> bool:
        """From the moment the fall is certain until the pieces lie still."""
        return self._motions.falling

    @property
    def felt(self) -> dict[int, bool]:
        return felt_in(self.match)

    @property
    def displaced(self) -> int | None:
        return self.match.state.gripped if self.resting and self.held is None else None

    def offset(self, column: int) -> Vector:
        """How far a column was from its socket when the tower last rested: where a drag of it starts from."""
        layout, place = self._motions.rest.layout, self.match.state.locate(column)
        if place is None or layout.carriers[column] != place[0]:
            return 0.0, 0.0, 0.0
        seated = layout.with_column(column, place[0], socket_xy(place[1]))
        x, y, z = (layout.centre_of(column) - seated.centre_of(column)).tolist()
        return x, y, z

    def frame(self) -> Frame:
        return Frame.of(self._carry.shot() if self._carry else self._motions.shot())

    def loose(self) -> set[int]:
        return (
            set()
            if self.falling or self.fall
            else readouts.marks(self._motions.rest, self.match.state.takeable)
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

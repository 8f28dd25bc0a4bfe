"""The tower on the table: it takes intents, runs the simulation, and gives back actions and snapshots."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.engine.match import IllegalMove
from game.engine.setup import HandMode
from game.engine.table import ReadOnlyMatch, Table, TableAction
from game.games.tower import hands
from game.games.tower.challenges import Jolt
from game.games.tower.intents import Carry, Ease, Hold, LetGo, Pull, PushBack, SetDown, Steer
from game.games.tower.rules import GiveUp, Grip, Place, Tap, TowerState
from game.games.tower.table.holding import Carrying, GuidedHolding, Holding
from game.games.tower.table.motions import Motions
from game.games.tower.table.noises import Noise
from game.games.tower.table.outcome import (
    FallReport,
    committed,
    committed_waver,
    felt_earlier,
    felt_in,
    holds_this_turn,
)
from game.games.tower.table.readouts import (
    Danger,
    Sight,
    firmness,
    marked_columns,
    marked_sockets,
    rings_by_eye,
)
from physics import statics
from physics.dimensions import socket_xy
from physics.frame import Frame
from physics.geometry import Floats, Vector, to_local
from physics.hand import Tremor
from physics.simulation import Fell, Motion
from physics.statics import Support


class TowerTable(Table):
    def __init__(self, match: ReadOnlyMatch, *, with_collapse: bool = True) -> None:
        """Without the collapse, a fall's pictures end as it begins, and play is the same."""
        super().__init__(match)
        self._motions = Motions(match, with_collapse, lambda made: self._actions.append(made))
        self._motion: Motion | None = None
        self._holding: Holding | None = None
        self._steered = False
        self._carry: Carrying | None = None
        gripped = self._state.gripped
        waver = committed_waver(match.log[-1].outcome) if match.log else None
        if gripped is not None and waver is not None and not self._motions.straightened:
            self._pull(gripped, waver)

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
        return self._holding is not None

    @property
    def held(self) -> int | None:
        return self._holding.column if self._holding else None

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
            self._motions.after_tick()

    def _start(self, motion: Motion | None, pinching: int | None = None) -> None:
        self._motions.pinched = pinching
        self._motion, self._steered, self._holding, self._carry = motion, False, None, None

    # Intents

    def perform(self, intent: object) -> None:
        match intent:
            case Tap(column):
                self._check(intent)
                self._start(self._motions.tap(column), column)
            case Pull(column, waver) if 0 <= waver <= 1:
                self._pull(column, waver := round(float(waver), 3))
                # Nothing can change what follows a click, so if it is cut off it is played again.
                self._actions.append(TableAction(Grip(column), committed(waver)))
            case Ease(column):
                self._check(Grip(column))
                tremor = self._tremor(column, hands.drag_tremor(assisted=False))
                self._start(self._motions.pull(column, hands.EASING_SPEED, tremor), column)
            case Hold(column):
                self._check(Grip(column))
                self._holding = self._holding or self._take_hold(column)
            case Steer(x, y, z) if self._holding:
                self._steer(self._holding, (x, y, z))
            case LetGo() if self._holding:
                self._let_go(self._holding)
            case PushBack():
                self._check(GiveUp())
                self._start(self._motions.push_back(), self._state.gripped)
            case Place(socket):
                self._check(intent)
                self._start(self._motions.place(socket), self._state.hand)
            case Carry(x, y) if self._state.hand is not None and math.isfinite(x + y):
                self._carry = self._carry or Carrying(self._motions.rest.layout, self._state.hand, x, y)
                self._carry.aim_at(x, y)
            case SetDown() if self.nearest_socket is not None:
                self._start(self._motions.place(self.nearest_socket, self._carry), self._state.hand)
            case _:
                raise IllegalMove("that cannot be done to the tower now")

    def abandon(self) -> None:
        if self.in_hand:
            self._start(self._motions.abandon() if self._steered else None)

    def _check(self, action: Tap | Grip | GiveUp | Place) -> None:
        if self.held is not None and not isinstance(action, GiveUp) and action != Grip(self.held):
            raise IllegalMove("a column is in the hand")
        self._match.rules.apply(self._state, action)

    @property
    def _assisted(self) -> bool:
        return self._match.setup.players[self._state.turns.current].hand is HandMode.ASSISTED

    def _pull(self, column: int, waver: float) -> None:
        self._check(Grip(column))
        tremor = self._tremor(column, hands.click_tremor(waver, self._assisted))
        self._start(self._motions.pull(column, hands.CLICK_SPEED, tremor), column)

    def _take_hold(self, column: int) -> Holding:
        if not self._assisted:
            return Holding(column, self.offset(column))
        layout = self._motions.rest.layout
        outward = (layout.centre_of(column) - layout.rings[layout.carriers[column], :3]) * (1, 1, 0)
        return GuidedHolding(column, self.offset(column), outward / np.linalg.norm(outward))

    def _steer(self, holding: Holding, aim: Vector) -> None:
        if math.isfinite(math.hypot(*aim)):
            holding.steer(aim)
        if holding.begun and not self._steered:
            self._motion, self._steered = self._follow(holding), True

    def _follow(self, holding: Holding) -> Iterator[None]:
        tremor = self._tremor(holding.column, hands.drag_tremor(self._assisted))
        if not self._assisted:
            tremor = replace(tremor, held_seconds=hands.HOLD_SECONDS * holds_this_turn(self._match))
        hand, self._motions.pinched = self._motions.take_hold(holding.column, tremor), holding.column
        while not self._motions.simulation.is_out:
            hand.aim = holding.next_aim()
            self._motions.simulation.tick()
            yield
        self._steered, self._holding = False, None
        yield from self._motions.take()

    def _let_go(self, holding: Holding) -> None:
        if not self._steered:
            self._start(None)
        elif self._assisted:
            # A child is never left with a column half way out.
            tremor = self._tremor(holding.column, hands.drag_tremor(assisted=True))
            self._start(self._motions.pull(holding.column, hands.GUIDED_SPEED, tremor), holding.column)
        else:
            self._start(self._motions.let_go())

    def _tremor(self, column: int, size: float) -> Tremor:
        size *= hands.nerves(self._state) * hands.tug(firmness(self._motions.rest, column))
        size *= hands.DARING_SHAKE if column in self._state.daring and not self._assisted else 1
        return Tremor(size, self._match.chance.number("tremor", self._state.turn, column))

    # Snapshots

    def sight(self, seat: int) -> Sight:
        return Sight(
            self._state, rings_by_eye(self._motions.rest.layout), self.felt, felt_earlier(self._match)
        )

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
    def toppled(self) -> bool:
        """Falling, or lying where it fell."""
        return self.falling or self.fall is not None

    @property
    def felt(self) -> dict[int, bool]:
        return felt_in(self._match)

    @property
    def pinched(self) -> int | None:
        """The column between a player's fingers, from the first touch until it is set down."""
        return self.held if self._holding else self._motions.pinched if self._motion else self._state.hand

    @property
    def resistance(self) -> float | None:
        """What the fingers feel of a sliding column: 0 if it is loose, 1 if it bears. None if none slides."""
        sliding = self._motion is not None and not self.toppled and self._motions.simulation.hand
        return self._motions.firmness if sliding else None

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
        return set() if self.toppled else marked_columns(self._motions.rest, self._state.takeable)

    def safe_sockets(self) -> list[int]:
        """The free sockets to mark for an assisted hand."""
        return [] if self.toppled else marked_sockets(self._motions.rest.layout, self._state)

    @property
    def jolt(self) -> Jolt | None:
        """The one that is acting on the tower now."""
        return self._motions.jolt

    @property
    def lean(self) -> tuple[float, float]:
        """The table's downhill slope along x and y, in radians. A quake adds nothing to it."""
        motions = self._motions
        return (motions.rest.layout if self.jolt else motions.simulation.world).conditions.lean

    def loads(self) -> Floats:
        now = self._motions.now()
        mass = sum(now.layout.storey_mass(ring)[0] for ring in range(len(now.layout.rings)))
        shares: Floats = np.clip(now.loads / (9.81 * now.layout.conditions.gravity * mass), 0, 1)
        return shares

    def supports(self) -> list[Support]:
        return [] if self.toppled else statics.supports(self._motions.layout_now())

    @property
    def danger(self) -> Danger:
        return Danger() if self.toppled else self._motions.danger()

    def take_noises(self) -> list[Noise]:
        noises = list(self._motions.noises)
        self._motions.noises.clear()
        return noises

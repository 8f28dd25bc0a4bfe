"""The tower and the hand, a tick at a time.

Each motion is a generator that yields once a tick, so a window, a test and a match all run the same code.
A motion raises Fell when the tower does.
"""

import math
from collections.abc import Iterator

import numpy as np

from physics import tuning
from physics.dimensions import COLUMN_RADIUS, RING_INNER, RING_OUTER, TICK, socket_xy, ticks
from physics.geometry import Floats, eased, to_local, to_world
from physics.hand import STEADY, Hand, PushBackPath, Tremor
from physics.layout import Layout
from physics.watch import LOOK_TICKS, Cause, RestWatch, blame, has_fallen
from physics.world import World

Motion = Iterator[None]


class Fell(Exception):
    def __init__(self, storey: int, cause: Cause) -> None:
        super().__init__(storey, cause)
        self.storey = storey
        self.cause: Cause = cause


def run(motion: Motion) -> None:
    for _ in motion:
        pass


class Simulation:
    def __init__(self, layout: Layout) -> None:
        self.world = World(layout)
        self._begin(layout)

    def close(self) -> None:
        self.world.close()

    def _begin(self, intended: Layout) -> None:
        self.hand: Hand | None = None
        # The column in the hand is clear of both rings.
        self.is_out = False
        self._intended = intended
        self._pulled = self._knocked = False
        self._ticks = self._untouched = 0

    def tick(self) -> None:
        if self.hand:
            self.hand.act()
        self.world.step()
        self._ticks += 1
        self._untouched = 0 if self.hand else self._untouched + 1
        if self._untouched == ticks(tuning.CALM_SECONDS):
            self.world.calm()
        if self._ticks % LOOK_TICKS:
            return
        rings = self.world.ring_poses()
        if self.hand:
            self._knocked |= self.world.held_state()[0][2] - self._origin[2] > tuning.LIFT_MM
            self._knocked |= self.world.sideways_force_on_held() > tuning.KNOCK_NEWTONS
            self.is_out = not any(_over_ring(spot, COLUMN_RADIUS + 1) for spot in self._held_spots())
        if has_fallen(rings):
            raise Fell(*blame(self._intended, rings, self._pulled, self._knocked))

    def settle(self, longest: float = math.inf) -> Motion:
        watch, start = RestWatch(), self._ticks
        while (self._ticks - start) * TICK < longest:
            self.tick()
            yield
            if self._ticks % LOOK_TICKS == 0 and watch.at_rest(self.world.ring_poses()):
                return

    def wait(self, seconds: float) -> Motion:
        for _ in range(ticks(seconds)):
            self.tick()
            yield

    def stand(self, layout: Layout) -> None:
        """Start again from these poses, with nobody touching."""
        self.world.build(layout)
        self._begin(layout)

    def grip(self, layout: Layout, column: int, socket: int, tremor: Tremor = STEADY) -> Hand:
        """Start again from these poses, holding a column that belongs in that socket."""
        self.world.build(layout, holding=column)
        self._begin(layout.without(column))
        self._pulled = True
        seated = layout.with_column(column, layout.carriers[column], socket_xy(socket))
        self._socket, self._origin = seated.centres_on_rings()[column], seated.centre_of(column)
        self.hand = Hand(self.world, self._origin, tremor)
        return self.hand

    def _held_spots(self) -> list[Floats]:
        """Where the held column is on the ring below it, and under the ring above."""
        assert self.world.held
        ring, position = self.world.held.ring, self.world.held_state()[0]
        return [to_local(pose, position)[:2] for pose in self.world.ring_poses()[ring : ring + 2]]

    def pull(self, speed: float = tuning.STEADY_SPEED) -> Motion:
        """Draw the held column straight out, or into the hole if it is nearly there."""
        assert self.hand and self.world.held
        centre = self.world.ring_poses()[self.world.held.ring, :2]
        outward = np.array(self.world.held_state()[0][:2]) - centre
        reach = float(np.linalg.norm(outward))
        dx, dy = (outward / reach * (1 if reach > RING_INNER + COLUMN_RADIUS / 2 else -1)).tolist()
        x, y, z = self.hand.aim
        travelled = 0.0
        while not self.is_out and travelled < tuning.LONGEST_PULL_MM:
            travelled += speed * TICK
            self.hand.aim = (x + dx * travelled, y + dy * travelled, z)
            self.tick()
            yield

    def push_back(self) -> Motion:
        """Ease the held column back to its socket, without dragging or shoving the stack, and leave it there.

        A column that bears keeps its load all the way. One that bears nothing, or that catches on an edge,
        is slipped in untouched, and then raises the ring above if that has sunk onto shorter columns.
        """
        world, held = self.world, self.world.held
        assert held
        layout = world.layout()
        start = to_local(layout.rings[held.ring], world.held_state()[0])
        way = PushBackPath(start, self._socket, layout.spots[layout.columns_on(held.ring)])
        self.hand = hand = Hand(world, self._origin, STEADY)
        world.ease_held()
        slipped = world.loads()[held.column] == 0
        if slipped:
            world.slip_held()
        duration = ticks(0.1 + way.length / tuning.PUSH_BACK_SPEED)
        for tick in range(duration + ticks(0.15)):
            if not slipped and world.sideways_force_on_held() > tuning.CATCH_NEWTONS:
                slipped = True
                world.slip_held()
            # The path is in the ring's frame, so that it follows a ring that sways.
            goal = to_world(world.ring_poses()[held.ring], way.at(eased(tick / duration)))
            hand.aim = tuple((goal - self._origin).tolist())
            self.tick()
            yield
        if slipped:
            world.wedge_held()
            yield from self.wait(tuning.WEDGE_SECONDS)
        self._leave_at(self._socket[:2])

    def let_go(self) -> bool:
        """Open the fingers. False if the column drops, since nothing holds it."""
        assert self.world.held
        below, _ = self._held_spots()
        pinched = self.world.loads()[self.world.held.column] > 0 and _over_ring(below, COLUMN_RADIUS)
        if not self.is_out and (_over_ring(below, 0) or pinched):
            self._leave_at(below)
            return True
        self.take_away()
        return False

    def _leave_at(self, spot: Floats) -> None:
        held = self.world.held
        assert held
        layout = self.world.layout().with_column(held.column, held.ring, (spot[0], spot[1]))
        self.world.build(layout, velocities=self.world.velocities())
        self.hand = None

    def take_away(self) -> None:
        self.world.remove_held()
        self.hand = None

    def bump(self, spot: tuple[float, float], velocity: Floats) -> Motion:
        """A column lands in its socket while the hand still moves sideways, in mm/s."""
        storey, _ = self._intended.storey_mass(len(self._intended.rings) - 1)
        reduced_mass = 1 / (1 / storey + 1 / tuning.HAND_MASS)
        newtons = velocity / 1000 * reduced_mass / tuning.BUMP_SECONDS
        size = float(np.linalg.norm(newtons))
        x, y = newtons * tuning.HAND_FORCE / max(tuning.HAND_FORCE, size)
        self._knocked |= size > tuning.KNOCK_NEWTONS
        for _ in range(ticks(tuning.BUMP_SECONDS)):
            self.world.push_top((x, y, 0), spot)
            self.tick()
            yield

    def gust(self, bearing: float, newtons: float) -> Motion:
        """A wind that rises and dies away, and pushes every storey alike."""
        for share in self._disturbance(tuning.GUST_SECONDS):
            push = newtons * math.sin(math.pi * share) ** 2
            self.world.push_storeys((push * math.cos(bearing), push * math.sin(bearing), 0))
            self.tick()
            yield

    def quake(self, bearing: float, strength: float) -> Motion:
        """The table shakes to and fro. In its own frame, that is gravity swinging from side to side."""
        x, y = self.world.conditions.lean
        for share in self._disturbance(tuning.QUAKE_SECONDS):
            swing = math.sin(math.tau * tuning.QUAKE_HERTZ * tuning.QUAKE_SECONDS * share)
            swing *= strength * math.sin(math.pi * share)
            self.world.tilt((x + swing * math.cos(bearing), y + swing * math.sin(bearing)))
            self.tick()
            yield
        self.world.tilt((x, y))

    def tilt(self, lean: tuple[float, float]) -> Motion:
        """The table rolls over to another slope."""
        start = np.array(self.world.conditions.lean)
        for share in self._disturbance(tuning.TILT_SECONDS):
            x, y = (start + (lean - start) * eased(share)).tolist()
            self.world.tilt((x, y))
            self.tick()
            yield
        self.world.tilt(lean)

    def _disturbance(self, seconds: float) -> Iterator[float]:
        """The share of it that has gone by, at each tick. It counts as a touch, so it is not damped."""
        for tick in range(ticks(seconds)):
            self._untouched = 0
            yield tick / ticks(seconds)


def _over_ring(spot: Floats, reach: float) -> bool:
    return RING_INNER - reach < math.hypot(*spot) < RING_OUTER + reach

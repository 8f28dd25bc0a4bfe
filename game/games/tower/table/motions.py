"""Each thing a player can do to the tower, from the first tick to its result."""

import math
from collections import deque
from collections.abc import Callable, Iterator

import numpy as np

from game.engine.table import ReadOnlyMatch, TableAction
from game.games.tower.challenges import Challenge, Jolt, JoltKind
from game.games.tower.conditions import conditions_of
from game.games.tower.rules import Action, GiveUp, Grip, Place, Straighten, Take, Tap, Topple
from game.games.tower.table.animations import lowering, wiggle
from game.games.tower.table.holding import Carrying
from game.games.tower.table.noises import Noise, NoiseKind
from game.games.tower.table.outcome import (
    FallReport,
    Outcome,
    Rest,
    built_afresh,
    fall_of,
    packed_film,
    packed_rest,
    rest_at,
    rest_of,
)
from game.games.tower.table.readouts import Danger, danger_of, firmness, is_loose
from game.games.tower.table.resting import come_to_rest, settled, stable_rest
from physics import tuning
from physics.collapse import Collapse
from physics.dimensions import RING_INNER, RING_OUTER, RINGS, TICK, socket_xy, ticks
from physics.frame import SHOT_TICKS, FootageRecorder, Shot
from physics.geometry import to_local
from physics.hand import STEADY, Hand, Tremor
from physics.layout import Layout
from physics.simulation import Fell, Motion, Simulation

MOST_NOISES = 64
# A top that swings this far draws a gasp, and then a cheer if the tower stands.
NEAR_MISS_MM = 10.0
CREAK_SECONDS = 0.4


class Motions:
    def __init__(
        self, match: ReadOnlyMatch, with_collapse: bool, report: Callable[[TableAction], None]
    ) -> None:
        self._match, self._report = match, report
        self._recorder = FootageRecorder()
        self._ticks = 0
        self._collapse = Collapse(conditions_of(match.state)) if with_collapse else None
        # What is shown in place of the simulation, which is not running.
        self._shown: Shot | None = None
        self.pinched: int | None = None
        self.jolt: Jolt | None = None
        # The kind of this move's jolt and the tick on which it began, once it has.
        self._jolted: tuple[JoltKind, int] | None = None
        self.falling = False
        self.fall: FallReport | None = None
        self.noises: deque[Noise] = deque(maxlen=MOST_NOISES)
        self._gasped, self._creaked_at = False, -math.inf
        # Of the column last gripped, as `readouts.firmness` gives it.
        self.firmness = 0.0
        stored = rest_at(match, len(match.log))
        self.simulation = Simulation(stored.layout if stored else built_afresh(match, match.state))
        rest = stable_rest(self.simulation, stored)
        self.straightened = rest is None and not match.state.ending
        self._rest_on(rest or self._straighten())
        if match.state.ending and (fall := fall_of(match.log[-1].outcome)):
            self.fall, self._shown = fall, fall.footage.shots[-1]

    def close(self) -> None:
        self._shown = self.shot()
        self.simulation.close()
        if self._collapse:
            self._collapse.close()

    def _straighten(self) -> Rest:
        match = self._match
        state = match.rules.apply(match.state, Straighten()) if self.straightened else match.state
        outcome = packed_rest(rest := settled(built_afresh(match, state)))
        if self.straightened:
            self._report(TableAction(Straighten(), outcome))
        return rest_of(outcome, rest.layout.conditions) or rest

    def _rest_on(self, rest: Rest) -> None:
        self.rest, self._resting_danger = rest, danger_of(rest.layout, 0)
        self._shown = rest.layout.shot()

    @property
    def _simulating(self) -> bool:
        return self._shown is None and not self.falling

    @property
    def _sway(self) -> float:
        """How far the top ring is from where it last rested."""
        rested = self.rest.layout.rings
        return math.dist(self.simulation.world.ring_poses()[len(rested) - 1, :2], rested[-1, :2])

    def danger(self) -> Danger:
        if not self._simulating:
            return self._resting_danger
        return danger_of(self.layout_now(), self._sway)

    def shot(self) -> Shot:
        if self._shown is not None:
            return self._shown
        return self._collapse.shot() if self._collapse and self.falling else self.simulation.world.shot()

    def now(self) -> Rest:
        """The poses and loads of this instant, with any held column in its place."""
        return Rest(self.layout_now(), self.simulation.world.loads()) if self._simulating else self.rest

    def layout_now(self) -> Layout:
        if not self._simulating:
            return self.rest.layout
        world = self.simulation.world
        if not world.held:
            return world.layout()
        x, y, _ = to_local(world.ring_poses()[world.held.ring], world.held_state()[0])
        return world.layout().with_column(world.held.column, world.held.ring, (x, y))

    def after_tick(self) -> None:
        if self._ticks % SHOT_TICKS == 0:
            self._recorder.add(self.shot())
            if self._simulating:
                self._listen()
        self._ticks += 1

    def _listen(self) -> None:
        hand = self.simulation.hand
        if hand and self._ticks > self._creaked_at + ticks(CREAK_SECONDS) and self.firmness:
            self._creaked_at = self._ticks
            self.noises.append(Noise(NoiseKind.CREAK))
        if not self._gasped and self._sway > NEAR_MISS_MM:
            self._gasped = True
            self.noises.append(Noise(NoiseKind.GASP))

    def _show(self, shots: Iterator[Shot]) -> Motion:
        for self._shown in shots:
            yield

    def _stand(self, layout: Layout, landing: NoiseKind) -> None:
        self.simulation.stand(layout)
        self._shown = self.pinched = None
        self.noises.append(Noise(landing))

    def _settle_and_report(self, action: Action) -> Motion:
        outcome = yield from come_to_rest(self.simulation)
        if self._gasped:
            self._gasped = False
            self.noises.append(Noise(NoiseKind.CHEER))
        # Go on from what was stored, as a resumed game would.
        self._rest_on(rest_of(outcome, self.simulation.world.conditions) or self.rest)
        outcome |= packed_film(self._recorder.cut(self.shot())) | self._jolt_outcome()
        self._jolted = None
        self._report(TableAction(action, outcome))

    def _jolt_outcome(self) -> Outcome:
        if self._jolted is None:
            return {}
        kind, began = self._jolted
        return {"jolt": {"kind": str(kind), "before_end": round((self._ticks - began) * TICK, 2)}}

    def _gripped(self) -> int:
        column: int | None = self._match.state.gripped
        assert column is not None
        return column

    def tap(self, column: int) -> Motion:
        loose = is_loose(self.rest, column)
        self.noises.append(Noise(NoiseKind.TAP_LOOSE if loose else NoiseKind.TAP_FIRM))
        yield from self._show(wiggle(self.rest.layout, column, loose))
        self._rest_on(self.rest)
        self._report(
            TableAction(Tap(column), {"loose": loose} | packed_film(self._recorder.cut(self.shot())))
        )

    def take_hold(self, column: int, tremor: Tremor) -> Hand:
        if self.simulation.hand:
            return self.simulation.hand
        if self._match.state.gripped is None:
            self._report(TableAction(Grip(column)))
        self._shown, self.firmness = None, firmness(self.rest, column)
        self.noises.append(Noise(NoiseKind.SLIDE))
        return self.simulation.grip(self.rest.layout, column, self._match.state.place_of(column)[1], tremor)

    def pull(self, column: int, speed: float, tremor: Tremor) -> Motion:
        self.take_hold(column, tremor)
        yield from self.simulation.pull(speed)
        yield from self.take()

    def take(self) -> Motion:
        if self.simulation.hand:
            self.simulation.take_away()
        yield from self._settle_and_report(Take())

    def let_go(self) -> Motion:
        if not self.simulation.hand:
            return
        if self.simulation.let_go():
            yield from self._settle_and_report(Grip(self._gripped()))
        else:
            yield from self.take()

    def abandon(self) -> Motion:
        """Lets go, but first eases a column that would drop back to where it stands."""
        simulation = self.simulation
        if hand := simulation.hand:
            assert simulation.world.held
            ring, start = simulation.world.held.ring, np.array(hand.aim)
            steps = ticks(float(np.linalg.norm(start)) / tuning.PUSH_BACK_SPEED)
            for step in range(steps):
                x, y, _ = to_local(simulation.world.ring_poses()[ring], simulation.world.held_state()[0])
                if not simulation.is_out and RING_INNER + 1 < math.hypot(x, y) < RING_OUTER - 1:
                    break
                hand.aim = tuple((start * (1 - step / steps)).tolist())
                simulation.tick()
                yield
        yield from self.let_go()

    def push_back(self) -> Motion:
        self.take_hold(self._gripped(), STEADY)
        yield from self.simulation.push_back()
        yield from self._settle_and_report(GiveUp())

    def place(self, socket: int, carry: Carrying | None = None) -> Motion:
        state, layout = self._match.state, self.rest.layout
        assert state.hand is not None
        layout = layout.with_column(state.hand, len(layout.rings) - 1, socket_xy(socket))
        start = to_local(layout.rings[-1], carry.position) if carry else None
        yield from self._show(lowering(layout, RINGS + state.hand, start))
        self._stand(layout, NoiseKind.PLACE)
        if carry:
            yield from self.simulation.bump(socket_xy(socket), carry.velocity)
        if len(self._match.rules.apply(state, Place(socket)).storeys) > len(state.storeys):
            yield from self.simulation.settle()
            layout = self.simulation.world.layout().with_new_ring()
            yield from self._show(lowering(layout, len(layout.rings) - 1))
            self._stand(layout, NoiseKind.RING)
        if state.challenge:
            yield from self._disturb(state.challenge, state.moved)
        yield from self._settle_and_report(Place(socket))

    def _disturb(self, challenge: Challenge, moved: int) -> Motion:
        """It is part of the placing, so a fall that it causes belongs to this turn."""
        simulation = self.simulation
        if challenge.rocks:
            yield from simulation.tilt(challenge.lean_after(moved + 1))
        if jolt := challenge.jolt_after(moved):
            self.jolt, self._jolted = jolt, (jolt.kind, self._ticks)
            self.noises.append(Noise(NoiseKind(jolt.kind)))
            act = simulation.gust if jolt.kind is JoltKind.GUST else simulation.quake
            yield from act(jolt.bearing, jolt.strength)
            self.jolt = None

    def topple(self, fell: Fell) -> Motion:
        """Logs the fall at once, so that quitting cannot undo it. Its keyframes are added when it ends."""
        if self._collapse:
            self._collapse.begin(self.simulation.world.shot(), self.simulation.world.piece_velocities())
        self.falling, self.jolt = True, None
        self._recorder.keep_lead_up()
        self._report(TableAction(Topple(), self._fall_outcome(fell)))
        return self._tumble(fell)

    def _fall_outcome(self, fell: Fell) -> Outcome:
        fall = {"storey": fell.storey, "cause": fell.cause}
        return {"fall": fall} | packed_film(self._recorder.whole(self.shot())) | self._jolt_outcome()

    def _tumble(self, fell: Fell) -> Motion:
        if collapse := self._collapse:
            while not collapse.done:
                collapse.step()
                self.noises.extend(Noise(NoiseKind.CLACK, strength) for strength in collapse.impacts)
                collapse.impacts.clear()
                yield
        self.close()
        self.falling = False
        self.fall = FallReport(fell.storey, fell.cause, self._recorder.whole(self.shot()))
        self._report(TableAction(Topple(), self._fall_outcome(fell), amends=True))

"""Scripted players of the tower. They use the intents that the window does, with a person's errors."""

import math
from dataclasses import dataclass, replace

import numpy as np

from game.engine.characters import USUAL
from game.engine.setup import HandMode, Level
from game.games.tower import hands
from game.games.tower.bots import STYLES, Style, decide_in_style
from game.games.tower.intents import Hold, Pull, Steer
from game.games.tower.rules import Phase, Place
from physics.dimensions import TICK
from tools.drive.tower_rig import Rig

CAREFUL = replace(STYLES["domino"], taps=0, greed=0, caution=0)
# In a party. They see and pull alike, and differ only in when they take a daring column.
JUDGING = replace(CAREFUL, greed=20, caution=2)
NEVER_DARING, ALWAYS_DARING = replace(CAREFUL, greed=-1000), replace(CAREFUL, greed=1000)
# Standard deviations: of a click from the moment aimed at, and of a drag's direction from straight out.
TIMING_SECONDS = 0.1
AIM_DEGREES, CARELESS_AIM_DEGREES = 10.0, 25.0
# A pointer's speed varies by this share from drag to drag, and again within one.
UNEVENNESS = 0.25
GIVE_UP_MM = 120.0


@dataclass(frozen=True)
class Person:
    """A `judgement` of None takes any marked column, and any marked seat. A `speed` of None clicks."""

    judgement: Style | None = CAREFUL
    hand: HandMode = HandMode.FREE
    watches_the_hand: bool = True
    speed: float | None = None
    aim_degrees: float = AIM_DEGREES

    def __call__(self, rig: Rig) -> object:
        luck = np.random.default_rng(rig.match.chance.number("person", len(rig.match.log)))
        intent = self._choose(rig, luck)
        if not isinstance(intent, Pull):
            return intent
        if self.speed is not None and rig.match.state.gripped is None:
            speed = self.speed * luck.lognormal(0, UNEVENNESS)
            drag(rig, intent.column, speed, math.radians(luck.normal(0, self.aim_degrees)), luck)
            return None
        timed, anyhow = luck.normal(hands.STILL_AT, TIMING_SECONDS), luck.uniform(0, hands.WAVER_SECONDS)
        return Pull(intent.column, hands.waver(timed if self.watches_the_hand else anyhow))

    def _choose(self, rig: Rig, luck: np.random.Generator) -> object:
        state, seat = rig.match.state, rig.director.current
        if self.judgement:
            return decide_in_style(rig.table.sight(seat), self.judgement, rig.director.seed_for(seat))
        if state.phase is Phase.PLACE:
            return Place(int(luck.choice(rig.table.safe_sockets())))
        return Pull(int(luck.choice(sorted(rig.table.loose()))))


@dataclass(frozen=True)
class Computer:
    level: Level
    hand: HandMode = HandMode.FREE

    def __call__(self, rig: Rig) -> object:
        seat = rig.director.current
        return decide_in_style(rig.table.sight(seat), STYLES[USUAL[self.level]], rig.director.seed_for(seat))


def drag(
    rig: Rig, column: int, speed: float, askew: float, luck: np.random.Generator, reach: float = GIVE_UP_MM
) -> None:
    """At this mean speed in mm/s, and this many radians from straight out."""
    frame, place = rig.table.frame(), rig.match.state.locate(column)
    assert place
    outward = complex(*(frame.columns[column, :2] - frame.rings[place[0], :2]))
    way = outward / abs(outward) * complex(math.cos(askew), math.sin(askew))
    gone, phase = 0.0, luck.uniform(0, math.tau)
    rig.do(Hold(column))
    while rig.table.in_hand and gone < reach:
        phase += math.tau * 2 * TICK
        gone += speed * TICK * (1 + UNEVENNESS * math.sin(phase))
        rig.do(Steer(way.real * gone, way.imag * gone, 0))
        rig.step()


Player = Person | Computer

PLAYERS: dict[str, Player] = {
    "click": Person(),
    "careless click": Person(watches_the_hand=False),
    "tap and click": Person(STYLES["domino"]),
    "drag": Person(speed=22),
    "careless drag": Person(speed=110, aim_degrees=CARELESS_AIM_DEGREES),
    "crawl": Person(speed=4),
    "judging click": Person(JUDGING),
    "never dares": Person(NEVER_DARING),
    "always dares": Person(ALWAYS_DARING),
    "child": Person(None, HandMode.ASSISTED, watches_the_hand=False),
    **{str(level): Computer(level) for level in Level},
}

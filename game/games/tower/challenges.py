"""A team's challenges: so many columns to move on a quick tower, with a twist that the simulation plays.

tools/bench/party.py measures how often careful players meet each.
"""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from game.games.tower.pieces import Colour
from physics.dimensions import RING_MASS
from physics.tuning import FRICTION, HEIGHT_ERROR

# How far the bearing turns from one jolt to the next. No two in a challenge are then alike.
VEER = math.radians(137)


class JoltKind(StrEnum):
    GUST = auto()
    QUAKE = auto()


class Jolt(NamedTuple):
    kind: JoltKind
    # In radians: where a gust blows to, or the line along which the table shakes.
    bearing: float
    # At its peak: a gust's newtons on each storey, or a quake's acceleration in times gravity.
    strength: float


@dataclass(frozen=True)
class Challenge:
    moves: int
    # In degrees, down to the right. A table that `rocks` leans the other way after each move.
    slope: float = 0.0
    rocks: bool = False
    # The columns of this colour weigh `heaviness` times as much.
    heavy: Colour | None = None
    heaviness: float = 1.0
    # One comes after every `jolt_every` moves.
    jolt: JoltKind | None = None
    jolt_every: int = 1
    jolt_strength: float = 0.0
    # How much more than usual the paws shake.
    shivers: float = 1.0
    # As in `physics.conditions.Conditions`.
    gravity: float = 1.0
    friction: float = FRICTION
    ring_mass: float = RING_MASS
    height_error: float = HEIGHT_ERROR

    def lean_after(self, moved: int) -> tuple[float, float]:
        return math.radians(self.slope) * (-1 if self.rocks and moved % 2 else 1), 0.0

    def jolt_after(self, moved: int) -> Jolt | None:
        """The one that follows the placing, in a turn that begins with that many columns moved."""
        number, early = divmod(moved + 1, self.jolt_every)
        if self.jolt is None or early:
            return None
        return Jolt(self.jolt, (number - 1) * VEER % math.tau, self.jolt_strength)


# By house rule, from the easiest.
CHALLENGES = {
    "honey": Challenge(15, friction=0.9),
    "heavy-reds": Challenge(15, heavy=Colour.RED, heaviness=5),
    "crooked": Challenge(8, height_error=1.0),
    "boat": Challenge(8, slope=5, rocks=True),
    "breeze": Challenge(9, jolt=JoltKind.GUST, jolt_every=3, jolt_strength=0.075),
    "storm": Challenge(8, jolt=JoltKind.GUST, jolt_strength=0.08),
    "heavy-blues": Challenge(12, slope=5, heavy=Colour.BLUE, heaviness=20),
    "paper": Challenge(8, ring_mass=RING_MASS / 4),
    "ice": Challenge(12, friction=0.04),
    "moon": Challenge(5, gravity=1 / 6),
    "slope": Challenge(9, slope=5),
    "shivers": Challenge(8, shivers=1.7),
    "quake": Challenge(8, jolt=JoltKind.QUAKE, jolt_every=2, jolt_strength=0.27),
}

"""What can be heard of the tower, as it happens or from its stored keyframes."""

import math
from enum import StrEnum, auto
from typing import NamedTuple

import numpy as np

from game.games.tower.rules import Action, GiveUp, Grip, Place, Take, Tap, Topple
from game.games.tower.table.animations import LOWERING_SECONDS
from game.games.tower.table.outcome import Outcome, footage_of, jolt_in
from physics import tuning
from physics.dimensions import RINGS
from physics.frame import CARRIER, HIDDEN, Footage


class NoiseKind(StrEnum):
    TAP_LOOSE = auto()
    TAP_FIRM = auto()
    SLIDE = auto()
    PLACE = auto()
    RING = auto()
    CLACK = auto()
    CREAK = auto()
    GASP = auto()
    CHEER = auto()
    GUST = auto()
    QUAKE = auto()


class Noise(NamedTuple):
    kind: NoiseKind
    strength: float = 1.0


def noises_of(action: Action, outcome: Outcome) -> list[tuple[float, Noise]]:
    """Those of an action that has keyframes, each with its time in them."""
    jolt = jolt_in(outcome)
    jolts = [(max(0.0, jolt[1]), Noise(NoiseKind(jolt[0])))] if jolt else []
    return sorted([*_own_noises(action, outcome), *jolts])


def _own_noises(action: Action, outcome: Outcome) -> list[tuple[float, Noise]]:
    footage = footage_of(outcome)
    match action:
        case Tap():
            return [(0.0, Noise(NoiseKind.TAP_LOOSE if outcome.get("loose") else NoiseKind.TAP_FIRM))]
        case Grip() | GiveUp() | Take():
            return [(0.0, Noise(NoiseKind.SLIDE))]
        case Place():
            rings = (footage.shots[:, :RINGS, CARRIER] != HIDDEN).sum(axis=1)
            new_ring = np.flatnonzero(np.diff(rings) > 0) + 1
            laid = [
                (float(shot * footage.interval + LOWERING_SECONDS), Noise(NoiseKind.RING))
                for shot in new_ring
            ]
            return [(LOWERING_SECONDS, Noise(NoiseKind.PLACE)), *laid]
        case Topple():
            return clacks_in(footage)
    return []


def clacks_in(footage: Footage) -> list[tuple[float, Noise]]:
    """A clack wherever a falling piece loses much of its speed."""
    frames = (footage.at(index * footage.interval) for index in range(len(footage.shots)))
    heights = np.array([np.concatenate([frame.rings[:, 2], frame.columns[:, 2]]) for frame in frames])
    falling = np.maximum(0, -np.diff(heights, axis=0)) / footage.interval
    blows = -np.diff(falling, axis=0).min(axis=1) / tuning.LOUDEST_BLOW
    return [
        ((index + 1) * footage.interval, Noise(NoiseKind.CLACK, min(1.0, math.sqrt(blow))))
        for index, blow in enumerate(blows.tolist())
        if blow > 0.04
    ]

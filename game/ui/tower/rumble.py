"""What a gamepad lets the player feel of the tower."""

from game.games.tower.table.noises import Noise, NoiseKind

LOOSE_SLIDE = 0.15
_JOLTS = {NoiseKind.TAP_LOOSE: 0.2, NoiseKind.TAP_FIRM: 0.7, NoiseKind.PLACE: 0.25, NoiseKind.CLACK: 1.0}


def rumble_of(resistance: float | None, noises: list[Noise]) -> float:
    sliding = 0.0 if resistance is None else LOOSE_SLIDE + (1 - LOOSE_SLIDE) * resistance
    return max([sliding, *(_JOLTS.get(kind, 0.0) * strength for kind, strength in noises)])

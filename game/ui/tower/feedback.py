"""Turns the simulation's noises into sounds, and into a gamepad's rumble."""

from collections.abc import Iterable

from game.games.tower.table.noises import Noise, NoiseKind
from game.ui.sound.mixer import Sounds

CLACKS, CLACKS_A_FRAME = 4, 2


class NoisePlayer:
    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._clacks = 0

    def play(self, noises: Iterable[Noise]) -> None:
        blows = []
        for kind, strength in noises:
            if kind is NoiseKind.CLACK:
                blows.append(strength)
            else:
                self._sounds.play(kind, strength)
        for strength in sorted(blows, reverse=True)[:CLACKS_A_FRAME]:
            self._clacks += 1
            self._sounds.play(f"clack{1 + self._clacks % CLACKS}", 0.2 + 0.5 * strength)

    def play_between(self, noises: Iterable[tuple[float, Noise]], start: float, end: float) -> None:
        self.play(noise for seconds, noise in noises if start < seconds <= end)


LOOSE_SLIDE = 0.15
_JOLTS = {NoiseKind.TAP_LOOSE: 0.2, NoiseKind.TAP_FIRM: 0.7, NoiseKind.PLACE: 0.25, NoiseKind.CLACK: 1.0}


def rumble_of(resistance: float | None, noises: list[Noise]) -> float:
    sliding = 0.0 if resistance is None else LOOSE_SLIDE + (1 - LOOSE_SLIDE) * resistance
    return max([sliding, *(_JOLTS.get(kind, 0.0) * strength for kind, strength in noises)])

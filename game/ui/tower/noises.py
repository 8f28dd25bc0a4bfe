"""The sounds that go with what happens to the tower."""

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

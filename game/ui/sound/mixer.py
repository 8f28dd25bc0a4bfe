"""Plays the effects, and keeps them, the voice and the music from clipping together."""

import time
import wave
from array import array
from functools import cache

from panda3d.core import AudioManager, AudioSound

from assets import asset
from game.storage.preferences import Preferences
from game.ui.resources import filename
from game.ui.sound import music, voice
from game.ui.sound.output import Output

# What all the sounds playing at once may add up to, as a share of full scale.
CEILING = 0.95
# At full volume this leaves room for a knock, a tune and a rustle at once. Only a collapse needs more.
HEADROOM = 0.75
SLICE_SECONDS = 0.01
# The device mixes in blocks, so a sound may start this much after it was asked for.
LATEST_START_SECONDS = 0.03
UNDER_SPEECH = 0.35
# These are long and loud enough to drown a sentence, so they dip under one, as the music does.
JINGLES = ("cheer", "fanfare", "out", "win")


class Sounds:
    def __init__(self) -> None:
        self.preferences = Preferences()
        self.voice, self._music = voice.Voice(), music.Music()
        self._output: Output | None = None
        self._loaded: dict[str, AudioSound] = {}
        self._due: dict[str, float] = {}
        # By name: when each sound last started, and at what volume.
        self._started: dict[str, tuple[float, float]] = {}

    def open(self) -> AudioManager:
        """Opens the sound device, unless that is done. It takes too long for the menu's first frame."""
        self._output = self._output or Output()
        return self._output.manager

    def play(self, name: str, strength: float = 1.0) -> None:
        self._due[name] = strength * self.preferences.effects_volume

    def announce(self, tune: int) -> None:
        self._due[f"turn{tune}"] = self.preferences.turn_volume

    def skip(self) -> None:
        """Drops the effects that this frame has asked for."""
        self._due.clear()

    def stop(self) -> None:
        self.skip()
        self.voice.hush()
        if self._output:
            self._music.set_volume(self._output.manager, 0)
        for sound in self._loaded.values():
            sound.stop()

    def update(self) -> None:
        """Call once the frame is drawn: a slow frame would otherwise be heard well before it is seen."""
        due, self._due = self._due, {}
        if self._output:
            if self._output.stale:
                self._reopen(self._output)
            chosen, loudest = self.preferences, self.preferences.volume * HEADROOM
            self.voice.update(self._output.manager, loudest * chosen.speech_volume)
            under = UNDER_SPEECH if self.voice.speaking else 1
            self._music.set_volume(self._output.manager, loudest * chosen.music_volume * under)
        for name, volume in due.items():
            self._play(name, volume * (UNDER_SPEECH if self.voice.speaking and name in JINGLES else 1))
        if self._output:
            self._output.manager.update()

    def _reopen(self, output: Output) -> None:
        self.voice.unload()
        self._music.unload()
        self._loaded.clear()
        self._started.clear()
        output.reopen()

    def _play(self, name: str, volume: float) -> None:
        # A sound that starts again cuts itself short, so it does not count against itself.
        others = sum(self._loudness(other) for other in self._started if other != name)
        others += music.PEAK * self._music.volume + voice.PEAK * self.voice.volume * self.voice.speaking
        volume = min(volume * self.preferences.volume * HEADROOM, (CEILING - others) / _peaks_ahead(name)[0])
        if volume <= 0:
            return
        if name not in self._loaded:
            self._loaded[name] = self.open().get_sound(filename("sounds", f"{name}.wav"))
        self._loaded[name].set_volume(volume)
        self._loaded[name].play()
        self._started[name] = time.monotonic(), volume

    def _loudness(self, name: str) -> float:
        """The loudest that this sound has yet to be."""
        (started, volume), peaks = self._started[name], _peaks_ahead(name)
        played = int(max(0, time.monotonic() - started - LATEST_START_SECONDS) / SLICE_SECONDS)
        return volume * peaks[played] if played < len(peaks) else 0.0


@cache
def _peaks_ahead(name: str) -> list[float]:
    """For each slice of a sound, its greatest sample from there to its end."""
    with wave.open(str(asset("sounds", f"{name}.wav"))) as file:
        samples = array("h", file.readframes(file.getnframes()))
        length = round(file.getframerate() * SLICE_SECONDS)
    peaks = [0.0]
    for start in reversed(range(0, len(samples), length)):
        part = samples[start : start + length]
        peaks.append(max(peaks[-1], max(part) / 32768, -min(part) / 32768))
    return peaks[::-1]

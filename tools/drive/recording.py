"""Records what the game plays, by having OpenAL write to a file in place of a sound device."""

import threading
import time
import wave
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Datagram, Filename, MovieAudio

from assets import asset

Samples = NDArray[np.float64]

# The shipped sounds' own rate, so that nothing is resampled.
RATE = 22050
# The limiter is off, so that clipping shows as it would on a device that has none.
_SETTINGS = """[general]
drivers=wave
sample-type=int16
channels=mono
frequency={rate}
output-limiter=false
dither=false
period_size=256
[wave]
file={file}
"""
_HEADER_BYTES = 68
# How like a shipped sound a stretch must be to count as it, from 0 to 1. Others may be playing over it.
LIKENESS = 0.45


@dataclass(frozen=True)
class Heard:
    time: float
    # Against the shipped file.
    gain: float


class Recording:
    """Times are those of `time.monotonic`, which all processes share."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._file, settings = folder / "recording.wav", folder / "alsoft.conf"
        settings.write_text(_SETTINGS.format(rate=RATE, file=self._file), encoding="utf-8")
        self.environment = {"ALSOFT_CONF": str(settings)}
        self.started = np.inf
        threading.Thread(target=self._find_start, daemon=True).start()

    def erase(self) -> None:
        self._file.unlink(missing_ok=True)

    def samples(self, start: float = -np.inf, end: float = np.inf) -> Samples:
        """As shares of full scale."""
        data = self._file.read_bytes()[_HEADER_BYTES:] if self._file.exists() else b""
        samples = np.frombuffer(data, "<i2", len(data) // 2) / 32768
        first, last = np.clip((np.array([start, end]) - min(self.started, 1e18)) * RATE, 0, len(samples))
        return np.asarray(samples[int(first) : int(last)])

    def wait_until(self, moment: float) -> None:
        deadline = max(moment, time.monotonic()) + 10
        while self.started + len(self.samples()) / RATE < moment and time.monotonic() < deadline:
            time.sleep(0.05)

    def find(
        self, name: str | Path, start: float, end: float, least: float = LIKENESS, seconds: float = 1.0
    ) -> Heard | None:
        """The likest start between those times of an effect, by its name, or of a file's first seconds."""
        # Second differences bring out a knock from under a tune, which is lower.
        order = 2 if isinstance(name, str) else 0
        sound = np.diff(
            shipped(name) if isinstance(name, str) else decoded(name)[: round(seconds * RATE)], order
        )
        start = max(start, self.started)
        stretch = np.diff(self.samples(start, end + len(sound) / RATE), order)
        if len(stretch) <= len(sound):
            return None
        size = len(stretch) + len(sound)
        products = np.fft.irfft(np.fft.rfft(stretch, size) * np.fft.rfft(sound, size).conj(), size)
        running = np.concatenate([[0], np.cumsum(stretch**2)])
        energies = running[len(sound) :] - running[: -len(sound)]
        likeness = products[: len(energies)] / np.sqrt((energies + 1e-7) * (sound @ sound))
        best = int(likeness.argmax())
        if likeness[best] < least:
            return None
        return Heard(start + best / RATE, float(products[best] / (sound @ sound)))

    def _find_start(self) -> None:
        """The file grows in real time, but always a little behind."""
        for _ in range(3000):
            if self._file.exists() and (size := self._file.stat().st_size - _HEADER_BYTES) > 0:
                self.started = min(self.started, time.monotonic() - size / 2 / RATE)
                if size > 6 * RATE:
                    return
            time.sleep(0.01)


def shipped(name: str) -> Samples:
    """Its first fifth of a second, which is enough to know it by."""
    with wave.open(str(asset("sounds", f"{name}.wav"))) as file:
        return np.asarray(np.frombuffer(file.readframes(RATE // 5), "<i2") / 32768)


def decoded(path: Path) -> Samples:
    """By the game's own decoder."""
    cursor = MovieAudio.get(Filename.from_os_specific(str(path))).open()
    cursor.read_samples(round(cursor.length() * cursor.audio_rate()), data := Datagram())
    samples = np.frombuffer(data.get_message(), "<i2") / 32768
    times = np.arange(0, len(samples), cursor.audio_rate() / RATE)
    return np.asarray(np.interp(times, np.arange(len(samples)), samples))

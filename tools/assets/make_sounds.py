"""Writes assets/sounds/. Every sound is a struck or rubbed object: a few decaying modes, and noise."""

import wave
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float64]
Noise = np.random.Generator
# Frequency as a multiple of the lowest, loudness, and how long it rings as a share of the lowest's time.
Modes = Sequence[tuple[float, float, float]]

FOLDER = Path(__file__).parents[2] / "assets" / "sounds"
RATE = 22050

# A free bar's modes, with the close pairs that wood's grain splits them into.
BLOCK: Modes = (
    (1, 1, 1),
    (1.13, 0.5, 0.8),
    (1.84, 0.45, 0.6),
    (2.76, 0.5, 0.5),
    (3.9, 0.25, 0.35),
    (5.4, 0.15, 0.25),
)
HOOP: Modes = (
    (1, 1, 1),
    (1.04, 0.6, 0.9),
    (2.83, 0.7, 0.6),
    (2.95, 0.4, 0.5),
    (5.42, 0.35, 0.35),
    (8.77, 0.15, 0.2),
)
TABLE: Modes = ((1, 1, 1), (1.52, 0.7, 0.8), (2.31, 0.6, 0.7), (3.17, 0.4, 0.5), (4.4, 0.3, 0.4))
# A marimba's bar is carved so that its overtones fall on the fourth and tenth harmonics.
MARIMBA: Modes = ((1, 1, 1), (3.99, 0.3, 0.3), (9.9, 0.08, 0.1))
# A thin disc's.
COIN: Modes = ((1, 1, 1), (1.02, 0.5, 0.9), (1.73, 0.6, 0.7), (2.33, 0.4, 0.5), (3.9, 0.2, 0.3))

# One for each animal, as (beat, semitones above middle C). They differ in shape and rhythm, not only pitch.
MOTIFS = (
    ((0, 7), (1.5, 12)),
    ((0, 16), (1.5, 9)),
    ((0, 0), (1, 4), (2, 7)),
    ((0, 19), (1, 16), (2, 12)),
    ((0, 14), (0.7, 14), (1.4, 14)),
    ((0, 4), (1, 12), (2.4, 4)),
    ((0, 12), (0.6, 14), (1.2, 12), (1.8, 14)),
    ((0, 9), (1.6, 2), (2.3, 21)),
)
BEAT_SECONDS = 0.1


def times(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def mix(parts: Iterable[tuple[float, Sound]]) -> Sound:
    """Adds up sounds, each from its start in seconds."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    total = np.zeros(max(first + len(sound) for first, sound in placed))
    for first, sound in placed:
        total[first : first + len(sound)] += sound
    return total


def band(sound: Sound, centre: float, octaves: float) -> Sound:
    hertz = np.maximum(np.fft.rfftfreq(len(sound), 1 / RATE), 1)
    shaped = np.fft.irfft(
        np.fft.rfft(sound) * np.exp(-((np.log2(hertz / centre) / octaves) ** 2)), len(sound)
    )
    return np.asarray(shaped / np.abs(shaped).max())


def ringing(modes: Modes, hertz: float, decay: float) -> Sound:
    """The object's answer to one sharp blow. `decay` is the lowest mode's time constant in seconds."""
    t = times(7 * decay)
    audible = [mode for mode in modes if hertz * mode[0] < 0.4 * RATE]
    waves = [
        gain * np.sin(2 * np.pi * hertz * ratio * t) * np.exp(-t / (decay * life))
        for ratio, gain, life in audible
    ]
    return np.asarray(np.sum(waves, axis=0))


def struck(modes: Modes, hertz: float, decay: float, contact: float) -> Sound:
    """A longer contact, in seconds, is a softer mallet: it leaves the high modes alone."""
    blow = np.hanning(round(contact * RATE) + 2)
    return np.convolve(ringing(modes, hertz, decay), blow / blow.sum())


def knock(noise: Noise, hertz: float, decay: float, table: float = 0.3, modes: Modes = BLOCK) -> Sound:
    """Wood on wood: the piece, the grit of the contact, and the table under it."""
    t = times(0.03)
    grit = (
        band(noise.standard_normal(len(t)), 1.8 * hertz, 1.3) * np.exp(-t / 0.004) * np.minimum(t / 3e-4, 1)
    )
    thump = struck(TABLE, noise.uniform(150, 185), 0.018, 0.0015)
    return mix([(0, struck(modes, hertz, decay, 0.0002)), (0, 1.1 * grit), (0, table * thump)])


def bounces(noise: Noise, hertz: float, decay: float, table: float, *hits: tuple[float, float]) -> Sound:
    """Knocks at (time, strength), each on a slightly different spot."""
    return mix(
        (at, gain * knock(noise, hertz * noise.uniform(0.93, 1.07), decay, table)) for at, gain in hits
    )


def rubbed(noise: Noise, seconds: float, centre: float, octaves: float, grain: float) -> Sound:
    """Friction: noise that swells and fades, and catches about `grain` times a second."""
    t = times(seconds)
    catches = 0.25 + np.abs(band(noise.standard_normal(len(t)), grain, 1.2))
    swell = np.sin(np.pi * (t / seconds) ** 0.7) ** 2
    return np.asarray(band(noise.standard_normal(len(t)), centre, octaves) * catches * swell)


def tune(notes: Iterable[tuple[float, int]], decay: float = 0.09) -> Sound:
    return mix(
        (beat * BEAT_SECONDS, struck(MARIMBA, 261.63 * 2 ** (semitones / 12), decay, 0.0005))
        for beat, semitones in notes
    )


def roll(noise: Noise) -> Sound:
    starts = (0, 0.095, 0.17, 0.228, 0.272, 0.305, 0.33, 0.349, 0.363)
    hits = [(start, 0.82**index * noise.uniform(0.75, 1)) for index, start in enumerate(starts)]
    return bounces(noise, 1500, 0.005, 0.35, *hits)


def draw(noise: Noise) -> Sound:
    tokens = bounces(noise, 1300, 0.004, 0, (0.07, 0.05), (0.13, 0.08), (0.16, 0.04))
    return mix(
        [
            (0, rubbed(noise, 0.2, 1100, 1.5, 45)),
            (0.12, 0.8 * rubbed(noise, 0.24, 1900, 1.3, 60)),
            (0, tokens),
        ]
    )


def slide(noise: Noise) -> Sound:
    return np.convolve(rubbed(noise, 0.35, 1300, 1.4, 110), ringing(BLOCK, 620, 0.002))


def creak(noise: Noise) -> Sound:
    """Stick and slip: a train of tiny blows, whose rate rises and sags."""
    t = times(0.42)
    arch = np.sin(np.pi * t / t[-1])
    rate = 38 + 75 * arch**2 + 22 * band(noise.standard_normal(len(t)), 25, 1)
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0) * arch * noise.uniform(0.5, 1, len(t))
    return np.convolve(slips, struck(BLOCK, 430, 0.005, 0.0003))


def heartbeat(_: Noise) -> Sound:
    """Higher than a real one, which a laptop could not play."""
    lub, dub = (struck(TABLE, hertz, 0.028, 0.002) for hertz in (255, 290))
    return mix([(0, lub), (0.2, 0.7 * dub)])


def gasp(noise: Noise) -> Sound:
    """A few people draw breath: noise through the resonances of an open mouth, cut off sharply."""
    t = times(0.4)
    breaths = []
    for size in (1.0, 1.15, 1.3):
        air = noise.standard_normal(len(t))
        mouth = sum(
            gain * band(air, hertz * size, 0.22) for hertz, gain in ((750, 1), (1200, 0.8), (2500, 0.35))
        )
        breaths.append((noise.uniform(0, 0.05), mouth * np.sin(np.pi * (t / t[-1]) ** 0.6) ** 2))
    return mix(breaths)


def cheer(noise: Noise) -> Sound:
    """Four pairs of hands clap, over a rising chime."""
    t = times(0.04)
    claps = [
        (start, (1 - start / 1.3) * band(noise.standard_normal(len(t)), pitch, 0.8) * np.exp(-t / 0.007))
        for pitch in (900, 1200, 1500, 1900)
        for start in np.cumsum(noise.uniform(0.11, 0.17, 7)) - 0.1
    ]
    return mix([(0, 0.5 * tune([(0, 12), (0.8, 16), (1.6, 19), (2.4, 24)])), *claps])


def gust(noise: Noise) -> Sound:
    """Wind: a low rush, and a whistle that comes and goes over it."""
    return mix(
        [
            (0, rubbed(noise, 1.1, 420, 1.0, 6)),
            (0.15, 0.5 * rubbed(noise, 0.7, 820, 0.12, 5)),
            (0.3, 0.35 * rubbed(noise, 0.7, 1100, 0.1, 5)),
        ]
    )


def quake(noise: Noise) -> Sound:
    """The table rumbles, and the pieces chatter on it."""
    hits = [(start, 0.1 * noise.uniform(0.4, 1)) for start in np.cumsum(noise.uniform(0.04, 0.08, 13))]
    return mix([(0, rubbed(noise, 1.0, 290, 0.6, 14)), (0, bounces(noise, 620, 0.008, 0.8, *hits))])


def chinks(*hits: tuple[float, float, float]) -> Sound:
    """Coins that land, each at (time, hertz, strength)."""
    return mix((at, gain * struck(COIN, hertz, 0.06, 0.0001)) for at, hertz, gain in hits)


def spill(noise: Noise) -> Sound:
    """Coins tumble, ever lower and fainter."""
    starts = np.cumsum(noise.uniform(0.04, 0.11, 9)).tolist()
    return chinks(*((at - starts[0], 2300 - 1100 * at, 1 - at) for at in starts))


def blown(semitones: int, seconds: float) -> Sound:
    """A toy trumpet: its high harmonics come in after the low ones."""
    t = times(seconds)
    swell = np.minimum(t / 0.03, 1) * np.minimum((seconds - t) / 0.08, 1)
    phase = 2 * np.pi * 261.63 * 2 ** (semitones / 12) * t + 0.5 * np.minimum(t, 1) * np.sin(35 * t)
    return np.asarray(sum(swell ** (1 + k / 3) * np.sin(k * phase) / k**1.3 for k in range(1, 8)))


def fanfare(noise: Noise) -> Sound:
    call = [(0, 7, 0.13), (0.15, 7, 0.13), (0.3, 7, 0.13), (0.45, 12, 0.4), (0.9, 9, 0.2), (1.12, 14, 0.2)]
    chord = [(1.35, note, 1.1) for note in (4, 7, 12, 16)]
    brass = [
        (start, (0.5 if start > 1.3 else 1) * blown(note, seconds)) for start, note, seconds in call + chord
    ]
    return mix([*brass, (0, tune([(0, 0), (4.5, 0), (9, 5), (13.5, 0)], decay=0.2)), (1.35, cheer(noise))])


def win(_: Noise) -> Sound:
    climb = tune([(0, 0), (1.1, 4), (2.2, 7), (3.3, 12), (5.5, 7)])
    chord = tune([(7, 0), (7.15, 7), (7.3, 12), (7.45, 16)], decay=0.22)
    return mix([(0, climb), (0, 0.6 * chord)])


def motif(seat: int, _: Noise) -> Sound:
    return tune(MOTIFS[seat])


# Each sound's peak, as a share of full scale, and its recipe. Notes ring on, so they peak lower than knocks.
SOUNDS: dict[str, tuple[float, Callable[[Noise], Sound]]] = {
    "click": (0.35, lambda noise: knock(noise, 1050, 0.006, table=0.12)),
    "refuse": (
        0.45,
        lambda noise: mix([(0, knock(noise, 310, 0.016)), (0.11, 0.8 * knock(noise, 250, 0.02))]),
    ),
    "roll": (0.65, roll),
    "draw": (0.25, draw),
    "drop": (0.65, lambda noise: bounces(noise, 1150, 0.007, 0.5, (0, 1), (0.052, 0.3), (0.083, 0.1))),
    "snap": (
        0.7,
        lambda noise: mix([(0, 0.5 * knock(noise, 1700, 0.003, 0)), (0.03, knock(noise, 560, 0.012, 0.7))]),
    ),
    "tap_loose": (
        0.5,
        lambda noise: bounces(noise, 1250, 0.011, 0, (0, 1), (0.06, 0.45), (0.105, 0.3), (0.14, 0.15)),
    ),
    "tap_firm": (0.55, lambda noise: knock(noise, 470, 0.008, table=0.35)),
    "slide": (0.22, slide),
    "place": (0.5, lambda noise: bounces(noise, 780, 0.009, 0.35, (0, 1), (0.028, 0.22))),
    "ring": (
        0.6,
        lambda noise: mix(
            [(0, 0.5 * knock(noise, 345, 0.02, 0.2, HOOP)), (0.04, knock(noise, 330, 0.04, 0.4, HOOP))]
        ),
    ),
    "creak": (0.5, creak),
    "heartbeat": (0.45, heartbeat),
    "gasp": (0.35, gasp),
    "cheer": (0.45, cheer),
    "gust": (0.45, gust),
    "quake": (0.55, quake),
    "coin": (0.25, lambda _: chinks((0, 2090, 0.7), (0.045, 2350, 1))),
    "spill": (0.3, spill),
    "clack1": (0.7, lambda noise: knock(noise, 1380, 0.009, 0.15)),
    "clack2": (0.7, lambda noise: knock(noise, 1010, 0.011, 0.3)),
    "clack3": (0.7, lambda noise: knock(noise, 720, 0.013, 0.5)),
    "clack4": (0.7, lambda noise: knock(noise, 390, 0.022, 0.8, HOOP)),
    "out": (0.42, lambda _: tune([(0, 7), (1.8, 4), (3.6, 2), (6, -3)], decay=0.13)),
    "win": (0.55, win),
    "fanfare": (0.55, fanfare),
    **{f"turn{seat}": (0.26, partial(motif, seat)) for seat in range(len(MOTIFS))},
}


def render(name: str) -> NDArray[np.int16]:
    peak, recipe = SOUNDS[name]
    sound = recipe(np.random.default_rng(zlib.crc32(name.encode())))
    # Both ends meet silence, or the loudspeaker clicks.
    index = np.arange(len(sound))
    sound = sound * np.minimum(index / 4, 1) * np.minimum(index[::-1] / (0.01 * RATE), 1)
    return np.asarray(np.round(sound * (peak * 32767 / np.abs(sound).max())), dtype="<i2")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name in SOUNDS:
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(render(name).tobytes())


if __name__ == "__main__":
    main()

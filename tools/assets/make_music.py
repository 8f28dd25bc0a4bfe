"""Writes assets/music/evening.ogg: a slow loop for a marimba and a music box. It needs the `speech` group."""

import numpy as np
import soundfile

from assets import asset
from game.ui.sound.music import PEAK
from tools.assets.make_sounds import MARIMBA, RATE, Modes, Noise, Sound, mix, struck, times

BEAT_SECONDS, BAR = 0.72, 4
TINE: Modes = ((1, 1, 1), (2.0, 0.12, 0.6), (6.27, 0.04, 0.15))
# In semitones above middle C. The turn tunes are in C too, so they never clash with it.
C, AM, F, G, DM, EM = (0, 4, 7), (-3, 0, 4), (-7, -3, 0), (-5, -1, 2), (-10, -7, -3), (-8, -5, -1)
VERSE, CHORUS = (C, AM, F, G, C, EM, F, C), (F, G, EM, AM, DM, G, C, G)
SCALE = (7, 9, 12, 14, 16, 19, 21, 24)
# The beats of a bar on which the tune has a note.
RHYTHMS = ((0, 1.5, 2), (0, 1, 2, 3), (0, 2, 3, 3.5), (1, 2, 2.5), (0, 1.5, 3))


def note(modes: Modes, semitones: int, decay: float, contact: float) -> Sound:
    return struck(modes, 261.63 * 2 ** (semitones / 12), decay, contact)


def melody(chords: tuple[tuple[int, ...], ...], noise: Noise) -> list[tuple[float, int]]:
    """A walk on the scale that starts each bar on a note of its chord, and rests at the end of each line."""
    notes, step = [], 3
    for bar, chord in enumerate(chords):
        fitting = [index for index, pitch in enumerate(SCALE) if pitch % 12 in {tone % 12 for tone in chord}]
        step = min(
            fitting, key=[abs(index - step) + noise.random() for index in range(len(SCALE))].__getitem__
        )
        for beat in (0,) if bar % 4 == 3 else RHYTHMS[noise.integers(len(RHYTHMS))]:
            notes.append((bar * BAR + beat, SCALE[step]))
            step = int(np.clip(step + noise.choice((-2, -1, -1, 1, 1, 2)), 0, len(SCALE) - 1))
    return notes


def piece() -> Sound:
    noise = np.random.default_rng(12)
    theme, middle = melody(VERSE, noise), melody(CHORUS, noise)
    parts: list[tuple[float, Sound]] = []
    start = 0
    for chords, tune in ((VERSE, theme), (CHORUS, middle), (VERSE, []), (VERSE, theme)):
        for bar, chord in enumerate(chords):
            for beat, tone in ((0, chord[0] - 12), (1, chord[2]), (2, chord[1]), (3, chord[2])):
                parts.append(
                    (start + bar * BAR + beat, (0.5 if beat else 0.9) * note(MARIMBA, tone, 0.3, 0.003))
                )
        parts += [
            (start + beat, noise.uniform(0.3, 0.42) * note(TINE, pitch, 0.45, 0.0006)) for beat, pitch in tune
        ]
        start += len(chords) * BAR
    dry = mix((beat * BEAT_SECONDS, sound) for beat, sound in parts)
    t, length = times(1.4), round(start * BEAT_SECONDS * RATE)
    room = np.append(1, 0.006 * noise.standard_normal(len(t)) * np.exp(-t / 0.35))
    # What rings on after the end is heard at the beginning, so the loop has no seam.
    looped = mix([(0, dry[:length]), (0, dry[length:])])
    return np.fft.irfft(np.fft.rfft(looped, length) * np.fft.rfft(room, length), length)


if __name__ == "__main__":
    sound, path = piece(), asset("music", "evening.ogg")
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 1) as file:
        # In pieces, since libsndfile overflows its stack on a long one.
        for second in np.array_split(sound * 0.95 * PEAK / np.abs(sound).max(), len(sound) // RATE):
            file.write(second)

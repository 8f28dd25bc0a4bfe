import wave

import numpy as np
import pytest

from tools.assets.make_sounds import FOLDER, RATE, SOUNDS, render


def shipped(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


def test_every_shipped_sound_comes_from_the_generator():
    assert {path.stem for path in FOLDER.glob("*.wav")} == set(SOUNDS)
    for name in SOUNDS:
        assert np.abs(shipped(name) - render(name)).max() <= 1


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_neither_clips_nor_clicks_nor_hisses(name):
    sound = shipped(name) / 32768
    assert 0.2 < np.abs(sound).max() < 0.75
    assert sound[0] == 0 and np.abs(sound[-20:]).max() < 0.001 and abs(sound.mean()) < 0.01
    power = np.abs(np.fft.rfft(sound)) ** 2
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    assert power[hertz > 6000].sum() < 0.02 * power.sum()
    # A laptop's loudspeakers give next to nothing below this.
    assert power[hertz > 250].sum() > 0.5 * power.sum()

"""What comes out of the game's loudspeaker. tools/bench/listen.py measures how late each sound is."""

import time

import numpy as np
import pytest

from game.ui.sound.mixer import HEADROOM
from tools.bench import listen
from tools.drive import moves
from tools.drive.recording import Recording
from tools.drive.window import BRISK

SOUNDS = {
    "tower": {"roll", "slide or tap_loose", "place", "clack", "fanfare or out"},
    "swivel": {"draw", "drop", "slide", "snap", "fanfare or out"},
}


@pytest.fixture
def recording(tmp_path):
    return Recording(tmp_path / "sound")


def heard_during(recording, action, *names):
    start = time.monotonic()
    action()
    end = time.monotonic() + 0.3
    recording.wait_until(end + 0.3)
    return [recording.find(name, start - 0.1, end) for name in names]


@pytest.mark.parametrize("game", [pytest.param("tower", marks=pytest.mark.long), "swivel"])
def test_every_action_of_a_whole_game_is_heard_and_nothing_clips_at_full_volume(launch, recording, game):
    call, move = listen.GAMES[game]
    call = "tower --rule quick --players cpu:medium,Zoé --seed 3" if game == "tower" else call
    options = {"program": listen.WATCHING_HOST, "environment": recording.environment}
    window = launch(*call.split(), prefer={"volume": 1.0, "music_volume": 0.2, "quality": "low"}, **options)
    actions = listen.play_to_the_end(window, recording, move)
    assert {action.sound for action in actions} >= SOUNDS[game]
    assert [action for action in actions if not action.heard] == []
    assert 0.4 < np.abs(recording.samples()).max() < 0.99
    # The replay is heard too.
    window.press("watch")
    replayed = ("roll", "slide", "place") if game == "tower" else ("draw", "drop")
    assert all(heard_during(recording, lambda: (window.press("next"), window.idle()), *replayed))


@pytest.mark.parametrize(
    ("volumes", "gains"),
    [
        ({}, (0.8, 0.8)),
        ({"volume": 0.5, "effects_volume": 0.5, "turn_volume": 0.0}, (0.25, 0)),
        ({"volume": 1.0, "effects_volume": 0.0, "turn_volume": 0.6}, (0, 0.6)),
        pytest.param({"volume": 0.0}, (0, 0), marks=pytest.mark.long),
    ],
)
def test_each_sound_obeys_its_volume_and_each_seat_has_its_tune(launch, recording, volumes, gains):
    window = launch("tower", "--seed", "3", prefer=BRISK | volumes, environment=recording.environment)
    window.press("roll")
    column = moves.front_column(report := window.idle(), report["loose"])
    pixel = report["columns"][str(column)]
    (tap,) = heard_during(recording, lambda: (window.click(pixel, button=3), window.idle()), "tap_loose")
    window.click(pixel)
    window.idle()
    (tune,) = heard_during(recording, lambda: moves.reckless_tower_move(window), "turn1")
    assert [heard.gain / HEADROOM if heard else 0 for heard in (tap, tune)] == pytest.approx(gains, abs=0.05)
    assert bool(np.any(recording.samples())) == any(gains)


def test_with_no_sound_device_the_same_game_plays_in_silence(launch, recording):
    peaks = []
    for device in ({}, {"ALSOFT_DRIVERS": "none"}):
        window = launch(
            "swivel", "--players", "Zoé,cpu:easy", "--seed", "1", environment=recording.environment | device
        )
        assert moves.swivel_move(window)["turn"] == 2
        window.process.terminate()
        assert window.process.wait(30) == 0
        peaks.append(np.abs(recording.samples()).max(initial=0))
        recording.erase()
    assert peaks[0] > 0.2 and peaks[1] == 0

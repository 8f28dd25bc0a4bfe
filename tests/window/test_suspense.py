"""The hand, the marks, the warnings and the lessons of a fall, from the pixels drawn and the files left."""

import time
from dataclasses import replace

import numpy as np
import pytest

from game.engine.setup import HandMode
from game.games import new_match
from game.games.tower.pieces import Colour
from game.games.tower.rules import Grip, Place, Roll, Take
from game.storage.results import Result
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.window.pixels import changed, count, pixels, table_part
from tools.drive import moves
from tools.drive.random_play import match_of
from tools.drive.recording import Recording
from tools.drive.window import BRISK, line

GOLD, ALARM, GREEN, MINT = (255, 204, 64), (255, 64, 38), (77, 255, 77), (89, 255, 217)


@pytest.fixture
def resume(launch, folder):
    def start(*rules, hand=HandMode.FREE, gone=(), **options):
        """A tower that those columns have left, on a black roll."""
        setup = match_of("tower", "Zoé,Sam,Lou", *rules).setup
        match = new_match(replace(setup, players=tuple(replace(p, hand=hand) for p in setup.players)), 3)
        for socket, column in enumerate(gone):
            for action in (Roll(Colour.BLACK), Grip(column), Take(), Place(3 * socket % 10)):
                match.play(action)
        match.play(Roll(Colour.BLACK))
        Store(folder / "home").autosave(SavedGame(match))
        window = launch(**options)
        window.press("continue-tower")
        window.move((400, 2))
        window.idle("tower")
        return window

    return start


@pytest.mark.long
def test_a_hand_left_aiming_stops_so_that_the_game_can_rest(resume):
    window = resume()
    report = window.idle()
    before = table_part(window)
    window.move(report["columns"]["27"])
    window.wait(lambda report: not report["settled"])
    assert changed(before, table_part(window)) > 500 and window.report["cursor"] == 27


@pytest.mark.long
def test_collars_mark_loose_columns_for_a_child_whose_swipe_is_guided(resume):
    window = resume(hand=HandMode.ASSISTED)
    report = window.idle()
    front = [c for c in range(60) if str(c) in report["columns"] and report["poses"][12 + c][1] < -40]
    feet = {c: pixels(window, np.add(report["columns"][str(c)], (0, 17)), (6, 4)) for c in front}
    assert {c for c in front if count(feet[c], MINT, 70) > 15} == set(report["loose"]) & set(front) != set()
    x, y = report["columns"][str(column := next(c for c in front if c in report["loose"] and 10 < c < 30))]
    window.hold(line((x, y), (x + np.sign(report["poses"][12 + column][0]) * 200, y + 90), 4), pause=0.01)
    window.let_go()
    after = window.idle()
    assert after["phase"] == "PLACE" and after["poses"][6] == pytest.approx(report["poses"][6], abs=3), column


@pytest.mark.long
def test_a_free_hand_finds_weight_by_tapping_or_in_one_storey_of_the_weight_view(resume, tmp_path):
    recording = Recording(tmp_path / "sound")
    window = resume("cooperative", environment=recording.environment)
    report = window.idle()

    def tower():
        """Without the figures, one of whose jumpers is nearly mint."""
        return pixels(window)[:, 325:460]

    assert count(tower(), MINT, 70) == 0
    at = report["columns"][
        str(moves.front_column(report, [c for c in range(50) if c not in report["loose"]]))
    ]
    window.click(at, button=3)
    window.move((400, 2))
    assert "It stays still: this one carries weight." in window.idle()["texts"]
    assert count(pixels(window, np.add(at, (0, 17)), (8, 6)), (45, 35, 55)) > 15
    window.press("weights")
    heights = []
    for button in ("weigh-down", "weigh-up"):
        for _ in range(5):
            window.press(button)
        rows = np.flatnonzero((np.abs(tower() - MINT).sum(axis=2) < 45).any(axis=1))
        assert np.ptp(rows) < 90
        heights.append(rows.mean())
    assert heights[0] - heights[1] > 150 and "Storey 6" in window.report["texts"]
    start = time.monotonic()
    window.hold(line(at, np.add(at, (0, 14)), 2))
    recording.wait_until(start + 2)
    assert recording.find("creak", start, start + 2)


@pytest.mark.long
def test_the_camera_keeps_still_for_a_pull_with_the_whole_tower_in_view(resume):
    window = resume(prefer=BRISK | {"reduced_motion": False})
    before = window.idle()
    window.hold(moves.outward(before, 47, 24), pause=0.03)
    window.let_go()
    after = window.idle()
    assert np.allclose(after["columns"]["48"], before["columns"]["48"], atol=3)
    assert all(0 < y < 480 for _, y in (*after["seats"].values(), *after["columns"].values()))


@pytest.mark.long
def test_danger_is_seen_and_heard_and_the_fall_teaches_and_is_tried_again(resume, tmp_path):
    recording, start = Recording(tmp_path / "sound"), time.monotonic()
    window = resume(gone=(14, 15, 16, 17), environment=recording.environment)
    report = window.idle()
    assert count(table_part(window), ALARM) > 100
    window.move(report["columns"]["18"])
    time.sleep(0.5)
    window.click(report["columns"]["18"])
    assert window.idle()["phase"] == "FALLEN"
    recording.wait_until(end := time.monotonic())
    assert [name for name in ("heartbeat", "gasp") if not recording.find(name, start, end, 0.3)] == []

    window.press("why")
    found = window.idle("why")
    assert found["column"] == 18 and count(table_part(window), MINT) > 50
    window.press("instead")
    assert count(table_part(window), ALARM) > 100
    real = (window.home / "tower.json").read_bytes()
    window.press("try-again")
    window.click(moves.bring_into_view(window, 18))
    assert window.idle()["phase"] == "FALLEN"
    window.press("pause")
    window.press("restart")
    assert window.idle("tower")["storeys"] == report["storeys"]
    window.click(moves.bring_into_view(window, found["safer"]), button=3)
    assert window.idle()["tests_left"] == 2 and (window.home / "tower.json").read_bytes() == real
    for name in ("way-back", "back", "rebuild", "back"):
        window.press(name)
    assert (window.idle("tower")["phase"], window.report["rounds"]) == ("ROLL", [4])


@pytest.mark.long
def test_the_score_to_beat_stands_on_the_tower_and_passing_it_is_celebrated(resume, folder):
    Store(folder / "home").results.add(Result("earlier", "tower", "free-play", [], (7, 0)))
    window = resume("cooperative")
    report = window.idle()
    assert count(table_part(window)[:140], GOLD) > 200 and count(table_part(window), GREEN) == 0
    window.click(report["columns"][str(moves.front_column(report, report["loose"]))])
    report = moves.reckless_tower_move(window)
    assert "A new record! How much higher can you go?" in report["texts"]
    assert count(table_part(window), GREEN) > 200


def test_a_quick_game_is_one_click_of_the_set_up(launch):
    window = launch()
    for name in ("play-tower", "way-quick", "start"):
        window.press(name)
    assert len(window.idle("tower")["storeys"]) == 10
    assert Store(window.home).unfinished("tower").match.setup.players[0].hand is HandMode.FREE

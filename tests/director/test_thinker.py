import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time

import pytest

from game.director.thinker import NICENESS, Thinker, ThinkingFailed
from tests.shared import ROOT


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def until(condition):
    for _ in range(6000):
        if result := condition():
            return result
        time.sleep(0.01)
    pytest.fail("it never happened")


def answer(thinker, function, *arguments):
    thinker.ask(function, *arguments)
    return until(thinker.poll)


def test_an_answer_comes_once_from_another_process(thinker):
    assert thinker.poll() is None
    assert answer(thinker, os.getpid) != os.getpid()
    assert not thinker.thinking
    assert thinker.poll() is None


def test_only_the_latest_request_is_answered(thinker):
    for number in range(1, 200):
        thinker.ask(bytes, 100_000 + number)
    assert len(until(thinker.poll)) == 100_199


def test_an_answer_that_arrived_before_an_abort_is_dropped(thinker):
    thinker.ask(str, "stale")
    until(lambda: not thinker.thinking)
    thinker.abort()
    assert thinker.poll() is None
    assert answer(thinker, str, "fresh") == "fresh"


def test_a_stopped_worker_is_replaced(thinker, monkeypatch):
    worker = answer(thinker, os.getpid)
    monkeypatch.setattr("game.director.thinker.PATIENCE", (0.1, 60))
    os.kill(worker, signal.SIGSTOP)
    assert answer(thinker, os.getpid) != worker


def test_an_error_is_reported(thinker):
    with pytest.raises(ZeroDivisionError):
        answer(thinker, divmod, 1, 0)
    assert answer(thinker, divmod, 7, 2) == (3, 1)


def test_an_error_like_a_broken_pipes_is_not_taken_for_the_workers_death(thinker, tmp_path):
    worker = answer(thinker, os.getpid)
    with pytest.raises(FileNotFoundError):
        answer(thinker, os.stat, tmp_path / "missing")
    assert answer(thinker, os.getpid) == worker


def test_what_cannot_be_pickled_is_an_error_and_the_worker_goes_on(thinker):
    worker = answer(thinker, os.getpid)
    for request in ((len, threading.Lock()), (threading.Lock,)):
        with pytest.raises(TypeError, match="pickle"):
            answer(thinker, *request)
    assert answer(thinker, os.getpid) == worker


def test_a_large_request_does_not_wait_for_a_busy_worker(thinker, tmp_path):
    begun = tmp_path / "begun"
    thinker.ask(exec, f"open({str(begun)!r}, 'w').close()\nimport time\ntime.sleep(600)", {})
    until(begun.exists)
    thinker.ask(len, bytes(10_000_000))
    assert thinker.poll() is None and thinker.thinking


def test_the_worker_has_a_low_priority(thinker):
    assert answer(thinker, os.nice, 0) == min(19, os.nice(0) + NICENESS)


def test_a_killed_worker_is_replaced(thinker):
    worker = answer(thinker, os.getpid)
    next(child for child in multiprocessing.active_children() if child.pid == worker).kill()
    assert answer(thinker, os.getpid) != worker


def test_a_request_that_kills_every_worker_is_given_up(thinker):
    with pytest.raises(ThinkingFailed, match="keeps stopping"):
        answer(thinker, os._exit, 1)
    assert answer(thinker, abs, -3) == 3


def test_a_patient_poll_outlasts_workers_that_die(thinker, tmp_path):
    # Each worker leaves a mark, and the first three then die.
    marks = tmp_path / "marks"
    script = "marks.open('ab', 0).write(b'.') and marks.stat().st_size > 3 or die(1)"
    thinker.ask(eval, script, {"marks": marks, "die": os._exit})
    assert until(thinker.poll_patiently) is True and marks.read_text() == "...."


def test_closing_ends_a_busy_worker(thinker):
    worker = answer(thinker, os.getpid)
    thinker.ask(time.sleep, 600)
    thinker.close()
    assert worker not in [child.pid for child in multiprocessing.active_children()]


def test_a_busy_worker_does_not_outlive_a_killed_game():
    work = "print('busy', flush=True)\nwhile True: pass"
    script = f"from game.director.thinker import Thinker\nThinker().ask(exec, {work!r}, {{}})\ninput()"
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdin=pipe, stdout=pipe) as game:
        assert game.stdout.readline().strip() == b"busy"
        game.kill()
        # The worker shares the game's output, which ends only when both are gone.
        assert game.communicate(timeout=60)[0] == b""

import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.bots.thinker import Thinker, ThinkingFailed

ROOT = Path(__file__).parents[2]
ENDLESS = """
import pathlib
try:
    pathlib.Path({!r}).touch()
    while True:
        abs(0)
finally:
    pathlib.Path({!r}).touch()
"""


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


def think_for_ever(thinker, folder):
    began, stopped = folder / "began", folder / "stopped"
    thinker.ask(exec, ENDLESS.format(str(began), str(stopped)), {})
    until(began.exists)
    return stopped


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
    until(lambda: not thinker._worker.inbox.empty())
    thinker.abort()
    assert not thinker.thinking
    assert thinker.poll() is None
    assert answer(thinker, str, "fresh") == "fresh"


@pytest.mark.parametrize("abort", [True, False])
def test_endless_work_is_stopped_and_the_worker_kept(thinker, tmp_path, abort):
    worker = answer(thinker, os.getpid)
    stopped = think_for_ever(thinker, tmp_path)
    assert thinker.thinking
    if abort:
        thinker.abort()
        until(stopped.exists)
    assert answer(thinker, os.getpid) == worker


def test_an_import_is_never_cut_short(thinker, tmp_path):
    began, go = tmp_path / "began", tmp_path / "go"
    (tmp_path / "slow.py").write_text(
        f"import os, time\nopen({str(began)!r}, 'w').close()\n"
        f"while not os.path.exists({str(go)!r}): time.sleep(0.01)\n",
        encoding="utf-8",
    )
    thinker.ask(exec, f"import sys; sys.path.append({str(tmp_path)!r}); import slow\nwhile True: pass", {})
    until(began.exists)
    thinker.abort()
    time.sleep(0.2)
    go.touch()
    assert answer(thinker, eval, "str('slow' in __import__('sys').modules)") == "True"


def test_an_error_is_reported(thinker):
    with pytest.raises(ThinkingFailed, match="ZeroDivisionError"):
        answer(thinker, divmod, 1, 0)
    assert answer(thinker, divmod, 7, 2) == (3, 1)


def test_a_killed_worker_is_replaced(thinker):
    worker = answer(thinker, os.getpid)
    next(child for child in multiprocessing.active_children() if child.pid == worker).kill()
    assert answer(thinker, os.getpid) != worker


def test_a_request_that_kills_every_worker_is_given_up(thinker):
    with pytest.raises(ThinkingFailed, match="keeps stopping"):
        answer(thinker, os._exit, 1)
    assert answer(thinker, abs, -3) == 3


def test_closing_ends_a_busy_worker(thinker, tmp_path):
    worker = answer(thinker, os.getpid)
    think_for_ever(thinker, tmp_path)
    thinker.close()
    assert worker not in [child.pid for child in multiprocessing.active_children()]


def test_a_busy_worker_does_not_outlive_a_killed_game():
    work = "print('busy', flush=True)\nwhile True: pass"
    script = f"from game.bots.thinker import Thinker\nThinker().ask(exec, {work!r}, {{}})\ninput()"
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdin=pipe, stdout=pipe) as game:
        assert game.stdout.readline().strip() == b"busy"
        game.kill()
        # The worker shares the game's output, which ends only when both are gone.
        assert game.communicate(timeout=60)[0] == b""

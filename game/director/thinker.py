"""Runs the computer players' thinking in another process, so that it never stalls a frame."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# How long each try may take, in seconds. A slow machine needs the later ones, to start Python and load numpy.
PATIENCE = (5.0, 15.0, 60.0)
NICENESS = 7
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class ThinkingFailed(RuntimeError):
    """Every process that was given the request died or hung. The thinker can be asked again."""


class Thinker:
    """Answers the latest request only. Functions, arguments and results must pickle."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._workers: set[BaseProcess] = set()
        self._request: Callable[[], object] | None = None
        self._future: Future[object] | None = None
        self._tries, self._deadline = 0, 0.0

    @property
    def thinking(self) -> bool:
        """From `ask` until the answer is ready."""
        return self._future is not None and not self._future.done()

    def ask(self, function: Callable[..., object], *arguments: object) -> None:
        self.abort()
        self._request, self._tries = partial(function, *arguments), 0
        self._submit()

    def poll(self) -> Any:
        """The answer to the latest request, once; otherwise None. Raises whatever the function raised."""
        from concurrent.futures import BrokenExecutor

        future = self._future
        if future is None or (not future.done() and time.monotonic() < self._deadline):
            return None
        if future.done() and not isinstance(future.exception(), BrokenExecutor):
            self._future = None
            return future.result()
        self.close()
        if self._tries == len(PATIENCE):
            raise ThinkingFailed("the thinking process keeps stopping")
        self._submit()
        return None

    def abort(self) -> None:
        """Drops the answer. Work that has begun runs to its end, and the worker keeps all it has loaded."""
        if self._future:
            self._future.cancel()
        self._future = None

    def close(self) -> None:
        self._future = None
        for worker in self._workers:
            worker.kill()
        if self._pool:
            self._pool.shutdown()
        self._pool, self._workers = None, set()

    def _submit(self) -> None:
        # Imported here, because the menu does without them.
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        assert self._request
        others = set(multiprocessing.active_children())
        self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)
        try:
            self._future = self._pool.submit(self._request)
        except BrokenExecutor:
            # The worker died while it had nothing to do.
            self.close()
            self._submit()
            return
        self._tries, self._deadline = self._tries + 1, time.monotonic() + PATIENCE[self._tries]
        for worker in set(multiprocessing.active_children()) - others:
            self._workers.add(worker)
            _lower_priority(worker)


def _lower_priority(worker: BaseProcess) -> None:
    """From the game's side, because starting Python is the worker's hardest work."""
    if sys.platform == "win32":
        import ctypes

        handle = ctypes.c_void_p(worker.sentinel)
        ctypes.windll.kernel32.SetPriorityClass(handle, _BELOW_NORMAL_PRIORITY_CLASS)
    elif worker.pid:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, worker.pid, os.nice(0) + NICENESS)


def _start_worker() -> None:
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    # Ctrl+C in the terminal is the game's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_game, daemon=True).start()


def _exit_with_the_game() -> None:
    """Even when the game is killed."""
    game = multiprocessing.parent_process()
    assert game
    game.join()
    os._exit(0)

"""Runs the computer players' thinking in another process, so that it never stalls a frame."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.context import SpawnProcess
from typing import Any

# How long each try may take, in seconds. A slow machine needs the later ones, to start Python and load numpy.
PATIENCE = (5.0, 15.0, 60.0)
NICENESS = 7
_BELOW_NORMAL = 0x4000  # Windows' priority class


class ThinkingFailed(RuntimeError):
    """Every process that was given the request died or hung. The thinker can be asked again."""


class Thinker:
    """Answers the latest request only. Functions, arguments and results must pickle."""

    def __init__(self) -> None:
        self._worker: SpawnProcess | None = None
        # Sending and receiving block, so they have a thread of their own.
        self._pipe_thread = ThreadPoolExecutor(1)
        self._future: Future[object] | None = None

    @property
    def thinking(self) -> bool:
        """From `ask` until the answer is ready."""
        return self._future is not None and not self._future.done()

    def ask(self, function: Callable[..., object], *arguments: object) -> None:
        self.abort()
        self._request, self._tries = (function, arguments), 0
        self._submit()

    def poll(self) -> Any:
        """The answer to the latest request, once; otherwise None. Raises whatever the function raised."""
        future = self._future
        if future is None or (not future.done() and time.monotonic() < self._deadline):
            return None
        if future.done() and not isinstance(future.exception(), ThinkingFailed):
            self._future = None
            return future.result()
        self.close()
        if self._tries == len(PATIENCE):
            raise ThinkingFailed("the thinking process keeps stopping")
        self._submit()
        return None

    def poll_patiently(self) -> Any:
        """As `poll`, but it never gives up. For a screen whose unsaved work an error would lose."""
        try:
            return self.poll()
        except ThinkingFailed:
            self._tries = len(PATIENCE) - 1
            self._submit()
            return None

    def abort(self) -> None:
        """Drops the answer. Work that has begun runs to its end, and the worker keeps all it has loaded."""
        if self._future:
            self._future.cancel()
        self._future = None

    def close(self) -> None:
        if self._worker:
            self._worker.kill()
            self._worker.join()
        self._worker = self._future = None

    def _submit(self) -> None:
        if not (self._worker and self._worker.is_alive()):
            self._pipe, far_end = multiprocessing.Pipe()
            self._worker = worker = SpawnProcess(target=_serve, args=[far_end], daemon=True)
            worker.start()
            far_end.close()
            # Lower its priority from this side, because starting Python is the worker's hardest work.
            if sys.platform == "win32":
                ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(worker.sentinel), _BELOW_NORMAL)
            elif worker.pid:
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, worker.pid, os.nice(0) + NICENESS)
        self._future = self._pipe_thread.submit(_call, self._worker, self._pipe, self._request)
        self._tries, self._deadline = self._tries + 1, time.monotonic() + PATIENCE[self._tries]


def _call(worker: SpawnProcess, pipe: Any, request: object) -> object:
    answer, error = None, ThinkingFailed()
    with suppress(EOFError, OSError):
        # Send only after its "ready": on Windows, a worker that dies while starting leaves the pipe open.
        if worker.sentinel not in wait([pipe, worker.sentinel]):
            pipe.send(request)
            _ready, (answer, error) = pipe.recv(), pipe.recv()
    if error:
        raise error
    return answer


def _serve(pipe: Connection) -> None:
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    # Ctrl+C in the terminal is the game's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_game, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send("ready")
            function, arguments = pipe.recv()
            try:
                pipe.send((function(*arguments), None))
            except Exception as error:
                error.add_note(traceback.format_exc())
                pipe.send((None, error))


def _exit_with_the_game() -> None:
    """Even when the game is killed."""
    if game := multiprocessing.parent_process():
        game.join()
        os._exit(0)

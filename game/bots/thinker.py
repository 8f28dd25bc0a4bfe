"""Runs the computer players' thinking in another process, so that it never stalls a frame."""

import _thread
import multiprocessing
import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from types import FrameType
from typing import Any

# A request that kills this many workers is given up.
MOST_TRIES = 2
NICENESS = 7
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class ThinkingFailed(RuntimeError):
    """The function raised, or its process kept dying. The thinker can be asked again."""


class Thinker:
    """Answers the latest request only. Functions, arguments and results must pickle."""

    def __init__(self) -> None:
        self._worker: _Worker | None = None
        self._number = 0
        self._request: bytes | None = None
        self._tries = 0

    @property
    def thinking(self) -> bool:
        """From `ask` until `poll` has given the answer, or `abort`."""
        return self._request is not None

    def start(self) -> None:
        """Launches the worker, without waiting for it. `ask` does so too."""
        self._running()

    def ask(self, function: Callable[..., object], *arguments: object) -> None:
        self._request = pickle.dumps((function, arguments))
        self._number += 1
        self._tries = 1
        self._running().outbox.put((self._number, self._request))

    def poll(self) -> Any:
        """The answer to the latest request, once; otherwise None. Raises ThinkingFailed."""
        if self._worker is None or self._request is None:
            return None
        gone = self._worker.gone.is_set()
        while not self._worker.inbox.empty():
            number, failure, result = self._worker.inbox.get()
            if number == self._number:
                self._request = None
                if failure:
                    raise ThinkingFailed(failure)
                return pickle.loads(result)
        if gone:
            if self._tries >= MOST_TRIES:
                self._request = None
                raise ThinkingFailed("the thinking process keeps stopping")
            self._tries += 1
            self._running().outbox.put((self._number, self._request))
        return None

    def abort(self) -> None:
        """Stops the work in hand. The worker stays, with all that it has loaded."""
        if self._worker and self.thinking:
            self._number += 1
            self._worker.outbox.put((self._number, None))
        self._request = None

    def close(self) -> None:
        self._request = None
        if self._worker:
            self._worker.stop()
            self._worker = None

    def _running(self) -> "_Worker":
        if self._worker and self._worker.gone.is_set():
            self._worker.stop()
            self._worker = None
        if self._worker is None:
            self._worker = _Worker()
        return self._worker


class _Worker:
    """The game's end of the process. Threads work the pipes, which block when full."""

    def __init__(self) -> None:
        self.outbox: queue.SimpleQueue[tuple[int, bytes | None] | None] = queue.SimpleQueue()
        self.inbox: queue.SimpleQueue[tuple[int, str, bytes]] = queue.SimpleQueue()
        self.gone = threading.Event()
        context = multiprocessing.get_context("spawn")
        their_requests, requests = context.Pipe(duplex=False)
        answers, their_answers = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(their_requests, their_answers), daemon=True)
        self._process.start()
        if sys.platform != "win32" and self._process.pid:
            # From here, because starting Python is the hardest work that it does.
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + NICENESS)
        their_requests.close()
        their_answers.close()
        threading.Thread(target=self._send, args=(requests,), daemon=True).start()
        threading.Thread(target=self._receive, args=(answers,), daemon=True).start()

    def stop(self) -> None:
        self.outbox.put(None)
        self._process.kill()
        self._process.join(timeout=1)

    def _send(self, requests: Connection) -> None:
        with requests, suppress(OSError):
            while message := self.outbox.get():
                requests.send(message)

    def _receive(self, answers: Connection) -> None:
        with answers, suppress(EOFError, OSError):
            while True:
                self.inbox.put(answers.recv())
        self.gone.set()


class _Superseded(BaseException):
    """Unwinds the work on a request that nobody waits for any more."""


class _Server:
    """The worker's end. A thread listens, and interrupts the main one when a newer request comes."""

    def __init__(self) -> None:
        self.pending: queue.SimpleQueue[tuple[int, bytes | None]] = queue.SimpleQueue()
        self.latest = 0
        self.working_on: int | None = None

    def listen(self, requests: Connection) -> None:
        with suppress(EOFError, OSError):
            while True:
                number, request = requests.recv()
                self.latest = number
                self.pending.put((number, request))
                self.interrupt()
        # The pipe closes however the game ends, even when it is killed.
        os._exit(0)

    def interrupt(self) -> None:
        _thread.interrupt_main(signal.SIGINT)

    def on_interrupt(self, _signal: int, frame: FrameType | None) -> None:
        if self.working_on in (None, self.latest):
            return
        if _importing(frame):
            # An import cut short can leave a module unusable for good, so come back a little later.
            threading.Timer(0.02, self.interrupt).start()
            return
        self.working_on = None
        raise _Superseded

    def answer(self, number: int, request: bytes) -> tuple[int, str, bytes]:
        try:
            self.working_on = number
            if number != self.latest:
                raise _Superseded
            function, arguments = pickle.loads(request)
            return number, "", pickle.dumps(function(*arguments))
        except Exception:
            return number, traceback.format_exc(), b""
        finally:
            self.working_on = None


def _importing(frame: FrameType | None) -> bool:
    return any(
        "importlib._bootstrap" in caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame)
    )


def _serve(requests: Connection, answers: Connection) -> None:
    _leave_room_for_the_window()
    server = _Server()
    # This also ignores Ctrl+C in the terminal, which is the game's to handle.
    signal.signal(signal.SIGINT, server.on_interrupt)
    threading.Thread(target=server.listen, args=(requests,), daemon=True).start()
    while True:
        number, request = server.pending.get()
        if request:
            with suppress(_Superseded, BrokenPipeError):
                answers.send(server.answer(number, request))


def _leave_room_for_the_window() -> None:
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)

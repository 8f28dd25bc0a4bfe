"""PyBullet itself: a silent import, the units that it is given, and a pool of its clients."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

# Bullet's tolerances suit bodies about one unit across, so a unit is 100 mm.
UNITS_PER_MM = 0.01
UNITS_PER_NEWTON = 10.0
GRAVITY = 9.81 * UNITS_PER_NEWTON


@contextmanager
def _silenced() -> Iterator[None]:
    """Discard what C code prints. A windowed program may have no such streams at all."""
    saved = {}
    for stream in (1, 2):
        with suppress(OSError):
            os.fstat(stream)
            saved[stream] = -1
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        for stream in saved:
            saved[stream] = os.dup(stream)
            os.dup2(nowhere.fileno(), stream)
        try:
            yield
        finally:
            with suppress(OSError):
                ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None).fflush(None)
            for stream, copy in saved.items():
                os.dup2(copy, stream)
                os.close(copy)


with _silenced():
    import pybullet

bullet: Any = pybullet


class ClientPool:
    """Reuses clients. Each holds about 25 MB, and freeing one fragments the heap, so memory would grow.

    Keep one pool for each kind of world: resetting a client does not restore all its settings.
    """

    def __init__(self) -> None:
        self._spare: list[int] = []

    def borrow(self) -> int:
        return self._spare.pop() if self._spare else int(bullet.connect(bullet.DIRECT))

    def give_back(self, client: int) -> None:
        bullet.resetSimulation(physicsClientId=client)
        self._spare.append(client)

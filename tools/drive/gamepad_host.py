"""Runs the game, and raises a gamepad's events in it, one for each line of standard input.

A test cannot plug in a gamepad, so the events join Panda3D's queue where a real pad's would.
"""

import sys
import threading

from panda3d.core import Event, EventQueue

from game.cli import main


def relay() -> None:
    # Unbuffered: a thread left waiting on sys.stdin would stop the interpreter from closing.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as lines:
        for line in lines:
            EventQueue.get_global_event_queue().queue_event(Event(line.decode().strip()))


if __name__ == "__main__":
    threading.Thread(target=relay, daemon=True).start()
    sys.exit(main())

"""Moves made without the pointer: by the keyboard alone, or by a gamepad alone."""

import sys

from game.ui.input.gamepads import BUTTONS
from tools.drive import moves
from tools.drive.gamepad_host import LINES_DONE
from tools.drive.window import Report, Window

GAMEPAD_HOST = (sys.executable, "-m", "tools.drive.gamepad_host")
_KEYS = {"confirm": "Return", "back": "Escape", "next": "Tab", "test": "t", "flat": "v"}
_BUTTONS = {"confirm": "face_a", "back": "face_b", "next": "face_y", "test": "face_x", "flat": "lstick"}


def work_pad(window: Window, *lines: str) -> None:
    """Returns once SDL has them all, so that the game's next poll sees them. See gamepad_host.py."""
    (done := window.home.with_name(LINES_DONE)).touch()
    goal = done.stat().st_size + len(lines)
    assert window.process.stdin
    window.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
    window.process.stdin.flush()
    window.wait(lambda _: done.stat().st_size >= goal)


class Keys:
    def __init__(self, window: Window, gamepad: bool) -> None:
        self._window, self._gamepad = window, gamepad

    def give(self, command: str) -> Report:
        window = self._window
        if self._gamepad:
            # Pads are opened with the table.
            handled = window.wait(lambda report: report["camera"])["handled"]
            button = BUTTONS.index(_BUTTONS.get(command, f"dpad_{command}"))
            work_pad(window, f"button {button} 1", f"button {button} 0")
            return window.wait(lambda report: report["handled"] > handled)
        return window.key(_KEYS.get(command, command.capitalize()))

    def press(self, name: str) -> Report:
        report = self._window.idle()
        for _ in range(len(report["controls"]) + 2):
            if report["focus"] == name:
                self.give("confirm")
                return self._window.idle()
            report = self.give("next")
        raise AssertionError(f"the keys never reached {name}")

    def swivel_move(self, cell: str | None = None) -> Report:
        report = self._window.idle()
        if report["screen"] in ("eyes-shut", "secret"):
            return self.press("show" if report["screen"] == "eyes-shut" else "back")
        if report["phase"] == "TURN":
            return self.press("turn-top-cw")
        for command in (*moves.cell_steps(report["cursor"], cell or moves.eager_cell(report)), "confirm"):
            self.give(command)
        return self._window.idle()

    def aim_at(self, column: int) -> None:
        self.give("right")
        while (report := self._window.idle())["cursor"] != column:
            if report["flat"]:
                self.give("right")
                continue
            goal, now = (moves.storey_and_socket(report, each)[0] for each in (column, report["cursor"]))
            self.give("up" if goal > now else "down" if goal < now else "right")

    def reckless_tower_move(self) -> Report:
        report = self._window.idle()
        if report["phase"] == "PULL" and report["cursor"] != (goal := moves.reckless_column(report)):
            self.aim_at(goal)
        self.give("confirm")
        return self._window.idle()

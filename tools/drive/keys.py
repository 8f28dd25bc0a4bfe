"""Moves made without the pointer: by the keyboard alone, or by a gamepad alone."""

import sys

from tools.drive import moves
from tools.drive.window import Report, Window

GAMEPAD_HOST = (sys.executable, "-m", "tools.drive.gamepad_host")
_KEYS = {"confirm": "Return", "back": "Escape", "next": "Tab", "test": "t"}
_BUTTONS = {"confirm": "face_a", "back": "face_b", "next": "face_y", "test": "face_x"}


class Keys:
    def __init__(self, window: Window, gamepad: bool) -> None:
        self._window, self._gamepad = window, gamepad

    def give(self, command: str) -> Report:
        window = self._window
        if self._gamepad:
            handled, name = window.report["handled"], "gamepad-" + _BUTTONS.get(command, f"dpad_{command}")
            assert window.process.stdin
            window.process.stdin.write(f"{name}\n{name}-up\n".encode())
            window.process.stdin.flush()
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

    def reckless_tower_move(self) -> Report:
        report = self._window.idle()
        if report["phase"] == "PULL":
            goal = moves.reckless_column(report)
            while report["cursor"] != goal:
                levels = (
                    moves.storey_and_socket(report, goal)[0]
                    - moves.storey_and_socket(report, report["cursor"])[0]
                )
                self.give("up" if levels > 0 else "down" if levels else "right")
                report = self._window.idle()
        self.give("confirm")
        return self._window.idle()

"""Moves made with the pointer, as a player would make them."""

import math
from collections.abc import Callable

import numpy as np

from game.games.swivel.board import CELL_BY_NAME, CELLS, LINES, cell_name
from physics.dimensions import SOCKETS
from tools.drive.window import Pixel, Report, Window, line

# More gestures than any lesson or puzzle takes.
MOST_GESTURES = 60
# More clicks than a tower stands when it is played recklessly.
MOST_CLICKS = 300


def make_person(window: Window, name: str, *choices: str) -> None:
    """From a screen that has the tile for a new player."""
    window.press("new-person")
    window.idle("name")
    window.xdotool("type", name)
    window.wait(lambda report: name in report["texts"])
    window.press("done")
    window.idle("person")
    for control in (*choices, "done"):
        window.press(control)


def follow_the_ghost(window: Window) -> Report:
    path = window.wait(lambda report: report["ghost"] and not report["active"])["ghost"]
    if len(path) == 1:
        window.click(path[0])
    else:
        window.hold(path if len(path) > 2 else line(path[0], path[1], 12))
        window.let_go()
    return window.idle()


def follow_the_ghost_until(window: Window, done: Callable[[Report], object]) -> Report:
    for _ in range(MOST_GESTURES):
        if done(report := follow_the_ghost(window)):
            return report
    raise AssertionError(f"the ghost hand never got there; the screen says {report['texts']}")


def move_camera(window: Window, *controls: str) -> None:
    """Presses the camera's buttons, which it unfolds first if need be."""
    if "reset-view" not in window.idle()["controls"]:
        window.press("camera")
    for control in controls:
        window.press(control)


def look_at_secrets(window: Window) -> Report:
    while (report := window.idle())["screen"] in ("eyes-shut", "secret"):
        window.press("show" if report["screen"] == "eyes-shut" else "back")
    return report


def tier_arc(report: Report, degrees: float, cell: str = "f5") -> list[Pixel]:
    """A path round the board's middle, clockwise from that cell."""
    cells = report["cells"]
    middle, start = np.mean([cells["d4"], cells["e5"]], axis=0), np.array(cells[cell])
    # The board's own axes, as the camera sees them.
    axes = np.subtract([cells["e4"], cells["d5"]], cells["d4"])
    spoke = complex(*np.linalg.solve(axes.T, start - middle))
    turned = spoke * np.exp(-1j * np.radians(np.linspace(0, degrees, 11)))
    return list((middle + np.column_stack([turned.real, turned.imag]) @ axes).tolist())


def eager_cell(report: Report) -> str:
    """The empty cell that does most for the token in hand, which ends a game soon."""
    board, hand = report["board"], report["hand"]

    def worth(cell: int) -> int:
        lines = ([board[other] for other in cells] for cells in LINES if cell in cells)
        return sum(8 ** (4 - tokens.count(None)) for tokens in lines if set(tokens) <= {None, hand, "wild"})

    return cell_name(max((cell for cell in CELLS if board[cell] is None), key=worth))


def swivel_move(window: Window) -> Report:
    """Drags the top tier on a Wild; otherwise places the token."""
    report = window.idle()
    if report["phase"] == "TURN":
        window.hold(tier_arc(report, 80))
        window.let_go()
    else:
        window.click(report["cells"][eager_cell(report)])
    return window.idle()


def cell_steps(start: str, goal: str) -> list[str]:
    (rank, file), (goal_rank, goal_file) = (divmod(CELL_BY_NAME[name], 8) for name in (start, goal))
    across = ["right" if goal_file > file else "left"] * abs(goal_file - file)
    return across + ["up" if goal_rank > rank else "down"] * abs(goal_rank - rank)


def storey_and_socket(report: Report, column: int) -> tuple[int, int]:
    return next(
        (level, sockets.index(column)) for level, sockets in enumerate(report["storeys"]) if column in sockets
    )


def reckless_column(report: Report) -> int:
    """Empties the front of the lowest storeys, which brings a tower down soon."""

    def order(column: int) -> tuple[bool, int]:
        level, socket = storey_and_socket(report, column)
        return socket < SOCKETS // 2, level

    return int(min(report["takeable"], key=order))


def bring_into_view(window: Window, column: int) -> Pixel:
    for _ in range(24):
        report = window.idle()
        if pixel := report["columns"].get(str(column)):
            return list(pixel)
        move_camera(window, "orbit-right")
    raise AssertionError(f"the camera never reached column {column}")


def front_column(report: Report, among: list[int]) -> int:
    """The one nearest a camera that has not been turned."""
    return min((c for c in among if str(c) in report["columns"]), key=lambda c: report["poses"][12 + c][1])


def reckless_tower_move(window: Window) -> Report:
    """One click of a turn: the roll, the pull, the placing or the rebuild."""
    report = window.idle()
    if report["screen"] == "bet":
        window.press(report["focus"])
    elif report["phase"] in ("ROLL", "FALLEN"):
        window.press("roll" if report["phase"] == "ROLL" else "rebuild")
    elif report["phase"] == "PULL":
        window.click(bring_into_view(window, reckless_column(report)))
    else:
        window.click(next(iter(report["seats"].values())))
    return window.idle()


def play_recklessly_until(window: Window, done: Callable[[Report], object]) -> Report:
    for _ in range(MOST_CLICKS):
        if done(report := reckless_tower_move(window)):
            return report
    raise AssertionError(f"the tower never fell; the screen says {report['texts']}")


def outward(report: Report, column: int, pixels: int) -> list[Pixel]:
    """A slow path from the column, away from the tower's axis."""
    x, y, _ = report["poses"][12 + column]
    start, length = report["columns"][str(column)], math.hypot(x, y)
    return line(start, (start[0] + pixels * x / length, start[1] - pixels * y / length), pixels // 2)

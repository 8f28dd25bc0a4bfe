"""Random clicks, drags, keys and resizes in the real window. Fails on a crash, an illegal state or a hang."""

import argparse
import random
import shutil
import tempfile
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from game.games import game_names
from game.storage.exchange import open_game
from game.storage.preferences import Preferences
from game.storage.store import Store
from tools.drive.display import virtual_display
from tools.drive.window import SOURCE, Pixel, Report, Window, centre

KEYS = (
    *["Return"] * 6,
    *["Up", "Down", "Left", "Right", "Tab"] * 2,
    "Escape",
    "space",
    "BackSpace",
    "Prior",
    "Next",
)
LETTERS = ("t", "u", "r", "j", "l", "i", "k", "eacute", "less", "percent", "ctrl+v", "shift+q", "F10", "F12")
SCREEN = (900, 700)
BURST = 4
BETWEEN_CHECKS, BETWEEN_STARTS = 100, 400
# Random play seldom finishes a game, so some starts are close to one's end. After > come buttons.
STARTS = (
    "",
    "swivel --players cpu:easy,cpu:hard",
    "tower --players cpu:easy,cpu:easy --rule first-fall",
    "swivel --players A,B,cpu:medium --rule middle-carries-top",
    "tower --players A,cpu:easy,B",
    "swivel --players A,cpu:hard --lang fr",
    "replay tower-0001.json > last > why",
    "replay swivel-stairs.txt > review",
    "replay swivel-stairs.txt > export",
    " > play-tower > new-person",
    " > evening > start",
    "puzzle > puzzle-1",
    "puzzle > game-swivel > later > puzzle-15",
    " > ladder > start",
    " > learn-tower",
    " > learn-swivel",
)
# Ways out of a game are mostly passed over, or no game would ever be played to its end.
RARELY = ("menu", "restart", "pause", "undo", "quit")


def random_event(chance: random.Random, report: Report, window_id: str) -> list[object]:
    def anywhere() -> Pixel:
        return chance.randrange(SCREEN[0]), chance.randrange(SCREEN[1])

    def move(pixel: Pixel) -> list[object]:
        return ["mousemove", max(0, round(pixel[0])), max(0, round(pixel[1])), "sleep", 0.03]

    controls = [
        centre(control["visible"])
        for name, control in report["controls"].items()
        if control["on"] and control["visible"][3] and (name not in RARELY or chance.random() < 0.1)
    ]
    takeable = [report["columns"].get(str(column)) for column in report.get("takeable", ())]
    seats = report.get("seats", {}).values() if report.get("phase") == "PLACE" else ()
    pieces = [pixel for pixel in (*takeable, *seats, *report.get("cells", {}).values()) if pixel]
    target = chance.choice(chance.choices([controls, pieces or controls, []], (3, 5, 1))[0] or [anywhere()])
    kind = chance.choices(("click", "drag", "key", "resize"), (55, 15, 29, 1))[0]
    if kind == "key":
        return ["key", chance.choice(KEYS if chance.random() < 0.75 else LETTERS)]
    if kind == "resize":
        return ["windowsize", window_id, chance.randint(120, SCREEN[0]), chance.randint(90, SCREEN[1])]
    if kind == "click":
        button = chance.choices((1, 2, 3, 4, 5), (30, 1, 3, 2, 2))[0]
        return [*move(target), "click", "--delay", 20, "--repeat", chance.choice((1, 1, 1, 2)), button]
    near = (target[0] + chance.gauss(0, 40), target[1] + chance.gauss(0, 40))
    path = [*move(near), *move(chance.choice((near, anywhere())))]
    return [*move(target), "mousedown", 1, "sleep", 0.03, *path, "mouseup", 1]


def check(window: Window) -> None:
    """Not crashed, not stuck, and every save replays through the rules."""
    logs = sorted(window.home.glob("logs/*"))
    assert not logs, logs[0].read_text()
    before = window.report["texts"]
    window.wait(lambda report: not report["active"] or report["texts"] != before)
    window.wait(lambda report: any(control["on"] for control in report["controls"].values()))
    store = Store(window.home)
    for game in game_names():
        store.unfinished(game)
    for summary in store.archived(0, 2):
        open_game(summary.path)
    assert not store.take_notices()


def torment(display: str, folder: Path, events: int, seed: int) -> Counter[str]:
    """Returns how many events each screen got. The game is started again now and then, or if quit."""
    chance, seen = random.Random(seed), Counter[str]()
    Store(folder / "home").save_preferences(Preferences(quality="low", animation_speed=2))
    shutil.copy(SOURCE / "tests" / "cases" / "swivel-stairs.txt", folder)
    shutil.copy(SOURCE / "tests" / "samples" / "tower-save-1.json", folder / "tower-0001.json")
    starts = islice(cycle(STARTS), seed % len(STARTS), None)
    while seen.total() < events:
        call, *presses = next(starts).split(" > ")
        with Window(display, folder, *call.split()) as window:
            for name in presses:
                window.press(name)
            try:
                window.xdotool("windowsize", window.id, 640, 480)
                _torment_until_done(window, chance, seen, min(events, seen.total() + BETWEEN_STARTS))
            except AssertionError:
                if window.process.poll() != 0:
                    raise
            assert "Traceback" not in window.output, window.output
    return seen


def _torment_until_done(window: Window, chance: random.Random, seen: Counter[str], events: int) -> None:
    while seen.total() < events:
        report = window.report
        for _ in range(BURST):
            window.xdotool(*random_event(chance, report, window.id), check=False)
        seen[report["screen"]] += BURST
        # A key that means nothing, to prove that the game still answers.
        window.xdotool("windowfocus", window.id, check=False)
        window.key("Pause")
        if seen.total() % BETWEEN_CHECKS == 0:
            check(window)
    check(window)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    call = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, virtual_display(*SCREEN) as display:
        seen = torment(display, Path(folder), call.events, call.seed)
        kept = Store(Path(folder, "home")).archive_size()
        print(f"{seen.total()} events and {kept} kept games: {dict(seen)}")


if __name__ == "__main__":
    main()

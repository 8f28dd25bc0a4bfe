"""Times the window under software OpenGL, each figure beside its baseline from the same run.

A count is of rounds for `orbit`, games for `pulls` and `slowest`, starts for `launch`, `records` and
`puzzles`, and seconds for `waiting`.
"""

import argparse
import compileall
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import product
from operator import truediv
from pathlib import Path
from statistics import median, quantiles
from subprocess import DEVNULL, PIPE

import psutil

from game.engine.people import with_free_looks
from game.engine.setup import Player
from game.games import game_names
from game.modes.books import shipped_books
from game.modes.mode import FreePlay, tallied
from game.modes.players import guest
from game.storage.preferences import Preferences
from game.storage.progress import Progress
from game.storage.results import Result
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.storage.stored import new_id
from tools.bench.measures import measure_parser
from tools.drive.display import screen_size, virtual_display
from tools.drive.random_play import match_of, play_to_end
from tools.drive.window import FROM_SOURCE, SOURCE, Window, centre

WARM_UP_ROUNDS = 2
# One game has too few frames for a 99th centile.
GAMES = 3
EMPTY_WINDOW = """
from ursina import Ursina
app = Ursina(size={size}, borderless=False, development_mode=False, editor_ui_enabled=False)
app.step()
print("drawn", flush=True)
app.run()
"""

Size = tuple[int, int]


@contextmanager
def scene(name: str, size: Size, *options: str) -> Iterator[Callable[[], dict[str, list[float]]]]:
    """Yields a way to ask it for frames, in milliseconds. It has its own display, so nothing covers it."""
    command = [sys.executable, "-m", "tools.bench.frame_scenes", name, "{}x{}".format(*size), *options]
    with (
        virtual_display(*size) as display,
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(
            command,
            cwd=SOURCE,
            env={**os.environ, "DISPLAY": display},
            stdin=PIPE,
            stdout=PIPE,
            stderr=errors,
        ) as process,
    ):

        def frames() -> dict[str, list[float]]:
            assert process.stdin and process.stdout
            with suppress(BrokenPipeError):
                os.write(process.stdin.fileno(), b"\n")
            if not (line := next((line for line in process.stdout if line.startswith(b"{")), None)):
                errors.seek(0)
                raise SystemExit(f"The scene {name} stopped:\n{errors.read().decode(errors='replace')}")
            return {kind: [1000 * seconds for seconds in costs] for kind, costs in json.loads(line).items()}

        yield frames


def megabytes(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss / 2**20)


def launch_empty(folder: Path, size: Size) -> tuple[float, float]:
    started = time.perf_counter()
    command = [sys.executable, "-c", EMPTY_WINDOW.format(size=size)]
    with subprocess.Popen(command, cwd=folder, stdout=PIPE, stderr=DEVNULL) as process:
        assert process.stdout
        next(line for line in process.stdout if line.startswith(b"drawn"))
        seconds = time.perf_counter() - started
        time.sleep(1)
        memory = megabytes(process.pid)
        process.kill()
    return seconds, memory


def launch_menu(
    folder: Path, language: str = "en", program: Sequence[str] = FROM_SOURCE
) -> tuple[float, float, float]:
    """Seconds until the drawn menu has followed the pointer, megabytes, and seconds until the table shows."""
    started = time.perf_counter()
    window = Window(os.environ["DISPLAY"], folder, program=program, environment={"LANGUAGE": language})
    first = window.wait(lambda report: report["screen"] == "menu")
    window.xdotool("mousemove", *(side * 2 // 5 for side in first["size"]))
    window.wait(lambda report: report["pointer"] != first["pointer"])
    answered = time.perf_counter() - started
    window.idle()
    table_shown = time.perf_counter() - started
    with window:
        window.wait(lambda report: report["settled"])
        return answered, megabytes(window.process.pid), table_shown


def with_games(folder: Path, count: int) -> Path:
    store, saved = Store(folder / "home"), SavedGame(match_of("swivel", "A,B"))
    play_to_end(saved.match, random.Random(0))
    path = store.autosave(saved)
    assert path
    for _ in range(count - 1):
        other = new_id()
        path.with_name(path.name.replace(saved.id, other)).write_text(
            path.read_text().replace(saved.id, other)
        )
    assert store.archive_size() == count
    return folder


def report_launches(call: argparse.Namespace, launches: int = 7) -> None:
    # As an installed copy is, and as Ursina's own files are.
    for package in ("game", "physics", "assets"):
        compileall.compile_dir(SOURCE / package, quiet=1)
    few, many = with_games(call.scratch / "few", 10), with_games(call.scratch / "many", 5000)
    runs = [
        (launch_empty(call.scratch, call.size), launch_menu(few), launch_menu(many), launch_menu(few, "fr"))
        for _ in range(launches)
    ]
    empty, menu, crowded, french = (
        [median(values) for values in zip(*kind, strict=True)] for kind in zip(*runs, strict=True)
    )
    print(f"launch: {menu[0]:.2f} s, empty window {empty[0]:.2f} s, ratio {menu[0] / empty[0]:.2f}")
    print(f"launch in French: {french[0]:.2f} s, ratio {french[0] / empty[0]:.2f}")
    print(f"table fully shown: {menu[2]:.2f} s, ratio {menu[2] / empty[0]:.2f}")
    print(f"launch with 5,000 games: {crowded[0]:.2f} s, ratio to 10 games {crowded[0] / menu[0]:.2f}")
    print(f"menu memory: {menu[1]:.0f} MB, empty window {empty[1]:.0f} MB, ratio {menu[1] / empty[1]:.2f}")


def with_results(folder: Path, people: int, results: int) -> Path:
    """Each game has two to four players. Every other one is a tower, with a score."""
    store, rng = Store(folder / "home"), random.Random(0)
    with store.database.transaction():
        family = [store.people.add(with_free_looks(Player(f"Zoé {n}"), [])) for n in range(people)]
        for number in range(results):
            seats = tallied(rng.sample(family, rng.randint(2, 4)), [0])
            score = None if number % 2 else (rng.randint(7, 14), rng.randrange(60))
            store.results.add(
                Result(new_id(), game_names()[number % 2], FreePlay.name, seats, score, "rivals")
            )
    assert not store.failing
    return folder


def open_from_the_menu(folder: Path, screen: str, *then: str, solo_game: str = "") -> list[float]:
    """Seconds of CPU from a click until the screen is drawn, in a new run: for its button, then others."""
    # The games behind the menu would go on playing, and be counted too.
    quiet = Preferences(reduced_motion=True, music_volume=0.0, solo_game=solo_game)
    Store(folder / "home").save_preferences(quiet)
    with Window(os.environ["DISPLAY"], folder) as window:
        process, seconds = psutil.Process(window.process.pid), []
        for name in (screen, *then):
            window.move(button := centre(window.idle()["controls"][name]["rect"]))
            window.wait(lambda report: report["settled"])
            before = sum(process.cpu_times()[:2])
            window.click(button)
            window.wait(lambda report: report["screen"] == screen)
            seconds.append(float(sum(process.cpu_times()[:2]) - before))
        return seconds


def report_puzzles(call: argparse.Namespace, launches: int = 7) -> None:
    """For a newcomer, and in the worst case: someone who has solved all but each book's last puzzle."""
    for game, (who, solved) in product(game_names(), {"newcomer": slice(0), "veteran": slice(-1)}.items()):
        books, folder = shipped_books(game), call.scratch / f"{game}-{who}"
        store = Store(folder / "home")
        store.progress.add(
            guest(store), Progress({each.id: 3 for book in books.values() for each in book[solved]})
        )
        tabs = [f"book-{kind}" for kind in books if kind]
        runs = [open_from_the_menu(folder, "puzzles", *tabs, solo_game=game) for _ in range(launches)]
        figures = zip(["list", *tabs], map(median, zip(*runs, strict=True)), strict=True)
        print(f"{game}, {who}:", ", ".join(f"{name} {seconds:.2f} s" for name, seconds in figures))


def report_records(call: argparse.Namespace, launches: int = 7) -> None:
    folders = with_results(call.scratch / "none", 0, 0), with_results(call.scratch / "full", 300, 50_000)
    runs = [
        [(launch_menu(each)[0], *open_from_the_menu(each, "records")) for each in folders]
        for _ in range(launches)
    ]
    none, full = ([median(values) for values in zip(*kind, strict=True)] for kind in zip(*runs, strict=True))
    print(f"menu, full database: {full[0]:.2f} s, empty {none[0]:.2f} s, ratio {full[0] / none[0]:.2f}")
    print(f"records, full database: {full[1]:.2f} s of CPU, empty {none[1]:.2f} s")


def report_waiting(call: argparse.Namespace, seconds: int = 10) -> None:
    for game in ("tower", "swivel"):
        with Window(
            os.environ["DISPLAY"], call.scratch / game, game, "--players", "A,cpu:hard", "--seed", "1"
        ) as window:
            window.idle()
            window.wait(lambda report: report["settled"])
            process = psutil.Process(window.process.pid)
            load = process.cpu_percent(seconds)
            children = sum(megabytes(child.pid) for child in process.children())
            print(
                f"{game}, waiting: {load:.1f}% of a core, {megabytes(process.pid):.0f} MB + {children:.0f} MB"
            )


def report_orbits(call: argparse.Namespace, count: int = 27) -> None:
    """The scenes take turns, because a shared machine's speed drifts by more than they differ."""
    with ExitStack() as stack:
        scenes = {
            name: stack.enter_context(scene("orbiting", call.size, "--quality", name))
            for name in ("low", "medium", "high")
        }
        scenes["eight"] = stack.enter_context(scene("orbiting", call.size, "--figures", "8"))
        scenes["plain"] = stack.enter_context(scene("plain", call.size))
        rounds = [
            {name: frames()["orbit"] for name, frames in scenes.items()}
            for _ in range(WARM_UP_ROUNDS + count)
        ]
    times = {name: median(cost for each in rounds[WARM_UP_ROUNDS:] for cost in each[name]) for name in scenes}
    plain, eight, four = times.pop("plain"), times.pop("eight"), times["medium"]
    print(f"eight figures: {eight:.1f} ms, four {four:.1f} ms, ratio {eight / four:.2f}")
    for name, ours in times.items():
        print(f"tall tower, {name}: {ours:.1f} ms, plain entities {plain:.1f} ms, ratio {ours / plain:.2f}")


def report_slowest(call: argparse.Namespace, games: int = GAMES) -> None:
    with scene("playing", call.size, f"--games={games}", *["--quick"] * call.quick) as frames:
        timings = frames()
    for name, costs in timings.items():
        middle, slowest = median(costs), quantiles(costs, n=100, method="inclusive")[-1]
        spread = f"p99 {slowest:.1f} ms, ratio {slowest / middle:.2f}, longest {max(costs):.0f} ms"
        print(f"{name} ({len(costs)}): {middle:.1f} ms, {spread}")


def report_pulls(call: argparse.Namespace, games: int = GAMES) -> None:
    with scene("pulling", call.size, f"--games={games}") as frames:
        timings = frames()
    pull, orbit = median(timings["pull"]), median(timings["orbit"])
    print(f"pull ({len(timings['pull'])}): {pull:.1f} ms, orbit {orbit:.1f} ms, ratio {pull / orbit:.2f}")
    speeds = map(truediv, timings["collapse, simulated"], timings["collapse, shown"])
    print("collapses, times real time:", *(f"{speed:.2f}" for speed in speeds))


MEASURES: dict[str, Callable[..., None]] = {
    "orbit": report_orbits,
    "pulls": report_pulls,
    "slowest": report_slowest,
    "launch": report_launches,
    "records": report_records,
    "puzzles": report_puzzles,
    "waiting": report_waiting,
}


def main() -> None:
    parser = measure_parser(__doc__, MEASURES)
    parser.add_argument("--size", type=screen_size, default=(1280, 720), help="of the screen")
    parser.add_argument("--quick", action="store_true", help="quick towers and less thinking, for `slowest`")
    call = parser.parse_args()
    with virtual_display(*call.size) as os.environ["DISPLAY"], tempfile.TemporaryDirectory() as scratch:
        call.scratch = Path(scratch)
        for name, numbers in call.measures:
            MEASURES[name](call, *numbers)


if __name__ == "__main__":
    main()

"""Times an autosave, and what the menu and the list of replays ask of a small and a large store."""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from game.games import game_names
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tools.bench.measures import count
from tools.soak.kill_saves import advance, new_game


def cpu_milliseconds(work: Callable[[Store], object], store: Store) -> float:
    start = time.process_time()
    work(store)
    return round(1000 * (time.process_time() - start), 2)


def autosaves(store: Store, saved: SavedGame) -> dict[str, float]:
    cpu, elapsed = [], []
    while not saved.match.ending:
        advance(saved)
        start = time.perf_counter()
        cpu.append(cpu_milliseconds(lambda store: store.autosave(saved), store))
        elapsed.append(1000 * (time.perf_counter() - start))
    return {
        "actions": len(cpu),
        "kilobytes": len(saved.encode()) // 1000,
        "median_cpu_ms": statistics.median(cpu),
        "longest_cpu_ms": max(cpu),
        "median_elapsed_ms": round(statistics.median(elapsed), 2),
    }


def stocked(folder: Path, games: int) -> Path:
    """A store with that many finished games, and an unfinished one of each kind."""
    store = Store(folder)
    autosaves(store, new_game("swivel"))
    model = store.archived()[0].path
    for number in range(1, games):
        model.with_name(f"{number:05}-{model.name}").write_bytes(model.read_bytes())
    for saved in map(new_game, game_names()):
        advance(saved)
        store.autosave(saved)
    return folder


def menu(store: Store) -> object:
    return store.preferences, [store.has_unfinished(game) for game in game_names()]


def replay_list(store: Store) -> object:
    return store.archive_size(), store.archived(0, 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=count, nargs="+", default=[10, 5000], help="the stores' sizes")
    parser.add_argument("--repeats", type=count, default=200)
    call = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for game in game_names():
            print(json.dumps({"autosave": game, **autosaves(Store(root / game), new_game(game))}))
        for games in call.games:
            folder = stocked(root / str(games), games)
            medians = {
                f"{work.__name__}_cpu_ms": statistics.median_low(
                    cpu_milliseconds(work, Store(folder)) for _ in range(call.repeats)
                )
                for work in (menu, replay_list)
            }
            print(json.dumps({"finished_games": Store(folder).archive_size(), **medians}))


if __name__ == "__main__":
    main()

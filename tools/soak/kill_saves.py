"""Kills a process that plays and autosaves both games, at random moments, and checks what is left."""

import argparse
import itertools
import json
import multiprocessing
import random
import tempfile
import time
from collections import Counter
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path

from game import modes
from game.games import game_names, new_match
from game.games.tower import rules as tower
from game.modes.mode import FreePlay
from game.storage.exchange import open_game
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tools.drive.random_play import match_of, step

TOWER_SAMPLE = Path(__file__).parents[2] / "tests" / "samples" / "tower-save-1.json"
LONGEST_LIFE_SECONDS = 0.15
# By game: the id and log length of the last autosave that returned.
LastSaved = dict[str, tuple[str, int]]


@cache
def simulated_tower() -> SavedGame:
    """The tower follows a stored game: its saves hold real poses, yet nearly all the time goes on saving."""
    return open_game(TOWER_SAMPLE)


def new_game(game: str) -> SavedGame:
    if game == tower.NAME:
        model = simulated_tower().match
        return SavedGame(new_match(model.setup, model.chance.seed))
    return SavedGame(match_of(game))


def advance(saved: SavedGame) -> None:
    """A game's next action is always the same, so a lost one is played again as it was."""
    match = saved.match
    if match.setup.game == tower.NAME:
        entry = simulated_tower().timeline[len(match.log)]
        match.play(entry.action, entry.outcome)
    else:
        step(match, random.Random(f"{saved.id} {len(match.log)}"))


def play_for_ever(folder: Path, reports: Connection) -> None:
    store = Store(folder)
    simulated_tower()
    games = {game: modes.resume(store, game) or FreePlay(store, new_game(game)) for game in game_names()}
    for game in itertools.cycle(game_names()):
        if games[game].saved.match.ending:
            games[game] = FreePlay(store, new_game(game))
        advance(saved := games[game].saved)
        games[game].update()
        assert not store.failing
        reports.send({game: (saved.id, len(saved.match.log))})


def play_until_killed(folder: Path, seconds: float) -> LastSaved:
    context = multiprocessing.get_context("spawn")
    reports, sender = context.Pipe(duplex=False)
    player = context.Process(target=play_for_ever, args=(folder, sender))
    player.start()
    sender.close()
    progress: LastSaved = reports.recv()
    time.sleep(seconds)
    assert player.is_alive(), "the player stopped by itself"
    player.kill()
    player.join()
    with suppress(EOFError, OSError):
        while True:
            progress |= reports.recv()
    return progress


def check_resumes(store: Store, progress: LastSaved) -> None:
    for game, (game_id, length) in progress.items():
        saved = store.unfinished(game)
        if saved is None or saved.id != game_id:
            path = next(
                (each.path for each in store.archived(0, 20) if each.id == game_id and each.over), None
            )
            assert path, f"the {game} game is lost"
            saved = open_game(path)
        assert len(saved.match.log) >= length, f"a saved {game} action is lost"
    assert not store.take_notices(), "a file was damaged"


def check_counted_once(store: Store) -> None:
    for game in game_names():
        if mode := modes.resume(store, game):
            while not mode.saved.match.ending:
                advance(mode.saved)
            mode.update()
    games = store.archived(0, store.archive_size())
    assert len({each.id for each in games}) == len(games) and all(each.over for each in games)
    winners = Counter((each.game, each.players[seat].name) for each in games for seat in each.winners)
    tallies = store.results.tallies().items()
    won = Counter({(game, who.name): tally.won for who, counts in tallies for game, tally in counts.items()})
    assert won == winners, "the wins do not match the games"


def run(kills: int, seed: int) -> dict[str, int]:
    """Raises AssertionError at the first loss."""
    rng = random.Random(seed)
    mid_write = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for _ in range(kills):
            progress = play_until_killed(folder, rng.uniform(0, LONGEST_LIFE_SECONDS))
            mid_write += any(folder.rglob("*.tmp"))
            check_resumes(Store(folder), progress)
        check_counted_once(Store(folder))
        return {
            "resumed": kills,
            "with_a_file_half_written": mid_write,
            "games": Store(folder).archive_size(),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(json.dumps(run(options.kills, options.seed)))


if __name__ == "__main__":
    main()

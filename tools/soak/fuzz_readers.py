"""Feeds the record and save readers generated and mutated files. Each must give a result or a clear error."""

import argparse
import json
import random
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from assets import asset
from game.director.history import History
from game.engine.setup import Player
from game.formats.errors import RecordError
from game.formats.text import Document
from game.games import game_named, game_names, new_match
from game.games.swivel import rules as swivel
from game.games.swivel.record import read_swivel, write_swivel
from game.games.tower.position import read_tower
from game.games.tower.table.outcome import frame_at
from game.storage.exchange import is_puzzle, parse_file, parse_game
from game.storage.preferences import Preferences
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.storage.summary import read_summary
from tools.drive.random_play import match_of, step

TESTS = Path(__file__).parents[2] / "tests"
LONGEST_ERROR = 300
WORDS = (
    *("game:", "swivel", "tower", "version:", "rule:", "player:", "drawn:", "storey:", "pull:"),
    *(
        "puzzle:",
        "rivals:",
        "rank:",
        "tokens:",
        "rolls:",
        "moves",
        "ring",
        "storey",
        "red",
        "GGGG....",
        "..........",
    ),
    *(*swivel.OPTIONS, *swivel.Token, "top", "middle", "base", "cw", "ccw", "vert", "haut", "anti"),
    *("a1", "d4", "h8", "i9", "0", "1", "9", "10", "-1", "9" * 5000, "²", "٣"),
    *(":", "#", "{", "cpu:", "cpu:hard", "Zoé", "🦊", "x" * 400, "%s", "../x"),
    *("\0", "\x7f", "\u200b", "\u0301", "\u2028", "\ufeff", "\r", "\n"),
)
VALUES: tuple[Any, ...] = (
    *(None, True, False, 0, 1, 2, -1, 7, 59, 60, 64, 10**400, 0.5, 1e308, float("nan"), float("inf")),
    *("", "\udc80", "0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59", [], [[]], [0], {}, {"": None}),
)
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")

Reader = Callable[[bytes], None]


def read_text(data: bytes) -> None:
    document = parse_file(data)
    if not isinstance(document, Document):
        return
    if is_puzzle(document):
        puzzle = game_named(document.game).read_puzzle(document)
        new_match(puzzle.setup(Player("solver"), guided=True), 0)
        return
    if document.game != swivel.NAME:
        read_tower(document)
        return
    record = write_swivel(read_swivel(document))
    try:
        assert write_swivel(parse_game(record.encode()).match) == record
    except RecordError as error:
        raise AssertionError("what was read cannot be written and read again") from error


def read_save(data: bytes) -> None:
    saved = parse_game(data)
    assert SavedGame.decode(saved.encode()).match.states == saved.match.states
    if saved.match.setup.game != swivel.NAME:
        frame_at(saved.match, len(saved.match.log))
    history = History(saved)
    if history.can_undo:
        history.undo()
    while history.can_redo:
        history.redo()


def read_first_line(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "save.json"
        path.write_bytes(data)
        read_summary(path).when.astimezone()


def read_preferences(data: bytes) -> None:
    preferences = Preferences.decode(data)
    assert Preferences.decode(preferences.encode()) == preferences


def read_records(data: bytes) -> None:
    """Through the migration, which sets a damaged file aside."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "records.json").write_bytes(data)
        store = Store(Path(folder))
        store.results.tallies()
        for notice in store.take_notices():
            raise RecordError(notice.kind.name)


def originals(rng: random.Random) -> dict[Reader, list[bytes]]:
    def files(pattern: str) -> list[bytes]:
        return [path.read_bytes() for path in sorted(TESTS.glob(pattern))]

    texts, saves = files("cases/*.txt"), files("samples/*-save-*.json")
    texts += [path.read_bytes() for path in sorted(asset("puzzles").glob("*.txt"))[::5]]
    for game in game_names() * 10:
        match = match_of(game, "Zoé,cpu:hard,Sam", seed=rng.randrange(1000))
        for _ in range(rng.randint(1, 30)):
            if not match.ending:
                step(match, rng)
        if game == swivel.NAME:
            texts.append(write_swivel(match).encode())
        match.seek(rng.randint(0, len(match.log)))
        saves.append(SavedGame(match).encode())
    return {
        read_text: texts,
        read_save: saves,
        read_first_line: saves,
        read_preferences: files("samples/preferences-*.json"),
        read_records: files("samples/records-*.json"),
    }


def with_bytes_changed(data: bytes, rng: random.Random) -> bytes:
    start = rng.randint(0, len(data))
    end = rng.choice((start, start + 1, start + rng.randrange(40), len(data)))
    return data[:start] + rng.choice((b"", rng.randbytes(1), rng.randbytes(8), b"[" * 5000)) + data[end:]


def with_lines_changed(data: bytes, rng: random.Random) -> bytes:
    lines = data.splitlines(keepends=True)
    start = rng.randrange(len(lines))
    lines[start : start + rng.randint(0, 2)] = rng.choices(lines, k=rng.randint(0, 2))
    return b"".join(lines)


def with_words_changed(data: bytes, rng: random.Random) -> bytes:
    lines = [line.split() for line in data.decode().splitlines()]
    for words in rng.choices(lines, k=rng.randint(0, 2)):
        start = rng.randint(0, len(words))
        words[start : start + rng.randint(0, 1)] = rng.choices(WORDS, k=rng.randint(0, 2))
    return "\n".join(map(" ".join, lines)).encode(rng.choice(ENCODINGS), "replace")


def made_of_words(_: bytes, rng: random.Random) -> bytes:
    lines = [" ".join(rng.choices(WORDS, k=rng.randint(0, 4))) for _ in range(rng.randrange(8))]
    return "\n".join([f"game: {rng.choice(game_names())}", *lines]).encode()


def with_a_value_changed(data: bytes, rng: random.Random) -> bytes:
    document = holder = json.loads(data)
    while True:
        keys: list[Any] = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
        key = "log" if "log" in keys and rng.random() < 0.5 else rng.choice(keys)
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.9):
            break
        holder = holder[key]
    if rng.random() < 0.15:
        del holder[key]
    else:
        holder[key] = rng.choice((rng.choice(VALUES), rng.choice(WORDS), holder[rng.choice(keys)]))
    return json.dumps(document).encode()


def inputs(count: int, seed: int) -> Iterator[tuple[Reader, bytes]]:
    rng = random.Random(seed)
    files = originals(rng)
    for reader in rng.choices(list(files), weights=(45, 35, 8, 8, 4), k=count):
        own = (with_words_changed, made_of_words) if reader is read_text else (with_a_value_changed,)
        mutate = rng.choice((with_bytes_changed, with_lines_changed, own[0], own[0], own[-1]))
        yield reader, mutate(rng.choice(files[reader]), rng)


def fuzz(count: int, seed: int) -> Counter[str]:
    """How many inputs were read, refused, or did anything else, which is a fault."""
    tally = Counter(read=0, refused=0, faults=0)
    for reader, data in inputs(count, seed):
        try:
            tally[_verdict(reader, data)] += 1
        except Exception:
            tally["faults"] += 1
            print(f"{reader.__name__}({data[:600]!r})\n{traceback.format_exc()}")
    return tally


def _verdict(reader: Reader, data: bytes) -> str:
    try:
        reader(data)
    except RecordError as error:
        assert len(str(error).splitlines()) == 1 and len(str(error).encode()) < LONGEST_ERROR
        return "refused"
    return "read"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    tally = fuzz(options.inputs, options.seed)
    print(json.dumps(tally))
    raise SystemExit(tally["faults"] > 0)


if __name__ == "__main__":
    main()

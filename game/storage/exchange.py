"""Files that players pass round: saves and text files, outside the data folder."""

import itertools
from pathlib import Path

from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.formats.decoding import MEGABYTE, check_size, decoded, read_bytes
from game.formats.errors import RecordError
from game.formats.text import MOST_BYTES, Document, parse_document
from game.games import all_games, game_named
from game.storage.saved_game import SavedGame

# The longest kind of game, eight experts with three lives each, took 8 MB and 53,000 values.
# Saves in the data folder are the program's own, and are read whatever their size.
MOST_SAVE_BYTES, MOST_SAVE_VALUES = 32 * MEGABYTE, 1_000_000


def open_file(path: Path) -> SavedGame | Document:
    """A save or a text file, or RecordError."""
    return parse_file(read_bytes(path, MOST_SAVE_BYTES))


def parse_file(data: bytes) -> SavedGame | Document:
    text = decoded(data)
    if text.lstrip().startswith("{"):
        # Counted first, since parsing takes time and memory for each value, however small it is.
        if sum(map(text.count, ",[{")) > MOST_SAVE_VALUES:
            raise RecordError(f"the file has over {MOST_SAVE_VALUES:,} values, which no game needs")
        return SavedGame.decode(text)
    check_size(data, MOST_BYTES)
    return _document(text)


def _document(text: str) -> Document:
    return parse_document(
        text, {word: game.name for game in all_games() for word in (game.name, *game.aliases)}
    )


def open_game(path: Path) -> SavedGame:
    """A save or a record, or RecordError."""
    return as_game(open_file(path))


def open_to_view(path: Path) -> SavedGame | Position:
    """A save, a record or a position, or RecordError."""
    content = open_file(path)
    if isinstance(content, Document) and not is_puzzle(content):
        return game_named(content.game).read_position(content) or as_game(content)
    return as_game(content)


def parse_game(data: bytes) -> SavedGame:
    return as_game(parse_file(data))


def as_game(content: SavedGame | Document) -> SavedGame:
    if isinstance(content, SavedGame):
        return content
    if is_puzzle(content):
        raise RecordError("this is a puzzle; 'tower-swivel puzzle' opens it")
    return SavedGame(game_named(content.game).read_record(content))


def is_puzzle(document: Document) -> bool:
    keys = game_named(document.game).puzzle_keys
    return any(item.key in keys and not item.may_be_title for item in document.items)


def open_puzzle(path: Path) -> Puzzle:
    """Or RecordError."""
    return as_puzzle(open_file(path))


def parse_puzzle(text: str) -> Puzzle:
    return as_puzzle(_document(text))


def as_puzzle(content: SavedGame | Document) -> Puzzle:
    if isinstance(content, SavedGame):
        raise RecordError("this is a saved game; 'tower-swivel replay' opens it")
    if not is_puzzle(content):
        raise RecordError("a puzzle needs a 'puzzle:' line")
    return game_named(content.game).read_puzzle(content)


def write_game(saved: SavedGame, folder: Path) -> Path:
    """A new numbered file in the folder: a record if the game has them, or else a save. May raise OSError."""
    name, record = saved.game.name, saved.game.write_record(saved.match)
    suffix, data = ("json", saved.encode()) if record is None else ("txt", record.encode())
    return write_numbered(folder, name, suffix, data)


def write_numbered(folder: Path, name: str, suffix: str, data: bytes) -> Path:
    """It never overwrites. May raise OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    numbers = itertools.count(1 + sum(1 for _ in folder.glob(f"{name}-*.{suffix}")))
    while True:
        path = folder / f"{name}-{next(numbers):04}.{suffix}"
        try:
            file = path.open("xb")
        except FileExistsError:
            continue
        try:
            with file:
                file.write(data)
        except OSError:
            path.unlink()
            raise
        return path

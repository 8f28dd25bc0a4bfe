"""`judge` and `advise`: one line of JSON for each file."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from game import modes
from game.director.solutions import why_unsolved
from game.engine.game import Report
from game.engine.setup import Level
from game.formats.errors import RecordError
from game.formats.text import Document
from game.games import game_named
from game.storage.exchange import as_game, is_puzzle, open_file
from game.storage.saved_game import SavedGame


def judge(files: Sequence[str], seconds: float, seed: int, why: bool = False) -> int:
    def verdict(content: SavedGame | Document) -> Report:
        if isinstance(content, Document):
            game = game_named(content.game)
            if is_puzzle(content):
                reason = why_unsolved(game.read_puzzle(content), seed)
                return {"game": game.name, "solved": not reason, **({"reason": reason} if reason else {})}
            if found := game.judge_position(content, seconds, seed):
                return {"game": game.name, **found}
        modes.check(saved := as_game(content))
        match = saved.match
        winner = match.ending.winner if match.ending else None
        return {
            "game": saved.game.name,
            "over": match.ending is not None,
            "winner": None if winner is None else match.setup.players[winner].name,
            **saved.game.judge(match, seconds),
            **((why and saved.game.why(match)) or {}),
        }

    return _answer_each(files, verdict)


def advise(files: Sequence[str], level: Level, seed: int) -> int:
    def advice(content: SavedGame | Document) -> Report:
        if (
            isinstance(content, Document)
            and not is_puzzle(content)
            and (move := game_named(content.game).advise_position(content, level, seed))
        ):
            return {"move": move}
        saved = as_game(content)
        return {"move": saved.game.advise(saved.match, level, seed)}

    return _answer_each(files, advice)


def _answer_each(files: Sequence[str], answer: Callable[[SavedGame | Document], Report]) -> int:
    status = 0
    for file in files:
        try:
            fields = answer(open_file(Path(file)))
        except RecordError as error:
            fields, status = {"error": str(error)}, 1
        print(json.dumps({"file": file, **fields}), flush=True)
    return status

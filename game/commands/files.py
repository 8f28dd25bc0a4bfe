"""`judge` and `advise`: one line of JSON for each file."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from game.engine.setup import Level
from game.formats.errors import RecordError
from game.formats.text import Document
from game.games import AnyMatch
from game.games.swivel import rules as swivel
from game.games.swivel.record import board_rows
from game.games.tower.position import read_tower
from game.storage.saved_game import SavedGame, as_game, open_file

Answer = Mapping[str, object]
Content = SavedGame | Document


def judge(files: Sequence[str], seconds: float, seed: int) -> int:
    def verdict(content: Content) -> Answer:
        game = _game_of(content)
        if game == swivel.NAME:
            match = as_game(content).match
            return {"game": game, **_result(match), "board": board_rows(match.state.board)}
        from game.games.tower.judge import judge_stored_tower, judge_tower

        if isinstance(content, Document):
            return {"game": game, **judge_tower(read_tower(content), seconds, seed)}
        return {"game": game, **_result(content.match), **judge_stored_tower(content.match, seconds)}

    return _answer_each(files, verdict)


def advise(files: Sequence[str], level: Level, seed: int) -> int:
    from game.games.swivel.advice import advise as best_move

    def advice(content: Content) -> Answer:
        if _game_of(content) != swivel.NAME:
            raise RecordError("advise needs a Swivel record, not a tower position")
        return {"move": best_move(as_game(content).match, level, seed)}

    return _answer_each(files, advice)


def _game_of(content: Content) -> str:
    return content.game if isinstance(content, Document) else content.match.setup.game


def _result(match: AnyMatch) -> Answer:
    winner = match.ending.winner if match.ending else None
    return {
        "over": match.ending is not None,
        "winner": None if winner is None else match.setup.players[winner].name,
    }


def _answer_each(files: Sequence[str], answer: Callable[[Content], Answer]) -> int:
    status = 0
    for file in files:
        try:
            fields = answer(open_file(Path(file)))
        except RecordError as error:
            fields, status = {"error": str(error)}, 1
        print(json.dumps({"file": file, **fields}), flush=True)
    return status

"""`judge` and `advise`: one line of JSON for each file."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from game.engine.setup import Level
from game.records.swivel_record import board_rows, read_swivel
from game.records.text import Document, RecordError, read_document
from game.records.tower_position import read_tower
from game.rules import swivel

Answer = Mapping[str, object]


def judge(files: Sequence[str], seconds: float, seed: int) -> int:
    def verdict(document: Document) -> Answer:
        if document.game == swivel.NAME:
            return {"game": document.game, **_judge_swivel(document)}
        from game.commands.judge_tower import judge_tower

        return {"game": document.game, **judge_tower(read_tower(document), seconds, seed)}

    return _answer_each(files, verdict)


def advise(files: Sequence[str], level: Level, seed: int) -> int:
    from game.commands.advise import advise as best_move

    def advice(document: Document) -> Answer:
        if document.game != swivel.NAME:
            raise RecordError("advise needs a Swivel record, not a tower position")
        return {"move": best_move(read_swivel(document), level, seed)}

    return _answer_each(files, advice)


def _judge_swivel(document: Document) -> Answer:
    match = read_swivel(document)
    winner = match.ending.winner if match.ending else None
    return {
        "over": match.ending is not None,
        "winner": None if winner is None else match.setup.players[winner].name,
        "board": board_rows(match.state.board),
    }


def _answer_each(files: Sequence[str], answer: Callable[[Document], Answer]) -> int:
    status = 0
    for file in files:
        try:
            fields = answer(read_document(Path(file)))
        except RecordError as error:
            fields, status = {"error": str(error)}, 1
        print(json.dumps({"file": file, **fields}), flush=True)
    return status

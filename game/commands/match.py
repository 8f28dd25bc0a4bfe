"""`match`: computer players against each other, one line of JSON a game."""

import json
import sys
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from game.engine.chance import Chance
from game.engine.setup import Setup, SetupError
from game.games import AnyMatch, new_match
from game.games.tower import rules as tower
from game.storage.saved_game import SavedGame, write_game


def play_games(setup: Setup, games: int, seed: int, records: Path | None) -> None:
    for seat in setup.people:
        raise SetupError(
            f"match takes cpu:easy, cpu:medium and cpu:hard only, not {setup.players[seat].name}"
        )
    new_match(setup, seed)
    if records:
        records.mkdir(parents=True, exist_ok=True)
    for number in tqdm(range(games), unit="game", disable=None, leave=False):
        match = new_match(
            replace(setup, first=number % len(setup.players)), Chance(seed).number("game", number)
        )
        counts = _play(match, recorded=records is not None)
        if records:
            write_game(SavedGame(match), records)
        assert match.ending
        tqdm.write(json.dumps({"winner": match.ending.winner, **counts}))
        sys.stdout.flush()


def _play(match: AnyMatch, recorded: bool) -> dict[str, object]:
    if match.setup.game == tower.NAME:
        from game.commands.match_tower import play_tower

        play_tower(match, with_collapse=recorded)
        return {"moves": match.state.turn, "rounds": list(match.state.rounds)}
    from game.commands.match_swivel import play_swivel

    play_swivel(match)
    return {"moves": match.state.turn}

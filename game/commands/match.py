"""`match`: computer players against each other, one line of JSON a game."""

import json
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from game.director.director import Director
from game.engine.chance import Chance
from game.engine.setup import Setup, SetupError
from game.games import game_named, new_match
from game.storage.exchange import write_game
from game.storage.saved_game import SavedGame


def play_games(setup: Setup, games: int, seed: int, records: Path | None) -> None:
    for seat in setup.people:
        raise SetupError(
            f"match takes cpu:easy, cpu:medium, cpu:hard and cpu:expert only, not {setup.players[seat].name}"
        )
    new_match(setup, seed)
    if records:
        records.mkdir(parents=True, exist_ok=True)
    # A record needs the pictures. They change no result, and take time.
    make_table = partial(game_named(setup.game).table, pictures=records is not None)
    for number in tqdm(range(games), unit="game", disable=None, leave=False):
        # The first game is the one that the window plays with this seed.
        game_seed = Chance(seed).number("game", number) if number else seed
        saved = SavedGame(new_match(replace(setup, first=number % len(setup.players)), game_seed))
        with closing(Director(saved, make_table=make_table)) as director:
            director.run()
        if records:
            write_game(saved, records)
        view = director.view()
        tqdm.write(json.dumps({"winner": view.ending.winner, "moves": view.turn, **saved.game.tally(view)}))
        sys.stdout.flush()

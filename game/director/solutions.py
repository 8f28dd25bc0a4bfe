"""Plays a puzzle's solution, as a careful person would."""

from contextlib import closing
from functools import partial

from game.director.director import Director, Throw
from game.engine.puzzle import Puzzle
from game.engine.setup import Player
from game.formats.errors import RecordError
from game.games import game_named
from game.storage.saved_game import SavedGame

# A hand may be unlucky, where a simulation decides.
TRIES = 3


def solves(puzzle: Puzzle, seed: int) -> bool:
    game = game_named(puzzle.game)
    match = game.new_match(puzzle.setup(Player("solver")), seed)
    with closing(Director(SavedGame(match), make_table=partial(game.table, pictures=False))) as director:
        for turn in puzzle.solution:
            intents = [game.intent_for(game.action_of(words)) for words in turn]
            if not director.ending:
                director.submit(0, *([Throw()] if game.players_throw else []), *intents)
                director.run()
    return puzzle.solved_in(match)


def checked(puzzle: Puzzle) -> Puzzle:
    """The hints give the solution, so a wrong one is refused, and a missing one is looked for."""
    if not puzzle.solution:
        return game_named(puzzle.game).with_solution(puzzle)
    if not any(solves(puzzle, seed) for seed in range(TRIES)):
        raise RecordError("the moves at the end of the file do not solve the puzzle")
    return puzzle

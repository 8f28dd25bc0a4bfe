"""Plays a puzzle's solution, as a careful person would."""

from contextlib import closing
from functools import partial

from game.director.director import Director, Throw
from game.engine.match import OUT_OF_TURNS, AnyMatch
from game.engine.puzzle import Puzzle
from game.engine.setup import Player
from game.formats.errors import RecordError
from game.games import game_named
from game.storage.saved_game import SavedGame

# A hand may be unlucky, where a simulation decides.
TRIES = 3


def solves(puzzle: Puzzle, seed: int) -> bool:
    return why_unsolved(puzzle, seed) is None


def why_unsolved(puzzle: Puzzle, seed: int) -> str | None:
    """A sentence for its author, or None if the solution solves it."""
    if puzzle.question:
        return game_named(puzzle.game).flaw(puzzle)
    if not puzzle.solution:
        return "the solution is missing: no move follows the puzzle"
    reason = game_named(puzzle.game).flaw(puzzle) if puzzle.rival else _why_it_fails(puzzle, seed)
    return f"{reason}; {puzzle.doubt}" if reason and puzzle.doubt else reason


def _why_it_fails(puzzle: Puzzle, seed: int) -> str | None:
    match, count = _played(puzzle, seed)
    if puzzle.solved_in(match):
        return None
    if not count:
        return "the puzzle is lost before its first move"
    move = f"move {count} ({puzzle.typed_moves[count - 1]})" if puzzle.typed_moves else f"move {count}"
    if not match.ending:
        return f"the solution is unfinished: the goal is not met after {move}"
    if match.ending.reason == OUT_OF_TURNS:
        return f"the solution loses at {move}: it is the last, and the goal is not met"
    return f"the solution loses at {move}, which ends the game ({match.ending.reason})"


def checked(puzzle: Puzzle) -> Puzzle:
    """The hints give the solution, so a wrong one is refused, and a missing one is looked for."""
    reason = why_unsolved(puzzle, 0) if puzzle.solution or puzzle.question else None
    if reason and all(why_unsolved(puzzle, seed) for seed in range(1, TRIES)):
        raise RecordError(reason)
    # Against a rival, only the first move has been checked.
    is_whole = puzzle.question or (puzzle.solution and not puzzle.rival)
    return puzzle if is_whole else game_named(puzzle.game).with_solution(puzzle)


def _played(puzzle: Puzzle, seed: int) -> tuple[AnyMatch, int]:
    """The match, and how many of the solution's moves were made before it ended."""
    game, count = game_named(puzzle.game), 0
    match = game.new_match(puzzle.setup(Player("solver")), seed)
    with closing(Director(SavedGame(match), make_table=partial(game.table, pictures=False))) as director:
        for turn in puzzle.solution:
            intents = [game.intent_for(game.action_of(words)) for words in turn]
            if not director.ending:
                director.submit(0, *([Throw()] if game.players_throw else []), *intents)
                director.run()
                count += 1
    return match, count

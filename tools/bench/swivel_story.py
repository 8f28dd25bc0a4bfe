"""Plants one mistake that loses each of many games, and counts how often the review names that move.

A mistake is chosen by the plain rules and the true colours, and never by what the coach makes of it. It is
decisive if the pupil wins the same game, with the same bag, without it, and now loses in the way that it
invited.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from game.engine.characters import CHARACTERS, computer
from game.engine.setup import Player, Setup
from game.games.swivel.board import CELLS, LINES
from game.games.swivel.bots import api
from game.games.swivel.lines import board_after, threes_by_way
from game.games.swivel.rules import NAME, Board, Move, SwivelMatch, SwivelState, Token, lines_of, new_match
from tools.bench.swivel_coach import BLUNDERS, shuffled_moves

RIVAL = "radar"
CARRIED = "a token that a later turn made fatal"
THREE, WIN, LINE = "leaves or gives a rival a three", "misses a win", "finishes a rival's line"
ORDER = (CARRIED, THREE, WIN, CARRIED, THREE, LINE)


def _mistake(kind: str, state: SwivelState, meant: Move, seed: int) -> Move | None:
    """One of that kind, at random, in place of the move that the pupil meant to make."""
    moves = (move for move in shuffled_moves(state, seed) if move != meant)
    if kind == CARRIED:
        rivals_token = state.hand in state.secrets[1:]
        return next((move for move in moves if _lies_in_wait(state, move)), None) if rivals_token else None
    board = board_after(state, meant)
    if kind == THREE:
        quiet = not (_threatens(state, board) or lines_of(board))
        found = (move for move in moves if _threatens(state, board_after(state, move)))
        return (
            next((move for move in found if not lines_of(board_after(state, move))), None) if quiet else None
        )
    if state.hand is not Token.WILD and not lines_of(state.board, 1):
        return None
    return next((move for move in moves if BLUNDERS[kind](state, board, board_after(state, move))), None)


def _threatens(state: SwivelState, board: Board) -> bool:
    return any(threes_by_way(board, colour) for colour in state.secrets[1:])


def _lies_in_wait(state: SwivelState, move: Move) -> bool:
    """The token is alone in all its lines, but one turn would carry it to another of its colour."""
    assert move.cell is not None
    after = replace(state, board=board_after(state, move))
    landings = ((after.board_after(turn), after.destinations(turn)[move.cell]) for turn in after.legal_turns)
    return not _in_company(after.board, move.cell) and any(
        cell != move.cell and _in_company(board, cell) for board, cell in landings
    )


def _in_company(board: Board, cell: int) -> bool:
    for line in (line for line in LINES if cell in line):
        tokens = [board[each] for each in line if board[each]]
        if len(tokens) > 1 and set(tokens) <= {board[cell], Token.WILD}:
            return True
    return False


def _was_carried_into_the_line(end: SwivelState, number: int) -> bool:
    cell = start = end.moves[number].cell
    assert cell is not None
    for move in end.moves[number + 1 :]:
        cell = end.destinations(move.turn)[cell] if move.turn else cell
    return cell != start and any(cell in line for line in end.final_lines)


def _play(match: SwivelMatch, move: Move) -> None:
    for action in move.choices():
        if not match.ending:
            match.play(action)


def _finish(match: SwivelMatch, pupil: str, most_moves: int = len(CELLS)) -> int | None:
    """Plays on, and returns the winner, if the game has one by then."""
    while not match.ending and match.state.turn < most_moves:
        if match.state.hand:
            character = RIVAL if match.current else pupil
            _play(match, api.choose(match.view(match.current), character, match.chance.seed))
        else:
            match.play_chance()
    return match.ending.winner if match.ending else None


def planted(kind: str, won: SwivelMatch, pupil: str) -> tuple[SwivelMatch, int] | None:
    """That game as the pupil loses it by such a mistake, if they can, and the mistake's number."""
    seed = won.chance.seed
    turns = [
        (length, state)
        for length, state in enumerate(won.states)
        if state.hand and not state.turned and state.turns.current == 0
    ]
    for length, state in random.Random(seed).sample(turns, len(turns)):
        if mistake := _mistake(kind, state, won.state.moves[state.turn], seed):
            _play(lost := won.fork(length), mistake)
            # These two must be punished at once: a three, before the pupil can block it.
            most_moves = state.turn + {LINE: 1, THREE: state.turns.seats}.get(kind, len(CELLS))
            if _finish(lost, pupil, most_moves) not in (0, None) and (
                kind != CARRIED or _was_carried_into_the_line(lost.state, state.turn)
            ):
                return lost, state.turn
    return None


def lost_games(pupil: str, games: int, first_seed: int) -> Iterator[tuple[str, SwivelMatch, int]]:
    """Equally many with two, three and four players. No two come from the same deal and bag."""
    wanted = Counter((2 + game // len(ORDER) % 3, ORDER[game % len(ORDER)]) for game in range(games))
    for seed in count(first_seed):
        if not (wanted := +wanted):
            return
        players = min(wanted)[0]
        won = new_match(Setup(NAME, (Player("Pupil"), *[computer(RIVAL)] * (players - 1))), seed)
        if _finish(won, pupil) != 0:
            continue
        # The rarest kind has the first try.
        for kind in (CARRIED, WIN, THREE, LINE):
            if wanted[players, kind] and (found := planted(kind, won, pupil)):
                wanted[players, kind] -= 1
                yield kind, *found
                break


def first_listed(match: SwivelMatch) -> int | None:
    return next((mistake.number for mistake in api.review(match.view(), [0]).mistakes), None)


def called_decisive(match: SwivelMatch) -> int | None:
    beats = api.story(match.view(), [None] * match.state.turn)
    return next((beat.number for beat in beats if beat.decisive), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupil", choices=CHARACTERS, default="radar", help="who makes the other moves")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=100_000)
    call = parser.parse_args()
    games, listed, told = Counter[str](), Counter[str](), Counter[str]()
    for kind, match, number in lost_games(call.pupil, call.games, call.seed):
        first, decisive = first_listed(match), called_decisive(match)
        for row in (kind, "in all"):
            games[row] += 1
            listed[row] += first == number
            told[row] += decisive == number
    for row in (CARRIED, THREE, WIN, LINE, "in all"):
        print(f"{row}: of {games[row]}, the story names {told[row]} and the coach lists {listed[row]} first")


if __name__ == "__main__":
    main()

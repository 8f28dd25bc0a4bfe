from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from game.director.solutions import solves
from game.engine.setup import Level, Player, Setup
from game.games.swivel.board import CELL_BY_NAME, Tier, Way, cell_name
from game.games.swivel.bots.api import Fault, Reason, hint, review
from game.games.swivel.lines import blocked as blocked_by
from game.games.swivel.lines import board_after
from game.games.swivel.puzzles.exercise import exercise, position_of
from game.games.swivel.puzzles.riddle import Riddle
from game.games.swivel.record import read_swivel
from game.games.swivel.rules import OPTIONS, Move, Token, Turn, lines_of, new_match
from tests.shared import document
from tools.bench.swivel_coach import verdicts
from tools.drive.random_play import played_by_computers


def record(moves, colours="green orange"):
    players = [f"player: {colour} P{seat}" for seat, colour in enumerate(colours.split())]
    return read_swivel(document("\n".join(["game: swivel", *players, *moves.split(",")]).encode()))


def spelt(lines):
    return [" ".join([colour, *map(cell_name, line)]) for colour, line in lines]


def worst(match):
    return review(match.view(), [0]).mistakes[0]


def test_a_missed_win_comes_first_even_if_the_game_is_won_next_turn():
    match = record(
        "green a1, violet h8, green b1, yellow h6, green c1, violet f8, green h1, yellow a8, green d1"
    )
    found = worst(match)
    assert (found.number, found.fault, str(found.better)) == (6, Fault.MISSED_A_WIN, "green d1")
    assert found.good == {found.better}
    assert spelt(found.better_lines) == ["green a1 b1 c1 d1"]


def test_a_three_left_open_is_named_with_its_line_and_the_winning_move_is_not():
    match = record("violet h8, orange a1, yellow h6, orange b1, violet f8, orange c1, yellow a8, orange d1")
    mistakes = review(match.view(), [0, 1]).mistakes
    assert (mistakes[0].number, mistakes[0].fault, mistakes[0].colour) == (
        6,
        Fault.LEFT_A_THREE,
        Token.ORANGE,
    )
    assert (str(mistakes[0].better), spelt(mistakes[0].played_lines)) == ("yellow d1", ["orange a1 b1 c1 d1"])
    assert 7 not in [mistake.number for mistake in mistakes]


def test_the_same_moves_get_the_same_verdicts_whatever_the_rival_really_held():
    moves = "violet d4, orange a1, violet e4, orange b1, violet f4, orange c1, "
    moves += "green a8, green b8, green c8, green d8"
    verdict, other = (
        review(record(moves, f"green {rival}").view(), [0]).mistakes for rival in ("orange", "yellow")
    )
    assert verdict == other != ()


@pytest.mark.parametrize(("players", "rules"), [(2, ()), (3, OPTIONS[1:]), (4, OPTIONS[:1])])
def test_every_sentence_is_true_and_every_exercise_takes_the_better_move_only(players, rules):
    seen = set()
    for seed in range(3):
        setup = Setup("swivel", (Player.computer(Level.EASY, "zigzag"),) * players, frozenset(rules))
        match = played_by_computers(new_match(setup, seed))
        for mistake in review(match.view(), range(players)).mistakes:
            view, played = position_of(match, mistake), match.state.moves[mistake.number]
            check_sentence(mistake, *(board_after(view, move) for move in (played, mistake.better)))
            assert (mistake.colour is view.colours[mistake.seat]) == (mistake.fault in OWN_FAULTS)
            puzzle = exercise(match, mistake)
            assert solves(puzzle, 0)
            assert not solves(replace(puzzle, solution=Riddle.of(puzzle).puzzle([played]).solution), 0)
            seen.add(mistake.fault)
    assert len(seen) > 2


OWN_FAULTS = {Fault.MISSED_A_WIN, Fault.MISSED_A_THREE, Fault.MISSED_A_TWO, Fault.BROKE_OWN_LINE}


def check_sentence(mistake, played, better):
    def gain(empty):
        counts = (Counter(colour for colour, _ in lines_of(board, empty)) for board in (played, better))
        return next(counts)[mistake.colour] - next(counts)[mistake.colour]

    assert mistake.played_lines or mistake.better_lines
    assert {
        Fault.MISSED_A_WIN: gain(0) < 0,
        Fault.FINISHED_A_LINE: gain(0) > 0,
        Fault.LEFT_A_THREE: gain(1) > 0,
        Fault.MADE_A_THREE: gain(1) > 0,
        Fault.MISSED_A_THREE: gain(1) < 0,
        Fault.BROKE_OWN_LINE: min(gain(1), gain(2)) < 0,
        Fault.HELPED: gain(2) > 0,
        Fault.LEFT_ROOM: gain(2) > 0,
        Fault.MISSED_A_TWO: gain(2) < 0,
        Fault.OPEN_TO_A_TURN: played.count(Token.WILD) < 8,
    }[mistake.fault]


@pytest.mark.long
def test_planted_blunders_are_named_first():
    assert sum(first for _, first in islice(verdicts("domino", 1), 18)) >= 16


@pytest.mark.parametrize(
    ("moves", "reason", "built", "blocked"),
    [
        (
            "green a1, violet h8, green b1, yellow h6, green c1, violet f8, drawn: green",
            Reason.WINS,
            ["green a1 b1 c1 d1"],
            [],
        ),
        (
            "violet h8, orange a1, yellow h6, orange b1, violet f8, orange c1, drawn: yellow",
            Reason.BLOCKS,
            [],
            ["orange a1 b1 c1 d1"],
        ),
    ],
)
def test_a_hint_points_at_its_line(moves, reason, built, blocked):
    given = hint(record(moves).view(0), 0)
    assert given.move == Move(given.move.token, None, CELL_BY_NAME["d1"])
    assert (given.reason, spelt(given.built), spelt(given.blocked)) == (reason, built, blocked)


def test_a_line_that_a_turn_closes_is_drawn_where_its_tokens_have_gone():
    view = record("yellow d4, violet b7, yellow e5, violet c3, yellow f6, violet f3, drawn: wild").view(0)
    lines = blocked_by(view, Move(Token.WILD, Turn(Tier.TOP, Way.CCW), CELL_BY_NAME["a1"]), Token.YELLOW)
    assert spelt(lines) == ["yellow e4 d5 c6 b7"]

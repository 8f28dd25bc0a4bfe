from dataclasses import replace
from itertools import islice

import pytest

from game.director.solutions import solves
from game.games.swivel import feats
from game.games.swivel.board import CELL_BY_NAME, Tier, Way, cell_name
from game.games.swivel.bots import api
from game.games.swivel.bots.api import Fault, Reason, Sequel, hint, review
from game.games.swivel.bots.faults import explained
from game.games.swivel.lines import blocked as blocked_by
from game.games.swivel.puzzles.position import Position, puzzle_from_mistake
from game.games.swivel.record import move_of, read_swivel
from game.games.swivel.rules import Move, Token, Turn
from game.storage.exchange import parse_game
from game.ui.swivel import advice_words
from game.ui.swivel.advice_words import fault_text, remark_text, task_text, verdict_text
from tests.shared import CASES, document
from tools.bench.swivel_coach import verdicts
from tools.bench.swivel_truth import Audit, Play, Situation, games, main


def record(moves, colours="green orange"):
    players = [f"player: {colour} P{seat}" for seat, colour in enumerate(colours.split())]
    return read_swivel(document("\n".join(["game: swivel", *players, *moves.split(",")]).encode()))


def spelt(lines):
    return [" ".join([colour, *map(cell_name, line)]) for colour, line in lines]


def case(name):
    return read_swivel(document((CASES / f"coach-{name}.txt").read_bytes()))


def view_before(match, number):
    state = next(state for state in match.states if state.turn == number - 1 and state.hand)
    return match.rules.view(state, state.turns.current)


def accepted(match, mistake):
    """Every legal move, played as the solution of the mistake's puzzle."""
    state = next(state for state in match.states if state.turn == mistake.number and state.hand)
    puzzle = puzzle_from_mistake(mistake)
    return {
        str(play.move)
        for play in Situation(state, open_colours=False).plays
        if solves(replace(puzzle, solution=Position.of(puzzle).puzzle([play.move]).solution), 0)
    }


def worst(match):
    return review(match.view(), [0]).mistakes[0]


def test_a_missed_win_comes_first_even_if_the_game_is_won_next_turn():
    match = record(
        "green a1, violet h8, green b1, yellow h6, green c1, violet f8, green h1, yellow a8, green d1"
    )
    found = worst(match)
    assert (found.number, found.fault, str(found.better)) == (6, Fault.MISSED_A_WIN, "green d1")
    assert accepted(match, found) == {"green d1"}
    assert spelt(found.lines(found.better)[0]) == ["green a1 b1 c1 d1"]


def test_a_three_left_open_is_named_with_its_line_and_the_winning_move_is_not():
    match = record("violet h8, orange a1, yellow h6, orange b1, violet f8, orange c1, yellow a8, orange d1")
    mistakes = review(match.view(), [0, 1]).mistakes
    assert (mistakes[0].number, mistakes[0].fault, mistakes[0].colour) == (
        6,
        Fault.LEFT_A_THREE,
        Token.ORANGE,
    )
    assert str(mistakes[0].better) == "yellow d1"
    assert spelt(mistakes[0].lines(mistakes[0].played)[0]) == ["orange a1 b1 c1 d1"]
    assert 7 not in [mistake.number for mistake in mistakes]


def test_the_same_moves_get_the_same_verdicts_whatever_the_rival_really_held():
    moves = "violet d4, orange a1, violet e4, orange b1, violet f4, orange c1, "
    moves += "green a8, green b8, green c8, green d8"
    verdict, other = (
        review(record(moves, f"green {rival}").view(), [0]).mistakes for rival in ("orange", "yellow")
    )
    assert verdict == other != ()


def test_a_three_open_at_both_ends_cannot_be_stopped_and_either_end_will_do():
    match = case("open-three")
    (mistake,) = (each for each in review(match.view(), [0]).mistakes if each.number == 4)
    assert fault_text(mistake) == (
        "You left the orange tokens 2 cells to finish a line on. You could have left them fewer."
    )
    assert task_text(mistake) == "Leave the orange tokens fewer than 2 cells to finish a line on."
    assert accepted(match, mistake) == {"violet c5", "violet g5"}


@pytest.mark.parametrize("name", ["open-three", "no-block", "lost-to-a-turn"])
def test_all_that_is_said_of_the_reported_games_is_true(name):
    (audit := Audit()).check_game(case(name))
    assert audit.counts["mistakes"]
    assert audit.untrue == []


def test_a_token_that_a_later_turn_made_fatal_comes_first_and_a_harmless_slip_is_told_once():
    match = case("lost-to-a-turn")
    fatal, harmless = review(match.view(), [0]).mistakes
    assert (fatal.number + 1, fatal.only_in_hindsight) == (25, True)
    assert verdict_text(fatal) == (
        "One turn of a tier could make your token part of a line of two or more for the green tokens. "
        "A later turn made that token part of the winning line."
    )
    assert spelt(fatal.lines(fatal.played)[1]) == ["green h1 g2 f3 e4"]
    assert fatal.next_turn(fatal.played) == Turn(Tier.MIDDLE, Way.CCW)
    assert "green c8" in accepted(match, fatal) and "green b7" not in accepted(match, fatal)
    # Green's three was left open at moves 17 and 19.
    assert (harmless.number + 1, harmless.fault, harmless.sequel) == (19, Fault.LEFT_A_THREE, None)


def test_a_three_is_the_same_slip_after_a_turn_has_moved_it():
    moves = "violet d3, orange d4, yellow h6, orange d5, violet h8, orange d6, yellow a8, wild middle cw h1, "
    moves += "yellow a1, violet d7, green a3, yellow h3, green a4, violet f8, green a5, yellow f1, green a6"
    mistakes = review(record(moves).view(), [0]).mistakes
    assert [each.fault for each in mistakes].count(Fault.LEFT_A_THREE) == 1


def test_the_three_that_lost_the_game_comes_before_another_that_was_left_open():
    moves = "violet h8, violet h7, yellow c8, violet h6, yellow e8, yellow h5, "
    moves += "orange a1, orange b1, yellow a8, orange c1, yellow a6, orange d1"
    mistakes = review(record(moves).view(), [0]).mistakes
    threes = [
        (each.number + 1, each.colour, each.sequel) for each in mistakes if each.fault is Fault.LEFT_A_THREE
    ]
    assert threes == [(11, Token.ORANGE, Sequel.THREAT_WON), (5, Token.VIOLET, None)]


def test_a_hint_names_the_threat_that_it_passes_up():
    given = hint(view_before(case("lost-to-a-turn"), 21), 0)
    (warning,) = (each for each in given.remarks if each.colour is Token.GREEN)
    assert remark_text(warning) == "Watch out: after this move, the green tokens are one short of a line."
    assert "green a4 a5 a6 a7" in spelt(warning.standing)


def test_a_mistakes_puzzle_refuses_a_move_that_blocks_nothing_and_says_why():
    match = case("no-block")
    mistake = worst(match)
    assert task_text(mistake) == "Stop the green tokens: leave them no cell to finish a line on."
    assert accepted(match, mistake) == {"yellow c5"}
    assert fault_text(mistake, Move(Token.YELLOW, None, CELL_BY_NAME["d4"])) == (
        "You left the green tokens one short of a line. You could have stopped them."
    )


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ("green a1, green b1, drawn: violet", Fault.BLOCKED_OWN_TWO),
        ("green a1, yellow a8, green b1, green d1, drawn: violet", Fault.BROKE_OWN_THREE),
    ],
)
def test_blocking_ones_own_line_which_computers_hardly_do_is_told_truly_too(moves, fault):
    match = record(moves)
    view, (played, better) = match.view(0), (Move(Token.VIOLET, None, CELL_BY_NAME[c]) for c in ("c1", "h4"))
    mistake = explained(view, played, better, 0.1, view.suspects)
    (audit := Audit()).check_mistake(mistake, Play(Situation(match.state, open_colours=False), played))
    assert (mistake.fault, audit.untrue) == (fault, [])


def test_with_open_colours_nothing_is_hidden_and_only_real_rivals_matter():
    moves = "violet h8, orange a1, yellow h6, orange b1, violet f8, orange c1, drawn: yellow"
    view = record(moves, "green violet").view(0)
    assert hint(view, 0).remarks[0].colour is Token.ORANGE
    remarks = hint(replace(view, colours=(Token.GREEN, Token.VIOLET)), 0).remarks
    assert not any(each.colour is Token.ORANGE or each.reason is Reason.HIDES for each in remarks)


@pytest.mark.parametrize("seed", [0, 1, 5])
def test_every_sentence_is_true_and_every_puzzle_accepts_what_it_asks(seed):
    """Two players with open colours; three with one tier; four with two house rules."""
    (audit := Audit()).check_game(*next(games(seed, 1)))
    assert audit.counts["hints"] and audit.counts["moves tried in puzzles"]
    assert audit.untrue == []


@pytest.mark.long
def test_nothing_untrue_is_said_under_any_rules_with_any_number_of_players():
    audit = Audit()
    for game in games(24, 24):
        audit.check_game(*game)
    assert audit.untrue == []


@pytest.mark.parametrize(
    ("name", "lie"),
    [
        ("fault_text", "You left the orange tokens one short of a line. You could have stopped them."),
        ("task_text", "Stop the orange tokens: leave them no cell to finish a line on."),
        ("remark_text", "This is the move that I would play."),
        ("sequel_text", "A later turn made that token part of the winning line."),
        ("merit_text", "This is a sentence with no known meaning."),
    ],
)
def test_the_check_itself_catches_an_untrue_sentence(monkeypatch, name, lie):
    monkeypatch.setattr(advice_words, name, lambda *about: lie)
    (audit := Audit()).check_game(case("open-three"))
    assert any(lie in found for found in audit.untrue)


def test_the_benchmark_runs_at_a_tiny_size(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["swivel_truth", "--games", "1", "--seed", "3"])
    main()
    assert "\nuntrue: 0 of " in capsys.readouterr().out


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
            Reason.STOPS,
            [],
            ["orange a1 b1 c1 d1"],
        ),
    ],
)
def test_a_hint_points_at_its_line(moves, reason, built, blocked):
    given = hint(record(moves).view(0), 0)
    assert given.move == Move(given.move.token, None, CELL_BY_NAME["d1"])
    (remark,) = given.remarks
    assert (remark.reason, spelt(remark.standing), spelt(remark.blocked)) == (reason, built, blocked)


def test_a_line_that_a_turn_closes_is_drawn_where_its_tokens_have_gone():
    view = record("yellow d4, violet b7, yellow e5, violet c3, yellow f6, violet f3, drawn: wild").view(0)
    lines = blocked_by(view, Move(Token.WILD, Turn(Tier.TOP, Way.CCW), CELL_BY_NAME["a1"]), Token.YELLOW, 3)
    assert spelt(lines) == ["yellow e4 d5 c6 b7"]


def test_a_hint_that_must_finish_a_rivals_line_says_that_every_move_would():
    moves = (
        "violet e6,violet c4,orange b4,yellow c6,wild top cw e7,yellow g7,yellow g4,orange d2,wild top cw b6,"
        "violet f4,violet c7,orange d5,green f7,violet b3,green g5,violet h5,green c4,green e2,orange c3,"
        "green a5,violet f2,violet g2,violet e4,orange e5,violet g3,drawn: wild"
    )
    match = record(moves, "orange yellow violet")
    remarks = hint(view_before(match, 26), 0).remarks
    assert [remark.reason for remark in remarks[:2]] == [Reason.FORCED, Reason.FINISHES]
    assert not any(play.safe for play in Situation(match.state, False).plays)


# The last turn moves no token of the winning line, f1 to f4. It only brings another empty hollow to f2.
LOST_BESIDE_A_TURN = (
    "game: swivel; player: violet Zoé; player: green Sam; orange d4; wild top ccw f1; violet e1; "
    "violet d3; green f4; orange d1; yellow c5; orange a7; green f3; yellow g1; violet c4; orange e2; "
    "violet b5; wild middle cw f2"
).replace("; ", "\n")


def test_a_turn_that_moved_none_of_the_winning_tokens_is_not_blamed():
    mistake = api.review(parse_game(LOST_BESIDE_A_TURN.encode()).match.view(), [0]).mistakes[0]
    assert (str(mistake.played), mistake.sequel) == ("green f3", api.Sequel.TOKEN_WON)


def test_a_three_that_was_made_in_place_of_a_block_is_not_praised():
    deeds = feats.deeds(parse_game(LOST_BESIDE_A_TURN.encode()).match)
    assert 13 in [deed.move for deed in deeds if deed.kind is feats.Kind.THREE]
    assert [deed.move for deed in feats.praise(deeds, 0)] == [3]


def told_of(moves, played, better):
    """A chosen slip's verdict, which the independent check must bear out."""
    match = record(moves)
    view, played = match.view(0), move_of(played.split())
    mistake = explained(view, played, move_of(better.split()), 0.1, view.suspects)
    (audit := Audit()).check_mistake(mistake, Play(Situation(match.state, open_colours=False), played))
    assert audit.untrue == []
    return verdict_text(mistake)


def test_a_line_of_wilds_alone_is_given_no_colour():
    told = told_of("yellow d4, wild top cw h2, drawn: wild", "wild top cw h4", "wild top cw a8")
    assert told == "Your token made a line of two or more Wilds, which any colour can use."


def test_a_move_that_helps_a_rival_and_spoils_ones_own_three_is_told_of_both():
    moves = "green c4, wild top cw a8, wild top ccw d4, wild middle cw h8, wild middle ccw e4, violet b4"
    assert told_of(f"{moves}, drawn: orange", "orange f4", "orange a1") == (
        "You brought the orange tokens to one short of a line."
        " Your move also spoilt your own line, which was one token short."
    )

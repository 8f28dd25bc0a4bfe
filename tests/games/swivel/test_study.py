"""The analysis board, with no window."""

import pickle
from itertools import permutations

import pytest

from game.director.director import Director
from game.engine.characters import computer
from game.engine.setup import Player
from game.games.swivel.board import CELL_BY_NAME
from game.games.swivel.bots.api import analyse
from game.games.swivel.position import Position
from game.games.swivel.record import move_of, read_swivel
from game.games.swivel.rules import COLOURS, TOP_ONLY, Token, board_of
from game.games.swivel.study import Study
from game.storage.saved_game import SavedGame
from tests.shared import CASES, document
from tools.drive.random_play import match_of

ZOE, SAM = Player("Zoé"), Player("Sam")


def move(text):
    return move_of(text.split())


def position(*ranks, **more):
    """The ranks that are given are the lowest. Green is to move."""
    return Study(Position(board_of("/".join([*["........"] * (8 - len(ranks)), *ranks])), **more).view())


def record(*lines, colours=("green", "orange")):
    players = (f"player: {colour} P{seat}" for seat, colour in enumerate(colours))
    return read_swivel(document("\n".join(["game: swivel", *players, *lines])))


def finished():
    return read_swivel(document((CASES / "coach-lost-to-a-turn.txt").read_bytes()))


def last_figures(view):
    analysis = analyse(view)
    while analysis.unsearched:
        analysis = analyse(view, analysis)
    return analysis


def test_only_a_sure_win_shows_100_and_only_a_sure_loss_0():
    def percents(token, **more):
        analysis = last_figures(position("OOO.....", "GGG.....", hand=token, **more).view())
        return {str(each): analysis.percent(each) for each in analysis.chances}

    green = percents(Token.GREEN)
    assert len(green) == 58 and [name for name in green if green[name] in (0, 100)] == ["green d1"]
    assert percents(Token.ORANGE, players=4)["orange d2"] == 0
    # Between two players, orange may be nobody's.
    assert 0 < percents(Token.ORANGE)["orange d2"] < 100


def test_a_block_is_the_best_move_and_the_search_reaches_every_move():
    view = position("OOO.....", players=4, hand=Token.YELLOW).view()
    first, last = analyse(view), last_figures(view)
    assert max(last.chances, key=last.chances.get) == move("yellow d1")
    assert all(first.chances[each] != last.chances[each] for each in first.chances)


@pytest.mark.parametrize(("rules", "turns"), [(frozenset(), 4), (frozenset({TOP_ONLY}), 2)])
def test_a_wild_has_figures_for_each_turn(rules, turns):
    # Only the top tier's clockwise turn takes c3 to c6, where it lines up with a8 and b7.
    study = position(
        "G.......", ".G......", *["........"] * 3, "..G.....", "........", "........", rules=rules
    )
    study.take(Token.WILD)
    analysis, legal = analyse(study.view()), study.spot.public.legal_turns
    assert len(analysis.chances) == 61 * turns
    assert [turn for turn in legal if analysis.best(turn) == 100] == [move("wild top cw").turn]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_equal_players_start_about_even(players):
    study = position(players=players)
    shares = []
    for token, count in study.spot.public.bag.items():
        study.take(token)
        shares += [max(analyse(study.view()).chances.values())] * count
    assert sum(shares) / len(shares) == pytest.approx(1 / players, abs=0.06)


def test_a_rivals_moves_tell_their_colour_and_a_line_rules_one_out():
    moves = ("yellow a1", "orange d4", "violet h1", "orange e4", "yellow h8", "violet a8")
    study = Study(record(*moves).view())
    study.suppose(Token.GREEN)
    held = analyse(study.view()).holders[1]
    assert held[Token.ORANGE] > 0.8 and held[Token.GREEN] == 0 and sum(held.values()) == pytest.approx(1)
    held = analyse(position("OOOO....").view()).holders[1]
    assert [held[colour] for colour in COLOURS] == pytest.approx([0, 0.5, 0, 0.5])


def test_an_unfinished_game_is_studied_alike_whatever_its_secrets():
    def all_that_is_shown(colours):
        match = record("green d4", "orange e4", "wild top cw a1", "drawn: violet", colours=colours)
        study, shown = Study(match.view(), open_colours=True), []
        for index in range(4):
            study.go_to(index)
            shown.append((study.spot, study.view(), study.match([ZOE, SAM], 5).state))
        return shown

    first, *others = map(all_that_is_shown, permutations(COLOURS, 2))
    assert all(each == first for each in others)


def test_the_figures_of_a_finished_game_rest_on_what_the_mover_knew():
    match = finished()
    study, open_study = Study(match.view()), Study(match.view(), open_colours=True)
    for each in (study, open_study):
        each.go_to(1)
    assert study.view().colours == (None, match.state.secrets[1])
    assert open_study.view().colours == match.state.secrets
    assert analyse(open_study.view()).holders[0][match.state.secrets[0]] == pytest.approx(1)
    assert pickle.loads(pickle.dumps(study.view())) == study.view()


def test_other_moves_are_tried_and_the_game_comes_back():
    match = finished()
    study, moves = Study(match.view()), match.state.moves
    assert study.view() is None and study.spot.endings == {match.ending}
    study.go_to(2)
    assert study.token is moves[2].token
    study.play(moves[2])
    assert (study.index, study.branch, study.moves) == (3, None, moves)
    for text in ("green d4", "orange e4"):
        study.play(move(text))
    assert (study.index, study.branch, len(study.moves)) == (5, 3, 5)
    study.go_to(3)
    study.play(move("green d4"))
    assert len(study.moves) == 5
    study.come_back()
    assert (study.index, study.branch, study.moves) == (3, None, moves)
    study.play(move("green d4"))
    study.go_to(3)
    study.play(moves[3])
    assert (study.branch, study.moves) == (None, moves)


def test_a_line_ends_a_trial_only_if_it_must():
    def after_a_line(players):
        study = position("OOO.....", players=players)
        study.play(move("orange d1"))
        return study

    going_on = after_a_line(2)
    assert not going_on.spot.endings and going_on.spot.colours_of(1) == [Token.VIOLET, Token.YELLOW]
    assert {ending.winner for ending in after_a_line(4).spot.endings} == {1, 2, 3}


def test_a_token_that_has_run_out_is_not_put_in_hand():
    study = position("GG.GG.GG", "........", "GG.GG.GG", "........", "GG.G....")
    assert study.token is not Token.GREEN and study.view().hand is study.token


def test_a_wild_that_has_turned_opens_as_the_file_shows_it():
    turn, board = (
        move("wild top cw").turn,
        board_of("/".join(["........"] * 5 + ["..G....."] + ["........"] * 2)),
    )
    study = Study(Position(board, hand=Token.WILD, turned=turn).view())
    assert (study.board, study.turn) == (board, turn) and study.spot.public.board != board


def test_play_goes_on_with_the_history_and_the_first_player_to_move():
    match = finished()
    study = Study(match.view())
    study.go_to(5)
    study.take(Token.WILD)
    played = study.match([ZOE, computer("nova")], 1)
    assert played.setup.players[played.current] == ZOE and played.state.hand is Token.WILD
    assert (played.state.moves, played.state.secrets) == (match.state.moves[:5], match.state.secrets)


def test_play_from_a_position_deals_every_colour_that_a_rival_may_hold():
    study = position("OOOO....")
    states = [study.match([ZOE, SAM], seed).state for seed in range(20)]
    assert {state.secrets for state in states} == {(Token.GREEN, Token.VIOLET), (Token.GREEN, Token.YELLOW)}
    assert states[0].board[CELL_BY_NAME["d1"]] is Token.ORANGE and states[0].unheld == {Token.ORANGE}


def test_a_rival_who_bluffs_is_seldom_read_wrongly_with_confidence():
    readings = []
    for seed in range(12):
        match = match_of("swivel", "cpu:hard,cpu:hard", seed=seed)
        director = Director(SavedGame(match))
        while not match.ending and match.state.turn < 16:
            director.step()
            if match.state.hand and match.state.turn >= 8:
                rival = 1 - match.current
                held = analyse(match.view(match.current)).holders[rival]
                likeliest = max(held, key=held.get)
                readings += [likeliest is match.state.secrets[rival]] * (held[likeliest] > 0.8)
    assert len(readings) > 50 and sum(readings) / len(readings) > 0.9

"""The house rule of hunches: in the rules, the files, undo and the computers' play."""

import json
import random
from dataclasses import replace

import pytest

from game.cli import main
from game.director.director import Director
from game.engine.characters import CHARACTERS, computer
from game.engine.match import IllegalMove
from game.engine.setup import Level, Setup
from game.formats.errors import RecordError
from game.games.swivel.bots import api
from game.games.swivel.game import GAME
from game.games.swivel.record import read_swivel, write_swivel
from game.games.swivel.rules import COLOURS, HUNCHES, NAME, Guess, Place, Token, new_match
from game.storage.saved_game import SavedGame
from tests.shared import document
from tools.drive.random_play import match_of, play_to_end, played_by_computers, step

HEAD = "game: swivel/rule: hunches/player: green Zoé/player: orange Sam"
# Three turns each. Green then wins on d1.
OPENING = ["green a1", "violet h8", "green b1", "yellow h6", "green c1", "violet f8"]


def read(*lines, head=HEAD):
    return read_swivel(document("\n".join([*head.split("/"), *lines])))


def computers_game(characters, seed, *house_rules):
    setup = Setup(NAME, tuple(map(computer, characters)), frozenset(house_rules))
    return played_by_computers(new_match(setup, seed))


def test_a_hunch_changes_nothing_else_and_is_made_once():
    match = read("drawn: green")
    before = match.state
    match.play(Guess(1, Token.ORANGE))
    assert len(match.state.hunches) == 1 and replace(match.state, hunches=()) == before
    with pytest.raises(IllegalMove, match="only one hunch"):
        match.play(Guess(1, Token.VIOLET))


@pytest.mark.parametrize("guess", [(0, Token.GREEN), (2, Token.GREEN), (-1, Token.GREEN), (1, Token.WILD)])
def test_a_hunch_names_a_rival_and_a_colour(guess):
    with pytest.raises(IllegalMove, match="names a rival"):
        read("drawn: green").play(Guess(*guess))


def test_the_rulebooks_game_has_no_hunch():
    match = read("drawn: green", head=HEAD.replace("/rule: hunches", ""))
    assert all(isinstance(choice, Place) for choice in match.rules.choices(match.state))
    with pytest.raises(IllegalMove, match="needs the house rule"):
        match.play(Guess(1, Token.ORANGE))
    assert list(GAME.judge(match, 0)) == ["board"] and not GAME.tally(match.view())


@pytest.mark.parametrize("colour", COLOURS)
def test_any_colour_is_taken_and_answered_alike_whoever_holds_it(colour):
    seen = []
    for mine, theirs in (("green", "orange"), ("orange", "yellow"), ("violet", "green")):
        head = f"game: swivel/rule: hunches/player: {mine} Zoé/player: {theirs} Sam"
        match = read(f"hunch: {colour} Sam", "drawn: wild", head=head)
        seen.append((match.view(), GAME.judge(match, 0), GAME.bonus(match.view(1), 0)))
    assert seen[0] == seen[1] == seen[2] and seen[0][2] == 0


@pytest.mark.parametrize(
    ("before_move", "line", "stars"),
    [
        (0, "orange Sam", [1, 0]),
        (4, "orange Sam", [1, 0]),
        (6, "orange Sam", [0, 0]),
        (4, "yellow Sam", [0, 0]),
        (5, "green Zoé", [0, 1]),
    ],
)
def test_a_right_hunch_in_ones_first_three_turns_earns_a_star(before_move, line, stars):
    match = read(*OPENING[:before_move], f"hunch: {line}", *OPENING[before_move:], "green d1")
    assert match.ending.winner == 0 and [GAME.bonus(match.view(), seat) for seat in (0, 1)] == stars


def test_undo_takes_a_hunch_back_and_redo_and_a_save_keep_it():
    director = Director(saved := SavedGame(read("green a1", "drawn: violet")))
    director.submit(1, Guess(0, Token.GREEN))
    made = director.view()
    assert SavedGame.decode(saved.encode()).match.view() == made
    director.undo()
    assert director.view() == replace(made, hunches=()) and not saved.practice
    director.redo()
    assert director.view() == made


@pytest.mark.parametrize("seed", range(8))
def test_a_record_reads_back_with_its_hunches(seed):
    match, rng = match_of("swivel", "cpu:hard,Sam # 2,cpu:hard,Sam", HUNCHES, seed=seed), random.Random(seed)
    for _ in range(40):
        if not match.ending:
            step(match, rng)
        assert read_swivel(document(write_swivel(match))).state == match.state
    assert match.state.hunches


@pytest.mark.parametrize(
    "lines",
    [
        "Intuition : Vert, zoe/violet h8",
        "guess = green “Zoé” # she is building/drawn: violet",
        "drawn: violet/hunch: green Zoé.",
    ],
)
def test_a_hunch_may_be_spelt_as_people_do(lines):
    assert (
        read("green a1", *lines.split("/")).state.hunches
        == read("green a1", "hunch: green Zoé", "drawn: violet").state.hunches
    )


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ("hunch: Sam green/green a1", "line 5: a hunch is a colour and then a rival"),
        ("hunch: wild Sam/green a1", "line 5: a hunch is a colour and then a rival"),
        ("hunch: green/green a1", "line 5: a hunch is a colour and then a rival"),
        ("hunch: green Léa/green a1", "line 5: 'Léa' is not one of the players: 'Zoé', 'Sam'"),
        ("green a1/hunch: green Sam/violet h8", "line 6: it is the turn of 'Sam'"),
        ("hunch: green Sam", "line 5: a hunch goes above the guesser's move"),
        ("hunch: green Sam/hunch: orange Sam/green a1", "line 6: each player has only one hunch"),
        ("/".join([*OPENING, "green d1", "hunch: green Sam"]), "line 12: the game is over"),
    ],
)
def test_a_bad_hunch_is_refused_with_its_line(lines, error):
    with pytest.raises(RecordError) as refusal:
        read(*lines.split("/"))
    assert str(refusal.value).startswith(error)


def test_a_records_hunch_needs_its_rule():
    with pytest.raises(RecordError, match="line 4: a hunch needs the line 'rule: hunches'"):
        read("hunch: green Sam", "green a1", head=HEAD.replace("/rule: hunches", ""))


def test_match_writes_hunches_that_judge_bears_out(tmp_path, capsys):
    call = "match swivel --players cpu:easy,cpu:easy --rule hunches --games 1 --records"
    assert main([*call.split(), str(tmp_path)]) == 0
    assert main(["judge", str(tmp_path / "swivel-0001.txt")]) == 0
    played, judged = map(json.loads, capsys.readouterr().out.splitlines())
    assert (
        played["hunches"] == [hunch["right"] for hunch in judged["hunches"]] and None not in played["hunches"]
    )


def test_the_moves_the_advice_and_the_review_are_the_same_with_hunches():
    characters = ("radar", "zigzag", "pip")
    usual, hunched = computers_game(characters, 4), computers_game(characters, 4, HUNCHES)
    assert len(hunched.state.hunches) == 3
    assert [entry for entry in hunched.log if not isinstance(entry.action, Guess)] == usual.log
    reviews = [api.review(match.view(), range(3)) for match in (usual, hunched)]
    assert (reviews[0].chances, reviews[0].exposure) == (reviews[1].chances, reviews[1].exposure)
    mistakes = [[(each.number, each.better) for each in review.mistakes] for review in reviews]
    assert mistakes[0] == mistakes[1] != []
    advice = {
        GAME.advise(read(*OPENING[:4], *hunch, "drawn: wild"), Level.HARD, 0)
        for hunch in ([], ["hunch: yellow Sam"])
    }
    assert len(advice) == 1


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_computer_guesses_the_same_whatever_the_others_hold(character):
    made = 0
    for seed in range(3):
        match = computers_game((character, "pip", "boulon"), seed, HUNCHES)
        for state, entry in zip(match.states, match.log, strict=False):
            if entry.seat == 0 and isinstance(entry.action, Guess):
                own, second, third = state.secrets
                swapped = match.rules.view(replace(state, secrets=(own, third, second)), 0)
                assert GAME.choose(swapped, character, match.chance.number("computer", 0))[0] == entry.action
                made += 1
    assert made


def test_radar_reads_an_open_player_domino_bluffs_and_pip_blurts():
    lines = ("violet a8", "orange d4", "yellow h1", "orange e4", "drawn: green")
    view = read(*lines).view(0)
    radar, domino = (
        {api.hunch(view, name, seed).colour for seed in range(12)} for name in ("radar", "domino")
    )
    assert (radar, domino) == ({Token.ORANGE}, {Token.ORANGE, Token.GREEN})
    early = read("violet a8", "yellow h1", "drawn: green").view(0)
    assert (api.hunch(early, "pip", 0), api.hunch(early, "radar", 0)) == (Guess(1, Token.YELLOW), None)


def test_random_games_end_as_their_moves_alone_would_have():
    for seed in range(10):
        match = play_to_end(match_of("swivel", "A,B,C", HUNCHES, seed=seed), random.Random(seed))
        plain = match_of("swivel", "A,B,C")
        for entry in match.log:
            if not isinstance(entry.action, Guess):
                plain.play(entry.action)
        assert match.state.hunches and replace(match.state, hunches=(), rules=frozenset()) == plain.state

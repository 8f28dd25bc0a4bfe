from dataclasses import replace

import pytest

from game.director.solutions import solves
from game.engine.scenario import Scenario
from game.engine.setup import Player, Setup
from game.games import new_match
from game.games.swivel.puzzles.position import moves_of
from game.games.tower import rules as tower
from game.games.tower.pieces import Colour
from game.modes.books import MISSED, books_of, missed_texts
from game.modes.ladder import Ladder
from game.modes.puzzle import PuzzleAttempt
from game.storage.exchange import parse_game, parse_puzzle
from game.storage.store import Store
from tests.shared import nearly_won, solve, win_with_d1


def missed_in(moves, *headers):
    """By seat: the first move of each puzzle's solution."""
    players = ["player: green Zoé", "player: orange Sam"]
    match = parse_game("\n".join(["game: swivel", *players, *headers, *moves.split(", ")]).encode()).match
    assert match.ending
    puzzles = [list(map(parse_puzzle, missed_texts(match, seat))) for seat in range(len(match.setup.players))]
    assert all(solves(puzzle, 0) for each in puzzles for puzzle in each)
    return [[str(moves_of(puzzle)[0]) for puzzle in each] for each in puzzles]


def test_a_missed_win_comes_back_for_that_person_and_earns_stars_but_no_rating(store, zoe, sam):
    win_with_d1(Ladder(store, replace(nearly_won(zoe, 0), practice=True)))
    win_with_d1(Ladder(store, nearly_won(sam, 0)))
    store = Store(store.folder)
    assert not books_of(store, zoe, "swivel")[MISSED] and not books_of(store, sam, "tower")[MISSED]
    (puzzle,) = own = books_of(store, sam, "swivel")[MISSED]
    attempt = solve(PuzzleAttempt(store, puzzle, sam, book=own))
    assert list(map(str, moves_of(puzzle))) == ["green d1"]
    assert (store.progress.of(sam).stars, attempt.points_gained, attempt.has_next) == (
        {puzzle.id: 3},
        0,
        False,
    )


THREE_GREENS = "green a1, violet h8, green b1, violet h6, green c1"


def test_a_win_that_is_missed_twice_is_one_puzzle_and_the_last_block_is_another():
    moves = f"{THREE_GREENS}, violet f8, green h1, yellow a8, green h3, yellow c8, green d1"
    assert missed_in(moves) == [["green d1"], ["yellow d1"]]


def test_a_win_by_a_turn_is_found():
    moves = "green a4, violet h8, green b4, violet h6, green e3, violet f8, wild top ccw a8, orange a1"
    ending = "violet h1, orange b1, violet h3, orange c1, yellow f1, orange d1"
    (win, block), _ = missed_in(f"{moves}, {ending}")
    assert (win, block) == ("wild top cw d4", "yellow d1")


def test_a_loss_that_no_move_could_stop_is_no_puzzle():
    assert missed_in("green b1, violet h8, green c1, violet h6, green d1, yellow a1, green e1") == [[], []]


def test_house_rules_that_a_puzzle_cannot_have_make_none():
    assert missed_in(f"{THREE_GREENS}, violet f8, green d1", "rule: top-only") == [[], []]
    assert missed_in(f"{THREE_GREENS}, violet f8, green d1", "rule: hunches") == [[], ["violet d1"]]


@pytest.mark.parametrize(
    ("second_storey", "pulled", "pulls"),
    [
        ("RB.G..Y.W.", (0, 0), ["pull: 2 0 to 0"]),
        # The hand failed, and not the choice.
        ("RB.G..Y.W.", (1, 0), []),
        # There was no safe column.
        ("R..G..Y...", (0, 0), []),
        # The solution might not stand either.
        ("RB.G..Y.W./B....G....", (0, 0), []),
    ],
)
def test_a_fall_comes_back_if_the_choice_caused_it(second_storey, pulled, pulls):
    start = Scenario(f"R..B..G.../{second_storey}/..........")
    match = new_match(Setup("tower", (Player("Zoé"), Player("Sam")), scenario=start), 0)
    match.play(tower.Roll(Colour.RED))
    match.play(tower.Grip(match.state.storeys[pulled[0]][pulled[1]]))
    match.play(tower.Topple())
    texts = missed_texts(match, 0)
    assert [text.splitlines()[-1] for text in texts] == pulls and missed_texts(match, 1) == []
    assert all(solves(parse_puzzle(text), 0) for text in texts)

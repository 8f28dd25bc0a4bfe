import random
from dataclasses import replace

import pytest

from game.engine.characters import CHARACTERS, computer
from game.engine.setup import Setup
from game.games import game_named, new_match
from game.modes.books import book, shipped_books
from game.modes.ladder import Ladder
from game.modes.mode import FreePlay
from game.modes.players import delete_person, guest
from game.modes.puzzle import PuzzleAttempt, puzzle_for
from game.modes.ratings import NEWCOMER, character_rating, rating_after, rating_of
from game.storage.progress import Progress
from game.storage.rated import Pool, Rated
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import nearly_won, played_out, solve, toppled, win_with_d1


def results(store, person, game="swivel", pool=Pool.PUZZLES):
    return list(Store(store.folder).rated.latest(person, game, pool, 99))


def fail(attempt):
    match = attempt.saved.match
    attempt.director().submit(0, match.rules.choices(match.state)[0])
    assert match.ending and not attempt.solved
    return attempt


@pytest.mark.parametrize("strength", [700, 1100, 1600])
def test_a_rating_finds_a_players_strength_on_elos_scale(strength):
    rng, opponents = random.Random(1), [strength + step for step in (-300, -250, -200, -150)] * 75
    played = tuple(
        Rated(each, rng.random() < 1 / (1 + 10 ** ((each - strength) / 400))) for each in opponents
    )
    assert rating_after(played).points == pytest.approx(strength, abs=70)
    assert rating_after(played[:30]).is_settled and not rating_after(played[:3]).is_settled


def test_only_a_first_result_at_a_puzzle_counts_and_only_for_that_person_and_game(store, zoe, sam):
    puzzles = book("swivel")
    won = solve(PuzzleAttempt(store, puzzles[0], zoe))
    assert won.points_gained > 0 and fail(won.restart()).points_gained == 0
    lost = fail(PuzzleAttempt(store, puzzles[1], zoe))
    assert lost.points_gained < 0 and solve(lost.restart()).points_gained == 0
    assert results(store, zoe) == [(puzzles.rating(0), 1), (puzzles.rating(1), 0)]
    assert results(store, sam) == results(store, zoe, "tower") == results(store, zoe, pool=Pool.GAMES) == []


def test_a_hint_is_a_loss_and_so_is_starting_again_after_a_move(store, zoe):
    PuzzleAttempt(store, book("swivel")[0], zoe).take_hint()
    long = PuzzleAttempt(
        store, next(each for each in book("swivel") if each.idea == "two-to-go"), zoe
    ).restart()
    assert [score for _, score in results(store, zoe)] == [0]
    long.director().submit(0, long.saved.match.rules.choices(long.saved.match.state)[0])
    solve(long.restart())
    assert [score for _, score in results(store, zoe)] == [0, 0]


def test_what_was_solved_or_shown_before_there_were_ratings_earns_no_points(store, zoe):
    solved, shown = book("swivel")[:2]
    store.progress.add(zoe, Progress({solved.id: 3}, {shown.id: 1}))
    for puzzle in (solved, shown):
        solve(PuzzleAttempt(store, puzzle, zoe))
    assert [score for _, score in results(store, zoe)] == [0]


def test_the_next_puzzle_follows_the_rating_and_is_never_one_that_is_solved(store, zoe):
    puzzles = book("swivel")
    attempt, numbers = PuzzleAttempt(store, puzzle_for(store, zoe, "swivel", puzzles), zoe), []
    for _ in range(8):
        numbers.append(attempt.number)
        attempt = solve(attempt).next()
    assert numbers[0] == 0 and numbers[-1] > 20 and len(set(numbers)) == 8
    for each in puzzles[:6]:
        PuzzleAttempt(store, each, zoe).take_hint()
    assert 6 <= puzzles.number_of(puzzle_for(store, zoe, "swivel", puzzles)) < numbers[-1] - 10


def test_a_failed_puzzle_comes_back_last_and_a_finished_book_has_none(store, zoe):
    puzzles = book("swivel")
    fail(PuzzleAttempt(store, puzzles[0], zoe))
    store.progress.add(zoe, Progress({each.id: 3 for each in puzzles[1:-1]}))
    last = PuzzleAttempt(store, puzzle_for(store, zoe, "swivel", puzzles), zoe)
    assert (last.number, solve(last).next().number) == (len(puzzles) - 1, 0)
    assert not solve(last.next()).has_next


@pytest.mark.parametrize("game", ["swivel", "tower"])
def test_books_and_characters_are_rated_in_their_order(game):
    rivals = [character_rating(game_named(game), computer(name)) for name in CHARACTERS]
    assert rivals == sorted(set(rivals))
    for puzzles in shipped_books(game).values():
        ratings = list(map(puzzles.rating, range(len(puzzles))))
        assert ratings == sorted(ratings) and ratings[-1] > ratings[0] + 400


def test_a_game_against_a_character_is_rated_once_unless_it_is_practice(store, sam):
    win_with_d1(Ladder(store, replace(nearly_won(sam, 3), practice=True)))
    assert results(store, sam, pool=Pool.GAMES) == []
    win_with_d1(Ladder(store, nearly_won(sam, 3))).reward()
    assert results(store, sam, pool=Pool.GAMES) == [(1070, 1)]
    assert rating_of(store, sam, "swivel", Pool.GAMES).points > NEWCOMER + 100


def test_a_crowded_game_rates_people_against_characters_only_and_a_teams_is_unrated(store, zoe, sam):
    def play(*players, rules=()):
        toppled(FreePlay(store, SavedGame(new_match(Setup("tower", players, frozenset(rules)), 0))))
        return [results(store, each, "tower", Pool.GAMES) for each in (zoe, sam)]

    assert play(zoe, sam) == play(zoe, computer("pip"), rules=["cooperative"]) == [[], []]
    # The last seat wins.
    assert play(zoe, computer("zigzag"), computer("pip"), sam) == [[], [(600, 1), (760, 1)]]
    assert play(zoe, computer("zigzag"), computer("pip"))[0] == [(760, 0)]


def test_ratings_go_with_a_guests_progress_and_with_the_records(store, zoe, sam):
    solve(PuzzleAttempt(store, book("swivel")[0], guest(store)))
    store.progress.move(guest(store), zoe)
    assert (len(results(store, zoe)), results(store, guest(store))) == (1, [])
    for person in (zoe, sam):
        played_out(
            FreePlay(store, SavedGame(new_match(Setup("swivel", (person, computer("pip"))), 1))),
            random.Random(1),
        )
    store.results.forget_player(sam)
    assert [len(results(store, each, pool=Pool.GAMES)) for each in (zoe, sam)] == [1, 0]
    store.results.clear()
    assert (len(results(store, zoe)), results(store, zoe, pool=Pool.GAMES)) == (1, [])
    delete_person(store, zoe)
    assert results(store, zoe) == []

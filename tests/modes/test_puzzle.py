from dataclasses import replace

import pytest

from game.director.director import OffScript
from game.engine.setup import HandMode
from game.modes.books import book
from game.modes.puzzle import PuzzleAttempt, attempt_at
from game.modes.ratings import NEWCOMER
from game.storage.progress import Progress
from game.storage.store import Store
from tests.shared import solve


def stars(store, person):
    return list(Store(store.folder).progress.of(person).stars.values())


@pytest.mark.parametrize("game", ["swivel", "tower"])
@pytest.mark.parametrize(("hints", "earned"), [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1)])
def test_hints_cost_stars_for_good_even_after_leaving(store, zoe, sam, game, hints, earned):
    attempt = PuzzleAttempt(store, book(game)[0], zoe)
    for _ in range(hints):
        attempt.take_hint()
    assert (attempt.restart().hints, attempt.has_more_hints, stars(store, zoe)) == (
        min(hints, 3),
        hints < 3,
        [],
    )
    back = PuzzleAttempt(Store(store.folder), book(game)[0], zoe)
    assert (back.hints, back.worth) == (0, earned)
    solve(back)
    assert (stars(store, zoe), stars(store, sam)) == ([earned], [])
    assert PuzzleAttempt(store, book(game)[0], sam).worth == 3
    assert store.archive_size() == 0 and not store.has_unfinished(game) and store.results.tallies() == {}


def test_the_last_hint_holds_the_solver_to_the_solution_until_it_is_solved(store, zoe):
    attempt = PuzzleAttempt(store, book("swivel")[0], zoe)
    for _ in range(3):
        attempt.take_hint()
    guided = attempt.restart()
    match, director = guided.saved.match, guided.director()
    right = director.game.action_of(guided.puzzle.solution[0][0])
    with pytest.raises(OffScript):
        director.submit(0, next(move for move in match.rules.choices(match.state) if move != right))
    assert match.setup.players[0].hand is HandMode.ASSISTED and solve(guided).restart().hints == 0


def test_a_failure_earns_nothing_and_a_later_hint_takes_no_star_away(store, zoe):
    attempt = PuzzleAttempt(store, book("swivel")[0], zoe)
    director, match = attempt.director(), attempt.saved.match
    director.submit(0, match.rules.choices(match.state)[0])
    assert match.ending and stars(store, zoe) == []
    again = solve(attempt.restart()).restart()
    again.take_hint()
    assert solve(again).worth == 2 and stars(store, zoe) == [3]


def test_only_a_books_puzzle_leads_to_another(store, zoe):
    first = book("swivel")[0]
    assert solve(PuzzleAttempt(store, first, zoe)).has_next
    assert not PuzzleAttempt(store, replace(first), zoe).has_next


def test_an_exercise_earns_nothing(store, zoe):
    from_a_review = PuzzleAttempt(store, replace(book("swivel")[0]), zoe, for_stars=False)
    from_a_review.take_hint()
    assert not solve(from_a_review).has_next and store.progress.of(zoe) == Progress()


@pytest.mark.parametrize(
    ("wrong", "hints", "earned"), [(0, 0, 3), (1, 0, 2), (2, 0, 1), (0, 2, 2), (2, 2, 1)]
)
def test_each_wrong_answer_to_a_question_costs_a_star_for_good(store, zoe, wrong, hints, earned):
    puzzle = book("swivel", "colour")[0]
    question, attempt = puzzle.question, attempt_at(store, puzzle, zoe)
    for _ in range(hints):
        attempt.take_hint()
    for colour in [each for each in question.choices if each is not question.answer][:wrong]:
        attempt.answer(colour)
        attempt.answer(colour)
    assert not attempt.solved and stars(store, zoe) == []
    back = attempt_at(Store(store.folder), puzzle, zoe)
    back.answer(question.answer)
    assert back.solved and stars(store, zoe) == [earned]
    assert (back.rating.points > NEWCOMER) == (earned == 3)

"""The puzzles in which a rival replies: their solver, their book, and the rival's play."""

import random
from collections import Counter
from contextlib import closing

import pytest

from game.director.director import Waiting
from game.engine.setup import Player
from game.games.swivel.board import CELLS
from game.games.swivel.puzzles.duel import DUEL_IDEAS, Duel
from game.games.swivel.puzzles.position import moves_of, played
from game.games.swivel.rules import COLOURS, SUPPLY, Move, Token, lines_of
from game.modes.books import book
from game.modes.puzzle import HINTS, PuzzleAttempt
from game.storage.store import Store
from tools.puzzles import plain_search
from tools.puzzles.duels import duel_of, luck

DUELS = book("swivel", "duel")
PARTS = 10


def crowded_duel(rng):
    """With so few empty cells that the rules themselves can try everything."""
    own, rival, nobodys, _ = rng.sample(COLOURS, 4)
    survive, count = rng.random() < 0.5, rng.randint(1, 2)
    draws = rng.choices((own, rival, nobodys, Token.WILD), (3, 3, 1, 2), k=2 * count - (not survive))
    bag, board = list((Counter(SUPPLY) - Counter(draws)).elements()), [None] * len(CELLS)
    rng.shuffle(bag)
    for cell, token in zip(rng.sample(CELLS, len(CELLS) - 5), bag, strict=False):
        board[cell] = token
        if {own, rival} & {colour for colour, _ in lines_of(board)}:
            board[cell] = None
    return Duel(tuple(board), own, rival, tuple(draws[::2]), tuple(draws[1::2]), survive)


def every_move(state, token):
    for turn in state.legal_turns if token is Token.WILD else [None]:
        if turn and played(state, Move(token, turn)).ending:
            yield Move(token, turn)
        else:
            board = state.board_after(turn) if turn else state.board
            yield from (Move(token, turn, cell) for cell in CELLS if not board[cell])


def solved_by_the_rules(duel, state):
    if state.ending and state.ending.winner is not None:
        return state.ending.winner == 0
    if state.turn == len(duel.draws):
        return duel.survive
    results = (
        solved_by_the_rules(duel, played(state, move)) for move in every_move(state, duel.draws[state.turn])
    )
    return all(results) if state.turn % 2 else any(results)


def test_both_searches_agree_with_the_rules_themselves():
    kinds = Counter()
    for seed in range(40):
        duel = crowded_duel(random.Random(seed))
        moves = list(every_move(start := duel.start(), duel.draws[0]))
        good = {move for move in moves if solved_by_the_rules(duel, played(start, move))}
        assert (
            set(duel.search().good_moves(duel.board, 0)) == set(plain_search.good_first_moves(duel)) == good
        )
        assert {move for move in moves if duel.flaw(move) is None} == good
        kinds[duel.survive, 0 < len(good) < len(moves)] += 1
    assert len(kinds) == 4


def test_the_book_has_thirty_or_more_of_each_idea_and_no_board_twice():
    counts = Counter(puzzle.idea for puzzle in DUELS)
    assert set(counts) == set(DUEL_IDEAS) and min(counts.values()) >= 30
    assert len({duel_of(puzzle).board for puzzle in DUELS}) == len(DUELS) >= 300


@pytest.mark.long
@pytest.mark.parametrize("part", range(PARTS))
def test_each_has_one_good_first_move_and_the_main_line_that_its_rival_plays(part):
    for puzzle in DUELS[part::PARTS]:
        duel, moves = duel_of(puzzle), moves_of(puzzle)
        assert plain_search.good_first_moves(duel) == moves[:1], puzzle.id
        assert duel.main_line(moves[0]) == moves and len(moves) == len(duel.draws), puzzle.id


def test_looking_one_move_ahead_seldom_solves_the_harder_half():
    harder = DUELS[len(DUELS) // 2 :]
    assert sum(luck(duel_of(puzzle), moves_of(puzzle)[0]) for puzzle in harder) < 0.15 * len(harder)


def attempted(attempt, choose):
    with closing(attempt.director()) as director:
        while director.waiting is Waiting.PERSON:
            director.submit(0, *choose(director.view(0)).choices())
            director.run()
    return attempt


@pytest.mark.parametrize("idea", DUEL_IDEAS)
def test_the_rival_beats_the_best_play_after_a_wrong_start_and_not_after_the_right_one(tmp_path, idea):
    store, puzzle = Store(tmp_path), next(each for each in DUELS if each.idea == idea)
    zoe, duel, moves = store.people.add(Player("Zoé")), duel_of(puzzle), moves_of(puzzle)
    search = duel.search()

    def starting_with(first):
        return lambda view: search.best_move(view.board, view.turn) if view.turn else first

    others = [move for move in every_move(duel.start(), duel.draws[0]) if move != moves[0]]
    for wrong in random.Random(0).sample(others, 5):
        assert not attempted(PuzzleAttempt(store, puzzle, zoe), starting_with(wrong)).solved
    assert store.progress.of(zoe).stars == {}
    shown = PuzzleAttempt(store, puzzle, zoe, for_stars=False, hints=HINTS)
    assert attempted(shown, lambda view: moves[view.turn]).solved
    assert attempted(PuzzleAttempt(store, puzzle, zoe), starting_with(moves[0])).solved
    assert store.progress.of(zoe).stars == {puzzle.id: 3}


def test_a_hard_puzzle_is_unaided_until_a_hint_or_a_solution(tmp_path):
    store = Store(tmp_path)
    zoe, hard = store.people.add(Player("Zoé")), DUELS[-1]
    assert [PuzzleAttempt(store, each, zoe).unaided for each in (DUELS[0], hard)] == [False, True]
    assert not PuzzleAttempt(store, hard, zoe, hints=1).unaided
    attempted(PuzzleAttempt(store, hard, zoe), lambda view: moves_of(hard)[view.turn])
    assert not PuzzleAttempt(store, hard, zoe).unaided

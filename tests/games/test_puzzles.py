from datetime import date, timedelta

import pytest

from assets import asset
from game.director.director import Director, OffScript
from game.director.solutions import solves
from game.engine.setup import Player
from game.games import game_named, new_match
from game.games.swivel.board import CELLS, Way, turned_cell
from game.games.swivel.puzzles.ideas import IDEAS as SWIVEL_IDEAS
from game.games.swivel.puzzles.position import Position, moves_of, played
from game.games.swivel.puzzles.solver import solutions
from game.games.swivel.rules import COLOURS, Move, Place, Token
from game.games.tower.puzzles import solver as tower_solver
from game.games.tower.puzzles.ideas import IDEAS as TOWER_IDEAS
from game.modes.books import book, shipped_books
from game.storage.saved_game import SavedGame
from game.ui.games import ui_of
from game.ui.solo.puzzle_parts import book_title
from tools.puzzles import swivel, tower

FINDERS = {"swivel": swivel, "tower": tower}


@pytest.mark.parametrize(
    ("game", "least", "ideas"), [("swivel", 60, SWIVEL_IDEAS), ("tower", 30, TOWER_IDEAS)]
)
def test_a_book_rises_has_no_copies_and_names_its_ideas(game, least, ideas):
    puzzles, finder, words = book(game), FINDERS[game], ui_of(game).ideas()
    assert len({finder.shape(puzzle) for puzzle in puzzles}) == len(puzzles) >= least
    assert {puzzle.idea for puzzle in puzzles} == set(ideas)
    assert {puzzle.idea for each in shipped_books(game).values() for puzzle in each} == set(words)
    assert all(puzzle.title.startswith(words[puzzle.idea][0]) for puzzle in puzzles)
    sample = list(map(finder.difficulty, puzzles[::7]))
    assert sample == sorted(sample)


def test_every_file_is_in_a_book():
    assert len(list(asset("puzzles").iterdir())) == sum(
        len(each) for game in FINDERS for each in shipped_books(game).values()
    )


def test_every_swivel_puzzle_needs_its_last_token_and_defeats_luck():
    for number, puzzle in enumerate(puzzles := book("swivel")):
        assert solves(puzzle, 0)
        assert {len(each) for each in solutions(Position.of(puzzle))} == {len(puzzle.scenario.luck)}
        if number % 3 == 0:
            assert swivel.luck(puzzle) <= (0.3 if number < len(puzzles) // 2 else 0.02)


@pytest.mark.parametrize("idea", ["waste", "tie", "wrong-way", "top-turn"])
def test_the_solver_agrees_with_the_plain_rules(idea):
    position = Position.of(next(puzzle for puzzle in book("swivel") if puzzle.idea == idea))
    states = [position.start()]
    for token in position.tokens:
        turns = (
            game_named("swivel").rules.choices(played(states[0], Move(token)))
            if token is Token.WILD
            else [None]
        )
        moves = [
            (state, Move(token, turn, cell))
            for state in states
            if not state.ending
            for turn in turns
            for cell in CELLS
        ]
        states = [
            played(s, m) for s, m in moves if not (s.board_after(m.turn) if m.turn else s.board)[m.cell]
        ]
    assert {state.moves for state in states if state.ending and state.ending.winner == 0} == set(
        solutions(position)
    )


def test_a_turned_and_recoloured_puzzle_is_known_for_a_copy():
    position, swap = Position.of(book("swivel")[40]), dict(zip(COLOURS, COLOURS[::-1], strict=True))
    board = tuple(swap.get(token := position.board[turned_cell(cell, Way.CW)], token) for cell in CELLS)
    rivals, tokens = (
        tuple(swap.get(each, each) for each in part) for part in (position.rivals, position.tokens)
    )
    assert swivel.shape(Position(board, swap[position.own], rivals, tokens).puzzle()) == swivel.shape(
        position.puzzle()
    )


def test_every_tower_puzzles_solution_is_sound_on_paper():
    for puzzle in book("tower"):
        found = tower_solver.solutions(tower_solver.PuzzleSpec.of(puzzle), TOWER_IDEAS[puzzle.idea].widest)
        assert puzzle.solution in (
            tower_solver.PuzzleSpec.of(puzzle).puzzle([step for _, step in path]).solution for path in found
        )


@pytest.mark.parametrize("part", [slice(0, None, 6), pytest.param(slice(None), marks=pytest.mark.long)])
def test_the_tower_puzzles_solutions_stand_in_the_simulation(part):
    assert all(solves(puzzle, 0) for puzzle in book("tower")[part])


@pytest.mark.parametrize(
    ("game", "first"),
    [("swivel", "d435 16f8 9b76 8996 7589 b521 b514"), ("tower", "3bbf 7a07 fa26 2182 bcfc 2ec4 0be0")],
)
def test_a_day_has_one_puzzle_on_every_computer(game, first):
    week = [game_named(game).daily_puzzle(date(2027, 1, 4) + timedelta(days)) for days in range(7)]
    assert " ".join(puzzle.id[:4] for puzzle in week) == first
    assert solves(week[0], 0)


def test_a_guided_solver_is_held_to_the_solution_and_gets_one_star():
    puzzle = next(each for each in book("swivel") if each.idea == "ride")
    director = Director(SavedGame(new_match(puzzle.setup(Player("Zoé"), guided=True), 0)))
    first, second = moves_of(puzzle)
    with pytest.raises(OffScript):
        director.submit(0, Place(next(cell for cell in director.view().empty_cells if cell != first.cell)))
    director.submit(0, *first.choices())
    director.submit(0, *second.choices())
    assert puzzle.solved_in(director.saved.match)


@pytest.mark.parametrize("game", FINDERS)
def test_the_list_tells_namesakes_apart_as_their_files_do(game):
    puzzles = book(game)
    titles = [book_title(puzzles, number, hidden=False) for number in range(len(puzzles))]
    assert [title.replace("\u00a0", " ") for title in titles] == [
        f"{number}. {puzzle.title}" for number, puzzle in enumerate(puzzles, start=1)
    ]

import pytest

from game.director.solutions import checked, why_unsolved
from game.formats.errors import RecordError
from game.games.swivel.game import GAME
from game.games.swivel.puzzles.question import ColourQuestion
from game.games.swivel.rules import Token
from game.modes.books import book
from game.storage.exchange import parse_puzzle

QUESTIONS = book("swivel", "colour")
HEAD = "game: swivel\npuzzle: yellow\nanswer: green\n"
MOVES = "orange e2\nyellow c2\nwild middle ccw g1\ngreen d4\n"


def test_thirty_questions_have_one_answer_that_is_ninety_percent_likely():
    assert len({puzzle.id for puzzle in QUESTIONS}) >= 30
    for puzzle in QUESTIONS:
        question = puzzle.question
        shares = {colour: question.likelihoods(colour) for colour in question.choices}
        assert [each[0] for each in shares.values()] == pytest.approx([1 / 3] * 3)
        assert sum(each[-1] for each in shares.values()) == pytest.approx(1)
        assert shares[question.answer][-1] >= 0.9 and why_unsolved(puzzle, 0) is None
        assert parse_puzzle("\n".join(["game: swivel", *GAME.puzzle_lines(puzzle)])).question == question


def test_what_the_solver_sees_is_the_same_whatever_the_answer():
    question = QUESTIONS[20].question
    views = {ColourQuestion(question.own, colour, question.moves).view() for colour in question.choices}
    assert len(views) == 1


def test_the_move_that_is_pointed_out_is_the_rivals_and_bears_the_sentence_out():
    for question in (puzzle.question for puzzle in QUESTIONS):
        for colour in question.choices:
            number, shares = question.most_telling(colour), question.likelihoods(colour)
            assert number % 2 == 0 and (shares[number] > shares[number - 1]) == (colour is question.answer)


def test_an_answer_that_the_moves_do_not_bear_out_is_refused():
    wrong = parse_puzzle(HEAD.replace("green", "violet") + MOVES)
    assert why_unsolved(wrong, 0).endswith("% likely, which is under 90%")
    with pytest.raises(RecordError, match="the moves make violet"):
        checked(wrong)
    assert checked(parse_puzzle(HEAD + MOVES)).question.answer is Token.GREEN


def test_a_french_file_reads_alike():
    french = "Jeu : Swivel\nDéfi : jaune\nBonne réponse : vert\n"
    french += "1. Orange E2\n2. Jaune C2\n3. wild middle ccw g1\n4. Vert D4"
    assert parse_puzzle(french) == parse_puzzle(HEAD + MOVES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD, "needs moves"),
        (HEAD.replace("green", "yellow") + MOVES, "line 3: the answer is the rival's colour"),
        (HEAD.replace("green", "green violet") + MOVES, "line 3: the answer is the rival's colour"),
        (f"{HEAD}tokens: green\n{MOVES}", "line 4: .* no 'tokens:' line"),
        (f"{HEAD}{MOVES}violet d4", "line 8: d4 is taken"),
        (f"{HEAD}{MOVES}violet", "line 8: the move needs a cell"),
        (f"{HEAD}green a1\ngreen b1\ngreen c1\ngreen d1", "line 7: this move ends the game"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        parse_puzzle(text)

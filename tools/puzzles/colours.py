"""Mines the "which colour do they hold?" puzzles from games between the computers."""

from collections.abc import Hashable, Iterator
from itertools import count, islice

from game.engine.puzzle import Puzzle
from game.games.swivel.lines import joined
from game.games.swivel.puzzles.question import RIVAL, ColourQuestion
from game.games.swivel.rules import Token
from tools.puzzles.duels import played_out

WANTED = 30
# A margin over what the puzzle promises.
LIKELIHOOD = 0.95
FEWEST_MOVES, MOST_MOVES = 4, 20


def readable(seed: int, likelihood: float) -> tuple[ColourQuestion, Token] | None:
    """A game up to the move that first makes a colour that likely, and the colour that was really held."""
    final = played_out(seed, first=0).state
    own, held = final.secrets
    # A game's last move shows the colours, and a line that wins nothing rules one out without any reading.
    for length in range(FEWEST_MOVES, min(MOST_MOVES + 1, final.turn), 2):
        question = ColourQuestion(own, held, final.moves[:length])
        if question.state().unheld:
            return None
        for colour in question.choices:
            if question.likelihoods(colour)[-1] >= likelihood:
                return ColourQuestion(own, colour, question.moves), held
    return None


def found() -> Iterator[Puzzle]:
    """At most one from each game, and only where the reading is right. Half of them need a second look."""
    for is_plain in (True, False):
        readings = filter(None, (readable(seed, LIKELIHOOD) for seed in count(is_plain, 2)))
        right = (each for each, held in readings if each.answer is held and _is_plain(each) == is_plain)
        yield from (each.puzzle() for each in islice(right, WANTED // 2))


def _is_plain(question: ColourQuestion) -> bool:
    """Whether it is enough to count the tokens that the rival has lined up with another of their colour."""
    pairs = dict.fromkeys(question.choices, 0)
    for number in range(RIVAL, len(question.moves), 2):
        before, move = (
            ColourQuestion(question.own, question.answer, question.moves[:number]),
            question.moves[number],
        )
        if move.token in pairs:
            pairs[move.token] += any(joined(before.state(), move, move.token, size) for size in (2, 3))
    return all(pairs[question.answer] > pairs[other] for other in pairs if other is not question.answer)


def difficulty(puzzle: Puzzle) -> float:
    """In bits. Our guess is that a long game is harder, and so is one that counting pairs gets wrong."""
    question = question_of(puzzle)
    return 1 + len(question.moves) / 8 + 2 * (not _is_plain(question))


def question_of(puzzle: Puzzle) -> ColourQuestion:
    assert isinstance(puzzle.question, ColourQuestion)
    return puzzle.question


def shape(puzzle: Puzzle) -> Hashable:
    return question_of(puzzle).moves

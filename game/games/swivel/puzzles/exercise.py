"""Makes a puzzle of a mistake: the same position, in which any good move will do."""

from dataclasses import replace

from game.engine.puzzle import Puzzle
from game.games.swivel.bots.answers import Mistake
from game.games.swivel.puzzles.riddle import Riddle
from game.games.swivel.rules import COLOURS, SwivelMatch, SwivelView


def position_of(match: SwivelMatch, mistake: Mistake) -> SwivelView:
    """With the token in hand, and the colours as everyone now knows them."""
    length = next(n for n, state in enumerate(match.states) if state.turn == mistake.number and state.hand)
    return replace(match.view_at(length), colours=match.view().colours)


def exercise(match: SwivelMatch, mistake: Mistake) -> Puzzle:
    """The rivals are all the colours that one might have held, as far as the player knew."""
    view = position_of(match, mistake)
    own = view.colours[mistake.seat]
    assert own
    rivals = tuple(colour for colour in COLOURS if colour is not own and colour not in view.unheld)
    return replace(
        Riddle(view.board, own, rivals, (mistake.better.token,)).puzzle([mistake.better]),
        rules=view.rules,
        answers=frozenset(tuple(move.choices()) for move in mistake.good),
        clue=mistake.better_lines or mistake.played_lines,
    )

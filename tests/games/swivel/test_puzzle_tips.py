"""A puzzle's first hint is one sentence for all puzzles of its idea. It must be true of each of them."""

from datetime import date, timedelta
from itertools import accumulate

import pytest

from game.games.swivel.board import Tier, Way, tier_of
from game.games.swivel.puzzles.maker import daily_puzzle
from game.games.swivel.puzzles.position import Position, moves_of, played
from game.games.swivel.rules import Token, Turn
from game.modes.books import book
from game.ui.swivel.words import ideas
from tools.bench.swivel_truth import ROWS_OF_FOUR, has_line


class Solution:
    def __init__(self, puzzle):
        self.position, self.moves = Position.of(puzzle), moves_of(puzzle)
        self.states = list(accumulate(self.moves, played, initial=self.position.start()))
        self.start, self.end = self.states[0], self.states[-1]
        self.line, self.turns = self.end.final_lines[0], [move.turn for move in self.moves if move.turn]
        self.tiers = set(map(tier_of, self.line))

    def own(self, board, cells=None):
        return [board[cell] for cell in cells or self.line].count(self.position.own)

    def turned(self, number):
        return self.states[number].board_after(self.moves[number].turn)

    def a_rival_gets_a_line(self, board):
        return any(has_line(board, rival) for rival in self.position.rivals)

    def brought_together_by(self, tier):
        return self.turns[0].tier is tier and self.own(self.turned(0)) == 4 > self.own(self.start.board)

    def wastes(self, number):
        return self.moves[number].token in self.position.rivals and not self.states[number + 1].ending


CLAIMS = {
    "Find three of your tokens side by side.": lambda s: (
        3 in (s.own(s.start.board, s.line[:3]), s.own(s.start.board, s.line[1:]))
    ),
    "The missing token can go in the middle of a line.": lambda s: s.moves[0].cell in s.line[1:3],
    "Diagonal lines count too.": lambda s: s.line[1] - s.line[0] in (7, 9),
    "A line may climb from the base to the top.": lambda s: s.tiers == set(Tier),
    "A black Wild counts as your colour.": lambda s: Token.WILD in (s.start.board[cell] for cell in s.line),
    "Put the rival’s token where it finishes nothing and blocks nothing.": lambda s: s.wastes(0),
    "Find two of your tokens with room for two more.": lambda s: s.own(s.start.board) == 2,
    "Your three is blocked. Look for a shorter line that has room.": lambda s: (
        s.own(s.start.board) == 2
        and {all(s.start.board[c] for c in row) for row in ROWS_OF_FOUR if s.own(s.start.board, row) == 3}
        == {True}
    ),
    "All four tokens are already on the board. The top tier brings them together.": lambda s: (
        s.brought_together_by(Tier.TOP)
    ),
    "All four tokens are already on the board. The middle tier brings them together.": lambda s: (
        s.brought_together_by(Tier.MIDDLE)
    ),
    "After the right turn, your line lacks one token. The Wild is the fourth.": lambda s: (
        s.own(s.turned(0)) == 3 and s.moves[0].cell in s.line
    ),
    "One of the turns gives a rival a line. Picture each before you choose.": lambda s: any(
        s.a_rival_gets_a_line(s.start.board_after(Turn(tier, way)))
        for tier in s.start.turnable
        for way in Way
    ),
    "If one token finishes your line and a rival’s, you win.": lambda s: (
        s.a_rival_gets_a_line(s.end.board) and not s.a_rival_gets_a_line(s.turned(0))
    ),
    "Keep the rival’s token away from where your line will be after the turn.": lambda s: s.wastes(0),
    "Put your token where the turn will bring the others to it.": lambda s: (
        s.moves[0].cell in s.line and tier_of(s.moves[0].cell) is not s.turns[0].tier
    ),
    "Put your token on the tier that will turn, and it rides into the line.": lambda s: (
        tier_of(s.moves[0].cell) is s.turns[0].tier
        and s.own(s.turned(1)) == s.own(s.start.board_after(s.turns[0])) + 1
    ),
    "After the right turn, two of your tokens have room for two more.": lambda s: s.own(s.turned(0)) == 2,
    "Your line is already begun. Turn the tier that leaves it alone.": lambda s: (
        s.own(s.start.board) and s.turns[0].tier not in s.tiers
    ),
    "A Wild counts for your rivals too. Keep one cell for your own token.": lambda s: (
        s.moves[-1].token is s.position.own
    ),
    "Work out the last turn first, so that you know which cells you need.": lambda s: s.moves[-1].turn,
    "Two quarter turns the same way take a token to the far side.": lambda s: s.turns[0] == s.turns[1],
    "Turn one tier, and then the other.": lambda s: s.turns[0].tier is not s.turns[1].tier,
    "Your line is already begun. The second turn can undo the first.": lambda s: (
        s.own(s.start.board) and s.turns[0].tier is s.turns[1].tier and s.turns[0].way is not s.turns[1].way
    ),
    "Each tier must turn once. Keep the rival’s token out of their way.": lambda s: (
        s.turns[0].tier is not s.turns[1].tier and s.wastes(1)
    ),
}


def untrue(puzzles):
    tips = ((puzzle, ideas()[puzzle.idea][1]) for puzzle in puzzles)
    return [(tip, puzzle.scenario.start) for puzzle, tip in tips if not CLAIMS[tip](Solution(puzzle))]


def test_each_shipped_puzzles_tip_is_true_of_it():
    assert untrue(book("swivel")) == []


@pytest.mark.long
def test_each_daily_puzzles_tip_is_true_of_it():
    assert untrue(daily_puzzle(date(2027, 1, 1) + timedelta(days)) for days in range(28)) == []

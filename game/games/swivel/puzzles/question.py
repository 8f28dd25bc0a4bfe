"""A puzzle that asks which colour a rival holds, after the first moves of a game for two."""

from dataclasses import dataclass, replace
from functools import reduce

from game.engine.puzzle import Puzzle
from game.games.swivel.bots.api import readings
from game.games.swivel.puzzles.duel import Duel
from game.games.swivel.puzzles.position import Position, played
from game.games.swivel.rules import COLOURS, EMPTY_BOARD, Move, SwivelRules, SwivelState, SwivelView, Token

QUESTION_IDEA = "which-colour"
SOLVER, RIVAL = 0, 1
# The moves must make the answer at least this likely.
LEAST_LIKELIHOOD = 0.9


@dataclass(frozen=True)
class ColourQuestion:
    own: Token
    answer: Token
    # The solver's first, and then each side's in turn.
    moves: tuple[Move, ...] = ()

    @property
    def choices(self) -> list[Token]:
        return [colour for colour in COLOURS if colour is not self.own]

    def state(self) -> SwivelState:
        return reduce(played, self.moves, Duel(EMPTY_BOARD, self.own, self.answer, (self.own,), ()).start())

    def view(self) -> SwivelView:
        """The solver's, which does not hold the answer."""
        return SwivelRules().view(self.state(), SOLVER)

    def puzzle(self) -> Puzzle:
        position = Position(self.state().board, self.own, (self.answer,), (self.own,))
        return replace(position.puzzle(idea=QUESTION_IDEA), question=self)

    def likelihoods(self, colour: Token) -> list[float]:
        """That the rival holds it: before the first move, and after each."""
        return [each[colour] for each in readings(self.view(), RIVAL)]

    def most_telling(self, colour: Token) -> int:
        """The rival's move, from 1, that did most for that colour if it is the answer, or else against it."""
        shares, sign = self.likelihoods(colour), 1 if colour is self.answer else -1
        return max(range(2, len(shares), 2), key=lambda number: sign * (shares[number] - shares[number - 1]))

    def flaw(self) -> str | None:
        if (share := self.likelihoods(self.answer)[-1]) >= LEAST_LIKELIHOOD:
            return None
        return (
            f"the moves make {self.answer} {int(100 * share)}% likely, which is under {LEAST_LIKELIHOOD:.0%}"
        )

"""A puzzle in which a rival replies. It is a game for two, whose tokens both sides know."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import NamedTuple

from game.engine.puzzle import Puzzle
from game.engine.scenario import SURVIVE, WIN, Goal
from game.engine.setup import Player
from game.games.swivel.puzzles.duel_search import Search
from game.games.swivel.puzzles.position import Position, played
from game.games.swivel.rules import Board, Move, SwivelRules, SwivelState, SwivelView, Token

# The solver's. Each one more would make the longest search two hundred times as long.
MOST_TOKENS = 3


class DuelIdea(NamedTuple):
    # A letter for each turn, the solver's first: Own colour, the Rival's, Nobody's, or a Wild.
    draws: str
    survive: bool = False


DUEL_IDEAS = {
    "block": DuelIdea("OR", survive=True),
    "fork": DuelIdea("ORO"),
    "any-wild": DuelIdea("OW", survive=True),
    "wild-fork": DuelIdea("WRO"),
    "sure-fork": DuelIdea("OWO"),
    "snare": DuelIdea("ORW"),
    "see-it-coming": DuelIdea("NRNW", survive=True),
    "three-deep": DuelIdea("ORORO"),
}


@dataclass(frozen=True)
class Duel:
    board: Board
    own: Token
    rival: Token
    tokens: tuple[Token, ...]
    replies: tuple[Token, ...]
    # Whether it is enough that the rival makes no line.
    survive: bool = False

    @property
    def draws(self) -> tuple[Token, ...]:
        """By turn."""
        return tuple(filter(None, chain(*zip_longest(self.tokens, self.replies))))

    def puzzle(self, moves: Sequence[Move] = (), idea: str = "") -> Puzzle:
        """`moves` are both sides', in turn."""
        puzzle = Position(self.board, self.own, (self.rival,), self.draws).puzzle(moves, idea)
        goal = Goal(SURVIVE if self.survive else WIN, within_turns=len(self.draws))
        return replace(puzzle, scenario=replace(puzzle.scenario, goal=goal), rival=self)

    def start(self) -> SwivelState:
        return SwivelRules().start(self.puzzle().setup(Player("solver")))

    def search(self) -> Search:
        return Search(self.start(), (self.own, self.rival), self.draws, self.survive)

    def choose(self, sight: SwivelView, character: str, seed: int) -> Sequence[object]:
        """The rival's best defence, which is the same whoever sits there."""
        return self.search().best_move(sight.board, sight.turn).choices()

    def main_line(self, first: Move) -> list[Move]:
        """With the best moves of both sides after that one."""
        search, state = self.search(), played(self.start(), first)
        while not state.ending and state.turn < len(self.draws):
            state = played(state, search.best_move(state.board, state.turn))
        return list(state.moves)

    def flaw(self, first: Move) -> str | None:
        """Why that move does not hold against every reply, for the puzzle's author. None if it does."""
        state, loses = played(self.start(), first), f"the solution loses at move 1 ({first})"
        if state.ending and state.ending.winner is not None:
            return f"{loses}, which makes the rival's line" if state.ending.winner else None
        if not self.replies:
            return f"{loses}: it is the last, and the goal is not met"
        search = self.search()
        if next(search.good_moves(state.board, state.turn), None) is None:
            return None
        return f"{loses}: the rival answers {search.best_move(state.board, state.turn)}"

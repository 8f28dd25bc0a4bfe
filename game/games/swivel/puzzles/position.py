"""Converts between a `Puzzle`, which is stored as text, and the board, tokens and moves of Swivel's rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.puzzle import Puzzle
from game.engine.scenario import WIN, Goal, Scenario
from game.engine.setup import Player
from game.games import game_named
from game.games.swivel.bots.faults import Mistake
from game.games.swivel.record import scenario_start
from game.games.swivel.rules import HUNCHES, NAME, Board, Draw, Move, SwivelRules, SwivelState, Token, Turn


@dataclass(frozen=True)
class Position:
    """Where a puzzle starts: the board, who holds which colour, and the tokens to play, in order."""

    board: Board
    own: Token
    rivals: tuple[Token, ...]
    tokens: tuple[Token, ...]

    def puzzle(self, solution: Sequence[Move] = (), idea: str = "") -> Puzzle:
        scenario = Scenario(
            scenario_start((self.own, *self.rivals), self.board),
            Goal(WIN, within_turns=len(self.tokens)),
            tuple(("draw", token.value) for token in self.tokens),
        )
        turns = tuple(tuple(map(game_named(NAME).words_of, move.choices())) for move in solution)
        return Puzzle(NAME, scenario, turns, idea=idea)

    @staticmethod
    def of(puzzle: Puzzle) -> "Position":
        start = SwivelRules().start(puzzle.setup(Player("solver")))
        tokens = tuple(Token(str(token)) for _, token in puzzle.scenario.luck)
        return Position(start.board, start.secrets[0], start.rivals + start.secrets[1:], tokens)

    def start(self) -> SwivelState:
        return SwivelRules().start(self.puzzle().setup(Player("solver")))


def played(state: SwivelState, move: Move) -> SwivelState:
    """Draws the move's token and plays it, stopping early if the game ends."""
    for action in (Draw(move.token), *move.choices()):
        state = state if state.ending else SwivelRules().apply(state, action)
    return state


def moves_of(puzzle: Puzzle) -> list[Move]:
    """The puzzle's solution."""
    moves = []
    for (_, token), actions in zip(puzzle.scenario.luck, puzzle.solution, strict=False):
        move = Move(Token(str(token)))
        for action in map(game_named(NAME).action_of, actions):
            move = replace(move, turn=action) if isinstance(action, Turn) else replace(move, cell=action.cell)
        moves.append(move)
    return moves


def puzzle_from_mistake(mistake: Mistake) -> Puzzle:
    """The position before the mistake, solved by any move that avoids it.

    Its rivals are all the colours whose line might have ended the game, as far as the player knew.
    """
    view = mistake.view
    assert view.own_colour
    position = Position(view.board, view.own_colour, view.risky_colours, (mistake.better.token,))
    return replace(position.puzzle([mistake.better]), rules=view.rules - {HUNCHES}, task=mistake)

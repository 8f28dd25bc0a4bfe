"""What a Swivel puzzle asks, in the rules' own terms."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.puzzle import Puzzle, TurnPlayed
from game.engine.scenario import WIN, Goal, Scenario
from game.engine.setup import Player
from game.games.swivel.board import Tier, Way
from game.games.swivel.record import board_rows
from game.games.swivel.rules import NAME, Board, Draw, Move, SwivelRules, SwivelState, Token, Turn


@dataclass(frozen=True)
class Riddle:
    board: Board
    own: Token
    rivals: tuple[Token, ...]
    tokens: tuple[Token, ...]

    def puzzle(self, solution: Sequence[Move] = (), idea: str = "") -> Puzzle:
        colours = "".join(colour[0].upper() for colour in (self.own, *self.rivals))
        scenario = Scenario(
            f"{colours} {'/'.join(board_rows(self.board))}",
            Goal(WIN, within_turns=len(self.tokens)),
            tuple(("draw", token.value) for token in self.tokens),
        )
        return Puzzle(NAME, scenario, tuple(map(_spelt, solution)), idea=idea)

    @staticmethod
    def of(puzzle: Puzzle) -> "Riddle":
        start = SwivelRules().start(puzzle.setup(Player("solver")))
        tokens = tuple(Token(str(token)) for _, token in puzzle.scenario.luck)
        return Riddle(start.board, start.secrets[0], start.rivals, tokens)

    def start(self) -> SwivelState:
        return SwivelRules().start(self.puzzle().setup(Player("solver")))


def played(state: SwivelState, move: Move) -> SwivelState:
    """As much of the move as comes before the end."""
    for action in (Draw(move.token), *move.choices()):
        state = state if state.ending else SwivelRules().apply(state, action)
    return state


def moves_of(puzzle: Puzzle) -> list[Move]:
    """Its solution."""
    moves = []
    for (_, token), actions in zip(puzzle.scenario.luck, puzzle.solution, strict=False):
        said = {name: rest for name, *rest in actions}
        turn = Turn(Tier(str(said["turn"][0])), Way(str(said["turn"][1]))) if "turn" in said else None
        moves.append(Move(Token(str(token)), turn, int(said["place"][0]) if "place" in said else None))
    return moves


def _spelt(move: Move) -> TurnPlayed:
    turn = (("turn", move.turn.tier.value, move.turn.way.value),) if move.turn else ()
    return turn if move.cell is None else (*turn, ("place", move.cell))

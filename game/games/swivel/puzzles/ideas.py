"""What each puzzle teaches. A puzzle has an idea only if every one of its solutions shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.games.swivel.board import SIZE, Line, Tier, tier_of
from game.games.swivel.rules import SwivelState, Token, Turn, lines_of


class Trap(Enum):
    THREE = auto()  # a rival's three, which the token to be wasted could finish
    CROSSING = auto()  # a rival's three that lacks a cell of the line
    TURN = auto()  # a rival's line that a wrong turn makes
    DECOY = auto()  # a three of one's own that has no room to grow


@dataclass(frozen=True)
class Solved:
    """How a puzzle is won."""

    line: Line
    turns: tuple[Turn, ...]
    # Where the first and the last token go.
    first_cell: int | None
    last_cell: int | None
    # In the line.
    wilds: int
    # A rival gets a line at the same moment.
    ties: bool

    @staticmethod
    def at(end: SwivelState) -> "Solved":
        line, turns = end.final_lines[0], tuple(move.turn for move in end.moves if move.turn)
        wilds = [end.board[cell] for cell in line].count(Token.WILD)
        ties = any(colour in end.rivals for colour, _ in lines_of(end.board))
        return Solved(line, turns, end.moves[0].cell, end.moves[-1].cell, wilds, ties)

    @property
    def tiers(self) -> set[Tier]:
        return set(map(tier_of, self.line))

    @property
    def slants(self) -> bool:
        return self.line[1] - self.line[0] not in (1, SIZE)

    @property
    def needs_the_turn(self) -> bool:
        """The last turn brought part of the line to the rest."""
        return self.turns[-1].tier in self.tiers and len(self.tiers) > 1

    @property
    def first_token_rides(self) -> bool:
        return self.first_cell is not None and tier_of(self.first_cell) is self.turns[0].tier

    def won_by_turning(self, tier: Tier) -> bool:
        return self.last_cell is None and self.turns[0].tier is tier and self.needs_the_turn

    @property
    def turns_both_tiers(self) -> bool:
        return self.turns[0].tier is not self.turns[1].tier and len(self.tiers) == len(Tier)

    @property
    def turns_back(self) -> bool:
        first, second = self.turns
        return first.tier is second.tier and first.way is not second.way and self.needs_the_turn


@dataclass(frozen=True)
class Idea:
    # A letter a token: Own colour, a Rival's, a Wild that is placed in the line, or one whose Turn wins.
    tokens: str
    shown_by: Callable[[Solved], bool] = lambda won: True
    trap: Trap | None = None
    # How many of the line's tokens are Wilds from the start.
    wilds: int = 0
    # The most solutions that it may have, but for where a token is wasted.
    ways: int = 2

    @property
    def holes(self) -> int:
        """How many cells the line lacks."""
        return sum(map(self.tokens.count, "OW"))


IDEAS = {
    "four": Idea(
        "O", lambda won: len(won.tiers) == 1 and not won.slants and won.last_cell in won.line[::3], ways=1
    ),
    "gap": Idea("O", lambda won: not won.slants and won.last_cell in won.line[1:3], ways=1),
    "slant": Idea("O", lambda won: won.slants and len(won.tiers) == 1, ways=1),
    "stairs": Idea("O", lambda won: len(won.tiers) == len(Tier), ways=1),
    "wilds": Idea("O", lambda won: won.wilds == 2, wilds=2, ways=1),
    "waste": Idea("RO", trap=Trap.THREE, ways=1),
    "two-to-go": Idea("OO"),
    "decoy": Idea("OO", trap=Trap.DECOY),
    "top-turn": Idea("T", lambda won: won.won_by_turning(Tier.TOP), ways=1),
    "middle-turn": Idea("T", lambda won: won.won_by_turning(Tier.MIDDLE), ways=1),
    "turn-and-fill": Idea("W", lambda won: won.needs_the_turn and won.last_cell is not None, ways=1),
    "wrong-way": Idea("W", lambda won: won.needs_the_turn, Trap.TURN, ways=1),
    "tie": Idea("W", lambda won: won.ties and won.last_cell is not None, Trap.CROSSING),
    "waste-and-turn": Idea("RW", lambda won: won.needs_the_turn, Trap.THREE, ways=1),
    "ambush": Idea("OW", lambda won: won.needs_the_turn and not won.first_token_rides),
    "ride": Idea("OW", lambda won: won.needs_the_turn and won.first_token_rides),
    "turn-first": Idea("WO", lambda won: won.needs_the_turn),
    "no-harm": Idea("WO", lambda won: won.turns[0].tier not in won.tiers and len(won.tiers) > 1, ways=4),
    "order": Idea("WO", lambda won: won.needs_the_turn, Trap.CROSSING, ways=1),
    "keep-clear": Idea("ORW", lambda won: won.needs_the_turn, Trap.THREE),
    "half-turn": Idea("WW", lambda won: won.turns[0] == won.turns[1] and won.needs_the_turn, ways=4),
    "both-tiers": Idea("WW", lambda won: won.turns_both_tiers, ways=4),
    "there-and-back": Idea("WW", lambda won: won.turns_back, ways=8),
    "long-way": Idea("WRW", lambda won: won.turns_both_tiers, Trap.THREE, ways=4),
}

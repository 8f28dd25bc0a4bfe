"""A position: what the player to move sees on a real board. It has no history, and no colour but theirs."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import ClassVar

from game.engine.turns import Turns
from game.formats.errors import RecordError, quoted
from game.formats.text import Document, Item, at_most_one, exactly_one
from game.games.swivel.board import Way
from game.games.swivel.ranks import RANK_KEYS, rank_lines, read_ranks
from game.games.swivel.record import DRAWN_KEYS, board_rows, move_of, rule_of, swivel_items, tokens_of
from game.games.swivel.rules import (
    ANY_LINE_ENDS,
    COLOURS,
    EMPTY_BOARD,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    NAME,
    OPTIONS,
    SUPPLY,
    Board,
    Move,
    Phase,
    Public,
    SwivelView,
    Token,
    Turn,
    lines_of,
)

_COLOUR_KEYS = dict.fromkeys(("colour", "color", "couleur"), "colour")
_KEYS = {
    "rule": "rule",
    **dict.fromkeys(("players", "player", "joueurs", "joueuses", "joueur"), "players"),
    **_COLOUR_KEYS,
    **RANK_KEYS,
    **DRAWN_KEYS,
}
_COUNTS = {
    word: count
    for count, words in ((2, "2 two deux"), (3, "3 three trois"), (4, "4 four quatre"))
    for word in words.split()
}


class Flaw(Enum):
    """Why no game can be at a position."""

    TOO_MANY = "the box has too few {token} tokens for this"
    FULL = "the board is full, so the game is over"
    OWN_LINE = "{token} already has a line, so the game is over"
    ANY_LINE = f"{{token}} has a line, and any line ends a game with {ANY_LINE_ENDS}"
    RIVALS_LINE = "so few colours are without a line that one of the players has already won"


@dataclass(frozen=True)
class Position:
    """The player to move has seat 0."""

    game: ClassVar[str] = NAME

    board: Board = EMPTY_BOARD
    players: int = FEWEST_PLAYERS
    colour: Token = Token.GREEN
    rules: frozenset[str] = frozenset()
    hand: Token | None = None
    # The turn that the Wild in hand has made. The board shows its result.
    turned: Turn | None = None

    @property
    def picture(self) -> str:
        return "/".join(board_rows(self.board))

    @property
    def unheld(self) -> frozenset[Token]:
        """The game would be over if anyone held a colour that has a line."""
        return frozenset(colour for board in (self.board, self._before) for colour, _ in lines_of(board))

    def flaw(self) -> tuple[Flaw, Token | None] | None:
        """With the token that it is about."""
        for token, count in SUPPLY.items():
            if self.board.count(token) + (self.hand is token) > count:
                return Flaw.TOO_MANY, token
        unheld = self.unheld
        if self.colour in unheld:
            return Flaw.OWN_LINE, self.colour
        if unheld and ANY_LINE_ENDS in self.rules:
            return Flaw.ANY_LINE, min(unheld)
        if len(COLOURS) - len(unheld) < self.players:
            return Flaw.RIVALS_LINE, None
        return None if None in self.board else (Flaw.FULL, None)

    def view(self) -> SwivelView:
        """With the token in hand."""
        turning = self.hand is Token.WILD and not self.turned
        phase = Phase.TURN if turning else Phase.PLACE if self.hand else Phase.DRAW
        public = replace(self.start, board=self.board, hand=self.hand, turned=self.turned, phase=phase)
        return SwivelView(**vars(public), seat=0, colours=(self.colour, *[None] * (self.players - 1)))

    def lines(self) -> list[str]:
        return [
            *(f"rule: {rule}" for rule in OPTIONS if rule in self.rules),
            f"players: {self.players}",
            f"colour: {self.colour}",
            *rank_lines(self.board),
            *([f"drawn: {Move(self.hand, self.turned)}"] if self.hand else []),
        ]

    @property
    def _before(self) -> Board:
        """The board as it was when the token was drawn."""
        if not self.turned:
            return self.board
        back = replace(self.turned, way=Way.CW if self.turned.way is Way.CCW else Way.CCW)
        return Public(rules=self.rules, turns=Turns(self.players, 0), first=0, board=self.board).board_after(
            back
        )

    @property
    def start(self) -> Public:
        """Before the draw."""
        return Public(
            rules=self.rules,
            turns=Turns(self.players, 0),
            first=0,
            phase=Phase.DRAW,
            board=self._before,
            first_board=self._before,
            unheld=self.unheld,
        )


def is_position(document: Document) -> bool:
    return any(item.key in (RANK_KEYS | _COLOUR_KEYS) and not item.may_be_title for item in document.items)


def read_position(document: Document) -> Position:
    items = swivel_items(document, _KEYS)
    rules = set()
    for item in (item for item in items if item.key == "rule"):
        with item.blamed():
            rules.add(rule_of(item.words))
    players = _players(exactly_one(items, "players", "a position"))
    colour = _colour(exactly_one(items, "colour", "a position"))
    board = read_ranks([item for item in items if item.key == "rank"], [colour], "a position")
    position = _possible(Position(board, players, colour, frozenset(rules)))
    if not (in_hand := at_most_one(items, "drawn")):
        return position
    with in_hand.blamed():
        drawn = move_of(in_hand.words)
        if drawn.cell is not None:
            raise ValueError("the token in hand has no cell yet")
        if drawn.turn and drawn.turn not in position.view().legal_turns:
            raise ValueError(f"the {drawn.turn.tier} tier does not turn in this game")
        return _possible(replace(position, hand=drawn.token, turned=drawn.turn))


def _possible(position: Position) -> Position:
    if found := position.flaw():
        flaw, token = found
        raise RecordError(flaw.value.format(token=token))
    return position


def _players(item: Item) -> int:
    count = " ".join(word for word in item.words if _KEYS.get(word) != "players")
    if count not in _COUNTS:
        cause = f"a position has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, as in 'players: 3'"
        raise RecordError(f"{cause}, not {quoted(item.value)}", item.line)
    return _COUNTS[count]


def _colour(item: Item) -> Token:
    with item.blamed():
        colours = tokens_of(item.words)
        if len(colours) != 1 or Token.WILD in colours:
            raise ValueError("the colour of the player to move is one of orange, violet, green and yellow")
    return colours[0]

"""The rules of Swivel."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from game.engine.chance import Chance
from game.engine.match import Ending, IllegalMove, Match, Rules
from game.engine.setup import Setup, SetupError
from game.engine.turns import Turns
from game.games.swivel.board import CELLS, LINES, Line, Tier, Way, cell_name, tier_of, turned_cell

NAME = "swivel"
TOP_ONLY = "top-only"
MIDDLE_CARRIES_TOP = "middle-carries-top"
ANY_LINE_ENDS = "any-line-ends"
HUNCHES = "hunches"
# The house rules that change what happens on the board.
BOARD_RULES = (TOP_ONLY, MIDDLE_CARRIES_TOP, ANY_LINE_ENDS)
OPTIONS = (*BOARD_RULES, HUNCHES)
FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
# A hunch is early in this many of a player's own turns. The window's sentences spell the number out.
EARLY_TURNS = 3

LINE, NOBODYS_LINE, FULL_BOARD = "line", "nobody's line", "full board"
RIVALS_LINE = "rival's line"


class Token(StrEnum):
    ORANGE = "orange"
    VIOLET = "violet"
    GREEN = "green"
    YELLOW = "yellow"
    WILD = "wild"


COLOURS = (Token.ORANGE, Token.VIOLET, Token.GREEN, Token.YELLOW)
SUPPLY = dict.fromkeys(COLOURS, 15) | {Token.WILD: 8}
BY_LETTER = {token[0].upper(): token for token in Token}

Board = tuple[Token | None, ...]
EMPTY_BOARD: Board = (None,) * len(CELLS)


class Phase(Enum):
    DEAL = auto()
    DRAW = auto()
    TURN = auto()
    PLACE = auto()
    OVER = auto()


@dataclass(frozen=True)
class Deal:
    colours: tuple[Token, ...]


@dataclass(frozen=True)
class Draw:
    token: Token


@dataclass(frozen=True)
class Turn:
    tier: Tier
    way: Way


@dataclass(frozen=True)
class Place:
    cell: int


@dataclass(frozen=True)
class Guess:
    """The mover says openly that this seat holds this colour. Their turn goes on."""

    seat: int
    colour: Token


Action = Deal | Draw | Turn | Place | Guess


@dataclass(frozen=True)
class Hunch:
    """A guess that has been made."""

    by: int
    about: int
    colour: Token
    # How many moves had been made before it.
    turn: int
    early: bool


@dataclass(frozen=True)
class Move:
    """A whole turn, as a record spells it. The cell is None if the turn of a tier ended the game."""

    token: Token
    turn: Turn | None = None
    cell: int | None = None

    def __str__(self) -> str:
        turn = [self.turn.tier, self.turn.way] if self.turn else []
        cell = [] if self.cell is None else [cell_name(self.cell)]
        return " ".join([self.token, *turn, *cell])

    def choices(self) -> list[Turn | Place]:
        """The actions that follow the draw."""
        place = None if self.cell is None else Place(self.cell)
        return [action for action in (self.turn, place) if action]


@dataclass(frozen=True, kw_only=True)
class Public:
    """What everyone at the table knows.

    A house rule takes effect in these methods, or in `SwivelState.ending_by`. The computer players ask
    them, and so need no change for a new rule. Only `legal_turns` and `legal_cells` may vary during a game.
    """

    rules: frozenset[str]
    turns: Turns
    first: int
    phase: Phase = Phase.DEAL
    board: Board = EMPTY_BOARD
    # The board before the first of the moves.
    first_board: Board = EMPTY_BOARD
    hand: Token | None = None
    # The turn already made for the Wild in hand.
    turned: Turn | None = None
    moves: tuple[Move, ...] = ()
    # For one who plays alone: the colours whose line loses.
    rivals: tuple[Token, ...] = ()
    # Colours that made a line and won nothing.
    unheld: frozenset[Token] = frozenset()
    hunches: tuple[Hunch, ...] = ()
    ending: Ending | None = None
    final_lines: tuple[Line, ...] = ()

    @property
    def turn(self) -> int:
        return len(self.moves)

    @property
    def bag(self) -> dict[Token, int]:
        return {
            token: count - self.board.count(token) - (self.hand is token) for token, count in SUPPLY.items()
        }

    @property
    def empty_cells(self) -> list[int]:
        return [cell for cell in CELLS if self.board[cell] is None]

    @property
    def turnable(self) -> tuple[Tier, ...]:
        return (Tier.TOP,) if TOP_ONLY in self.rules else (Tier.TOP, Tier.MIDDLE)

    @property
    def legal_turns(self) -> list[Turn]:
        return [Turn(tier, way) for tier in self.turnable for way in Way]

    @property
    def legal_cells(self) -> list[int]:
        return self.empty_cells

    @property
    def early_turns_left(self) -> int:
        """The mover's turns in which a hunch is still early, this one included."""
        return max(0, EARLY_TURNS - self.turn // self.turns.seats)

    @property
    def legal_guesses(self) -> list[Guess]:
        """Any colour for any rival, even an impossible one: a refusal would give a secret away."""
        if HUNCHES not in self.rules or not self.hand or self.ending or self.hunch_of(self.turns.current):
            return []
        return [Guess(seat, colour) for seat in self.turns.clockwise()[1:] for colour in COLOURS]

    def hunch_of(self, seat: int) -> Hunch | None:
        return next((hunch for hunch in self.hunches if hunch.by == seat), None)

    def carried_by(self, tier: Tier) -> tuple[Tier, ...]:
        """The tiers that move when this one is turned."""
        return (tier, Tier.TOP) if tier is Tier.MIDDLE and MIDDLE_CARRIES_TOP in self.rules else (tier,)

    def destinations(self, turn: Turn) -> list[int]:
        """By cell, where the turn takes its token."""
        moving = self.carried_by(turn.tier)
        return [turned_cell(cell, turn.way) if tier_of(cell) in moving else cell for cell in CELLS]

    def board_after(self, turn: Turn) -> Board:
        moved = dict(zip(self.destinations(turn), self.board, strict=True))
        return tuple(moved[cell] for cell in CELLS)


@dataclass(frozen=True, kw_only=True)
class SwivelState(Public):
    secrets: tuple[Token, ...] = ()

    def ending_by(self, colours: Collection[Token]) -> Ending | None:
        """How the game ends, if it does, when the mover leaves these colours with a line."""
        for seat in self.turns.clockwise():
            if self.secrets[seat] in colours:
                return Ending(seat, LINE)
        if any(colour in self.rivals for colour in colours):
            return Ending(None, RIVALS_LINE)
        return Ending(None, NOBODYS_LINE) if colours and ANY_LINE_ENDS in self.rules else None


@dataclass(frozen=True, kw_only=True)
class SwivelView(Public):
    seat: int | None
    # By seat. None wherever this viewer may not know.
    colours: tuple[Token | None, ...]

    @property
    def own_colour(self) -> Token | None:
        return None if self.seat is None else self.colours[self.seat]

    @property
    def suspects(self) -> tuple[Token, ...]:
        """The colours that another player may hold, for all that this viewer knows."""
        held = set(COLOURS) - self.unheld if None in self.colours else set(self.colours)
        return tuple(colour for colour in COLOURS if colour in held and colour is not self.own_colour)

    @property
    def risky_colours(self) -> tuple[Token, ...]:
        """Those whose line may end the game without this viewer winning it."""
        others = tuple(colour for colour in COLOURS if colour is not self.own_colour)
        return others if ANY_LINE_ENDS in self.rules else self.suspects

    def is_right(self, hunch: Hunch) -> bool | None:
        """None while this viewer cannot see that pawn."""
        colour = self.colours[hunch.about]
        return None if colour is None else colour is hunch.colour

    def earned_a_star(self, seat: int) -> bool:
        """By an early hunch that the game's end has shown to be right."""
        hunch = self.hunch_of(seat)
        return bool(self.ending and hunch and hunch.early and self.is_right(hunch))


def lines_of(board: Board, empty: int = 0) -> list[tuple[Token, Line]]:
    """Lines that hold one colour, any Wilds, and exactly that many empty cells."""
    found: list[tuple[Token, Line]] = []
    for line in LINES:
        tokens = [board[cell] for cell in line]
        if tokens.count(None) == empty:
            colours = {token for token in tokens if token and token is not Token.WILD}
            if len(colours) == 1:
                found.append((colours.pop(), line))
    return found


class SwivelRules(Rules[SwivelState, Action, SwivelView]):
    def start(self, setup: Setup) -> SwivelState:
        setup.check(1 if setup.start else FEWEST_PLAYERS, MOST_PLAYERS, OPTIONS)
        state = SwivelState(
            rules=setup.rules, turns=Turns(len(setup.players), setup.first), first=setup.first
        )
        return _started_from(state, setup.start) if setup.start else state

    def chance_action(self, state: SwivelState, chance: Chance) -> Action | None:
        if state.phase is Phase.DEAL:
            return Deal(tuple(chance.shuffled(COLOURS, "pawns")[: state.turns.seats]))
        if state.phase is Phase.DRAW:
            tokens = [token for token, count in state.bag.items() for _ in range(count)]
            return Draw(chance.pick(tokens, "draw", state.turn))
        return None

    def choices(self, state: SwivelState) -> Sequence[Action]:
        if state.phase is Phase.TURN:
            return [*state.legal_turns, *state.legal_guesses]
        return [*map(Place, state.legal_cells), *state.legal_guesses] if state.phase is Phase.PLACE else []

    def apply(self, state: SwivelState, action: Action) -> SwivelState:
        match state.phase, action:
            case Phase.DEAL, Deal(colours):
                return _deal(state, colours)
            case Phase.DRAW, Draw(token):
                return _draw(state, token)
            case Phase.TURN, Turn() as turn:
                return _turn(state, turn)
            case Phase.PLACE, Place(cell):
                return _place(state, cell)
            case Phase.TURN | Phase.PLACE, Guess() as guess:
                return _guess(state, guess)
            case Phase.TURN, Place():
                raise IllegalMove("a Wild turns a tier before it is placed")
        raise IllegalMove(f"it is not the time to {type(action).__name__.lower()}")

    def view(self, state: SwivelState, seat: int | None) -> SwivelView:
        public = {name: value for name, value in vars(state).items() if name != "secrets"}
        colours = tuple(
            state.secrets[other] if state.secrets and (state.ending or other == seat) else None
            for other in range(state.turns.seats)
        )
        return SwivelView(**public, seat=seat, colours=colours)


def board_of(position: str) -> Board:
    """From the ranks, 8 first: "..G...../......../…"."""
    return tuple(BY_LETTER.get(letter) for rank in position.split("/")[::-1] for letter in rank)


def _started_from(state: SwivelState, position: str) -> SwivelState:
    """The players' colours, then the ranks: "GO ..G...../…". A lone player's colour precedes the rivals'."""
    found = re.fullmatch(r"([OVGY]+) ((?:[OVGYW.]{8}/){7}[OVGYW.]{8})", position)
    if not found:
        raise SetupError("the start is not the players' colours and eight ranks")
    board, held = board_of(found[2]), tuple(BY_LETTER[letter] for letter in found[1])
    rivals = held[1:] if state.turns.seats == 1 else ()
    if held[0] in rivals:
        raise SetupError("a rival has the player's own colour")
    unheld = frozenset(colour for colour, _ in lines_of(board))
    state = replace(state, board=board, first_board=board, rivals=rivals, unheld=unheld)
    state = _deal(state, held[: len(held) - len(rivals)])
    if min(state.bag.values()) < 0 or None not in board or unheld.intersection(held):
        raise SetupError("the start has too many tokens, or a line")
    return state


def _deal(state: SwivelState, colours: tuple[Token, ...]) -> SwivelState:
    if not len(colours) == len(set(colours).intersection(COLOURS)) == state.turns.seats:
        raise IllegalMove("each player needs a colour of their own")
    return replace(state, secrets=colours, phase=Phase.DRAW)


def _draw(state: SwivelState, token: Token) -> SwivelState:
    if not state.bag[token]:
        raise IllegalMove(f"all {SUPPLY[token]} {token} tokens have been drawn")
    turning = token is Token.WILD and state.legal_turns
    return replace(state, hand=token, phase=Phase.TURN if turning else Phase.PLACE)


def _turn(state: SwivelState, turn: Turn) -> SwivelState:
    if turn.tier not in state.turnable:
        raise IllegalMove(
            "the base does not turn" if turn.tier is Tier.BASE else f"only the top tier turns with {TOP_ONLY}"
        )
    if turn not in state.legal_turns:
        raise IllegalMove("the house rules do not allow that turn")
    state = _judged(replace(state, board=state.board_after(turn), turned=turn, phase=Phase.PLACE))
    return replace(state, moves=(*state.moves, Move(Token.WILD, turn))) if state.ending else state


def _place(state: SwivelState, cell: int) -> SwivelState:
    if cell not in CELLS:
        raise IllegalMove("that cell is not on the board")
    if state.board[cell]:
        raise IllegalMove(f"{cell_name(cell)} is taken")
    if cell not in state.legal_cells:
        raise IllegalMove(f"the house rules do not allow {cell_name(cell)}")
    assert state.hand
    board = (*state.board[:cell], state.hand, *state.board[cell + 1 :])
    moves = (*state.moves, Move(state.hand, state.turned, cell))
    state = _judged(replace(state, board=board, moves=moves, hand=None, turned=None))
    if state.ending:
        return state
    if None not in board:
        return replace(state, phase=Phase.OVER, ending=Ending(None, FULL_BOARD))
    return replace(state, phase=Phase.DRAW, turns=state.turns.passed())


def _guess(state: SwivelState, guess: Guess) -> SwivelState:
    mover = state.turns.current
    if HUNCHES not in state.rules:
        raise IllegalMove(f"a hunch needs the house rule {HUNCHES}")
    if state.hunch_of(mover):
        raise IllegalMove("each player has only one hunch in a game")
    if guess not in state.legal_guesses:
        raise IllegalMove("a hunch names a rival, and orange, violet, green or yellow")
    hunch = Hunch(mover, guess.seat, guess.colour, state.turn, state.early_turns_left > 0)
    return replace(state, hunches=(*state.hunches, hunch))


def _judged(state: SwivelState) -> SwivelState:
    lines = lines_of(state.board)
    if not lines:
        return state
    colours = {colour for colour, _ in lines}
    ending = state.ending_by(colours)
    if not ending or ending.reason == NOBODYS_LINE:
        state = replace(state, unheld=state.unheld | colours)
    if not ending:
        return state
    held = state.rivals if ending.winner is None else (state.secrets[ending.winner],)
    final_lines = [line for colour, line in lines if colour in held] or [line for _, line in lines]
    return replace(state, phase=Phase.OVER, ending=ending, final_lines=tuple(final_lines))


SwivelMatch = Match[SwivelState, Action, SwivelView]


def new_match(setup: Setup, seed: int) -> SwivelMatch:
    return Match(SwivelRules(), setup, seed)

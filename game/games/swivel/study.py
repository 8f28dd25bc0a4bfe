"""A game or a position on the analysis board: its moves, and others that are tried in their place.

It is made from a view, so it cannot hold a secret. Where colours are unknown, it follows every possible deal.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from itertools import permutations

from game.engine.chance import Chance
from game.engine.match import Ending
from game.engine.scenario import Scenario
from game.engine.setup import Player, Setup
from game.engine.turns import Turns
from game.games.swivel.puzzles.position import played
from game.games.swivel.record import scenario_start
from game.games.swivel.rules import (
    COLOURS,
    EMPTY_BOARD,
    HUNCHES,
    NAME,
    Board,
    Deal,
    Draw,
    Move,
    Phase,
    Public,
    SwivelMatch,
    SwivelRules,
    SwivelState,
    SwivelView,
    Token,
    Turn,
    lines_of,
    new_match,
)

# Each seat's colour.
Colours = tuple[Token, ...]


@dataclass(frozen=True)
class Spot:
    """The board between two moves."""

    public: Public
    # Those with which the game can have come this far.
    deals: tuple[Colours, ...]
    # Once it is over with every deal: the ways in which it ends.
    endings: frozenset[Ending] = frozenset()

    def state(self, deal: Colours) -> SwivelState:
        return SwivelState(**vars(self.public), secrets=deal)

    def colours_of(self, seat: int) -> list[Token]:
        """Those that it may hold."""
        return [colour for colour in COLOURS if any(deal[seat] is colour for deal in self.deals)]

    def after(self, move: Move) -> "Spot":
        """If a line ends the game with some deals only, play goes on with the others."""
        first = played(self.state(self.deals[0]), move)
        if not first.ending and first.unheld == self.public.unheld:
            return Spot(_public(first), self.deals)
        states = [played(self.state(deal), move) for deal in self.deals]
        if going := [state for state in states if not state.ending]:
            return Spot(_public(going[0]), tuple(state.secrets for state in going))
        # With some deals, a Wild's turn may have ended the game before it was placed.
        furthest = min(states, key=lambda state: state.board.count(None))
        return Spot(_public(furthest), self.deals, frozenset(s.ending for s in states if s.ending))


class Study:
    def __init__(self, view: SwivelView, open_colours: bool = False) -> None:
        """With `open_colours`, the players saw each other's colours, if the view has them."""
        self.open_colours = open_colours and None not in view.colours
        # The spots of the game itself, and those now listed, which may branch off from it.
        self.game = [_first_spot(view)]
        for move in view.moves:
            self.game.append(self.game[-1].after(move))
        self.line = list(self.game)
        self._in_hand = Move(view.hand, view.turned) if view.hand and not view.ending else None
        self._supposed: dict[int, Token] = {}
        self.go_to(len(view.moves))

    @property
    def spot(self) -> Spot:
        return self.line[self.index]

    @property
    def mover(self) -> int:
        return self.spot.public.turns.current

    @property
    def moves(self) -> tuple[Move, ...]:
        """All that are listed."""
        return self.line[-1].public.moves

    @property
    def branch(self) -> int | None:
        """How many of the listed moves are the game's own. None if all are."""
        shared = sum(ours is theirs for ours, theirs in zip(self.line, self.game, strict=False))
        return shared - 1 if shared < len(self.line) else None

    @property
    def next_move(self) -> Move | None:
        return self.moves[self.index] if self.index < len(self.moves) else None

    @property
    def colour(self) -> Token:
        """The mover's, as far as it is known, or else as it is supposed to be."""
        possible, supposed = self.spot.colours_of(self.mover), self._supposed.get(self.mover)
        return supposed if supposed and supposed in possible else possible[0]

    @property
    def deals_at_random(self) -> bool:
        """Whether `match` has unknown colours to deal."""
        return len(self._deals) > 1

    @property
    def needs_a_turn(self) -> bool:
        return self.token is Token.WILD and not self.turn and not self.spot.endings

    @property
    def board(self) -> Board:
        """After the turn that is chosen for a Wild."""
        public = self.spot.public
        return public.board_after(self.turn) if self.turn else public.board

    def view(self) -> SwivelView | None:
        """What the mover knows, with the token in hand and no tier turned. None once the game is over."""
        if self.spot.endings:
            return None
        rules, deal = SwivelRules(), self._deals[0]
        view = rules.view(rules.apply(self.spot.state(deal), Draw(self.token)), self.mover)
        return replace(view, colours=deal) if self.open_colours else view

    def go_to(self, index: int) -> None:
        """To the spot after that many moves, with the token that was drawn there."""
        self.index = min(max(index, 0), len(self.line) - 1)
        self.turn: Turn | None = None
        drawn = self.next_move.token if self.next_move else None
        if self.spot is self.game[-1] and self._in_hand and not self.next_move:
            drawn, self.turn = self._in_hand.token, self._in_hand.turn
        bag = self.spot.public.bag
        self.token: Token = next(token for token in (drawn, self.colour, *bag) if token and bag[token])

    def take(self, token: Token) -> None:
        """In place of the token in hand."""
        self.token, self.turn = token, None

    def suppose(self, colour: Token) -> None:
        self._supposed[self.mover] = colour

    def play(self, move: Move) -> None:
        """A move that is not the next of the list takes the place of all that follow."""
        after, index = self.spot.after(move), self.index + 1
        for line in (self.line, self.game):
            if index < len(line) and line[index].public.moves == after.public.moves:
                self.line = list(line)
                break
        else:
            self.line = [*self.line[:index], after]
        self.go_to(index)

    def come_back(self) -> None:
        """To where the game was left, with its own moves listed again."""
        branch, self.line = self.branch, list(self.game)
        self.go_to(self.index if branch is None else branch)

    def match(self, players: Sequence[Player], seed: int) -> SwivelMatch:
        """A game that goes on from here, with the first of the players to move."""
        public, deal = self.spot.public, Chance(seed).pick(self._deals, "unknown colours")
        seated = tuple(players[(seat - self.mover) % len(players)] for seat in range(len(players)))
        start = scenario_start(deal, public.first_board)
        scenario = None if public.first_board == EMPTY_BOARD else Scenario(start)
        match = new_match(Setup(NAME, seated, public.rules, public.first, scenario), seed)
        if not scenario:
            match.play(Deal(deal))
        for move in (*public.moves, Move(self.token)):
            for action in (Draw(move.token), *move.choices()):
                match.play(action)
        return match

    @property
    def _deals(self) -> list[Colours]:
        colour = self.colour
        return [deal for deal in self.spot.deals if deal[self.mover] is colour]


def _first_spot(view: SwivelView) -> Spot:
    seats, board = view.turns.seats, view.first_board
    # A position may know of a line that a turn has just made.
    unheld = frozenset(colour for colour, _ in lines_of(board)) if view.moves else view.unheld
    public = Public(
        rules=view.rules - {HUNCHES},
        turns=Turns(seats, view.first),
        first=view.first,
        phase=Phase.DRAW,
        board=board,
        first_board=board,
        unheld=unheld,
    )
    deals = permutations([colour for colour in COLOURS if colour not in unheld], seats)
    return Spot(public, tuple(d for d in deals if all(c in (None, d[n]) for n, c in enumerate(view.colours))))


def _public(state: SwivelState) -> Public:
    return Public(**{field.name: getattr(state, field.name) for field in fields(Public)})

"""The rules of the tower. Whether it falls is not decided here: the simulation plays Topple."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from functools import cached_property

from game.engine.chance import Chance
from game.engine.match import Ending, IllegalMove, Match, Rules
from game.engine.setup import MOST_PLAYERS, Setup, SetupError
from game.engine.turns import Turns
from game.games.tower import party
from game.games.tower.challenges import CHALLENGES, Challenge
from game.games.tower.pieces import (
    DOUBTFUL_GAP,
    EMPTY_STOREY,
    FACES,
    FRESH_TOWER,
    Colour,
    Storey,
    colour_of,
    gap_without,
    spelt,
    spread_out,
    storeys_of,
    thinned_tower,
    widest_gap,
    with_column,
)
from physics.dimensions import RINGS, SOCKETS

NAME = "tower"
COOPERATIVE = "cooperative"
THREE_LIVES = "three-lives"
FIRST_FALL = "first-fall"
QUICK = "quick"
PARTY = "party"
# Each says when the game ends, so no two go together.
ENDINGS = (COOPERATIVE, THREE_LIVES, FIRST_FALL)
# Each goes with no other rule.
ALONE = (PARTY, *CHALLENGES)
OPTIONS = (*ENDINGS, QUICK, *ALONE)
TEAM_RULES = frozenset({COOPERATIVE, *CHALLENGES})

TESTS_PER_TURN = 3

LAST_STANDING, FELL, COMPLETE, MOST_POINTS = "last standing", "fell", "complete", "most points"
# What a goal may count, beside turns.
MOVED, HEIGHT = "moved", "rings"


def gaps_in(storey: int) -> str:
    """The measure of how many of a storey's sockets are empty, between turns. Storeys count from 0."""
    return f"gaps in storey {storey + 1}"


def fewest_players(rules: frozenset[str]) -> int:
    return 1 if rules & TEAM_RULES else 2


class Phase(Enum):
    STACK = auto()
    ROLL = auto()
    PULL = auto()
    PLACE = auto()
    OVER = auto()


class Refusal(StrEnum):
    """Why a column may not be touched."""

    NOT_NOW = "it is not the time to take a column"
    NOT_IN_TOWER = "that column is not in the tower"
    ON_TOP = "that column stands on the top ring"
    WRONG_COLOUR = "that column is not of the colour rolled"
    HOLDS_IT_UP = "that column is holding the tower up"
    ANOTHER_GRIPPED = "another column is half way out"


@dataclass(frozen=True)
class Stack:
    """The tower that a quick round, a party's or a challenge starts from, as `spelt` writes it."""

    position: str


@dataclass(frozen=True)
class Roll:
    face: Colour


@dataclass(frozen=True)
class Tap:
    column: int


@dataclass(frozen=True)
class Grip:
    column: int


@dataclass(frozen=True)
class GiveUp:
    """The gripped column is back in its socket."""


@dataclass(frozen=True)
class Take:
    """The gripped column is out."""


@dataclass(frozen=True)
class Place:
    """The column stands on the top ring, any new ring is on, and the tower is at rest."""

    socket: int


@dataclass(frozen=True)
class SetAside:
    """Ends a turn in place of Place, once the twelfth ring is full."""


@dataclass(frozen=True)
class Topple:
    pass


@dataclass(frozen=True)
class Straighten:
    """The tower would fall untouched, so it is stacked true, and any one-sided storey is evened out."""


Action = Stack | Straighten | Roll | Tap | Grip | GiveUp | Take | Place | SetAside | Topple


@dataclass(frozen=True, kw_only=True)
class TowerState:
    """It holds no secret, so it is also every seat's view."""

    rules: frozenset[str]
    turns: Turns
    lives: tuple[int, ...]
    phase: Phase = Phase.ROLL
    storeys: tuple[Storey, ...] = FRESH_TOWER
    roll: Colour | None = None
    tests_left: int = TESTS_PER_TURN
    gripped: int | None = None
    hand: int | None = None
    set_aside: tuple[int, ...] = ()
    # Columns moved on this tower, and on each one that fell before it.
    moved: int = 0
    rounds: tuple[int, ...] = ()
    # The seat whose turn it was at the last fall.
    toppled_by: int | None = None
    # In a party, by seat: the points kept from the towers that have fallen, and those won on this one.
    banked: tuple[int, ...] = ()
    at_stake: tuple[int, ...] = ()
    # What the column in hand will score.
    worth: int = 0
    turn: int = 0
    ending: Ending | None = None

    @property
    def free_sockets(self) -> list[int]:
        return [socket for socket, column in enumerate(self.storeys[-1]) if column is None]

    @property
    def below_top(self) -> list[int]:
        return [column for storey in self.storeys[:-1] for column in storey if column is not None]

    @cached_property
    def removable(self) -> list[int]:
        """A party's tower keeps those that it could not stand without, as long as it has others."""
        if PARTY not in self.rules:
            return self.below_top
        spare = [column for column in self.below_top if gap_without(self.storeys, column) <= DOUBTFUL_GAP]
        return spare or self.below_top

    @property
    def wanted(self) -> Colour | None:
        """The colour to take: the roll, or black when no column of the rolled colour may be taken."""
        if self.roll is None or any(colour_of(column) is self.roll for column in self.removable):
            return self.roll
        return Colour.BLACK

    @property
    def takeable(self) -> list[int]:
        if self.phase is not Phase.PULL:
            return []
        if self.gripped is not None:
            return [self.gripped]
        wanted = self.wanted
        return [column for column in self.removable if wanted in (Colour.BLACK, colour_of(column))]

    @cached_property
    def daring(self) -> list[int]:
        """In a party, those of the takeable columns that score more."""
        allowed = self.takeable if PARTY in self.rules else []
        return [column for column in allowed if gap_without(self.storeys, column) >= party.DARING_GAP]

    @property
    def rate(self) -> int:
        """What this tower multiplies its points by. It is 0 unless it is a party's."""
        if PARTY not in self.rules:
            return 0
        return party.LAST_TOWER_RATE if len(self.rounds) >= party.TOWERS - 1 else 1

    @property
    def daring_worth(self) -> int:
        return party.DARING_POINTS * self.rate

    @property
    def points(self) -> tuple[int, ...]:
        """By seat. Empty unless it is a party."""
        return tuple(kept + won for kept, won in zip(self.banked, self.at_stake, strict=True))

    @property
    def challenge(self) -> Challenge | None:
        return next((CHALLENGES[rule] for rule in self.rules if rule in CHALLENGES), None)

    @property
    def score(self) -> tuple[int, int]:
        """In cooperation: rings in the tower, then columns moved."""
        return len(self.storeys), self.moved

    def locate(self, column: int) -> tuple[int, int] | None:
        """The column's storey and socket."""
        for index, storey in enumerate(self.storeys):
            if column in storey:
                return index, storey.index(column)
        return None

    def place_of(self, column: int) -> tuple[int, int]:
        """As `locate`, for a column that must be in the tower."""
        place = self.locate(column)
        assert place
        return place

    def refusal(self, column: int) -> Refusal | None:
        if self.phase is not Phase.PULL:
            return Refusal.NOT_NOW
        if column in self.takeable:
            return None
        if self.locate(column) is None:
            return Refusal.NOT_IN_TOWER
        if column in self.storeys[-1]:
            return Refusal.ON_TOP
        if self.gripped is not None:
            return Refusal.ANOTHER_GRIPPED
        return (
            Refusal.HOLDS_IT_UP if self.wanted in (Colour.BLACK, colour_of(column)) else Refusal.WRONG_COLOUR
        )


TowerView = TowerState


def tallest(states: Sequence[TowerState]) -> TowerState:
    """The first in which the game's best tower stood."""
    return max(states, key=lambda state: state.score)


class TowerRules(Rules[TowerState, Action, TowerView]):
    def start(self, setup: Setup) -> TowerState:
        setup.check(fewest_players(setup.rules), MOST_PLAYERS, OPTIONS)
        exclusive = setup.rules if setup.rules.intersection(ALONE) else setup.rules.intersection(ENDINGS)
        if len(exclusive) > 1:
            raise SetupError(f"{' and '.join(sorted(exclusive))} cannot be combined")
        # A challenge is played together.
        rules = setup.rules | {COOPERATIVE} if setup.rules & TEAM_RULES else setup.rules
        seats = len(setup.players)
        no_points = (0,) * seats if PARTY in rules else ()
        state = TowerState(
            rules=rules,
            turns=Turns(seats, setup.first),
            lives=(3 if THREE_LIVES in rules else 1,) * seats,
            phase=_first_phase(rules),
            banked=no_points,
            at_stake=no_points,
        )
        return _stacked(state, setup.start, SetupError) if setup.start else state

    def chance_action(self, state: TowerState, chance: Chance) -> Action | None:
        if state.phase is Phase.STACK:
            build = party.party_tower if PARTY in state.rules else thinned_tower
            return Stack(spelt(build(chance, len(state.rounds))))
        if state.phase is not Phase.ROLL:
            return None
        return Roll(chance.pick(FACES, "roll", state.turn))

    def choices(self, state: TowerState) -> Sequence[Action]:
        if state.phase is Phase.PLACE:
            placings: list[Action] = [Place(socket) for socket in state.free_sockets]
            return [*(placings or [SetAside()]), Topple()]
        if state.phase is not Phase.PULL:
            return []
        if state.gripped is not None:
            return [Take(), *([GiveUp()] if state.tests_left else []), Topple()]
        taps = [Tap(column) for column in state.takeable if state.tests_left]
        return [*(Grip(column) for column in state.takeable), *taps, Topple()]

    def apply(self, state: TowerState, action: Action) -> TowerState:
        match state.phase, action:
            case Phase.STACK, Stack(position):
                return _stacked(state, position, IllegalMove)
            case Phase.ROLL | Phase.PULL | Phase.PLACE, Straighten():
                return _straightened(state)
            case Phase.ROLL, Roll(face):
                return replace(state, roll=face, phase=Phase.PULL)
            case Phase.PULL, Tap(column) if state.gripped is None:
                return _tested(_touched(state, column))
            case Phase.PULL, Grip(column):
                return replace(_touched(state, column), gripped=column)
            case Phase.PULL, GiveUp() if state.gripped is not None:
                return replace(_tested(state), gripped=None)
            case Phase.PULL, Take() if state.gripped is not None:
                return _taken(state, state.gripped)
            case Phase.PLACE, Place(socket):
                return _placed(state, socket)
            case Phase.PLACE, SetAside() if not state.free_sockets and state.hand is not None:
                return _next_turn(_scored(replace(state, set_aside=(*state.set_aside, state.hand))))
            case Phase.ROLL | Phase.PULL | Phase.PLACE, Topple():
                return _toppled(state)
        raise IllegalMove(f"{type(action).__name__} cannot be played now")

    def view(self, state: TowerState, seat: int | None) -> TowerView:
        return state

    def measures(self, state: TowerState) -> Mapping[str, int]:
        gaps = {
            gaps_in(level): storey.count(None) * (state.hand is None)
            for level, storey in enumerate(state.storeys)
        }
        return {**super().measures(state), MOVED: state.moved, HEIGHT: len(state.storeys), **gaps}


def _stacked(state: TowerState, position: str, refusal: type[ValueError]) -> TowerState:
    try:
        storeys, spare = storeys_of(position)
    except ValueError as error:
        raise refusal(str(error)) from None
    return replace(state, storeys=storeys, set_aside=spare, phase=Phase.ROLL)


def _first_phase(rules: frozenset[str]) -> Phase:
    return Phase.STACK if rules & {QUICK, *ALONE} else Phase.ROLL


def _straightened(state: TowerState) -> TowerState:
    *below, top = state.storeys
    sound = (spread_out(storey) if widest_gap(storey) >= SOCKETS // 2 else storey for storey in below)
    return replace(state, storeys=(*sound, top), gripped=None)


def _touched(state: TowerState, column: int) -> TowerState:
    if refusal := state.refusal(column):
        raise IllegalMove(refusal)
    return state


def _tested(state: TowerState) -> TowerState:
    if not state.tests_left:
        raise IllegalMove("no test is left this turn")
    return replace(state, tests_left=state.tests_left - 1)


def _taken(state: TowerState, column: int) -> TowerState:
    storeys = tuple(tuple(None if other == column else other for other in storey) for storey in state.storeys)
    worth = state.daring_worth if column in state.daring else party.PLAIN_POINTS * state.rate
    return replace(state, storeys=storeys, gripped=None, hand=column, worth=worth, phase=Phase.PLACE)


def _scored(state: TowerState) -> TowerState:
    """The column in hand has been moved, and the tower stands."""
    mover = state.turns.current
    at_stake = tuple(points + state.worth * (seat == mover) for seat, points in enumerate(state.at_stake))
    return replace(state, hand=None, worth=0, moved=state.moved + 1, at_stake=at_stake)


def _placed(state: TowerState, socket: int) -> TowerState:
    if socket not in state.free_sockets:
        raise IllegalMove("that seat is not free")
    *below, top = state.storeys
    top = with_column(top, socket, state.hand)
    new_ring = [EMPTY_STOREY] if None not in top and len(state.storeys) < RINGS else []
    state = _scored(replace(state, storeys=(*below, top, *new_ring)))
    met = state.challenge is not None and state.moved >= state.challenge.moves
    if met or (COOPERATIVE in state.rules and not state.free_sockets):
        return _ended(replace(state, rounds=(state.moved,)), Ending(None, COMPLETE))
    return _next_turn(state)


def _toppled(state: TowerState) -> TowerState:
    state = replace(state, rounds=(*state.rounds, state.moved), toppled_by=state.turns.current)
    if COOPERATIVE in state.rules:
        return _ended(state, Ending(None, FELL))
    if PARTY in state.rules:
        return _banked(state)
    clumsy = state.turns.current
    lives = tuple(count - (seat == clumsy) for seat, count in enumerate(state.lives))
    state = replace(state, lives=lives)
    turns = state.turns.passed() if lives[clumsy] else state.turns.eliminated()
    if FIRST_FALL in state.rules:
        return _ended(replace(state, turns=turns), Ending(turns.clockwise()[-1], FELL))
    if len(turns.clockwise()) == 1:
        return _ended(replace(state, turns=turns), Ending(turns.current, LAST_STANDING))
    return _next_tower(replace(state, turns=turns))


def _banked(state: TowerState) -> TowerState:
    """A party's tower has fallen. Everyone keeps their points from it, but whoever toppled it."""
    banked = tuple(
        state.banked[seat] if seat == state.toppled_by else points for seat, points in enumerate(state.points)
    )
    state = replace(state, banked=banked, at_stake=(0,) * len(banked), turns=state.turns.passed())
    if len(state.rounds) < party.TOWERS:
        return _next_tower(state)
    winner = banked.index(max(banked)) if banked.count(max(banked)) == 1 else None
    return _ended(state, Ending(winner, MOST_POINTS))


def _next_tower(state: TowerState) -> TowerState:
    return TowerState(
        rules=state.rules,
        turns=state.turns,
        lives=state.lives,
        phase=_first_phase(state.rules),
        rounds=state.rounds,
        toppled_by=state.toppled_by,
        banked=state.banked,
        at_stake=state.at_stake,
        turn=state.turn + 1,
    )


def _next_turn(state: TowerState) -> TowerState:
    return replace(
        state,
        phase=Phase.ROLL,
        turns=state.turns.passed(),
        turn=state.turn + 1,
        roll=None,
        hand=None,
        tests_left=TESTS_PER_TURN,
    )


def _ended(state: TowerState, ending: Ending) -> TowerState:
    return replace(state, phase=Phase.OVER, ending=ending, turn=state.turn + 1)


TowerMatch = Match[TowerState, Action, TowerView]


def new_match(setup: Setup, seed: int) -> TowerMatch:
    return Match(TowerRules(), setup, seed)

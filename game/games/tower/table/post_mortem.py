"""Why a tower fell: what the log says of the fatal turn, and what happens when it is simulated again.

Each try changes one thing, and goes through the same table as a real move. The simulation is deterministic,
so a player who takes the game up and makes that move gets the same result.
"""

import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field

from game.engine.game import Report
from game.games.tower.intents import Pull
from game.games.tower.rules import Phase, Place, Take, Topple, TowerMatch, TowerView
from game.games.tower.table.outcome import Outcome, committed_waver, footage_of, sway_in
from game.games.tower.table.table import TowerTable
from physics.dimensions import RINGS, SOCKETS, socket_xy
from physics.frame import CARRIER, Footage

# A pull is always tried as a click at the stillest moment, which is `Pull`'s default.
Move = Pull | Place


@dataclass(frozen=True)
class FatalTurn:
    """The turn whose fall is the last of `length` entries of the match's log."""

    match: TowerMatch
    length: int

    @property
    def view(self) -> TowerView:
        """The tower that fell."""
        return self.match.states[self.length - 1]

    @property
    def began(self) -> int:
        """The log's length just after the turn's roll."""
        states, turn = self.match.states, self.view.turn
        rolled = (n for n in range(self.length) if states[n].turn == turn and states[n].phase is Phase.PULL)
        return next(rolled, self.length - 1)

    @property
    def at_the_placing(self) -> bool:
        return self.view.phase is Phase.PLACE

    @property
    def column(self) -> int | None:
        """None for a fall that the first release logged before any column was touched."""
        return self.view.hand if self.at_the_placing else self.view.gripped

    @property
    def waver(self) -> float | None:
        """How much the hand was shaking. None unless the pull was a click."""
        return None if self.at_the_placing else committed_waver(self.match.log[self.length - 2].outcome)

    def socket_in(self, footage: Footage) -> int | None:
        """Where the column was set down. The log has no action for that, so it is read from the film."""
        if self.view.hand is None:
            return None
        rows = footage.shots[:, RINGS + self.view.hand]
        seated = rows[rows[:, CARRIER] >= 0, :2]
        if not len(seated):
            return None
        return min(range(SOCKETS), key=lambda socket: math.dist(seated[-1], socket_xy(socket)))

    def thinning(self, storey: int) -> tuple[int, int]:
        """How many columns a storey had as the turn began, and how many earlier turns had taken from it."""
        match, began = self.match, self.began
        taken_from = [
            place[0]
            for entry, state in zip(match.log[:began], match.states, strict=False)
            if isinstance(entry.action, Take)
            and state.rounds == self.view.rounds
            and state.gripped is not None
            and (place := state.locate(state.gripped))
        ]
        return SOCKETS - match.states[began].storeys[storey].count(None), taken_from.count(storey)

    def moves(self) -> list[Move]:
        """What else could have been done, with the smallest changes first."""
        if self.at_the_placing:
            nearest: list[Move] = [Place(socket) for socket in self.view.free_sockets]
        else:
            nearest = [] if self.column is None else [Pull(self.column)]
        allowed = self.match.states[self.began].takeable
        return [*nearest, *(Pull(column) for column in allowed if column != self.column)]

    def before(self, move: Move) -> int:
        """The log's length from which that move is tried."""
        return self.length - 1 if isinstance(move, Place) else self.began


def last_fall(match: TowerMatch) -> FatalTurn | None:
    lengths = [length for length, entry in enumerate(match.log, 1) if isinstance(entry.action, Topple)]
    return FatalTurn(match, lengths[-1]) if lengths else None


@dataclass(frozen=True)
class Trial:
    move: Move
    # As it would have been logged. None if the tower fell.
    outcome: Outcome | None
    # How far the top ring swung, in millimetres.
    sway: float = math.inf


def play_again(turn: FatalTurn, moves: Sequence[Move]) -> list[Trial]:
    """Each takes about a fifth of a second, so the window runs this in the thinking process."""
    return [_try(turn.match.fork(turn.before(move)), move) for move in moves]


def _try(match: TowerMatch, move: Move) -> Trial:
    with closing(TowerTable(match, with_collapse=False)) as table:
        _play_table_actions(table, match)
        table.perform(move)
        _play_table_actions(table, match)
        while table.busy and not table.toppled:
            table.step()
            _play_table_actions(table, match)
    if isinstance(match.log[-1].action, Topple):
        return Trial(move, None)
    outcome = match.log[-1].outcome
    return Trial(move, outcome, sway_in(footage_of(outcome), len(match.states[-2].storeys)))


def _play_table_actions(table: TowerTable, match: TowerMatch) -> None:
    for made in table.take_actions():
        match.play(made.action, made.outcome)


@dataclass
class Findings:
    """The trials of one fatal turn, as far as they have got."""

    turn: FatalTurn
    trials: list[Trial] = field(default_factory=list)

    @property
    def untried(self) -> list[Move]:
        return self.turn.moves()[len(self.trials) :]

    @property
    def hand(self) -> bool | None:
        """Whether the same column stands with a still hand. None if that has not been tried."""
        same = (each for each in self.trials if _column_of(each) == self.turn.column is not None)
        return next((each.outcome is not None for each in same), None)

    @property
    def seats(self) -> list[int]:
        return [each.move.socket for each in self.trials if each.outcome and isinstance(each.move, Place)]

    @property
    def columns(self) -> list[int]:
        """The other ones whose pull stands."""
        standing = (_column_of(each) for each in self.trials if each.outcome)
        return [column for column in standing if column is not None and column != self.turn.column]

    @property
    def best(self) -> Trial | None:
        """The steadiest that stands. A seat comes before any column, since it ends the turn."""
        standing = (each for each in self.trials if each.outcome)
        return min(standing, key=lambda each: (isinstance(each.move, Pull), each.sway), default=None)


def _column_of(trial: Trial) -> int | None:
    return trial.move.column if isinstance(trial.move, Pull) else None


def report_on(turn: FatalTurn) -> Report:
    found = Findings(turn, play_again(turn, turn.moves()))
    return {
        "hand": found.hand,
        "seats": found.seats if turn.at_the_placing else None,
        "columns": sorted(found.columns),
        "column": turn.column,
    }

"""Runs one game. A client gives it intents and steps; it gives back events and views."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from game.director.events import (
    Chose,
    Dealt,
    Event,
    Played,
    Rewound,
    TableSet,
    TableSpent,
    Thinking,
    TurnBegan,
)
from game.director.history import UNATTENDED, Allowed, History
from game.director.script import Script
from game.director.thinker import Thinker
from game.engine.bets import Bet, next_bettor
from game.engine.characters import character_of
from game.engine.match import Ending, IllegalMove
from game.engine.puzzle import Rival
from game.engine.scenario import Words
from game.engine.table import ReadOnlyMatch, Table, TableAction
from game.storage.saved_game import SavedGame


class Waiting(Enum):
    PERSON = auto()  # `submit` an intent
    BETTOR = auto()  # `bet`
    COMPUTER = auto()  # `step` until it has answered
    SIMULATION = auto()  # `step`, once a tick
    SCREEN = auto()  # show the events, and then call `shown`
    NOTHING = auto()  # the game is over


class OffScript(IllegalMove):
    """The rules may allow it, but the scenario asks for something else."""


@dataclass(frozen=True)
class Throw:
    """The intent to roll the die, in a game whose players do."""


@dataclass
class _TurnInProgress:
    # None until the turn has been announced.
    number: int | None = None
    # The rest of a move that has several parts.
    queued: deque[object] = field(default_factory=deque)
    told_thinking: bool = False
    told_spent: bool = False
    # The thinker is working on this turn.
    asked: bool = False


class Director:
    def __init__(
        self,
        saved: SavedGame,
        *,
        allowed: Allowed = UNATTENDED,
        on_change: Callable[[], object] | None = None,
        thinker: Thinker | None = None,
        paced: bool = False,
        make_table: Callable[[ReadOnlyMatch], Table] | None = None,
        rival: Rival | None = None,
    ) -> None:
        """A `paced` director waits for the screen at the start, and after each event.

        A puzzle's `rival` chooses for the computers.
        """
        self.saved, self.game, self.setup = saved, saved.game, saved.match.setup
        self.allowed, self._match, self._on_change, self._paced = allowed, saved.match, on_change, paced
        self._history, self._script = History(saved, allowed), Script(saved.game, saved.match)
        self._thinker = thinker if self.game.thinks_slowly else None
        self._choose = (rival or self.game).choose
        self._make_table = make_table or self.game.table
        self.table = self._new_table()
        # It changes whenever the game does, so that an intent which comes late can be told.
        self.moment = 0
        self._events: list[Event] = []
        self._unshown, self._unsaved = paced, True
        self._turn = _TurnInProgress()
        if self._thinker and not rival and len(self.setup.people) < len(self.setup.players):
            self._thinker.ask(self.game.warm_up)
        # Nobody draws until everyone has looked, so a deal that was cut short is shown again.
        if self._match.log and isinstance(self._match.log[-1].action, self.game.secret_actions):
            self._emit(Dealt())
        self._advance()

    # What a client may know

    @property
    def waiting(self) -> Waiting:
        if self.table.busy:
            return Waiting.SIMULATION
        if self._unshown and not self.table.in_hand:
            return Waiting.SCREEN
        if self.ending:
            return Waiting.NOTHING
        if self.bettor is not None and not self.table.in_hand:
            return Waiting.BETTOR
        return Waiting.PERSON if self.setup.players[self.current].is_person else Waiting.COMPUTER

    @property
    def current(self) -> int:
        return self._match.current

    @property
    def ending(self) -> Ending | None:
        return self._match.ending

    @property
    def expected(self) -> Words:
        """The action that a scenario's script asks for next, if any."""
        return self._script.expected

    def view(self, seat: int | None = None, back: int = 0) -> Any:
        """What that seat knows, now or that many actions ago. None is an onlooker."""
        return self._match.view_at(len(self._match.log) - back, seat)

    def seed_for(self, seat: int) -> int:
        """For a computer or a hint. It is a hash, from which the game's own seed cannot be worked out."""
        return self._match.chance.number("computer", seat)

    @property
    def bettor(self) -> int | None:
        """A person who is out, and may now `bet` on who is next."""
        if self.ending or not self.allowed.bets:
            return None
        return next_bettor(self.setup, self._match.state.turns, self.saved.bets)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    # What a client may do

    def submit(self, seat: int, *intents: object, moment: int | None = None) -> None:
        """Raises IllegalMove, and changes nothing, unless the first is that person's to make now.

        Any others follow by themselves. `moment` is `self.moment` as it was when they were chosen.
        """
        if moment not in (None, self.moment):
            raise IllegalMove("the game has moved on")
        if self.waiting is not Waiting.PERSON:
            raise IllegalMove("the game is not waiting for a person")
        if seat != self.current:
            raise IllegalMove("it is another player's turn")
        self._perform(intents[0])
        self._turn.queued = deque(intents[1:])
        self._advance()

    def bet(self, on: int | None) -> None:
        turns = self._match.state.turns
        if self.bettor is None or on not in (None, *turns.clockwise()):
            raise IllegalMove("that bet cannot be made now")
        self.saved.bets += (Bet(self.bettor, len(turns.out), on),)
        self._unsaved = True
        self._advance()

    def step(self) -> None:
        """One tick of the simulation, or else the computer's answer if it is ready."""
        if not self.table.resting:
            self.table.step()
        elif self.waiting is Waiting.COMPUTER and (intents := self._computers_intents()):
            self._turn.queued = deque(intents)
            self._emit(Chose(intents[0]))
            self._perform(self._turn.queued.popleft())
        self._advance()

    def run(self) -> None:
        """Steps until the game waits for a person, a bet or the screen, or is over."""
        while self.waiting in (Waiting.SIMULATION, Waiting.COMPUTER):
            self.step()

    def shown(self) -> None:
        """Everything taken so far has been shown."""
        self._unshown = self._paced and bool(self._events)
        self._advance()

    def suspend(self) -> None:
        """The players have turned to something else. Any gesture ends, and a computer will think again."""
        self.table.abandon()
        self._stop_thinking()

    def close(self) -> None:
        """Whatever is in motion runs to its end first, so that leaving is no way out of a fall."""
        self.suspend()
        while self.table.busy:
            self.table.step()
            self._play_table_actions()
        self._save()
        self.table.close()

    # Undo

    @property
    def can_undo(self) -> bool:
        return self._may_rewind and self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._may_rewind and self._history.can_redo

    @property
    def undo_makes_practice(self) -> bool:
        return self._history.undo_makes_practice

    def undo(self) -> None:
        self._rewind(self._history.undo)

    def redo(self) -> None:
        self._rewind(self._history.redo)

    @property
    def _may_rewind(self) -> bool:
        """Not while pieces move: that would be a way out of a fall."""
        return self.table.resting and not self.table.in_hand

    def _rewind(self, seek: Callable[[], None]) -> None:
        if not self._may_rewind:
            raise IllegalMove("the pieces are still moving")
        seek()
        self._stop_thinking()
        self._events.clear()
        self._set_table(Rewound())
        self._advance()

    # The game's own course

    def _advance(self) -> None:
        """Does all that needs no person, computer or tick, until something must be shown."""
        self._play_table_actions()
        while not (self.table.busy or self.table.in_hand or self._unshown) and self._do_next():
            self._play_table_actions()
        self._save()

    def _do_next(self) -> bool:
        match = self._match
        if self.table.spent and not self._turn.told_spent:
            self._turn.told_spent = True
            self._emit(TableSpent())
        elif self.ending:
            return False
        elif self.table.spent:
            self._set_table(TableSet())
        elif isinstance(chance := self._script.chance_action(), self.game.secret_actions):
            self._play(TableAction(chance))
        elif self._turn.number != match.state.turn:
            self._turn = _TurnInProgress(match.state.turn)
            self._emit(TurnBegan(self.current))
        elif action := self.game.forced_action(match.state) or (not self.game.players_throw and chance):
            self._play(TableAction(action))
        elif self._turn.queued:
            with suppress(IllegalMove):
                self._perform(self._turn.queued.popleft())
        elif self.waiting is Waiting.COMPUTER and not self._turn.told_thinking:
            self._turn.told_thinking = True
            self._emit(Thinking(self.current))
            self._ask_thinker()
        else:
            return False
        return True

    def _perform(self, intent: object) -> None:
        if isinstance(intent, Throw):
            if (action := self._script.chance_action()) is None:
                raise IllegalMove("nothing is to be rolled now")
            self._play(TableAction(action))
        elif self.table.in_hand or self._script.allows(intent):
            self.table.perform(intent)
        else:
            raise OffScript("the scenario asks for another move")
        self._turn.told_thinking = False

    def _play_table_actions(self) -> None:
        for made in self.table.take_actions():
            self._play(made)

    def _play(self, made: TableAction) -> None:
        seat = self.current
        if made.amends:
            self._match.amend(made.outcome)
        else:
            self._match.play(made.action, made.outcome)
            secret = isinstance(made.action, self.game.secret_actions)
            self._emit(Dealt() if secret else Played(seat, made.action))
        self._changed()

    def _set_table(self, event: Event) -> None:
        self.table.close()
        self.table = self._new_table()
        self._changed()
        self._turn = _TurnInProgress()
        self._emit(event)

    def _new_table(self) -> Table:
        if isinstance(chance := self._script.chance_action(), self.game.setting_actions):
            self._match.play(chance)
        return self._make_table(self._match)

    def _emit(self, event: Event) -> None:
        self._events.append(event)
        self._unshown = self._paced

    def _changed(self) -> None:
        self.moment, self._unsaved = self.moment + 1, True

    def _save(self) -> None:
        if self._unsaved and self._on_change:
            self._on_change()
        self._unsaved = False

    # Computers

    def _question(self) -> tuple[object, str, int]:
        seat = self.current
        return self.table.sight(seat), character_of(self.setup.players[seat]), self.seed_for(seat)

    def _ask_thinker(self) -> None:
        if self._thinker and not self._turn.asked and not self.expected:
            self._turn.asked = True
            self._thinker.ask(self._choose, *self._question())

    def _stop_thinking(self) -> None:
        if self._thinker and self._turn.asked:
            self._thinker.abort()
        self._turn.asked = False

    def _computers_intents(self) -> list[object]:
        """Empty while the answer is not ready."""
        if self._script.chance_action() is not None:
            return [Throw()]
        if self.expected:
            return [self.game.intent_for(self.game.action_of(self.expected))]
        if self._thinker is None:
            return list(self._choose(*self._question()))
        self._ask_thinker()
        answer = self._thinker.poll()
        self._turn.asked = answer is None
        return list(answer or ())

"""What playing either game has in common: the prompt, the players, saving, undo and pause."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from game.engine.match import State
from game.engine.setup import Player
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.play.pause import ConfirmUndo, Pause
from game.ui.play.table_layout import AtTable, player_heading
from game.ui.shell.app import App
from game.ui.shell.screen import saving_warning
from game.ui.theme import EMBLEMS, SMALL, Paint
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Panel, Row, Widget, space

# The height that the prompt may need, and that each player's line does.
PROMPT_ROOM, PLAYER_ROOM = 400, 34


@dataclass(frozen=True)
class Prompt:
    picture: Icon | Paint
    text: str
    extras: Sequence[Widget | None] = ()
    # The control that keys start from, or None for the table.
    focus: str | None = None


class Play(AtTable):
    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app)
        self.saved = saved
        self.players = saved.match.setup.players
        self._note, self._noted_turn, self._refused = "", 0, False
        self._stored: object = None
        self._announced: Hashable = None

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def advance(self, seconds: float) -> bool:
        """Moves the game on. True while it is not waiting for a person."""
        raise NotImplementedError

    def resync(self) -> None:
        """Shows the match as it now is, forgetting whatever was under way."""
        raise NotImplementedError

    def badge(self, seat: int) -> Widget | None:
        return None

    def more_tools(self) -> list[Button | None]:
        return []

    def standings(self) -> Widget | None:
        return None

    @property
    def seat_on_show(self) -> int:
        return self.saved.match.current

    @property
    def state_on_show(self) -> State:
        state: State = self.saved.match.state
        return state

    @property
    def player(self) -> Player:
        return self.players[self.saved.match.current]

    @property
    def may_rewind(self) -> bool:
        return True

    def usual_focus(self) -> str | None:
        return self.prompt().focus

    def status(self) -> Hashable:
        return len(self.saved.match.log), self.app.timeline.busy, self._note

    def update(self, seconds: float) -> bool:
        working = self.advance(seconds)
        self.keep()
        return working

    def close(self) -> None:
        self.app.thinker.abort()
        self.keep()
        self.app.game_in_play = None

    def keep(self) -> None:
        match = self.saved.match
        self.app.game_in_play = self.saved
        if self._stored != (progress := (len(match.log), len(match.undone), match.log[-1:])):
            self._stored = progress
            self.app.store.autosave(self.saved)

    def announce_turn(self) -> None:
        match = self.saved.match
        if self._announced != match.state.turn:
            self._announced = match.state.turn
            self.app.sounds.announce(match.current)

    def say(self, text: str) -> None:
        """A remark under the prompt, until the next move."""
        self._note, self._noted_turn, self._refused = text, len(self.saved.match.log), False

    def refuse(self, text: str) -> None:
        self.say(text)
        self._refused = True
        self.app.sounds.play("refuse")

    def build(self) -> Widget:
        prompt = self.prompt()
        noted = self._note and self._noted_turn == len(self.saved.match.log)
        card = Panel(
            player_heading(self.players, self.seat_on_show),
            Row(Picture(prompt.picture, 52), Label(prompt.text).growing()),
            Label(self._note, SMALL, "alert" if self._refused else "accent") if noted else None,
            *prompt.extras,
        )
        return self.beside_table([card, space(), self.players_card()], self.tools())

    def tools(self) -> list[Button | None]:
        return [
            Button("pause", _("Pause"), self.back, Icon.PAUSE),
            Button("undo", _("Undo"), self.undo, Icon.UNDO, enabled=self.may_rewind and self.saved.can_undo),
            Button("redo", _("Redo"), self.redo, Icon.REDO, enabled=self.may_rewind and self.saved.can_redo),
            *self.more_tools(),
        ]

    def players_card(self) -> Widget:
        seats = range(len(self.players))
        roomy = self.app.layout_room.height > PROMPT_ROOM + PLAYER_ROOM * len(seats)
        lines = [self._player_line(seat, named=roomy) for seat in seats]
        practice = (
            Label(_("Practice: not in the records"), SMALL, "soft_ink") if self.saved.practice else None
        )
        listing = Column(*lines, gap=4) if roomy else Grid(lines, 84 if self.badge(0) else 44, 4)
        return Panel(listing, self.standings(), practice, saving_warning(self.app), padding=12, gap=6)

    def command(self, command: Command) -> None:
        actions = {Command.UNDO: self.undo, Command.REDO: self.redo, Command.BACK: self.back}
        if command in actions:
            actions[command]()

    def back(self) -> None:
        self.app.push(Pause(self.app, self.saved))

    def undo(self) -> None:
        if not (self.may_rewind and self.saved.can_undo):
            return
        if self.saved.undo_makes_practice:
            self.app.push(ConfirmUndo(self.app, self._undo_now))
        else:
            self._undo_now()

    def redo(self) -> None:
        if self.may_rewind and self.saved.can_redo:
            self.app.timeline.hurry()
            self.saved.redo()
            self._rewound()

    def _undo_now(self) -> None:
        while self.app.screen is not self:
            self.app.pop()
        self.app.timeline.hurry()
        self.saved.undo()
        self._rewound()

    def _rewound(self) -> None:
        self.app.thinker.abort()
        self.say("")
        self.resync()

    def _player_line(self, seat: int, named: bool) -> Widget:
        state = self.state_on_show
        marked = state.ending.winner if state.ending else self.seat_on_show
        out, current = seat in state.turns.out, seat == marked
        name = Label(
            words.player_name(self.players, seat), SMALL, "soft_ink" if out else "ink", one_line=True
        )
        return Row(
            Picture(
                Icon.CROSS if out else Icon.PLAY if current else Icon.NONE, 14, "alert" if out else "accent"
            ),
            Picture(EMBLEMS[seat], 28, "accent" if current else "soft_ink"),
            name.growing() if named else None,
            self.badge(seat),
            gap=6 if named else 1,
        )

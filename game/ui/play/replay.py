"""The replay viewer: steps, plays and scrubs through a game of either kind."""

from bisect import bisect_right
from collections.abc import Hashable
from functools import partial

from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.icons import Icon
from game.ui.menus.message import Message
from game.ui.play.table_layout import AtTable, player_heading
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button, Slider
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Grid, Panel, Widget

PAUSE_BETWEEN_MOVES = 0.5


class Replay(AtTable):
    name = "replay"

    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app)
        self.saved, self.match = saved, saved.match
        states = self.match.states
        # The log's length after each whole move.
        self._stops = [0, *(n for n in range(1, len(states)) if states[n].turn > states[n - 1].turn)]
        self.length = 0
        self._goal = 0
        self._playing = False

    def show(self) -> None:
        """Shows the game after `length` entries."""
        raise NotImplementedError

    def animate(self) -> None:
        """Shows the entry that has just brought the log to `length`."""
        raise NotImplementedError

    def extras(self) -> list[Widget | None]:
        return []

    @property
    def move(self) -> int:
        return bisect_right(self._stops, self._goal) - 1

    def usual_focus(self) -> str:
        return "play"

    def status(self) -> Hashable:
        return self.length, self._goal, self._playing

    def facts(self) -> dict[str, object]:
        return {"move": self.move, "moves": len(self._stops) - 1}

    def cover(self) -> None:
        self._playing = False
        self.length = self._goal

    def update(self, seconds: float) -> bool:
        if self.app.timeline.busy:
            return True
        if self.length < self._goal:
            self.length += 1
            self.animate()
        elif self._playing:
            self._playing = self._goal < self._stops[-1]
            self.app.timeline.wait(PAUSE_BETWEEN_MOVES, self._step_on if self._playing else None)
        else:
            return False
        return True

    def build(self) -> Widget:
        last, players, ending = (
            len(self._stops) - 1,
            self.match.setup.players,
            self.match.states[self.length].ending,
        )
        seat = self.match.log[self._goal - 1].seat if self._goal else self.match.setup.first
        play_text, play_icon = (_("Pause"), Icon.PAUSE) if self._playing else (_("Watch"), Icon.PLAY)
        transport = [
            Button("first", _("Beginning"), partial(self._seek, 0), Icon.FIRST),
            Button("previous", _("Previous move"), partial(self._seek, max(0, self.move - 1)), Icon.LEFT),
            Button("play", play_text, self._toggle, play_icon, primary=True),
            Button("next", _("Next move"), self._next, Icon.RIGHT),
            Button("last", _("End"), partial(self._seek, last), Icon.SKIP),
        ]
        score = self.saved.score
        result = ending and (
            words.tower_score(*score) if score else words.winner_text(players, ending.winner)
        )
        card = Panel(
            player_heading(players, seat),
            Label(_("Move {number} of {total}").format(number=self.move, total=last)),
            Slider("scrub", self.move, (0, last), 1, self._seek),
            Grid((button.icon_only() for button in transport), 36, 4),
            Label(result, ink="accent") if result else None,
            *self.extras(),
            Button(
                "take-up",
                _("Play from here"),
                self._take_up,
                Icon.HAND,
                enabled=self._may_take_up,
                size=SMALL,
            ),
            Button("export", _("Export as a file"), self._export, Icon.PLACE, size=SMALL),
            self.back_button(),
        )
        return self.beside_table([card])

    @property
    def _next_stop(self) -> int:
        return self._stops[min(self.move + 1, len(self._stops) - 1)]

    @property
    def _may_take_up(self) -> bool:
        return self.match.states[self._goal].ending is None

    def _seek(self, move: float) -> None:
        self._playing = False
        self.app.timeline.hurry()
        self.length = self._goal = self._stops[round(move)]
        self.show()

    def _next(self) -> None:
        self._seek(self.move)
        self._goal = self._next_stop

    def _step_on(self) -> None:
        if self._playing:
            self._goal = self._next_stop

    def _toggle(self) -> None:
        if not self._playing and self._goal == self._stops[-1]:
            self._seek(0)
        self._playing = not self._playing

    def _take_up(self) -> None:
        navigation.play(self.app, self.saved.taken_up(self._goal))

    def _export(self) -> None:
        if path := self.app.store.export(self.saved):
            self.app.push(Message(self.app, _("The game is exported"), [str(path)], Icon.CHECK))
        else:
            self.app.push(Message(self.app, _("The file could not be written"), []))

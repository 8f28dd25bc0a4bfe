"""The replay viewer: steps, plays and scrubs through a game of any kind."""

from bisect import bisect_right
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from game.engine.setup import Player
from game.i18n import _
from game.modes.secrets import Secrets
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.menus.message import Confirm, Message
from game.ui.play.table_layout import TableLayout
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.cards import player_heading
from game.ui.widgets.controls import Button, Slider
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Grid, Panel, Widget

PAUSE_BETWEEN_MOVES = 0.5


class Replay(Screen):
    name = "replay"

    def __init__(self, services: Services, saved: SavedGame) -> None:
        super().__init__(services)
        self.controller, self._layout = (
            Spectator(services.scenery.timeline),
            TableLayout(services.area, services.scenery.orbit),
        )
        self._store, self._timeline, self._ui = (
            services.store,
            services.scenery.timeline,
            ui_of(saved.game.name),
        )
        self._saved, self._match = saved, saved.match
        if not (setup := saved.match.setup).scenario:
            saved.match.setup = replace(setup, players=self._store.people.current(setup.players, saved.id))
        services.scenery.seat(self._players_at(0))
        self._scene = self._ui.replay_scene(services.scenery, services.nav, saved)
        self.flat, self._analyser = self._scene.flat, self._ui.analysis(saved.match, saved.aids)
        states = self._match.states
        # The log's length after each whole move.
        self._stops = [0, *(n for n in range(1, len(states)) if states[n].turn > states[n - 1].turn)]
        self._length = 0
        self._goal = 0
        self._playing = False
        # The length whose animation is over. The result is not told before it has been seen.
        self._landed = 0

    @property
    def move(self) -> int:
        return bisect_right(self._stops, self._goal) - 1

    def usual_focus(self) -> str:
        return "play"

    def status(self) -> Hashable:
        return self._length, self._landed, self._goal, self._playing

    def facts(self) -> dict[str, object]:
        return {"move": self.move, "moves": len(self._stops) - 1, **self._scene.facts()}

    def enter(self) -> None:
        self._scene.enter(self._length)
        self._seat_players()
        self._secrets = Secrets(self._store, self._saved)
        if self._analyser:
            # The thinking process takes a second to start, and the first figures should not wait for it.
            self.services.thinker.ask(self._saved.game.warm_up)

    def draw_scene(self) -> None:
        self._scene.draw()

    def cover(self) -> None:
        self._playing = False
        self._length = self._landed = self._goal

    def update(self, seconds: float) -> bool:
        if self._timeline.busy:
            return True
        landing, self._landed = self._landed != self._length, self._length
        if self._length < self._goal:
            self._length += 1
            self._seat_players()
            self._scene.animate(self._length)
        elif self._playing:
            self._playing = self._goal < self._stops[-1]
            self._timeline.wait(PAUSE_BETWEEN_MOVES, self._step_on if self._playing else None)
        else:
            return landing
        return True

    def build(self) -> Widget:
        last, view = len(self._stops) - 1, self._match.view_at(self._landed)
        players = self._players_at(self._goal)
        seat = self._match.log[self._goal - 1].seat if self._goal else self._match.setup.first
        play_text, play_icon = (_("Pause"), Icon.PAUSE) if self._playing else (_("Watch"), Icon.PLAY)
        transport = [
            Button("first", _("Beginning"), partial(self._seek, 0), Icon.FIRST),
            Button("previous", _("Previous move"), partial(self._seek, max(0, self.move - 1)), Icon.LEFT),
            Button("play", play_text, self._toggle, play_icon, primary=True),
            Button("next", _("Next move"), self._next, Icon.RIGHT),
            Button("last", _("End"), partial(self._seek, last), Icon.SKIP),
        ]
        score = self._saved.score
        result = view.ending and (
            self._ui.score_text(score)
            if score
            else words.winners_text(players, self._saved.game.winners(view))
        )
        sealed = self._secrets.sealed
        card = Panel(
            player_heading(players, seat),
            Label(_("Move {number} of {total}").format(number=self.move, total=last)),
            Slider("scrub", self.move, (0, last), 1, self._seek),
            Grid((button.icon_only() for button in transport), 36, 4),
            Label(result, ink="accent") if result else None,
            self._scene.look_back(),
            Button("analyse", _("Analysis board"), self._analyse, Icon.BULB, size=SMALL)
            if self._analyser
            else None,
            Button(
                "take-up",
                _("Play from here"),
                partial(self._showing_secrets, self._take_up, _("Play from here"), Icon.HAND),
                Icon.HAND,
                enabled=self._may_take_up and not sealed,
                size=SMALL,
            ),
            Button(
                "export",
                _("Export as a file"),
                partial(self._showing_secrets, self._export, _("Export as a file"), Icon.PLACE),
                Icon.PLACE,
                enabled=not sealed,
                size=SMALL,
            ),
            Label(_("This game still counts, so its secrets stay hidden until it ends."), SMALL, "soft_ink")
            if sealed
            else None,
            self.back_button(),
        )
        return self._layout.around([card], flat=self.flat)

    @property
    def _next_stop(self) -> int:
        return self._stops[min(self.move + 1, len(self._stops) - 1)]

    @property
    def _may_take_up(self) -> bool:
        return self._match.states[self._goal].ending is None

    def _players_at(self, length: int) -> tuple[Player, ...]:
        """Who made the last of that many entries, or else the first, with their present names."""
        setup = self._saved.setup_at(max(1, length))
        return setup.players if setup.scenario else self._store.people.current(setup.players, self._saved.id)

    def _seat_players(self) -> None:
        self.services.scenery.seat(self._players_at(self._length))
        self.services.scenery.figures.stage_acts({})

    def _seek(self, move: float) -> None:
        self._playing = False
        self._timeline.hurry()
        self._length = self._landed = self._goal = self._stops[round(move)]
        self._seat_players()
        self._scene.show(self._length)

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

    def _analyse(self) -> None:
        assert self._analyser
        self.nav.push(self._analyser, self._players_at(self._goal), self.move)

    def _showing_secrets(self, then: Callable[[], None], yes: str, icon: Icon) -> None:
        """A file holds the secrets, and a practice game shows them as it ends."""
        if self._secrets.at_stake:
            text = _("This gives away its secrets, so the rest of it will be practice, outside the records.")
            self.nav.push(Confirm, title=_("This game is not over"), text=text, then=then, yes=yes, icon=icon)
        else:
            then()

    def _take_up(self) -> None:
        if practice := self._secrets.take_up(self._goal):
            self.nav.go(routes.PlayScreen, practice)
        else:
            self.nav.push(Message, title=_("The file could not be written"), lines=[])

    def _export(self) -> None:
        if path := self._secrets.export():
            self.nav.push(Message, title=_("The game is exported"), lines=[str(path)], icon=Icon.CHECK)
        else:
            self.nav.push(Message, title=_("The file could not be written"), lines=[])

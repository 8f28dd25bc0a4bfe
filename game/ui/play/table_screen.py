"""What a game, a lesson and a puzzle share: a client of the director, made of the game's own parts."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import partial

from game.director.director import Waiting
from game.director.events import Rewound, Thinking, TurnBegan
from game.engine.setup import HandMode
from game.i18n import _
from game.modes.mode import Mode
from game.ui.faces import seated, tune_of
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.play.commentary import Commentary
from game.ui.play.narrator import Narrator
from game.ui.play.parts import Kit, Prompt, Verdict
from game.ui.play.pause import Pause
from game.ui.play.result import GameEnd
from game.ui.play.seating import Reopening, Seating, can_be_reseated
from game.ui.play.submitter import Submitter
from game.ui.play.table_layout import TableLayout, banner_size
from game.ui.shell.screen import Screen, Services
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.banners import Rimmed
from game.ui.widgets.cards import player_heading
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.ghost_hand import Gesture
from game.ui.widgets.layout import Aligned, Column, Panel, Row, Widget, space

HESITATION_SECONDS = 6.0


class TableScreen(Screen, ABC):
    # A lesson is read to anyone, and calls nobody's turn.
    teaches = False

    def __init__(self, services: Services, mode: Mode) -> None:
        super().__init__(services)
        scenery, settings, area, saved = services.scenery, services.settings, services.area, mode.saved
        self.mode, self.name, self._ui = mode, saved.game.name, ui_of(saved.game.name)
        self._area, self._scenery, self._inputs = area, scenery, services.inputs
        self._players = seated(saved.match.setup.players)
        self._layout = TableLayout(area, scenery.orbit)
        self.director = mode.director(thinker=services.thinker, paced=True)
        self._submitter = Submitter(self.director, scenery.timeline, scenery.sounds)
        self._narrator = Narrator(
            scenery.sounds.voice, self.director, self._submitter, settings, self.teaches
        )
        self._commentary = Commentary(self._players, scenery)
        best, reached = mode.score_to_beat, mode.milestones
        self._kit = Kit(
            self.director, self._submitter, scenery, self.nav, self._inputs, settings, area, best, reached
        )
        # A presenter may draw as it is made, which is before `enter`.
        scenery.seat(self._players)
        self.parts = self._ui.parts(self._kit)
        self.controller, self._presenter = self.parts.controller, self.parts.presenter
        self.flat = self.parts.flat

    # What each kind of screen decides

    @abstractmethod
    def _lower_card(self) -> Widget | None: ...

    @abstractmethod
    def _show_result(self) -> None: ...

    @abstractmethod
    def _restart(self) -> None: ...

    def _reopening(self) -> Reopening | None:
        """None if its players never change."""
        return None

    def _heading(self) -> Widget:
        return player_heading(self._players, self._presenter.seat_on_show)

    def _prompt(self) -> Prompt:
        return self.parts.panel.prompt()

    def _tools(self) -> list[Button | None]:
        return []

    def _is_held(self) -> bool:
        return self._presenter.holds_the_game()

    @property
    def _shows_the_way(self) -> bool:
        """The ghost hand comes to a child who hesitates."""
        player = self._players[self._presenter.seat_on_show]
        child = player.spoken or player.hand is HandMode.ASSISTED
        return child and self._inputs.seconds_unused > HESITATION_SECONDS

    def _gesture(self) -> Gesture | None:
        return (self.flat and self.flat.gesture()) or self._presenter.gesture()

    def _game_end(self, verdict: Verdict) -> GameEnd:
        winners = self.director.game.winners(self.director.view())
        parts = (self.mode, self._presenter, self._commentary, verdict, winners)
        return GameEnd(*parts, self._narrator.has_listeners, self._lower_card, self._restart)

    # The screen

    def enter(self) -> None:
        self._scenery.seat(self._players)
        self._presenter.enter()
        if self.flat:
            # A card may cover this screen again before its next frame.
            self.flat.follow()

    def cover(self) -> None:
        self.controller.cancel_gesture()
        self.director.suspend()
        # The table stays in view behind a card, which may come before its first frame.
        self._presenter.draw()

    def close(self) -> None:
        self.director.close()

    def back(self) -> None:
        table = self._reopening()
        seats = self.nav.link(Seating, self.mode, table) if table and can_be_reseated(self.mode) else None
        self.nav.push(Pause, self._ui.name, self._restart if self.mode.may_restart else None, seats)

    def update(self, seconds: float) -> bool:
        director, timeline, before = self.director, self._scenery.timeline, self.status()
        self._commentary.update(seconds)
        moving = self._presenter.simulate(seconds)
        if director.waiting is Waiting.COMPUTER and not timeline.busy:
            director.step()
        self._show_events()
        while director.waiting is Waiting.SCREEN and not (timeline.busy or self._is_held()):
            director.shown()
            self._show_events()
        # Before the cards are built, or they would ask for a moment for what is done by itself.
        self.controller.carry_on()
        self._show_events()
        if director.waiting is Waiting.NOTHING and not timeline.busy:
            self._show_result()
        working = director.waiting not in (Waiting.PERSON, Waiting.SCREEN)
        return moving or working or timeline.busy or self.status() != before

    def _show_events(self) -> None:
        presenter, scenery = self._presenter, self._scenery
        for event in self.director.take_events():
            self._commentary.react(presenter.moods(event))
            presenter.show(event)
            if isinstance(event, Rewound):
                self._commentary.forget()
            if presenter.skipping:
                scenery.timeline.hurry()
            elif isinstance(event, TurnBegan):
                scenery.sounds.announce(tune_of(self._players[event.seat]))
                self._commentary.turn_began()
                self._narrator.turn_began(event.seat)
            elif isinstance(event, Thinking):
                scenery.timeline.wait(presenter.computer_pause)

    @property
    def restless(self) -> bool:
        return self._presenter.restless

    def draw_scene(self) -> None:
        self._presenter.draw()

    def facts(self) -> dict[str, object]:
        return self._presenter.facts()

    def gesture(self) -> Gesture | None:
        if not (self._shows_the_way and self._waits_for_a_person):
            return None
        return self._gesture() or Gesture(control=self._prompt().focus or "")

    @property
    def _waits_for_a_person(self) -> bool:
        """To move, or to press on from something that is being shown."""
        held = self.director.waiting is Waiting.SCREEN and self._prompt().focus not in (None, "skip")
        return self._submitter.ready or (held and not self._scenery.timeline.busy)

    def usual_focus(self) -> str | None:
        return self._prompt().focus

    def status(self) -> Hashable:
        shown = self._scenery.timeline.busy, self._submitter.remark, self._presenter.status()
        return (
            self.director.moment,
            self.director.waiting,
            shown,
            self._commentary.status,
            self._shows_the_way,
        )

    def build(self) -> Widget:
        seat, pause = self._presenter.seat_on_show, Button("pause", _("Pause"), self.back, Icon.PAUSE)
        # In a low window, a computer's remark goes over the table.
        among_cards, bubble = self._area.is_tall, self._commentary.bubble()
        layout = self._layout.around(
            [self._prompt_card(), space(), bubble if among_cards else None, self._lower_card()],
            [pause, *self._tools()],
            Column(self._banner(seat), space(), None if among_cards else bubble),
            self.flat,
        )
        return Rimmed(layout, self._commentary.faces[seat].colour)

    def _banner(self, seat: int) -> Widget | None:
        presenter, size = self._presenter, banner_size(self._area)
        # In a narrow window, the prompt card says as much, and is as large.
        if presenter.headline and size > HEADING:
            return self._commentary.headline(seat, presenter.headline, size)
        if not presenter.turn_is_new or len(self._players) == 1 or self.teaches:
            return None
        if presenter.is_narrow and self.flat and self.flat.shown:
            # It would cover the plan, or move it.
            return None
        if presenter.is_narrow and size > HEADING:
            return self._commentary.corner_banner(seat)
        return Aligned(self._commentary.banner(seat, size))

    def _prompt_card(self) -> Widget:
        prompt = self._prompt()
        asked = prompt if self._waits_for_a_person else None
        self._narrator.follow(asked, for_everyone=self.director.waiting is Waiting.SCREEN)
        repeat = Button("repeat", _("Say it again"), partial(self._narrator.repeat, asked), Icon.SPEAKER)
        pictures = Column(
            Picture(prompt.picture, 52), repeat.icon_only() if self._narrator.has_listeners else None, gap=6
        )
        remark = "" if self._submitter.remark == prompt.text else self._submitter.remark
        return Panel(
            self._heading(),
            Row(Aligned(pictures), Label(prompt.text).growing()),
            Label(remark, SMALL, "alert" if self._submitter.refused else "accent") if remark else None,
            Label(prompt.advice, SMALL, "soft_ink") if prompt.advice else None,
            *prompt.extras,
        )

"""The playing screen: a client of the director, made of the parts that the game supplies."""

from collections.abc import Callable, Hashable
from functools import partial

from game.director.director import Director, Waiting
from game.director.events import Thinking, TurnBegan
from game.director.thinker import Thinker
from game.engine.setup import HandMode
from game.i18n import _
from game.storage.people import People
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui.faces import seated, tune_of
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.input.state import InputState
from game.ui.play.commentary import Commentary
from game.ui.play.narrator import Narrator
from game.ui.play.parts import Kit, Prompt
from game.ui.play.players_card import lesson_card, players_card
from game.ui.play.submitter import Submitter
from game.ui.play.table_layout import TableLayout, banner_size
from game.ui.reactions import Mood
from game.ui.room.scenery import Scenery
from game.ui.shell.screen import Nav, Screen
from game.ui.shell.settings import Area, Settings
from game.ui.theme import SMALL
from game.ui.widgets.banners import Rimmed
from game.ui.widgets.cards import player_heading
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.ghost_hand import Gesture
from game.ui.widgets.layout import Aligned, Column, Panel, Row, Widget, space

HESITATION_SECONDS = 6.0
# In a lower window, a computer's remark goes over the table, and not among the cards.
BUBBLE_NEEDS = 600


class PlayScreen(Screen):
    def __init__(
        self,
        nav: Nav,
        store: Store,
        people: People,
        thinker: Thinker,
        scenery: Scenery,
        inputs: InputState,
        settings: Settings,
        area: Area,
        saved: SavedGame,
        lesson: bool = False,
        way_back: Callable[[], None] | None = None,
    ) -> None:
        """A lesson has a coach, and is never saved or undone.

        With a `way_back`, this is a try-out on top of another screen, and is not saved either.
        """
        super().__init__(nav)
        self.name, ui = saved.game.name, ui_of(saved.game.name)
        self._store, self._area, self._scenery, self._way_back = store, area, scenery, way_back
        self._opening, self._inputs = len(saved.match.log), inputs
        people.bring_up_to_date(saved)
        self._players = seated(saved.match.setup.players)
        self._layout = TableLayout(area, scenery.orbit)
        self.director = Director(
            saved, autosave=None if lesson or way_back else store.autosave, thinker=thinker, paced=True
        )
        self._submitter = Submitter(self.director, scenery.timeline, scenery.sounds)
        self._narrator = Narrator(scenery.sounds.voice, self.director, self._submitter, settings, lesson)
        self._commentary = Commentary(self._players, scenery.timeline)
        if not (saved.match.state.turn or lesson):
            self._commentary.react(dict.fromkeys(range(len(self._players)), Mood.GREETING))
        best = store.records().to_beat(saved) if saved.score and not saved.practice else None
        scenery.seat(self._players)
        kit = Kit(self.director, self._submitter, scenery, nav, inputs, settings, area, best)
        self.parts = ui.parts(kit)
        self.controller, self._presenter = self.parts.controller, self.parts.presenter
        self._coach = ui.coach(kit, self.parts) if lesson else None
        if self._coach:
            self._submitter.off_script = self._coach.refusal

    def enter(self) -> None:
        self._scenery.seat(self._players)
        self._presenter.enter()

    def cover(self) -> None:
        self.controller.cancel_gesture()
        self.director.suspend()
        # The table stays in view behind a card, which may come before its first frame.
        self._presenter.draw()

    def close(self) -> None:
        self.director.close()

    def update(self, seconds: float) -> bool:
        director, timeline, before = self.director, self._scenery.timeline, self.status()
        self._commentary.update(seconds)
        moving = self._presenter.simulate(seconds)
        if self._asks_for_a_bet():
            return True
        if director.waiting is Waiting.COMPUTER and not timeline.busy:
            director.step()
        self._show_events()
        while director.waiting is Waiting.SCREEN and not (timeline.busy or self._is_held()):
            director.shown()
            self._show_events()
        if director.waiting is Waiting.NOTHING and not timeline.busy:
            self._show_result()
        working = director.waiting in (Waiting.COMPUTER, Waiting.SIMULATION, Waiting.NOTHING)
        return moving or working or timeline.busy or self.status() != before

    def _show_events(self) -> None:
        presenter, scenery = self._presenter, self._scenery
        for event in self.director.take_events():
            self._commentary.react(presenter.moods(event))
            presenter.show(event)
            if presenter.skipping:
                scenery.timeline.hurry()
            elif isinstance(event, TurnBegan):
                scenery.sounds.announce(tune_of(self._players[event.seat]))
                self._commentary.turn_began()
                self._narrator.turn_began(event.seat)
            elif isinstance(event, Thinking):
                scenery.timeline.wait(presenter.computer_pause)

    def _asks_for_a_bet(self) -> bool:
        director = self.director
        at_leisure = (
            director.waiting in (Waiting.PERSON, Waiting.COMPUTER) and not self._scenery.timeline.busy
        )
        if at_leisure and not (self._presenter.skipping or self._way_back) and director.bettor is not None:
            self.nav.push("bet", director=director, seat=director.bettor)
            return True
        return False

    def _is_held(self) -> bool:
        return self._presenter.holds_the_game() or bool(self._coach and self._coach.holds_the_game())

    def _show_result(self) -> None:
        self.nav.push(
            "result",
            director=self.director,
            presenter=self._presenter,
            verdict=(self._coach or self.parts.panel).verdict(),
            lower_card=self._lower_card,
            commentary=self._commentary,
            spoken=self._narrator.has_listeners,
            undo=None if self._coach else self._undo,
            try_again=self._way_back and self._try_again,
        )

    @property
    def restless(self) -> bool:
        return self._presenter.restless

    def _try_again(self) -> None:
        assert self._way_back
        self._way_back()
        self.nav.push("play", saved=self.director.saved.taken_up(self._opening), way_back=self._way_back)

    def draw_scene(self) -> None:
        self._presenter.draw()

    def facts(self) -> dict[str, object]:
        return self._presenter.facts()

    def gesture(self) -> Gesture | None:
        if not ((self._coach or self._hesitating) and self._waits_for_a_person):
            return None
        shown = (self._coach and self._coach.gesture()) or self._presenter.gesture()
        return shown or Gesture(control=self._prompt().focus or "")

    @property
    def _waits_for_a_person(self) -> bool:
        """To move, or to press on from something that is being shown."""
        held = self.director.waiting is Waiting.SCREEN and self._prompt().focus not in (None, "skip")
        return self._submitter.ready or (held and not self._scenery.timeline.busy)

    @property
    def _hesitating(self) -> bool:
        player = self._players[self._presenter.seat_on_show]
        child = player.spoken or player.hand is HandMode.ASSISTED
        return child and self._inputs.seconds_unused > HESITATION_SECONDS

    def usual_focus(self) -> str | None:
        return self._prompt().focus

    def status(self) -> Hashable:
        director, steps = self.director, self._coach and self._coach.steps_done
        shown = self._scenery.timeline.busy, self._submitter.remark, self._presenter.status()
        return director.moment, director.waiting, steps, shown, self._commentary.status, self._hesitating

    def build(self) -> Widget:
        prompt, seat = self._prompt(), self._presenter.seat_on_show
        asked = prompt if self._waits_for_a_person else None
        self._narrator.follow(asked, for_everyone=self.director.waiting is Waiting.SCREEN)
        repeat = Button("repeat", _("Say it again"), partial(self._narrator.repeat, asked), Icon.SPEAKER)
        pictures = Column(
            Picture(prompt.picture, 52), repeat.icon_only() if self._narrator.has_listeners else None, gap=6
        )
        remark = "" if self._submitter.remark == prompt.text else self._submitter.remark
        card = Panel(
            player_heading(self._players, seat),
            Row(Aligned(pictures), Label(prompt.text).growing()),
            Label(remark, SMALL, "alert" if self._submitter.refused else "accent") if remark else None,
            Label(prompt.advice, SMALL, "soft_ink") if prompt.advice else None,
            *prompt.extras,
        )
        tools = [
            Button("undo", _("Undo"), self._undo, Icon.UNDO, enabled=self.director.can_undo),
            Button("redo", _("Redo"), self._redo, Icon.REDO, enabled=self.director.can_redo),
            *self.parts.panel.tools(),
        ]
        pause = Button("pause", _("Pause"), self.back, Icon.PAUSE)
        among_cards, bubble = self._area.room.height > BUBBLE_NEEDS, self._commentary.bubble()
        calling = self._presenter.turn_is_new and len(self._players) > 1 and not self._coach
        banner = Aligned(self._commentary.banner(seat, banner_size(self._area))) if calling else None
        layout = self._layout.around(
            [card, space(), bubble if among_cards else None, self._lower_card()],
            [pause, *([] if self._coach else tools)],
            Column(banner, space(), None if among_cards else bubble),
        )
        return Rimmed(layout, self._commentary.faces[seat].colour)

    def _prompt(self) -> Prompt:
        usual = self.parts.panel.prompt()
        return self._coach.prompt(usual) if self._coach else usual

    def _lower_card(self) -> Widget:
        if self._coach:
            return lesson_card(self._coach)
        card = players_card(self.director.saved, self.parts, self._area.room.height, self._store.failing)
        if self._way_back is None:
            return card
        return Column(Button("way-back", _("Stop practising"), self._way_back, Icon.LEFT), card)

    def command(self, command: Command) -> None:
        if command not in (Command.UNDO, Command.REDO):
            super().command(command)
        elif not self._coach:
            (self._undo if command is Command.UNDO else self._redo)()

    def back(self) -> None:
        self.nav.push(
            "pause",
            saved=self.director.saved,
            lesson=self._coach is not None,
            try_again=self._way_back and self._try_again,
        )

    def _undo(self) -> None:
        if self.director.can_undo and self.director.undo_makes_practice:
            text = _(
                "You have seen what happens, so the rest of this game will be practice, outside the records."
            )
            self.nav.push(
                "confirm",
                title=_("Take it back?"),
                text=text,
                then=self._undo_now,
                yes=_("Take it back"),
                icon=Icon.UNDO,
            )
        elif self.director.can_undo:
            self._undo_now()

    def _undo_now(self) -> None:
        self.nav.pop_to(self)
        self._scenery.timeline.hurry()
        self.director.undo()
        self._show_events()

    def _redo(self) -> None:
        if self.director.can_redo:
            self._scenery.timeline.hurry()
            self.director.redo()
            self._show_events()

"""The end of a game, or of a lesson."""

from collections.abc import Callable, Hashable
from functools import partial

from game.director.director import Director
from game.i18n import _
from game.ui import words
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.input.controller import Spectator
from game.ui.menus.new_game import rematch
from game.ui.play.commentary import Commentary
from game.ui.play.parts import Presenter, Verdict
from game.ui.play.table_layout import TableLayout, banner_size
from game.ui.reactions import Mood
from game.ui.room import confetti
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.theme import HEADING, SMALL
from game.ui.timeline import overshoot
from game.ui.widgets.banners import Banner, Rimmed
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Panel, Row, Widget, space


class Result(Screen):
    def __init__(
        self,
        services: Services,
        director: Director,
        presenter: Presenter,
        verdict: Verdict,
        lower_card: Callable[[], Widget],
        commentary: Commentary,
        spoken: bool,
        undo: Callable[[], None] | None,
        try_again: Callable[[], None] | None,
    ) -> None:
        """A lesson has no `undo`. Only a try-out has `try_again`, and it crowns nobody."""
        super().__init__(services)
        self.name, self.controller = "result" if undo else "lesson-done", Spectator(services.scenery.timeline)
        self._scenery, self._layout = services.scenery, TableLayout(services.area, services.scenery.orbit)
        self._director, self._presenter, self._try_again = director, presenter, try_again
        practice = Verdict(_("That was only practice"), "", False, verdict.look_back)
        self._verdict = practice if try_again else verdict
        self._lower_card, self._undo = lower_card, undo
        self._commentary, self._spoken, self._area = commentary, spoken, services.area
        self._winner = None if try_again or not director.ending else director.ending.winner
        self._risen = 0.0
        if self._winner is not None:
            seats = range(len(director.setup.players))
            commentary.react({seat: Mood.WON if seat == self._winner else Mood.LOST for seat in seats})

    def enter(self) -> None:
        self._presenter.enter()
        if self._undo and not self._try_again:
            self._presenter.show_finale()
        if self._risen:
            return
        sounds, players = self._scenery.sounds, self._director.setup.players
        sounds.play("fanfare" if self._verdict.won else "out")
        self._scenery.timeline.play(confetti.SECONDS, self._celebrate)
        if self._spoken:
            winner = [] if self._winner is None else [words.spoken_winner(players, self._winner)]
            sounds.voice.say(*(self._verdict.spoken or winner))

    def usual_focus(self) -> str:
        return "again"

    def status(self) -> Hashable:
        return self._risen

    def draw_scene(self) -> None:
        self._presenter.draw()

    def facts(self) -> dict[str, object]:
        return self._presenter.facts()

    def command(self, command: Command) -> None:
        if command is Command.UNDO and self._undo:
            self._undo()
        super().command(command)

    def back(self) -> None:
        self.nav.go(routes.Menu)

    def build(self) -> Widget:
        director, verdict, grown = self._director, self._verdict, overshoot(self._risen)
        roomy, winner = self._area.is_tall, self._winner
        face = None if winner is None else self._commentary.faces[winner]
        prize = Picture(Icon.CROWN if face else Icon.TROPHY if verdict.won else Icon.FLAG, 52, scale=grown)
        card = Panel(
            Column(prize, Picture(face, 128, scale=grown) if face else None, gap=0) if roomy else None,
            None if face else Label(verdict.title, HEADING, centred=True),
            self._loser(),
            Label(verdict.detail, SMALL, "soft_ink", centred=True) if verdict.detail else None,
            self._again(),
            verdict.look_back,
            Row(
                Button("menu", _("Menu"), self.back, Icon.HOME).growing(),
                repeat_button(self._scenery.sounds.voice),
            ),
        )
        saved = director.saved
        film = self.nav.link(routes.ClipMaker, saved=saved, length=len(saved.match.log))
        tools = self._undo and [
            Button("watch", _("Watch"), self.nav.link(routes.Replay, saved=saved), Icon.FILM),
            Button("clip", _("Save a clip"), film, Icon.CAMERA),
            Button("ladder", _("Ladder"), self._to_the_ladder, Icon.LADDER)
            if saved.ladder
            else Button("undo", _("Undo"), self._undo, Icon.UNDO, enabled=director.can_undo),
        ]
        banner = Aligned(Banner(face, verdict.title, 1.2 * banner_size(self._area), grown)) if face else None
        over_table = Column(banner, space(), self._commentary.bubble() if face else None)
        layout = self._layout.around([card, space(), self._lower_card()], tools or [], over_table)
        return Rimmed(layout, face.colour) if face else layout

    def _loser(self) -> Widget | None:
        if (seat := self._verdict.loser) is None:
            return None
        out = _("{name} is out.").format(name=words.player_name(self._director.setup.players, seat))
        face = Picture(self._commentary.faces[seat], 40)
        return Row(
            Picture(Icon.FALL, 32), face, Picture(Icon.CROSS, 32, "alert"), Label(out).growing(), gap=4
        )

    def _again(self) -> Button:
        if evening := self._director.saved.evening_after:
            scores = self.nav.link(routes.Scores, evening=evening)
            return Button(
                "again", _("The podium") if evening.over else _("The score"), scores, Icon.STAR, primary=True
            )
        if self._director.saved.ladder and self._winner in self._director.setup.people:
            return Button("again", _("Climb the ladder"), self._to_the_ladder, Icon.LADDER, primary=True)
        if not (self._undo or self._verdict.won):
            retake = partial(self.nav.go, routes.LessonScreen, self._director.game.name)
            return Button("again", _("Try again"), retake, Icon.CCW, primary=True)
        text = _("Try again") if self._try_again else _("Play again") if self._undo else _("Play a real game")
        return Button("again", text, self._try_again or self._play_again, Icon.PLAY, primary=True)

    def _to_the_ladder(self) -> None:
        setup = self._director.setup
        self.nav.go(routes.Menu)
        self.nav.push(
            routes.LadderScreen,
            game=setup.game,
            person=next((each for each in setup.players if each.is_person), None),
        )

    def _celebrate(self, share: float) -> None:
        self._risen = max(0.01, min(1, 5 * share))
        if self._verdict.won:
            self._scenery.confetti.draw(share, self._scenery.orbit.subject)

    def _play_again(self) -> None:
        if self._undo:
            self.nav.go(routes.PlayScreen, saved=rematch(self._director.saved))
        else:
            self.nav.go(routes.Menu)
            self.nav.push(routes.SetUp, game=self._director.game.name)

"""The end of a game, or of a lesson."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.i18n import _
from game.modes.evening import Evening
from game.modes.mode import FreePlay, Mode, Sequel
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.cast.acting import Act
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.input.controller import Spectator
from game.ui.menus.challenges import next_challenge
from game.ui.play.commentary import Commentary
from game.ui.play.parts import Presenter, Verdict
from game.ui.play.table_layout import TableLayout, banner_size
from game.ui.reactions import Mood
from game.ui.room import confetti
from game.ui.shell import routes
from game.ui.shell.screen import Nav, Screen, Services
from game.ui.theme import HEADING, SMALL
from game.ui.timeline import overshoot
from game.ui.widgets.banners import Banner, Rimmed
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Grid, Panel, Row, Widget, space


@dataclass(frozen=True)
class GameEnd:
    """What a table hands over to its result screen."""

    mode: Mode
    presenter: Presenter
    commentary: Commentary
    verdict: Verdict
    winners: Sequence[int]
    spoken: bool
    lower_card: Callable[[], Widget | None]
    restart: Callable[[], None]
    name: str = "result"
    shows_finale: bool = False
    tools: Callable[[], list[Button | None]] = list
    undo: Callable[[], None] = lambda: None


def open_ladder(nav: Nav, saved: SavedGame) -> None:
    nav.go(routes.Menu)
    nav.push(routes.LadderScreen, saved.game.name, saved.match.setup.players[0])


class ResultScreen(Screen):
    def __init__(self, services: Services, end: GameEnd) -> None:
        super().__init__(services)
        self._players = end.mode.saved.match.setup.players
        if len(end.winners) > 1:
            title = words.winners_text(self._players, end.winners)
            end = replace(end, verdict=replace(end.verdict, title=title, won=True, spoken=()))
        self._end, self._scenery, self._risen = end, services.scenery, 0.0
        self._next_challenge = next_challenge(end.mode)
        self.name, self.controller = end.name, Spectator(self._scenery.timeline)
        self._layout = TableLayout(services.area, self._scenery.orbit)
        if end.winners:
            seats = range(len(self._players))
            end.commentary.react({seat: Mood.WON if seat in end.winners else Mood.LOST for seat in seats})

    def enter(self) -> None:
        end, sounds = self._end, self._scenery.sounds
        end.presenter.enter()
        if end.shows_finale:
            end.presenter.show_finale()
        self._scenery.figures.stage_acts(dict.fromkeys(end.winners, Act.CHEER))
        if self._risen:
            return
        sounds.play("fanfare" if end.verdict.won else "out")
        self._scenery.timeline.play(confetti.SECONDS, self._celebrate)
        if end.spoken:
            winners = [words.spoken_winner(self._players, seat) for seat in end.winners]
            sounds.voice.say(*(end.verdict.spoken or winners))

    def usual_focus(self) -> str:
        return "next-challenge" if self._next_challenge else "again"

    def status(self) -> Hashable:
        return self._risen

    def draw_scene(self) -> None:
        self._end.presenter.draw()

    def facts(self) -> dict[str, object]:
        return self._end.presenter.facts()

    def command(self, command: Command) -> None:
        if command is Command.UNDO:
            self._end.undo()
        super().command(command)

    def back(self) -> None:
        self.nav.go(routes.Menu)

    def build(self) -> Widget:
        end, area, verdict, grown = self._end, self.services.area, self._end.verdict, overshoot(self._risen)
        roomy, faces = area.is_tall, [end.commentary.faces[seat] for seat in end.winners]
        # A banner has room for one face. Those who share a win are on the card.
        face = faces[0] if len(faces) == 1 else None
        prize = Picture(Icon.TROPHY if verdict.won else Icon.FLAG, 52, scale=grown)
        card = Panel(
            prize if roomy and not faces else None,
            Grid((Picture(each, 52, scale=grown) for each in faces), 56, 4) if len(faces) > 1 else None,
            None if face else Label(verdict.title, HEADING, centred=True),
            self._loser(),
            Label(verdict.detail, SMALL, "soft_ink", centred=True) if verdict.detail else None,
            *self._sequels(),
            verdict.look_back,
            Row(
                Button("menu", _("Menu"), self.back, Icon.HOME).growing(),
                repeat_button(self._scenery.sounds.voice),
            ),
        )
        banner = Aligned(Banner(face, verdict.title, 1.2 * banner_size(area), grown)) if face else None
        over_table = Column(banner, space(), self._end.commentary.bubble() if face else None)
        layout = self._layout.around([card, space(), end.lower_card()], end.tools(), over_table)
        return Rimmed(layout, face.colour) if face else layout

    def _loser(self) -> Widget | None:
        if (seat := self._end.verdict.loser) is None:
            return None
        out = _("{name} is out.").format(name=words.player_name(self._players, seat))
        face = Picture(self._end.commentary.faces[seat], 40)
        return Row(
            Picture(Icon.FALL, 32), face, Picture(Icon.CROSS, 32, "alert"), Label(out).growing(), gap=4
        )

    def _sequels(self) -> list[Button]:
        if (name := self._next_challenge) is None:
            return [self._again()]
        mode = self._end.mode
        challenge = ui_of(mode.saved.game.name).challenges()[name]
        text = _("Next: {game}").format(game=challenge.title)
        start = Button(
            "next-challenge", text, partial(self._start_challenge, name), challenge.icon, primary=True
        )
        return [start, self._again()]

    def _start_challenge(self, name: str) -> None:
        mode = self._end.mode
        assert isinstance(mode, FreePlay)
        self.nav.go(routes.PlayScreen, mode.next(frozenset({name})))

    def _again(self) -> Button:
        mode, nav = self._end.mode, self.nav
        again = partial(Button, "again", primary=self._next_challenge is None)
        if mode.sequel is Sequel.NEXT_GAME:
            return again(_("Play again"), lambda: nav.go(routes.PlayScreen, mode.next()), Icon.PLAY)
        if mode.sequel is Sequel.SCORES:
            assert isinstance(mode, Evening)
            if mode.goes_on:
                return again(_("The score"), nav.link(routes.Scores, mode), Icon.STAR)
            return again(_("The podium"), lambda: nav.go(routes.Finale, mode), Icon.TROPHY)
        if mode.sequel is Sequel.LADDER:
            return again(_("Climb the ladder"), partial(open_ladder, nav, mode.saved), Icon.LADDER)
        if mode.sequel is Sequel.REAL_GAME:
            return again(_("Play a real game"), self._set_up_a_game, Icon.PLAY)
        return again(_("Try again"), self._end.restart, Icon.CCW)

    def _celebrate(self, share: float) -> None:
        self._risen = max(0.01, min(1, 5 * share))
        if self._end.verdict.won:
            self._scenery.confetti.draw(share, self._scenery.orbit.subject)

    def _set_up_a_game(self) -> None:
        self.nav.go(routes.Menu)
        self.nav.push(routes.SetUp, self._end.mode.saved.game.name)

"""The characters of a game, from the weakest up. Beating one opens the next."""

from functools import partial

from game.engine.characters import CHARACTERS, computer
from game.engine.setup import Player
from game.i18n import _
from game.ui import words
from game.ui.faces import face_of
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.menus.new_game import ladder_game
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.solo.soloist import Soloist
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Padded, Row, Widget
from game.ui.widgets.tiles import Tile, explained, portrait

RIVALS = [computer(character) for character in CHARACTERS]
# How much higher each rung stands, in a window with room and in one without.
STEP, SMALL_STEP = 24, 5


class LadderScreen(Screen):
    name = "ladder"

    def __init__(self, services: Services, game: str | None = None, person: Player | None = None) -> None:
        super().__init__(services)
        self._store, self._area, self._soloist = (
            services.store,
            services.area,
            Soloist(services.nav, services.people, services.settings),
        )
        self._soloist.choose(game, person)

    def enter(self) -> None:
        game, progress = self._soloist.game, self._store.records().progress_of(self._soloist.person)
        self._beaten = progress.rungs.get(game, 0)
        self._chosen = min(self._beaten, len(RIVALS) - 1)
        self._unfinished = self._store.unfinished(game)

    def usual_focus(self) -> str:
        return "start"

    def build(self) -> Widget:
        rival, is_open = RIVALS[self._chosen], self._chosen <= self._beaten
        name, style = words.name_of(rival), ui_of(self._soloist.game).styles()[rival.face]
        body: list[Widget | None] = [
            self._soloist.build(self.enter),
            Row(*(self._rung(rung).growing() for rung in range(len(RIVALS))), gap=6),
            explained(Picture(face_of(rival), 48), name, style),
        ]
        text = _("Carry on against {name}") if self._resumes else _("Play against {name}")
        start = Button("start", text.format(name=name), self._start, Icon.PLAY, primary=True, enabled=is_open)
        footer = Column(Label(self._remark(), SMALL, "soft_ink"), Row(self.back_button(), start.growing()))
        return self.sheet(Icon.LADDER, _("Ladder"), body, footer, 820)

    def _rung(self, rung: int) -> Widget:
        rival = RIVALS[rung]
        state = Icon.TROPHY if rung < self._beaten else Icon.PLAY if rung == self._beaten else Icon.LOCK
        content = Column(
            portrait(face_of(rival), words.name_of(rival)),
            Picture(state, 24, "soft_ink" if state is Icon.LOCK else "accent"),
            gap=2,
        )
        tile = Tile(
            f"rung-{rung}",
            content,
            partial(setattr, self, "_chosen", rung),
            rung == self._chosen and rung + 1,
        )
        step = STEP if self._area.is_tall else SMALL_STEP
        return Aligned(Column(tile, Padded(Widget(), rung * step / 2), gap=0).wide(200), down=1)

    def _remark(self) -> str:
        if self._chosen > self._beaten:
            return _("Beat {name} first.").format(name=words.name_of(RIVALS[self._chosen - 1]))
        if self._unfinished and not self._resumes:
            return _("The unfinished game under Continue will wait under Replays.")
        if self._beaten >= len(RIVALS):
            return _("You have beaten them all!")
        return _("Win to open the next rung. There is no undo, and no hint.")

    @property
    def _resumes(self) -> bool:
        """The game under "Continue" is this person's, on this rung."""
        saved, wanted = self._unfinished, [self._soloist.person.id, RIVALS[self._chosen].face]
        return bool(
            saved and saved.ladder and [each.id or each.face for each in saved.match.setup.players] == wanted
        )

    def _start(self) -> None:
        game, person = self._soloist.game, self._soloist.person
        resumed = self._unfinished if self._resumes else None
        self.nav.go(routes.PlayScreen, resumed or ladder_game(game, person, self._chosen))

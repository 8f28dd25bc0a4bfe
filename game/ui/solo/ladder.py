"""The characters of a game, from the weakest up. Beating one opens the next."""

from functools import partial

from game import modes
from game.engine.setup import Player
from game.games import game_named
from game.i18n import _
from game.modes.ladder import Ladder, rungs
from game.modes.ratings import character_rating, rating_of
from game.storage.rated import Pool
from game.ui import words
from game.ui.faces import face_of
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.solo.soloist import Soloist
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Padded, Row, Widget
from game.ui.widgets.tiles import Tile, explained, portrait

# How much higher each rung stands, in a window with room and in one without.
STEP, SMALL_STEP = 24, 5


class LadderScreen(Screen):
    name = "ladder"

    def __init__(self, services: Services, game: str | None = None, person: Player | None = None) -> None:
        super().__init__(services)
        self._store, self._area, self._soloist = services.store, services.area, Soloist(services)
        self._soloist.choose(game, person)

    def enter(self) -> None:
        self._rungs = rungs(self._store, self._soloist.game, self._soloist.person)
        self._chosen = max(number for number, rung in enumerate(self._rungs) if rung.is_open)
        self._rating = rating_of(self._store, self._soloist.person, self._soloist.game, Pool.GAMES)
        self._displaces = self._store.has_unfinished(self._soloist.game)

    def usual_focus(self) -> str:
        return "start"

    def build(self) -> Widget:
        rival, _beaten, is_open, under_way = self._rungs[self._chosen]
        name, style = words.name_of(rival), ui_of(self._soloist.game).styles()[rival.face]
        body: list[Widget | None] = [
            self._soloist.build(self.enter),
            Row(*(self._rung(rung).growing() for rung in range(len(self._rungs))), gap=6),
            explained(Picture(face_of(rival), 48), name, style),
            Label(
                _("Your rating against the characters: {rating}").format(
                    rating=words.rating_text(self._rating)
                ),
                SMALL,
                "accent",
            ),
        ]
        text = _("Carry on against {name}") if under_way else _("Play against {name}")
        start = Button("start", text.format(name=name), self._start, Icon.PLAY, primary=True, enabled=is_open)
        footer = Column(Label(self._remark(), SMALL, "soft_ink"), Row(self.back_button(), start.growing()))
        return self.sheet(Icon.LADDER, _("Ladder"), body, footer, 820)

    def _rung(self, rung: int) -> Widget:
        rival, beaten, is_open, _under_way = self._rungs[rung]
        state = Icon.TROPHY if beaten else Icon.PLAY if is_open else Icon.LOCK
        points = character_rating(game_named(self._soloist.game), rival)
        content = Column(
            portrait(face_of(rival), words.name_of(rival), str(points)),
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
        rung = self._rungs[self._chosen]
        if not rung.is_open:
            return _("Beat {name} first.").format(name=words.name_of(self._rungs[self._chosen - 1].rival))
        if self._displaces and not (rung.under_way and rung.under_way.in_slot):
            return _("The unfinished game under Continue will wait under Replays.")
        if all(each.beaten for each in self._rungs):
            return _("You have beaten them all!")
        return _("Win to open the next rung. There is no undo, and no hint.")

    def _start(self) -> None:
        store, soloist, rung = self._store, self._soloist, self._rungs[self._chosen]
        resumed = modes.resume(store, rung.under_way) if rung.under_way else None
        self.nav.go(routes.PlayScreen, resumed or Ladder.start(store, soloist.game, soloist.person, rung))

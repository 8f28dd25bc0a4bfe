"""After a game: each person's worst mistakes, who was winning, and what gave each player away."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.games.swivel.bots import api
from game.games.swivel.rules import SwivelMatch
from game.i18n import _
from game.ui import words
from game.ui.faces import faces_of
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.table_layout import TableLayout
from game.ui.shell.screen import Screen, Services
from game.ui.swivel.advice_words import fault_text
from game.ui.swivel.flat import FlatBoard
from game.ui.swivel.mistake import MistakeScreen, find_the_better_move
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.scene import BoardScene, set_out
from game.ui.swivel.words import OPEN_COLOURS
from game.ui.theme import SMALL, Paint
from game.ui.widgets.chart import Chart
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Panel, Row, Widget
from game.ui.widgets.tiles import Tile


class ReviewScreen(Screen):
    name = "review"

    def __init__(
        self,
        services: Services,
        match: SwivelMatch,
        aids: frozenset[str] = frozenset(),
    ) -> None:
        super().__init__(services)
        self.controller, self._layout = (
            Spectator(services.scenery.timeline),
            TableLayout(services.area, services.scenery.orbit, 430),
        )
        self._scenery, self._scene, self._thinker = (
            services.scenery,
            services.scenery.scene(BoardScene),
            services.thinker,
        )
        self._match, self._final = match, match.view()
        self._open_colours = OPEN_COLOURS in aids
        self._review: api.Review | None = None
        self._move, self.flat = self._final.turn, FlatBoard(services.scenery)

    def enter(self) -> None:
        self._scenery.seat(self._match.setup.players)
        self._show(self._move)
        if self._review is None:
            self._thinker.ask(api.review, self._final, self._match.setup.people, self._open_colours)

    def close(self) -> None:
        self._thinker.abort()

    def usual_focus(self) -> str:
        return "back" if self._review is None else "find-0" if self._review.mistakes else "chances"

    def status(self) -> Hashable:
        return self._review is None

    def update(self, seconds: float) -> bool:
        self._review = self._review or self._thinker.poll()
        return self._review is None

    def draw_scene(self) -> None:
        self._scene.draw()

    def facts(self) -> dict[str, object]:
        return {"move": self._move, "board": self._scene.view.board}

    def build(self) -> Widget:
        review, players = self._review, self._match.setup.players
        if review is None:
            return self._layout.around([Panel(Label(_("Thinking…")))], [self.back_button()], flat=self.flat)
        paints = [
            Paint(TOKEN_PAINTS[c].colour, face.icon)
            for face, c in zip(faces_of(players), self._final.colours, strict=True)
            if c
        ]
        flags = [mistake.number + 1 for mistake in review.mistakes]
        move = _("Move {number} of {total}").format(number=self._move, total=self._final.turn)
        exposure = (
            Row(Picture(Icon.EYE, 22), Label(_("What gave you away")).growing(), gap=6),
            Chart("exposure", review.exposure, paints, self._move, (), self._show),
        )
        card = Panel(
            Label(move, ink="accent"),
            Row(Picture(Icon.TROPHY, 22), Label(_("Chances of winning")).growing(), gap=6),
            Chart("chances", review.chances, paints, self._move, flags, self._show),
            *(() if self._open_colours else exposure),
            *(self._figures(review, seat, paint) for seat, paint in enumerate(paints)),
            gap=7,
        )
        return self._layout.around([self._coaching(review), card], [self.back_button()], flat=self.flat)

    def _coaching(self, review: api.Review) -> Widget | None:
        players, rows = self._match.setup.players, list[Widget]()
        for seat in self._match.setup.people:
            name = Label(words.player_name(players, seat), one_line=True)
            own = [
                self._mistake(index, each) for index, each in enumerate(review.mistakes) if each.seat == seat
            ]
            rows.append(Row(Picture(faces_of(players)[seat], 28), name.growing(), gap=6))
            rows += own or [Label(_("Nothing to point out. Well played!"), SMALL, "accent")]
        return Panel(*rows, gap=7) if rows else None

    def _mistake(self, index: int, mistake: api.Mistake) -> Widget:
        title = _("Move {number}").format(number=mistake.number + 1)
        sentence = Column(Label(title, 14, "accent"), Label(fault_text(mistake), 14), gap=0)
        show = self.nav.link(MistakeScreen, match=self._match, mistake=mistake)
        find = partial(find_the_better_move, self, _("Review"), self._match, mistake)
        return Row(
            Tile(f"mistake-{index}", Row(Picture(Icon.FLAG, 20), sentence.growing(), gap=6), show).growing(),
            Button(f"find-{index}", _("Find it"), find, Icon.PUZZLE, primary=True).stacked().wide(76),
            gap=6,
        )

    def _figures(self, review: api.Review, seat: int, paint: Paint) -> Widget:
        name = Label(words.player_name(self._match.setup.players, seat), SMALL, one_line=True)
        figures = (
            Row(Picture(icon, 18), Label(words.percent(rows[self._move][seat]), SMALL), gap=3).wide(76)
            for icon, rows in ((Icon.TROPHY, review.chances), (Icon.EYE, review.exposure))
            if icon is Icon.TROPHY or not self._open_colours
        )
        return Row(Picture(paint, 24), name.growing(), *figures, gap=6)

    def _show(self, move: float) -> None:
        self._move = round(move)
        length = next(n for n, state in enumerate(self._match.states) if state.turn == self._move)
        set_out(self._scenery, replace(self._match.view_at(length), colours=self._final.colours))

"""After a game: what each person did well, their mistakes if they ask, and who was winning."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.games.swivel.bots import api
from game.games.swivel.feats import Deed
from game.games.swivel.rules import SwivelMatch
from game.i18n import _, aloud
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.faces import faces_of
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.table_layout import TableLayout
from game.ui.shell.screen import Screen, Services
from game.ui.swivel.advice_words import verdict_text
from game.ui.swivel.deed_words import ICONS, praise_text
from game.ui.swivel.flat import FlatBoard
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.mistake import WIDTH, MistakeScreen, find_the_better_move
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.reviewed import Reviewed, people_of
from game.ui.swivel.scene import BoardScene, set_out
from game.ui.swivel.story import StoryScreen
from game.ui.swivel.words import OPEN_COLOURS
from game.ui.theme import BODY, HEADING, SMALL, Paint
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.chart import Chart
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Grid, Panel, Row, Widget
from game.ui.widgets.tiles import Tile


class ReviewScreen(Screen):
    name = "review"

    def __init__(self, services: Services, saved: SavedGame) -> None:
        super().__init__(services)
        scenery = self._scenery = services.scenery
        self.controller, self.flat = Spectator(scenery.timeline), FlatBoard(scenery)
        self._layout = TableLayout(services.area, scenery.orbit, WIDTH)
        self._scene, self._thinker, self._voice = (
            scenery.scene(BoardScene),
            services.thinker,
            scenery.sounds.voice,
        )
        self._saved = saved
        self._match: SwivelMatch = saved.match
        self._final, self._open_colours = self._match.view(), OPEN_COLOURS in saved.aids
        self._review: api.Review | None = None
        self._people = people_of(saved)
        self._person: Reviewed | None = None
        self._lists_mistakes = False
        # On the table: the game at that length of its log, and the deed that it illustrates.
        self._length = len(self._match.log)
        self._deed: Deed | None = None

    def enter(self) -> None:
        self._scenery.seat(self._match.setup.players)
        if self._people and self._person is None:
            # A child goes first, who is the least likely to find her own page.
            self._turn_to(max(self._people, key=lambda person: person.is_child))
        self._put_on_table(self._length, self._deed)
        if self._review is None:
            coached = sorted({person.seat for person in self._people if not person.is_child})
            self._thinker.ask(api.review, self._final, coached, self._open_colours)

    def close(self) -> None:
        self._thinker.abort()

    def usual_focus(self) -> str:
        if self._lists_mistakes:
            return "find-0" if self._mistakes else "mistakes"
        return "deed-0" if self._person and self._person.praise else "back"

    def status(self) -> Hashable:
        return self._review is None

    def update(self, seconds: float) -> bool:
        self._review = self._review or self._thinker.poll()
        return self._review is None

    def draw_scene(self) -> None:
        deed, marks = self._deed, None
        if deed and deed.hunch:
            marks = BoardMarks(pawn=deed.hunch.about)
        elif deed:
            marks = BoardMarks(
                target=self._final.moves[deed.move - 1].cell, made=deed.standing, broken=deed.gone
            )
        self._scene.draw(marks)

    def facts(self) -> dict[str, object]:
        return {"move": self._move, "board": self._scene.view.board, **self._scene.facts()}

    def build(self) -> Widget:
        charts = self._charts(self._review) if self._review else Panel(Label(_("Thinking…")))
        page = self._page(self._person) if self._person else None
        story = Button(
            "story", _("The story of the game"), self.nav.link(StoryScreen, self._saved), Icon.BOOK
        )
        return self._layout.around([page, story, charts], [self.back_button()], flat=self.flat)

    @property
    def _move(self) -> int:
        return self._deed.move if self._deed else self._match.states[self._length].turn

    @property
    def _mistakes(self) -> list[api.Mistake]:
        """Those that are on show."""
        if not (self._lists_mistakes and self._review and self._person):
            return []
        return [mistake for mistake in self._review.mistakes if mistake.number in self._person.moves]

    def _page(self, person: Reviewed) -> Widget:
        face, name = faces_of(person.setup.players)[person.seat], person.player.name
        if self._lists_mistakes:
            title, other_page = name, (_("What I did well"), Icon.MEDAL)
            rows = [self._mistake(person, *each) for each in enumerate(self._mistakes)]
            nothing = _("Nothing to point out. Well played!") if self._review else _("Thinking…")
        else:
            title = _("Well played, {name}!").format(name=name) if person.praise else name
            other_page = _("What I could do better"), Icon.FLAG
            rows = [self._praise(*each) for each in enumerate(person.praise)]
            nothing = _thanks()
        return Panel(
            Grid((self._tab(*each) for each in enumerate(self._people)), 60, 6)
            if len(self._people) > 1
            else None,
            Row(
                Picture(face, 40),
                Label(title, HEADING if self.services.area.is_tall else BODY).growing(),
                repeat_button(self._voice) if person.player.spoken else None,
            ),
            *(rows or [Label(nothing, SMALL, "accent")]),
            None
            if person.is_child
            else Button("mistakes", other_page[0], self._flip, other_page[1], size=SMALL),
            gap=8,
        )

    def _tab(self, index: int, person: Reviewed) -> Widget:
        face = Picture(faces_of(person.setup.players)[person.seat], 32)
        return Tile(f"person-{index}", face, partial(self._turn_to, person), person is self._person)

    def _praise(self, index: int, deed: Deed) -> Widget:
        title = Label(_("Move {number}").format(number=deed.move), 14, "accent")
        content = Row(
            Aligned(Picture(ICONS[deed.kind], 30)),
            Column(title, Label(praise_text(deed.kind), SMALL), gap=0).growing(),
            Aligned(Picture(TOKEN_PAINTS[deed.colour], 28)) if deed.colour else None,
            # Room for the tick of the tile that is chosen.
            Widget().wide(10),
            gap=8,
        )
        return Tile(f"deed-{index}", content, partial(self._show_deed, deed), deed is self._deed)

    def _mistake(self, person: Reviewed, index: int, mistake: api.Mistake) -> Widget:
        title = _("Move {number}").format(number=mistake.number + 1)
        sentence = Column(Label(title, 14, "accent"), Label(verdict_text(mistake), 14), gap=0)
        match = self._match.fork(len(self._match.log))
        match.setup = person.setup
        show = self.nav.link(MistakeScreen, match=match, mistake=mistake)
        find = partial(find_the_better_move, self, _("Review"), match, mistake)
        return Row(
            Tile(f"mistake-{index}", Row(Picture(Icon.FLAG, 20), sentence.growing(), gap=6), show).growing(),
            Aligned(
                Button(f"find-{index}", _("Find it"), find, Icon.PUZZLE, primary=True).stacked().wide(76)
            ),
            gap=6,
        )

    def _charts(self, review: api.Review) -> Widget:
        faces = zip(faces_of(self._match.setup.players), self._final.colours, strict=True)
        paints = [Paint(TOKEN_PAINTS[colour].colour, face.icon) for face, colour in faces if colour]
        flags = [mistake.number + 1 for mistake in self._mistakes]
        exposure = (
            Row(Picture(Icon.EYE, 22), Label(_("What gave you away")).growing(), gap=6),
            Chart("exposure", review.exposure, paints, self._move, (), self._show_move),
        )
        return Panel(
            Label(
                _("Move {number} of {total}").format(number=self._move, total=self._final.turn), ink="accent"
            ),
            Row(Picture(Icon.TROPHY, 22), Label(_("Chances of winning")).growing(), gap=6),
            Chart("chances", review.chances, paints, self._move, flags, self._show_move),
            *(() if self._open_colours else exposure),
            *(self._figures(review, seat, paint) for seat, paint in enumerate(paints)),
            gap=7,
        )

    def _figures(self, review: api.Review, seat: int, paint: Paint) -> Widget:
        name = Label(words.player_name(self._match.setup.players, seat), SMALL, one_line=True)
        figures = (
            Row(Picture(icon, 18), Label(words.percent(rows[self._move][seat]), SMALL), gap=3).wide(76)
            for icon, rows in ((Icon.TROPHY, review.chances), (Icon.EYE, review.exposure))
            if icon is Icon.TROPHY or not self._open_colours
        )
        return Row(Picture(paint, 24), name.growing(), *figures, gap=6)

    def _turn_to(self, person: Reviewed) -> None:
        self._person, self._lists_mistakes = person, False
        best = next(iter(person.praise), None)
        self._put_on_table(best.length if best else len(self._match.log), best)
        self._voice.hush()
        if person.player.spoken:
            self._voice.say(
                *((aloud("Look what you did well!"), praise_text(best.kind)) if best else (_thanks(),))
            )

    def _flip(self) -> None:
        self._lists_mistakes = not self._lists_mistakes
        self._put_on_table(self._length, None)

    def _show_deed(self, deed: Deed) -> None:
        self._put_on_table(deed.length, deed)
        if self._person and self._person.player.spoken:
            self._voice.say(praise_text(deed.kind))

    def _show_move(self, move: float) -> None:
        lengths = (length for length, state in enumerate(self._match.states) if state.turn == round(move))
        self._put_on_table(next(lengths), None)

    def _put_on_table(self, length: int, deed: Deed | None) -> None:
        self._length, self._deed = length, deed
        view = replace(self._match.view_at(length), colours=self._final.colours)
        set_out(self._scenery, view, self._match.setup.players)


def _thanks() -> str:
    return aloud("Thank you for playing!")

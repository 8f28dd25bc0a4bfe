"""A finished game's story: a few sentences, each of which puts its position on the table."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.games.swivel.bots import api
from game.games.swivel.rules import SwivelMatch
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.table_layout import TableLayout
from game.ui.shell.screen import Screen, Services
from game.ui.swivel.flat import FlatBoard
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.mistake import WIDTH, find_the_better_move, marks_of
from game.ui.swivel.reviewed import characters_of, move_ends, spared_moves
from game.ui.swivel.scene import BoardScene, set_out
from game.ui.swivel.story_words import beat_text, heading_of
from game.ui.swivel.words import OPEN_COLOURS
from game.ui.theme import SMALL
from game.ui.widgets.cards import heading
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Panel, Row, Widget
from game.ui.widgets.tiles import Tile

# These are not about where the move's token went.
_POINT_AT_NO_CELL = (api.Event.NEARLY_WON, api.Event.STAYED_HIDDEN, api.Event.BLUFFED_A_HUNCH)


class StoryScreen(Screen):
    name = "story"

    def __init__(self, services: Services, saved: SavedGame) -> None:
        super().__init__(services)
        scenery = self._scenery = services.scenery
        self.controller, self.flat = Spectator(scenery.timeline), FlatBoard(scenery)
        self._layout = TableLayout(services.area, scenery.orbit, WIDTH)
        self._scene, self._thinker, self._saved = scenery.scene(BoardScene), services.thinker, saved
        self._match: SwivelMatch = saved.match
        self._final, self._ends = self._match.view(), move_ends(saved)
        self._beats: tuple[api.Beat, ...] = ()
        self._beat: api.Beat | None = None
        self._marks: BoardMarks | None = None

    def enter(self) -> None:
        self._scenery.seat(self._match.setup.players)
        self._show(self._beat)
        if not self._beats:
            saved = self._saved
            self._thinker.ask(
                api.story, self._final, characters_of(saved), spared_moves(saved), OPEN_COLOURS in saved.aids
            )

    def close(self) -> None:
        self._thinker.abort()

    def usual_focus(self) -> str:
        return "beat-0" if self._beats else "back"

    def status(self) -> Hashable:
        return bool(self._beats)

    def update(self, seconds: float) -> bool:
        if not self._beats and (beats := self._thinker.poll()):
            self._beats = beats
            self._show(beats[0])
        return not self._beats

    def draw_scene(self) -> None:
        self._scene.draw(self._marks)

    def facts(self) -> dict[str, object]:
        return {"board": self._scene.view.board, **self._scene.facts()}

    def build(self) -> Widget:
        rows = [row for each in enumerate(self._beats) for row in self._rows(*each)]
        card = Panel(heading(Icon.BOOK, _("The story")), *(rows or [Label(_("Thinking…"))]), gap=8)
        return self._layout.around([card], [self.back_button()], flat=self.flat)

    def _rows(self, index: int, beat: api.Beat) -> list[Widget]:
        setup, (icon, kind) = self._saved.setup_at(self._ends[beat.number]), heading_of(beat)
        move = _("Move {number}").format(number=beat.number + 1)
        sentence = beat_text(beat, words.player_name(setup.players, beat.seat))
        content = Row(
            Aligned(Picture(icon, 24)),
            Column(Label(f"{move} · {kind}", 14, "accent"), Label(sentence, 14), gap=0).growing(),
            # Room for the tick of the tile that is chosen.
            Widget().wide(10),
            gap=8,
        )
        rows: list[Widget] = [Tile(f"beat-{index}", content, partial(self._show, beat), beat is self._beat)]
        if beat.mistake and not setup.players[beat.seat].level:
            match = self._match.fork(len(self._match.log))
            match.setup = setup
            find = partial(find_the_better_move, self, _("Back"), match, beat.mistake)
            rows.append(
                Button("find", _("Find the better move"), find, Icon.PUZZLE, primary=True, size=SMALL)
            )
        return rows

    def _show(self, beat: api.Beat | None) -> None:
        self._beat, self._marks = beat, self._marks_of(beat) if beat else None
        view = self._match.view_at(self._length_of(beat) if beat else len(self._match.log))
        # The ring goes round the player whom the sentence is about, and not the next to move.
        turns = replace(view.turns, current=beat.seat) if beat else view.turns
        set_out(
            self._scenery, replace(view, colours=self._final.colours, turns=turns), self._match.setup.players
        )

    def _length_of(self, beat: api.Beat) -> int:
        """Of the log. A near miss is shown with the token that was drawn instead, before it is played."""
        if beat.event is not api.Event.NEARLY_WON:
            return self._ends[beat.number]
        states = enumerate(self._match.states)
        return next(length for length, state in states if state.turn == beat.number and state.hand)

    def _marks_of(self, beat: api.Beat) -> BoardMarks:
        move = self._final.moves[beat.number]
        if beat.mistake:
            return marks_of(beat.mistake, move)
        target = None if beat.event in _POINT_AT_NO_CELL else move.cell
        lines = [beat.line] if beat.line else []
        if beat.turn:
            return BoardMarks(target=target, broken=lines, turn=beat.turn)
        return BoardMarks(target=target, made=lines)

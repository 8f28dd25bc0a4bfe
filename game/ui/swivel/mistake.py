"""One mistake: the move played and why, a chance to find a better one, and that one for those who ask."""

from dataclasses import replace
from functools import partial

from game.games.swivel.bots.api import Mistake
from game.games.swivel.lines import board_after
from game.games.swivel.puzzles.position import puzzle_from_mistake
from game.games.swivel.record import board_rows
from game.games.swivel.rules import Move, SwivelMatch
from game.i18n import _
from game.modes.puzzle import PuzzleAttempt
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.table_layout import TableLayout
from game.ui.shell.screen import Screen, Services
from game.ui.solo.origin import Origin
from game.ui.swivel.advice_words import fault_text, merit_text, verdict_text
from game.ui.swivel.flat import FlatBoard
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.scene import BoardScene, set_out
from game.ui.swivel.sketch import MoveSketch
from game.ui.swivel.words import turn_text
from game.ui.theme import SMALL
from game.ui.widgets.cards import player_heading
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Panel, Row, Widget
from game.ui.widgets.sketch import Sketch
from game.ui.widgets.tiles import Tile

WIDTH = 380


class MistakeScreen(Screen):
    name = "mistake"

    def __init__(self, services: Services, match: SwivelMatch, mistake: Mistake) -> None:
        super().__init__(services)
        self.controller, self._layout = (
            Spectator(services.scenery.timeline),
            TableLayout(services.area, services.scenery.orbit, WIDTH),
        )
        self._scenery, self._area, self._match, self._mistake = (
            services.scenery,
            services.area,
            match,
            mistake,
        )
        self._before = replace(mistake.view, colours=match.view().colours)
        self._moves = {"played": mistake.played, "better": mistake.better}
        self._marks = {name: marks_of(mistake, move) for name, move in self._moves.items()}
        self._answered = False
        self._on_table, self.flat = "played", FlatBoard(services.scenery)

    def enter(self) -> None:
        self._scenery.seat(self._match.setup.players)
        self._put_on_table(self._on_table)

    def usual_focus(self) -> str:
        return "find"

    def draw_scene(self) -> None:
        self._scenery.scene(BoardScene).draw(self._marks[self._on_table])

    def facts(self) -> dict[str, object]:
        return {name: str(move) for name, move in self._moves.items()}

    def build(self) -> Widget:
        mistake, roomy = self._mistake, self._area.is_tall
        number = _("Move {number} of {total}").format(number=mistake.number + 1, total=self._match.state.turn)
        find = partial(find_the_better_move, self, _("Back"), self._match, mistake)
        better, note = _("Better"), _("Moves are judged on what you could know at the time.")
        if mistake.only_in_hindsight:
            better, note = (
                _("Safer"),
                _("This was hard to foresee: at the time, a safer move looked about the same."),
            )
        card = Panel(
            player_heading(self._match.setup.players, mistake.seat) if roomy else None,
            Label(number, SMALL, "accent"),
            Row(self._tile("played", _("Played"), roomy), self._tile("better", better, roomy), gap=8),
            Label(verdict_text(mistake) if self._on_table == "played" else merit_text(mistake)),
            Button("find", _("Find the better move"), find, Icon.PUZZLE, primary=True),
            Label(note, SMALL, "soft_ink"),
        )
        return self._layout.around([card], [self.back_button()], flat=self.flat)

    def _tile(self, name: str, caption: str, roomy: bool) -> Widget:
        move, marks, size = self._moves[name], self._marks[name], 152 if roomy else 112
        show = partial(self._put_on_table, name)
        if name == "better" and not self._answered:
            cover = Column(Picture(Icon.QUESTION, size / 2), Label(_("Show the answer"), SMALL, centred=True))
            return Tile(name, Aligned(cover), show).growing()
        position = "/".join(board_rows(board_after(self._before, move)))
        content = Column(
            Sketch(MoveSketch(move.cell, (*marks.made, *marks.broken)), position, size),
            Label(caption, SMALL, centred=True),
            Label(turn_text(move.turn), 13, "soft_ink", centred=True) if move.turn else None,
            gap=2,
        )
        return Tile(name, content, show, name == self._on_table).growing()

    def _put_on_table(self, name: str) -> None:
        self._on_table, move = name, self._moves[name]
        before, self._answered = self._before, self._answered or name == "better"
        set_out(
            self._scenery,
            replace(before, board=board_after(before, move), hand=None, moves=(*before.moves, move)),
            self._match.setup.players,
        )


def marks_of(mistake: Mistake, move: Move) -> BoardMarks:
    """For the board after the move played, or after the better one."""
    standing, gone = mistake.lines(move)
    return BoardMarks(target=move.cell, made=standing, broken=gone, turn=mistake.next_turn(move))


def find_the_better_move(origin: Screen, origin_name: str, match: SwivelMatch, mistake: Mistake) -> None:
    title = _("Move {number} of {total}").format(number=mistake.number + 1, total=match.state.turn)
    puzzle = replace(
        puzzle_from_mistake(mistake), title=title, hint=fault_text(mistake), praise=merit_text(mistake)
    )
    attempt = PuzzleAttempt(origin.services.store, puzzle, match.setup.players[mistake.seat], for_stars=False)
    Origin(origin, origin_name).open(attempt)

"""One mistake: the move played beside a better one, why, and a chance to find it."""

from dataclasses import replace
from functools import partial

from game.games.swivel.bots.api import Fault, Mistake
from game.games.swivel.lines import ColouredLine, board_after, is_open
from game.games.swivel.puzzles.exercise import exercise, position_of
from game.games.swivel.record import board_rows
from game.games.swivel.rules import Move, SwivelMatch
from game.i18n import _
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.table_layout import TableLayout
from game.ui.room.scenery import Scenery
from game.ui.shell.screen import Nav, Screen
from game.ui.shell.settings import Area
from game.ui.solo.challenge import Challenge
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.scene import BoardScene
from game.ui.swivel.sketch import MoveSketch
from game.ui.swivel.staging import set_out
from game.ui.swivel.words import of_tokens, turn_text
from game.ui.theme import SMALL
from game.ui.widgets.cards import player_heading
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Column, Panel, Row, Widget
from game.ui.widgets.sketch import Sketch
from game.ui.widgets.tiles import Tile

WIDTH = 380


class MistakeScreen(Screen):
    name = "mistake"

    def __init__(self, nav: Nav, scenery: Scenery, area: Area, match: SwivelMatch, mistake: Mistake) -> None:
        super().__init__(nav)
        self.controller, self._layout = Spectator(scenery.timeline), TableLayout(area, scenery.orbit, WIDTH)
        self._scenery, self._area, self._match, self._mistake = scenery, area, match, mistake
        self._before = position_of(match, mistake)
        self._moves: dict[str, tuple[Move, tuple[ColouredLine, ...]]] = {
            "played": (match.state.moves[mistake.number], mistake.played_lines),
            "better": (mistake.better, mistake.better_lines),
        }
        self._on_table = "played"

    def enter(self) -> None:
        self._scenery.seat(self._match.setup.players)
        self._put_on_table(self._on_table)

    def usual_focus(self) -> str:
        return "find"

    def draw_scene(self) -> None:
        move, lines = self._moves[self._on_table]
        scene = self._scenery.scene(BoardScene)
        standing = [line for line in lines if is_open(scene.view.board, line)]
        scene.draw(
            BoardMarks(
                target=move.cell, made=standing, broken=[line for line in lines if line not in standing]
            )
        )

    def facts(self) -> dict[str, object]:
        return {name: str(move) for name, (move, _lines) in self._moves.items()}

    def build(self) -> Widget:
        mistake, roomy = self._mistake, self._area.is_tall
        number = _("Move {number} of {total}").format(number=mistake.number + 1, total=self._match.state.turn)
        find = partial(find_the_better_move, self, _("Back"), self._match, mistake)
        card = Panel(
            player_heading(self._match.setup.players, mistake.seat) if roomy else None,
            Label(number, SMALL, "accent"),
            Row(self._tile("played", _("Played"), roomy), self._tile("better", _("Better"), roomy), gap=8),
            Label(fault_text(mistake) if self._on_table == "played" else _merit_text(mistake)),
            Button("find", _("Find the better move"), find, Icon.PUZZLE, primary=True),
            Label(_("Moves are judged on what you could know at the time."), SMALL, "soft_ink"),
        )
        return self._layout.around([card], [self.back_button()])

    def _tile(self, name: str, caption: str, roomy: bool) -> Widget:
        move, lines = self._moves[name]
        position = "/".join(board_rows(board_after(self._before, move)))
        content = Column(
            Sketch(MoveSketch(move.cell, lines), position, 152 if roomy else 112),
            Label(caption, SMALL, centred=True),
            Label(turn_text(move.turn), 13, "soft_ink", centred=True) if move.turn else None,
            gap=2,
        )
        return Tile(name, content, partial(self._put_on_table, name), name == self._on_table).growing()

    def _put_on_table(self, name: str) -> None:
        self._on_table, move = name, self._moves[name][0]
        before = self._before
        set_out(
            self._scenery,
            replace(before, board=board_after(before, move), hand=None, moves=(*before.moves, move)),
        )


def find_the_better_move(origin: Screen, origin_name: str, match: SwivelMatch, mistake: Mistake) -> None:
    solver, leave = match.setup.players[mistake.seat], partial(origin.nav.pop_to, origin)
    title = _("Move {number} of {total}").format(number=mistake.number + 1, total=match.state.turn)
    Challenge(exercise(match, mistake), solver, title, fault_text(mistake), leave, origin_name).begin(
        origin.nav
    )


def fault_text(mistake: Mistake) -> str:
    return {
        Fault.MISSED_A_WIN: _("You could have made four in a line, and won."),
        Fault.FINISHED_A_LINE: _("Your move finished a line of {tokens}, which might have been a rival’s."),
        Fault.LEFT_A_THREE: _("Your move left three {tokens} in a line. You could have stopped them."),
        Fault.MADE_A_THREE: _(
            "Your move gave a line of three to the {tokens}, which might have been a rival’s."
        ),
        Fault.MISSED_A_THREE: _("You could have had a line of three, one short of a win."),
        Fault.BROKE_OWN_LINE: _("Your move spoilt a line of your own."),
        Fault.OPEN_TO_A_TURN: _("After your move, one Wild could give the {tokens} a line."),
        Fault.HELPED: _("Your move gave a line of two to the {tokens}, which might have been a rival’s."),
        Fault.LEFT_ROOM: _("Your move left a line of two {tokens} room to grow."),
        Fault.MISSED_A_TWO: _("You could have had another line of two, with room to grow."),
    }[mistake.fault].format(tokens=of_tokens(mistake.colour))


def _merit_text(mistake: Mistake) -> str:
    if mistake.fault is Fault.MISSED_A_WIN:
        return _("This move wins!")
    if mistake.fault in (Fault.MISSED_A_THREE, Fault.MISSED_A_TWO, Fault.BROKE_OWN_LINE):
        return _("This leaves you with better lines.")
    text = (
        _("This gets in the way of the {tokens}.")
        if mistake.better_lines
        else _("This does less for the {tokens}.")
    )
    return text.format(tokens=of_tokens(mistake.colour))

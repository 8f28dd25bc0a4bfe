"""The analysis board: every move's chances, at any point of a game or in a position."""

from collections.abc import Hashable
from functools import partial

from game.engine.characters import computer
from game.engine.people import made_up_name
from game.engine.setup import Player
from game.games.swivel.analysis import Analysis
from game.games.swivel.board import cell_name
from game.games.swivel.bots.api import analyse
from game.games.swivel.position import Position
from game.games.swivel.record import board_rows
from game.games.swivel.rules import COLOURS, Move, SwivelView, Token, Turn, lines_of
from game.games.swivel.study import Study
from game.i18n import _
from game.modes.players import solo_player
from game.ui import words
from game.ui.faces import faces_of
from game.ui.icons import Icon
from game.ui.shell.screen import Services
from game.ui.study.desk import CAPTION, captioned, desk, palette
from game.ui.swivel.cell_grid import CellGrid, CellMarks, Cursor
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.play_on import PlayOn
from game.ui.swivel.stepping import SteppingScreen
from game.ui.swivel.words import likelihood, named_paints, of_tokens, turn_button, turn_text, way_icon
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Row, Widget, space
from game.ui.widgets.tiles import Tile

SHARE_WIDTH = 54
FIRST_RIVAL = "boulon"


def position_analysis(services: Services, position: Position) -> "AnalysisBoard":
    players = tuple(Player(made_up_name(seat + 1)) for seat in range(position.players))
    sides = solo_player(services.store), *[computer(FIRST_RIVAL)] * (position.players - 1)
    return AnalysisBoard(services, Study(position.view()), players, sides)


def game_analysis(
    view: SwivelView, open_colours: bool, services: Services, players: tuple[Player, ...], moves: int
) -> "AnalysisBoard":
    study = Study(view, open_colours)
    study.go_to(moves)
    return AnalysisBoard(services, study, players, players)


class AnalysisBoard(SteppingScreen):
    name = "analysis"

    def __init__(
        self, services: Services, study: Study, players: tuple[Player, ...], sides: tuple[Player, ...]
    ) -> None:
        """`sides` is who would play on in each seat."""
        super().__init__(services, study)
        self._thinker, self._players, self._sides = services.thinker, players, sides
        self._cursor = Cursor()
        # What the figures are about, and the figures that are on show.
        self._view: SwivelView | None = None
        self._analysis: Analysis | None = None
        self._turn_first = False

    def enter(self) -> None:
        self._view = None
        self._follow()

    def cover(self) -> None:
        self._thinker.abort()

    def update(self, seconds: float) -> bool:
        if answer := self._thinker.poll_patiently():
            if answer.unsearched:
                self._thinker.ask(analyse, self._view, answer)
            # Figures that are half searched are not shown, since they could not be compared.
            if not (self._analysis and answer.unsearched):
                self._analysis = answer
        return self._view is not None and self._stage < 2

    def status(self) -> Hashable:
        return self._stage

    def facts(self) -> dict[str, object]:
        return super().facts() | {
            "percents": {cell_name(cell): each for cell, each in self._marks().percents.items()},
            "cursor": cell_name(self._cursor.cell),
            "cells": self._grid.places(self.services.area.scale),
        }

    def build(self) -> Widget:
        study, area = self._study, self.services.area
        self._grid = CellGrid(study.board, self._marks(), self._cursor, self._place)
        tools = self._choices() if self._view else [Label(self._result(), ink="accent")]
        play_on = self.nav.link(PlayOn, study, "/".join(board_rows(study.spot.public.board)), self._sides)
        back = self.back_button()
        footer = Column(
            Button("come-back", _("Forget the moves tried"), self._come_back, Icon.UNDO, size=SMALL)
            if study.branch is not None
            else None,
            Row(
                back if area.is_tall else back.icon_only(),
                Button(
                    "play-on", _("Play from here"), play_on, Icon.HAND, enabled=bool(self._view), size=SMALL
                ).growing(),
            ),
            gap=6,
        )
        return desk(area, self._scrolled, self._grid, self._steps(), tools, footer)

    @property
    def _stage(self) -> int:
        """No figures, the first ones, or the last."""
        return 0 if self._analysis is None else 1 if self._analysis.unsearched else 2

    def _marks(self) -> CellMarks:
        study, analysis, public = self._study, self._analysis, self._study.spot.public
        ringed = {cell for _colour, line in lines_of(study.board) for cell in line}
        if public.moves and not study.turn and (last := public.moves[-1].cell) is not None:
            ringed.add(last)
        if not analysis:
            return CellMarks(ringed=ringed)
        shown = (move for move in analysis.chances if move.turn == study.turn)
        coming = study.next_move
        return CellMarks(
            {move.cell: analysis.percent(move) for move in shown if move.cell is not None},
            max(map(analysis.percent, analysis.chances)),
            ringed,
            coming.cell if coming and (coming.token, coming.turn) == (study.token, study.turn) else None,
        )

    def _choices(self) -> list[Widget | None]:
        study, name = self._study, words.player_name(self._players, self._study.mover)
        possible, bag = study.spot.colours_of(study.mover), study.spot.public.bag
        heading = Row(
            Picture(faces_of(self._players)[study.mover], 36),
            Label(_("{name} to play").format(name=name)).growing(),
            Picture(TOKEN_PAINTS[study.colour], 30) if len(possible) == 1 else None,
            gap=8,
        )
        supposing = captioned(
            _("This player’s colour is unknown. Suppose it is:"),
            palette("suppose", named_paints(COLOURS), study.colour, self._suppose, possible.__contains__),
        )
        return [
            heading,
            self._new_lines(),
            supposing if len(possible) > 1 else None,
            captioned(
                _("Token in hand"), palette("token", named_paints(Token), study.token, self._take, bag.get)
            ),
            self._turns() if study.token is Token.WILD else None,
            Label(self._legend(), CAPTION, "alert" if self._turn_first else "ink"),
            self._holders(),
        ]

    def _legend(self) -> str:
        if self._study.needs_a_turn:
            return _("Choose a turn to see its cells. Each shows the chances of its best cell.")
        if not self._analysis:
            return _("Thinking…")
        sentence = _(
            "Each cell estimates the chances of winning, in percent, between equal players. "
            "Choose a cell to try that move."
        )
        return " ".join([sentence, _("The framed one is the next in the list.")][: 1 + self._frames_a_cell])

    @property
    def _frames_a_cell(self) -> bool:
        return self._marks().framed is not None

    def _new_lines(self) -> Widget | None:
        """Play has gone on after a line, which says something about the secrets."""
        study = self._study
        before = study.line[study.index - 1].public.unheld if study.index else frozenset()
        sentence = _("The {tokens} have a line. Play goes on only because nobody holds that colour.")
        if study.branch is not None and study.index > study.branch and len(study.game[0].deals) > 1:
            sentence = _("The {tokens} have a line. Play goes on only if nobody holds that colour.")
        colours = [colour for colour in COLOURS if colour in study.spot.public.unheld - before]
        labels = [Label(sentence.format(tokens=of_tokens(colour)), CAPTION, "accent") for colour in colours]
        return Column(*labels, gap=3) if labels else None

    def _turns(self) -> Widget:
        return Grid(map(self._turn_tile, self._study.spot.public.legal_turns), 150, 4, row_gap=6, even=True)

    def _turn_tile(self, turn: Turn) -> Tile:
        best = self._analysis.best(turn) if self._analysis else None
        content = Row(
            Picture(way_icon(turn.way), 18),
            Label(turn_text(turn), 13).growing(),
            Label("…" if best is None else words.percent(best / 100), CAPTION, "accent", one_line=True).wide(
                48
            ),
            gap=3,
        )
        tile = Tile(turn_button(turn), content, partial(self._turn, turn), turn == self._study.turn)
        tile.has_badge = False
        return tile

    def _holders(self) -> Widget:
        study, analysis = self._study, self._analysis
        colours = [colour for colour in COLOURS if colour is not study.colour]
        head = (Picture(TOKEN_PAINTS[colour], 22).wide(SHARE_WIDTH) for colour in colours)
        rows = [Row(space(), *head, gap=2)]
        for seat in study.spot.public.turns.clockwise()[1:]:
            texts = (likelihood(analysis.holders[seat][colour]) if analysis else "…" for colour in colours)
            rows.append(
                Row(
                    Picture(faces_of(self._players)[seat], 22),
                    Label(words.player_name(self._players, seat), SMALL, one_line=True).growing(),
                    *(Label(text, CAPTION, centred=True).wide(SHARE_WIDTH) for text in texts),
                    gap=2,
                )
            )
        name = words.player_name(self._players, study.mover)
        return captioned(_("The rivals’ colours, as far as {name} can tell").format(name=name), *rows)

    def _result(self) -> str:
        winners = {ending.winner for ending in self._study.spot.endings}
        if len(winners) > 1:
            return _("The game is over. Its result depends on the secret colours.")
        return words.winner_text(self._players, winners.pop())

    def _follow(self) -> None:
        """Asks for new figures if the position has changed."""
        self._turn_first = False
        if (view := self._study.view()) == self._view:
            return
        self._view, self._analysis = view, None
        if view:
            self._thinker.ask(analyse, view)
        else:
            self._thinker.abort()

    def _go_to(self, index: int) -> None:
        self._study.go_to(index)
        self._follow()

    def _come_back(self) -> None:
        self._study.come_back()
        self._follow()

    def _take(self, token: Token) -> None:
        self._study.take(token)
        self._follow()

    def _suppose(self, colour: Token) -> None:
        self._study.suppose(colour)
        self._follow()

    def _turn(self, turn: Turn) -> None:
        self._study.turn, self._turn_first = None if turn == self._study.turn else turn, False

    def _place(self, cell: int) -> None:
        study = self._study
        self._turn_first = study.needs_a_turn
        if self._view and not study.needs_a_turn and study.board[cell] is None:
            study.play(Move(study.token, study.turn, cell))
            self._follow()

"""Sets up a Swivel position, as from a real board."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.games.swivel.bots import api
from game.games.swivel.position import Flaw, Position
from game.games.swivel.puzzles.text import can_be_searched
from game.games.swivel.rules import (
    BOARD_RULES,
    COLOURS,
    EMPTY_BOARD,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    SUPPLY,
    Token,
    lines_of,
)
from game.i18n import _
from game.ui.icons import Icon
from game.ui.play.game_ui import Option
from game.ui.shell.screen import Services
from game.ui.study.desk import ERASER, captioned, eraser, palette
from game.ui.study.editor import Editor
from game.ui.study.puzzle_maker import Recipe
from game.ui.swivel.analysis import position_analysis
from game.ui.swivel.cell_grid import CellGrid, CellMarks, Cursor
from game.ui.swivel.words import named_paints, of_tokens
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button, Toggle
from game.ui.widgets.layout import Grid, Widget


class SwivelEditor(Editor[Position]):
    def __init__(self, services: Services, position: Position, options: Mapping[str, Option]) -> None:
        super().__init__(services, position)
        self._options, self._cursor = options, Cursor()
        self._brush: str = position.colour

    def enter(self) -> None:
        # The thinking process takes a second to start, and the first figures should not wait for it.
        self.services.thinker.ask(api.warm_up)

    def facts(self) -> dict[str, object]:
        return {"board": self.position.board, "cells": self._grid.places(self.services.area.scale)}

    def build(self) -> Widget:
        position, flaw = self.position, _flaw_text(self.position)
        ringed = {cell for _colour, line in lines_of(position.board) for cell in line}
        self._grid = CellGrid(position.board, CellMarks(ringed=ringed), self._cursor, self._put)
        counts = (
            Button(f"players-{n}", str(n), partial(self._seat, n), primary=n == position.players)
            for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        )
        rules = (
            Toggle(rule, self._options[rule].title, rule in position.rules, partial(self._switch, rule))
            for rule in BOARD_RULES
        )
        analyse = self.nav.link(position_analysis, position)
        brushes = [*named_paints(Token), eraser()]
        tools = [
            captioned(_("Put on the board"), palette("brush", brushes, self._brush, self._take)),
            captioned(_("Your colour"), palette("colour", named_paints(COLOURS), position.colour, self._own)),
            captioned(_("Token in hand"), palette("hand", named_paints(Token), position.hand, self._draw)),
            captioned(_("Players"), Grid(counts, 40, 4)),
            Button(
                "analyse", _("Analysis board"), analyse, Icon.BULB, primary=True, enabled=not flaw, size=SMALL
            ),
            Grid(rules, 180, 4),
            Button(
                "clear", _("Empty the board"), self._clear, Icon.BIN, enabled=any(position.board), size=SMALL
            ),
        ]
        return self.laid_out(
            self._grid, tools, flaw, _("Choose a token, then the cells that it goes on."), _recipe(position)
        )

    def _take(self, brush: str) -> None:
        self._brush = brush

    def _put(self, cell: int) -> None:
        board, token = self.position.board, None if self._brush == ERASER else Token(self._brush)
        self.change(replace(self.position, board=(*board[:cell], token, *board[cell + 1 :])))

    def _own(self, colour: Token) -> None:
        self.change(replace(self.position, colour=colour))

    def _draw(self, token: Token) -> None:
        """Choosing the token in hand puts it back."""
        self.change(replace(self.position, hand=None if token is self.position.hand else token, turned=None))

    def _seat(self, players: int) -> None:
        self.change(replace(self.position, players=players))

    def _switch(self, rule: str, _on: bool) -> None:
        """A turn that a file had made may not be possible under other rules."""
        self.change(replace(self.position, rules=self.position.rules ^ {rule}, turned=None))

    def _clear(self) -> None:
        self.change(replace(self.position, board=EMPTY_BOARD))


def _flaw_text(position: Position) -> str:
    flaw, token = position.flaw() or (None, None)
    if token is Token.WILD:
        return _("The box has only {count} Wilds.").format(count=SUPPLY[token])
    sentences = {
        None: "",
        Flaw.TOO_MANY: _("The box has only {count} {tokens}."),
        Flaw.FULL: _("The board is full, so the game is over."),
        Flaw.OWN_LINE: _("Your colour already has a line, so the game is over."),
        Flaw.ANY_LINE: _("With these house rules, any line ends the game."),
        Flaw.RIVALS_LINE: _("With so many players, one of them has a line and has won."),
    }
    return sentences[flaw].format(count=SUPPLY[token], tokens=of_tokens(token)) if token else sentences[flaw]


def _recipe(position: Position) -> Recipe:
    def allows(faces: Sequence[str]) -> bool:
        tokens, board = list(map(Token, faces)), position.board
        in_the_box = all(tokens.count(token) + board.count(token) <= SUPPLY[token] for token in tokens)
        return in_the_box and len(tokens) <= board.count(None) and can_be_searched(tokens)

    goal = _("The solver plays these tokens alone, and must line up four {tokens} before any rival’s colour.")
    house_rules = position.rules.intersection(BOARD_RULES)
    return Recipe(
        goal.format(tokens=of_tokens(position.colour)),
        _("Add up to three tokens, in order"),
        named_paints(Token),
        allows,
        _("It cannot be solved with these tokens."),
        _("A puzzle has no house rules. Go back and switch them off.") if house_rules else "",
    )

"""What the games' editors share: undo, saving, and the way to a puzzle."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.engine.position import Position
from game.i18n import _
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.menus.message import Confirm
from game.ui.shell.screen import Screen, Services
from game.ui.study.desk import desk, remark
from game.ui.study.puzzle_maker import PuzzleMaker, Recipe
from game.ui.study.saving import save_as
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Column, Row, Widget

Edited = TypeVar("Edited", bound=Position)


class Editor(Screen, Generic[Edited]):
    name = "editor"

    def __init__(self, services: Services, position: Edited) -> None:
        super().__init__(services)
        self._history, self._undone = [position], list[Edited]()
        # Those that are in a file, or that it was opened with.
        self._kept = [position]

    @property
    def position(self) -> Edited:
        return self._history[-1]

    def change(self, position: Edited) -> None:
        if position != self.position:
            self._history.append(position)
            self._undone.clear()
            self.changed()

    def changed(self) -> None:
        """The position is another."""

    def usual_focus(self) -> str:
        return "board"

    def command(self, command: Command) -> None:
        if command is Command.UNDO:
            self._undo()
        elif command is Command.REDO and self._undone:
            self._history.append(self._undone.pop())
            self.changed()
        else:
            super().command(command)

    def back(self) -> None:
        if self.position in self._kept:
            self.nav.pop()
        else:
            self.nav.push(Confirm, _("Delete your changes?"), _("They have not been saved."), self.nav.pop)

    def laid_out(
        self, board: Widget, tools: Sequence[Widget | None], flaw: str, news: str, recipe: Recipe
    ) -> Widget:
        """A position with a `flaw` is impossible. Any other has the `news` under it."""
        undo = Button("undo", _("Undo"), self._undo, Icon.UNDO, enabled=len(self._history) > 1)
        save = Button("save", _("Save"), self._save, Icon.FOLDER, enabled=not flaw, size=SMALL)
        puzzle = Button(
            "make-puzzle",
            _("Make a puzzle"),
            self.nav.link(PuzzleMaker, self.position, recipe, self._keep),
            Icon.PUZZLE,
            enabled=not flaw,
            size=SMALL,
        )
        footer = Column(
            puzzle, Row(self.back_button().icon_only(), undo.icon_only(), save.growing(), gap=4), gap=6
        )
        # An empty table is nobody's mistake.
        below = remark(flaw or news, alarming=bool(flaw) and len(self._history) > 1)
        return desk(self.services.area, self._scrolled, board, below, tools, footer)

    def _undo(self) -> None:
        if len(self._history) > 1:
            self._undone.append(self._history.pop())
            self.changed()

    def _save(self) -> None:
        game, lines = self.position.game, self.position.lines()
        save_as(self.services, _("A name for this position"), game, lines, self._keep)

    def _keep(self) -> None:
        self._kept.append(self.position)

"""A flat board with a move list, which buttons and keys step through."""

from functools import partial

from game.games.swivel.study import Study
from game.i18n import _
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.input.events import Key
from game.ui.shell.screen import Screen, Services
from game.ui.study.desk import CAPTION
from game.ui.swivel.move_list import MoveList
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Column, Row, Widget


class SteppingScreen(Screen):
    def __init__(self, services: Services, study: Study) -> None:
        super().__init__(services)
        self._study = study

    def usual_focus(self) -> str:
        return "moves"

    def key(self, key: Key) -> bool:
        """Unless the player has given Home or End to a command."""
        if key.name not in ("home", "end") or self.services.settings.bindings.command(key.name):
            return False
        self._go_to(0 if key.name == "home" else len(self._study.moves))
        return True

    def command(self, command: Command) -> None:
        if command in (Command.UNDO, Command.REDO):
            self._go_to(self._study.index + (1 if command is Command.REDO else -1))
        else:
            super().command(command)

    def facts(self) -> dict[str, object]:
        study, scale = self._study, self.services.area.scale
        return {
            "move": study.index,
            "moves": list(map(str, study.moves)),
            "board": study.board,
            "entries": {number: rect.scaled(scale).centre for number, rect in self._list.entries().items()},
        }

    def _go_to(self, index: int) -> None:
        self._study.go_to(index)

    def _steps(self) -> Widget:
        index, last = self._study.index, len(self._study.moves)
        first, previous, following, end = (
            Button(name, text, partial(self._go_to, goal), icon, enabled=enabled).icon_only()
            for name, text, goal, icon, enabled in (
                ("first", _("Beginning"), 0, Icon.FIRST, index > 0),
                ("previous", _("Previous move"), index - 1, Icon.LEFT, index > 0),
                ("next", _("Next move"), index + 1, Icon.RIGHT, index < last),
                ("last", _("End"), last, Icon.SKIP, index < last),
            )
        )
        count = Label(_("Move {number} of {total}").format(number=index, total=last), CAPTION, centred=True)
        self._list = MoveList(self._study, self._go_to)
        return Column(self._list, Row(first, previous, count.growing(), following, end, gap=4), gap=6)

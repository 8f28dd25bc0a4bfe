"""Typing a name, on the keyboard or on letters shown for the mouse and the gamepad."""

import string
from collections.abc import Callable
from functools import partial

from panda3d.core import NodePath

from game.i18n import _
from game.ui.geometry import Rect
from game.ui.icons import Icon
from game.ui.input.events import Key
from game.ui.menus.new_game import LONGEST_NAME
from game.ui.shell.screen import Nav, Screen
from game.ui.theme import GOLD, HEADING, WHITE
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Grid, Row, Size, Widget
from game.ui.widgets.painter import Painter

LETTERS = string.ascii_lowercase + "àâçéèêëîïôùü-" + string.digits


class NameEntry(Screen):
    name = "name"

    def __init__(self, nav: Nav, title: str, text: str, accept: Callable[[str], None]) -> None:
        super().__init__(nav)
        self._title, self._text, self._accept = title, text, accept
        # The old name is selected: the first letter replaces it.
        self._selected = True

    def usual_focus(self) -> str:
        return "done"

    def build(self) -> Widget:
        capitals = self._selected or not self._text or self._text[-1] in " -"
        letters: list[Widget | None] = [
            Button(f"letter-{letter}", shown, partial(self._add, shown))
            for letter, shown in zip(LETTERS, LETTERS.upper() if capitals else LETTERS, strict=True)
        ]
        erase = Button("erase", _("Erase"), self._erase, Icon.ERASE).icon_only()
        done = Button("done", _("OK"), self._done, Icon.CHECK, primary=True)
        footer = Row(
            self.back_button(_("Cancel")),
            Button("space", _("Space"), partial(self._add, " ")),
            done.growing(),
        )
        body: list[Widget | None] = [
            Row(_Field(self._text, self._selected).growing(), erase),
            Grid(letters, 46, 4),
        ]
        return self.sheet(Icon.PENCIL, self._title, body, footer, 690)

    def key(self, key: Key) -> bool:
        if key.name in ("backspace", "delete"):
            self._erase()
            return True
        return len(key.name) == 1 or key.name == "space"

    def typed(self, character: str) -> None:
        # A space that pressed the button for this screen arrives here too.
        if character.isprintable() and not (self._selected and character == " "):
            self._add(character)

    def _add(self, character: str) -> None:
        self._text = ("" if self._selected else self._text) + character
        self._text, self._selected = self._text[:LONGEST_NAME], False

    def _erase(self) -> None:
        self._text, self._selected = "" if self._selected else self._text[:-1], False

    def _done(self) -> None:
        self.back()
        self._accept(self._text)


class _Field(Label):
    def __init__(self, text: str, selected: bool) -> None:
        super().__init__(text, HEADING, one_line=True)
        self._selected = selected

    def measure(self, painter: Painter, room: float) -> Size:
        return room, 50

    def draw(self, painter: Painter, parent: NodePath) -> None:
        theme, inside = painter.theme, self.rect.inset(14, 9)
        painter.box(parent, self.rect, WHITE, edge=theme.accent, border=2)
        width = super().measure(painter, inside.width)[0]
        if self._selected:
            painter.box(parent, inside._replace(width=width).inset(-3, 0), GOLD, 4)
        else:
            painter.box(parent, Rect(inside.x + width + 2, inside.y, 2, inside.height), theme.ink, 0)
        self.draw_in(painter, parent, inside, theme.ink)

"""Typing a name, on the keyboard or on letters shown for the mouse and the gamepad."""

import string
import unicodedata
from collections.abc import Callable
from functools import partial

from panda3d.core import NodePath

from game.i18n import _
from game.ui.geometry import Rect
from game.ui.icons import Icon
from game.ui.input.events import Key
from game.ui.input.text_entry import SurrogatePairs
from game.ui.shell.screen import Screen, Services
from game.ui.theme import GOLD, HEADING, SMALL, WHITE
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Grid, Row, Size, Widget
from game.ui.widgets.painter import Painter
from game.ui.widgets.text_runs import JOINER, NON_JOINER, can_draw, ends_right_to_left

LONGEST_NAME = 20
LETTERS = string.ascii_lowercase + "àâçéèêëîïôùü-" + string.digits


class NameEntry(Screen):
    name = "name"

    def __init__(self, services: Services, title: str, text: str, accept: Callable[[str], None]) -> None:
        super().__init__(services)
        self._title, self._text, self._accept = title, text, accept
        # The old name is selected: the first letter replaces it.
        self._selected = True
        self._refused, self._pairs = False, SurrogatePairs()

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
        refusal = _("The game cannot draw a character that you typed, so it was left out.")
        body: list[Widget | None] = [
            Row(_Field(self._text, self._selected).growing(), erase),
            Label(refusal, SMALL, "alert") if self._refused else None,
            Grid(letters, 46, 4),
        ]
        return self.sheet(Icon.PENCIL, self._title, body, footer, 690)

    def key(self, key: Key) -> bool:
        if key.name in ("backspace", "delete"):
            self._erase()
            return True
        return len(key.name) == 1 or key.name == "space"

    def typed(self, character: str) -> None:
        if not (character := self._pairs.joined(character)):
            return
        category = unicodedata.category(character)
        if category == "Zs":
            # A space that pressed the button for this screen arrives here too.
            if not self._selected:
                self._add(" ")
        elif category in ("Cc", "Cf") and character not in (JOINER, NON_JOINER):
            # Keys such as Enter type these, and pasted text carries marks that nobody sees.
            return
        elif can_draw(character):
            self._add(character)
        else:
            self._refused = True

    def _add(self, character: str) -> None:
        self._text = ("" if self._selected else self._text) + character
        self._text, self._selected = self._text[:LONGEST_NAME], False

    def _erase(self) -> None:
        self._text, self._selected = "" if self._selected else self._text[:-1], False
        self._refused = False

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
        [shown], size = self.lines(painter, inside.width)
        if self._selected:
            width = painter.width(shown, size, self._heavy)
            painter.box(parent, inside._replace(width=width).inset(-3, 0), GOLD, 4)
        else:
            caret = painter.caret(shown, size, self._heavy) + (-4 if ends_right_to_left(shown) else 2)
            painter.box(parent, Rect(inside.x + caret, inside.y, 2, inside.height), theme.ink, 0)
        self.draw_in(painter, parent, inside, theme.ink)

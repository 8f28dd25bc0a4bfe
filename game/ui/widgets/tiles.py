"""Things to choose by their pictures."""

from collections.abc import Callable

from panda3d.core import NodePath

from game.ui.geometry import Rect
from game.ui.icons import Icon
from game.ui.theme import BLACK, GOLD, SMALL, WHITE, Paint, mix
from game.ui.widgets.controls import LIP, Control, Look
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Padded, Row, Size, Widget
from game.ui.widgets.painter import Painter

BADGE = 24


class Tile(Control):
    """A button with any content. One that is chosen has a rim and a badge: a tick, or its number."""

    has_badge = True

    def __init__(
        self,
        name: str,
        content: Widget,
        action: Callable[[], object],
        chosen: bool | int = False,
        enabled: bool = True,
    ) -> None:
        super().__init__(name, enabled)
        self.children, self._action, self._chosen = [Padded(content, 7)], action, chosen

    def measure(self, painter: Painter, room: float) -> Size:
        return self.children[0].size(painter, room)

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        theme, rect = painter.theme, self.rect
        fill = mix(WHITE if self._chosen else theme.button, GOLD, 0.4 * look.hovered)
        if self.enabled and not look.pressed:
            painter.box(node, rect.shifted(0, LIP), mix(theme.button, BLACK, 0.25))
        painter.box(node, rect, fill, edge=theme.accent, border=4 if self._chosen else theme.border)
        self.children[0].draw(painter, node)
        if not self.enabled:
            painter.box(node, rect, theme.paper, opacity=0.65)
        if self._chosen and self.has_badge:
            badge = Rect(rect.right - BADGE, rect.y, BADGE, BADGE)
            painter.box(node, badge, theme.accent, BADGE)
            if self._chosen is True:
                painter.icon(node, badge.inset(4), Icon.CHECK, WHITE)
            else:
                Label(str(self._chosen), SMALL, centred=True).draw_in(painter, node, badge, WHITE)

    def activate(self) -> bool:
        self._action()
        return True


def portrait(picture: Icon | Paint, *captions: str) -> Widget:
    first, *others = captions
    small = (Label(text, 13, "soft_ink", centred=True, one_line=True) for text in others)
    name = Label(first, SMALL, centred=True, one_line=isinstance(picture, Paint))
    return Column(Picture(picture, 54), name, *small, gap=0)


def timed(length: str) -> Widget | None:
    """How long something takes, if that is known."""
    return Row(Picture(Icon.CLOCK, 16), Label(length, SMALL, "accent"), gap=4) if length else None


def explained(picture: Widget, title: str, sentence: str, length: str = "") -> Widget:
    words = Column(Label(title), Label(sentence, SMALL, "soft_ink"), timed(length), gap=0)
    return Row(Aligned(picture), Aligned(words, across=0).growing(), Widget().wide(6), gap=8)

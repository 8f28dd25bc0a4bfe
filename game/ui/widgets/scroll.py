"""A column that scrolls when it is too tall for its room."""

from dataclasses import dataclass

from panda3d.core import NodePath

from game.ui.geometry import Point, Rect, clamp
from game.ui.input.bindings import Command
from game.ui.theme import GAP
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.layout import Column, Size, Widget
from game.ui.widgets.painter import Painter

BAR_WIDTH, STEP = 18, 70
# Room for a focus ring, and for a card's shadow.
BLEED = 5


@dataclass
class Scrolled:
    """Kept by the screen from one build to the next."""

    offset: float = 0.0


class Scroll(Widget):
    scrolls = True

    def __init__(self, state: Scrolled, *children: Widget | None, gap: float = GAP) -> None:
        self._content = Column(*children, gap=gap)
        super().__init__([self._content])
        self.state, self.grows = state, True
        self.hidden = 0.0

    def measure(self, painter: Painter, room: float) -> Size:
        return self._content.size(painter, room)

    def place(self, painter: Painter, rect: Rect, clip: Rect) -> None:
        self.rect, self.visible = rect, rect.within(clip)
        width, height = rect.width, self._content.size(painter, rect.width)[1]
        self.children = [self._content]
        if height > rect.height + 0.5:
            width -= BAR_WIDTH + GAP
            height = self._content.size(painter, width)[1]
            self.children.append(_Bar(self))
            self.children[1].place(painter, rect._replace(x=rect.right - BAR_WIDTH, width=BAR_WIDTH), clip)
        self.hidden = max(0, height - rect.height)
        self.move(0)
        content = Rect(rect.x, rect.y - self.state.offset, width, max(height, rect.height))
        self._content.place(painter, content, rect.inset(-BLEED).within(clip))

    def draw(self, painter: Painter, parent: NodePath) -> None:
        super().draw(painter, painter.clipped(parent, self.rect.inset(-BLEED)) if self.hidden else parent)

    def move(self, distance: float) -> bool:
        before = self.state.offset
        self.state.offset = clamp(before + distance, 0, self.hidden)
        return self.state.offset != before

    def reveal(self, control: Control) -> None:
        if control in self._content.walk():
            above, below = control.rect.y - self.rect.y, control.rect.bottom - self.rect.bottom
            self.move(above - STEP / 2 if above < 0 else below + STEP / 2 if below > 0 else 0)


class _Bar(Control):
    def __init__(self, scroll: Scroll) -> None:
        super().__init__("scroll")
        self._scroll = scroll

    @property
    def _thumb(self) -> float:
        return max(30, self.rect.height**2 / (self.rect.height + self._scroll.hidden))

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        theme, share = painter.theme, self._scroll.state.offset / (self._scroll.hidden or 1)
        painter.box(node, self.rect.inset(4, 0), theme.edge)
        thumb = self.rect._replace(
            y=self.rect.y + share * (self.rect.height - self._thumb), height=self._thumb
        )
        painter.box(node, thumb.inset(0 if look.hovered else 2, 0), theme.accent, edge=theme.paper, border=1)

    def drag(self, point: Point) -> None:
        share = (point[1] - self.rect.y - self._thumb / 2) / max(1, self.rect.height - self._thumb)
        self._scroll.move(share * self._scroll.hidden - self._scroll.state.offset)

    def command(self, command: Command) -> bool:
        return self._scroll.move({Command.UP: -STEP, Command.DOWN: STEP}.get(command, 0))

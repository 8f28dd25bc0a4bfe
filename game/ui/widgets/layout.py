"""Widgets that arrange others. A tree is measured, placed, then drawn."""

from collections.abc import Iterable, Iterator
from typing import Self

from panda3d.core import NodePath

from game.ui.geometry import Rect
from game.ui.theme import BLACK, CORNER, GAP
from game.ui.widgets.painter import Painter

Size = tuple[float, float]


class Widget:
    scrolls = False

    def __init__(self, children: Iterable["Widget | None"] = ()) -> None:
        self.children = [child for child in children if child]
        self.rect = self.visible = Rect(0, 0, 0, 0)
        self.grows = False
        self.fixed_width: float | None = None
        self._sizes: dict[tuple[float, float], Size] = {}

    def growing(self) -> Self:
        """Takes a share of the room left in its row or column."""
        self.grows = True
        return self

    def wide(self, width: float) -> Self:
        self.fixed_width = width
        return self

    def size(self, painter: Painter, room: float) -> Size:
        """Remembered, since every ancestor asks again."""
        if (key := (room, painter.scale)) not in self._sizes:
            width = min(room, self.fixed_width or room)
            wanted = self.measure(painter, width)
            self._sizes[key] = (width, wanted[1]) if self.fixed_width else wanted
        return self._sizes[key]

    def measure(self, painter: Painter, room: float) -> Size:
        """The size it would like, given at most that width."""
        return 0, 0

    def place(self, painter: Painter, rect: Rect, clip: Rect) -> None:
        self.rect, self.visible = rect, rect.within(clip)
        for child, child_rect in zip(self.children, self.arrange(painter), strict=True):
            child.place(painter, child_rect, clip)

    def arrange(self, painter: Painter) -> Iterable[Rect]:
        return [self.rect] * len(self.children)

    def draw(self, painter: Painter, parent: NodePath) -> None:
        for child in self.children:
            if child.visible.height > 0:
                child.draw(painter, parent)

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Viewport(Widget):
    """The room left for the table."""


def space() -> Widget:
    return Widget().growing()


class Column(Widget):
    def __init__(self, *children: Widget | None, gap: float = GAP) -> None:
        super().__init__(children)
        self.gap = gap

    def measure(self, painter: Painter, room: float) -> Size:
        sizes = [child.size(painter, room) for child in self.children] or [(0, 0)]
        return max(w for w, _ in sizes), sum(h for _, h in sizes) + self.gap * (len(sizes) - 1)

    def arrange(self, painter: Painter) -> Iterator[Rect]:
        x, y, width, height = self.rect
        heights = [0 if child.grows else child.size(painter, width)[1] for child in self.children]
        spare = max(0, height - sum(heights) - self.gap * (len(heights) - 1))
        for child, tall in zip(self.children, heights, strict=True):
            tall = spare / sum(other.grows for other in self.children) if child.grows else tall
            yield Rect(x, y, width, tall)
            y += tall + self.gap


class Row(Widget):
    def __init__(self, *children: Widget | None, gap: float = GAP) -> None:
        super().__init__(children)
        self.gap = gap

    def measure(self, painter: Painter, room: float) -> Size:
        widths = self._widths(painter, room)
        sizes = [child.size(painter, w) for child, w in zip(self.children, widths, strict=True)] or [(0, 0)]
        return sum(widths) + self.gap * (len(sizes) - 1), max(h for _, h in sizes)

    def arrange(self, painter: Painter) -> Iterator[Rect]:
        x, y, room, height = self.rect
        for width in self._widths(painter, room):
            yield Rect(x, y, width, height)
            x += width + self.gap

    def _widths(self, painter: Painter, room: float) -> list[float]:
        room -= self.gap * (len(self.children) - 1)
        widths = []
        for child in self.children:
            widths.append(0 if child.grows else child.size(painter, room)[0])
            room -= widths[-1]
        share = max(0, room) / max(1, sum(child.grows for child in self.children))
        return [share if child.grows else width for child, width in zip(self.children, widths, strict=True)]


class Grid(Widget):
    """As many equal columns as fit, none narrower than `least`."""

    def __init__(
        self,
        children: Iterable[Widget | None],
        least: float,
        gap: float = GAP,
        row_gap: float | None = None,
        *,
        even: bool = False,
    ) -> None:
        """The rows of an `even` one are all as tall, so its size does not depend on its children's order."""
        super().__init__(children)
        self._even = even
        self._least, self._gap, self._row_gap = least, gap, gap if row_gap is None else row_gap

    def measure(self, painter: Painter, room: float) -> Size:
        return room, max((cell.bottom for cell in self._cells(painter, room)), default=0)

    def arrange(self, painter: Painter) -> Iterator[Rect]:
        return (cell.shifted(self.rect.x, self.rect.y) for cell in self._cells(painter, self.rect.width))

    def _cells(self, painter: Painter, room: float) -> Iterator[Rect]:
        count = max(1, min(len(self.children), int((room + self._gap) // (self._least + self._gap))))
        width, y = (room + self._gap) / count - self._gap, 0.0
        for start in range(0, len(self.children), count):
            row = self.children[start : start + count]
            height = max(child.size(painter, width)[1] for child in (self.children if self._even else row))
            yield from (Rect(index * (width + self._gap), y, width, height) for index in range(len(row)))
            y += height + self._row_gap


class Padded(Widget):
    def __init__(self, child: Widget, padding: float) -> None:
        super().__init__([child])
        self._padding = padding

    def measure(self, painter: Painter, room: float) -> Size:
        width, height = self.children[0].size(painter, room - 2 * self._padding)
        return width + 2 * self._padding, height + 2 * self._padding

    def arrange(self, painter: Painter) -> list[Rect]:
        return [self.rect.inset(self._padding)]


class Panel(Padded):
    """A card. Clicks on it never reach the table."""

    def __init__(self, *children: Widget | None, padding: float = 14, gap: float = GAP) -> None:
        super().__init__(Column(*children, gap=gap), padding)

    def draw(self, painter: Painter, parent: NodePath) -> None:
        theme = painter.theme
        lip = Rect(self.rect.x, self.rect.bottom - 36, self.rect.width, 40)
        painter.box(parent, lip, BLACK, CORNER + 4, opacity=0.3)
        painter.box(parent, self.rect, theme.paper, CORNER + 4, edge=theme.ink, border=theme.border)
        super().draw(painter, parent)


class Aligned(Widget):
    """Gives its child no more room than it wants: 0 is the left or the top, 1 the right or the bottom."""

    def __init__(self, child: Widget, across: float = 0.5, down: float = 0.5) -> None:
        super().__init__([child])
        self._across, self._down = across, down

    def measure(self, painter: Painter, room: float) -> Size:
        return self.children[0].size(painter, room)

    def arrange(self, painter: Painter) -> list[Rect]:
        x, y, room, tall = self.rect
        width, height = self.measure(painter, room)
        height = min(height, tall)
        return [Rect(x + (room - width) * self._across, y + (tall - height) * self._down, width, height)]

"""Cups, rosettes and statuettes, and the wooden shelves on which they stand."""

from collections.abc import Callable, Iterator, Sequence

from panda3d.core import NodePath

from game.ui.geometry import Rect
from game.ui.icons import Icon
from game.ui.theme import BLACK, DARK, GOLD, SMALL, WHITE, Rgb, mix
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Size, Widget
from game.ui.widgets.painter import Painter

BACKBOARD: Rgb = (0.33, 0.20, 0.12)
PLANK: Rgb = (0.85, 0.63, 0.38)
RIBBONS: tuple[Rgb, ...] = ((0.80, 0.20, 0.18), (0.16, 0.40, 0.80), (0.12, 0.58, 0.44), (0.58, 0.32, 0.74))
# The plank's edge, the room above what stands on it, and the room between two things.
EDGE, HEADROOM, APART = 20, 8, 6
# Further cups peep out from behind the first, each by this share of its width.
MOST_CUPS, PEEP = 3, 0.2


class Ornament(Widget):
    """It is as tall as its `side`. A `count` above one is written on the shelf's edge."""

    def __init__(self, icon: Icon, side: float, count: int = 1) -> None:
        super().__init__()
        self.icon, self.side, self.count = icon, side, count

    def measure(self, painter: Painter, room: float) -> Size:
        return self.side, self.side

    def part(self, across: float, down: float, width: float, height: float) -> Rect:
        """By its middle and its size, in shares of the side."""
        side = self.side
        return Rect.about(
            (self.rect.x + across * side, self.rect.y + down * side), width * side, height * side
        )


class Cup(Ornament):
    def __init__(self, emblem: Icon, side: float, count: int, metal: Rgb) -> None:
        super().__init__(emblem, side, count)
        self._metal, self._behind = metal, min(count, MOST_CUPS) - 1

    def measure(self, painter: Painter, room: float) -> Size:
        return self.side * (1 + PEEP * self._behind), self.side

    def draw(self, painter: Painter, parent: NodePath) -> None:
        for depth in range(self._behind, -1, -1):
            metal = mix(self._metal, BACKBOARD, 0.27 * depth)
            painter.icon(parent, self.part(0.5 + PEEP * depth, 0.53, 1.2, 1.2), Icon.TROPHY, metal)
        painter.icon(parent, self.part(0.5, 0.3, 0.36, 0.36), self.icon, DARK)


class Rosette(Ornament):
    def draw(self, painter: Painter, parent: NodePath) -> None:
        ribbon = RIBBONS[self.icon % len(RIBBONS)]
        for across in (0.38, 0.62):
            painter.box(parent, self.part(across, 0.8, 0.2, 0.4), mix(ribbon, BLACK, 0.15), 2)
        painter.box(
            parent, self.part(0.5, 0.41, 0.82, 0.82), GOLD, self.side, edge=ribbon, border=self.side / 13
        )
        painter.icon(parent, self.part(0.5, 0.41, 0.52, 0.52), self.icon, DARK)


class Statuette(Ornament):
    """One that is still to be won is only a shadow."""

    def draw(self, painter: Painter, parent: NodePath) -> None:
        shadow = mix(BACKBOARD, WHITE, 0.16)
        painter.icon(parent, self.part(0.5, 0.46, 0.92, 0.92), self.icon, GOLD if self.count else shadow)
        painter.box(
            parent, self.part(0.5, 0.93, 0.7, 0.14), mix(GOLD, BLACK, 0.3) if self.count else shadow, 3
        )


class Shelf(Widget):
    """As many things as fit on one plank, from the left or in the middle. The rest are only counted."""

    def __init__(self, things: Sequence[Ornament], side: float, centred: bool = False) -> None:
        super().__init__()
        self._things, self._side, self._centred = things, side, centred

    def measure(self, painter: Painter, room: float) -> Size:
        return room, HEADROOM + self._side + EDGE

    def draw(self, painter: Painter, parent: NodePath) -> None:
        rect = self.rect
        # A little wider, so that no seam shows between two that stand side by side.
        back = rect._replace(width=rect.width + 1)
        plank = back._replace(y=rect.bottom - EDGE, height=EDGE)
        painter.box(parent, back, BACKBOARD, 0)
        painter.box(parent, back._replace(height=6), mix(BACKBOARD, BLACK, 0.35), 0)
        painter.box(parent, plank, PLANK, 0)
        painter.box(parent, plank._replace(height=3), mix(PLANK, WHITE, 0.4), 0)
        shown = list(self._fitted(painter))
        for thing in shown:
            thing.draw(painter, parent)
            if thing.count > 1:
                under = Rect(thing.rect.x, plank.y + 1, thing.side, EDGE)
                Label(str(thing.count), SMALL, centred=True).draw_in(painter, parent, under, DARK)
        if more := len(self._things) - len(shown):
            end = Rect(rect.right - 40, rect.y, 40, rect.height - EDGE)
            Label(f"+{more}", centred=True).draw_in(painter, parent, end, WHITE)

    def _fitted(self, painter: Painter) -> Iterator[Ornament]:
        widths = [thing.measure(painter, self.rect.width)[0] + APART for thing in self._things]
        spare = self.rect.width - sum(widths) + APART
        x = self.rect.x + (spare / 2 if self._centred else 2 * APART)
        limit = self.rect.right + APART if self._centred or spare >= 2 * APART else self.rect.right - 36
        for thing, width in zip(self._things, widths, strict=True):
            if x + width > limit:
                return
            thing.rect = Rect(x, self.rect.bottom - EDGE - thing.side, width - APART, thing.side)
            x += width
            yield thing


class Cabinet(Control):
    """A shelf in a wooden frame, with its owner's label beside it. It opens when pressed."""

    def __init__(self, name: str, owner: Widget, shelf: Shelf, action: Callable[[], object]) -> None:
        super().__init__(name)
        self.children, self._action = [owner, shelf], action

    def measure(self, painter: Painter, room: float) -> Size:
        return room, self.children[1].size(painter, room)[1] + 10

    def arrange(self, painter: Painter) -> list[Rect]:
        inside, width = self.rect.inset(5), self.children[0].size(painter, self.rect.width)[0]
        return [
            inside._replace(width=width),
            inside._replace(x=inside.x + width + 5, width=inside.width - width - 8),
        ]

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        painter.box(node, self.rect, mix(PLANK, GOLD, 0.6 * look.hovered), 8, edge=BACKBOARD, border=1.5)
        painter.box(node, self.children[0].rect, painter.theme.paper, 6)
        for child in self.children:
            child.draw(painter, node)

    def activate(self) -> bool:
        self._action()
        return True

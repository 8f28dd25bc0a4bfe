"""Widgets that can be pressed and focused."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from panda3d.core import NodePath

from game.ui.geometry import Point, Rect, clamp
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.theme import BLACK, BODY, CORNER, GOLD, SMALL, WHITE, Rgb, Theme, mix
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Size, Widget
from game.ui.widgets.painter import Painter

LIP = 3


@dataclass(frozen=True)
class Look:
    hovered: bool = False
    focused: bool = False
    pressed: bool = False


class Control(Widget):
    def __init__(self, name: str, enabled: bool = True) -> None:
        super().__init__()
        # The same from one build of the screen to the next, so that focus and presses carry over.
        self.name = name
        self.enabled = enabled
        self.tip = ""
        self._node: NodePath | None = None
        self._look: Look | None = None

    def draw(self, painter: Painter, parent: NodePath) -> None:
        self._node, self._look = parent.attach_new_node(self.name), None

    def restyle(self, painter: Painter, look: Look) -> bool:
        """True if it had to be painted again."""
        if self._node is None or look == self._look:
            return False
        self._look = look
        self._node.node().remove_all_children()
        if look.focused:
            painter.box(self._node, self.rect.inset(-4), GOLD, CORNER + 4, edge=painter.theme.ink, border=2)
        self.paint(painter, self._node, look)
        return True

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        raise NotImplementedError

    def drag(self, point: Point) -> None:
        """The pointer is down on it, or has moved since."""

    def activate(self) -> bool:
        """A click, or the confirm key. True if that did something."""
        return False

    def command(self, command: Command) -> bool:
        return False


def button_colours(theme: Theme, primary: bool, enabled: bool, hovered: bool) -> tuple[Rgb, Rgb]:
    """The fill and the ink."""
    if not enabled:
        return theme.paper, mix(theme.soft_ink, theme.paper, 0.16)
    fill, ink = (theme.accent, WHITE) if primary else (theme.button, theme.ink)
    return mix(fill, GOLD, 0.12 if primary else 0.45) if hovered else fill, ink


class Button(Control):
    def __init__(
        self,
        name: str,
        text: str,
        action: Callable[[], object],
        icon: Icon | None = None,
        *,
        primary: bool = False,
        enabled: bool = True,
        size: float = BODY,
    ) -> None:
        super().__init__(name, enabled)
        self.label = Label(text, size, centred=icon is None) if text else None
        self._action, self._icon, self._primary = action, icon, primary
        self._stacked = False

    def icon_only(self) -> Self:
        """Its text becomes a tip."""
        self.tip, self.label = self.label.text if self.label else "", None
        return self

    def stacked(self) -> Self:
        """The icon above a small caption."""
        self.label = Label(self.label.text if self.label else "", SMALL, centred=True)
        self._stacked = True
        return self

    def measure(self, painter: Painter, room: float) -> Size:
        if self.label is None:
            return 42, 42
        width, height = self.label.measure(painter, room - self._margins)
        return width + self._margins, height + 38 if self._stacked else max(44, height + 13)

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        theme, (x, y, width, height) = painter.theme, self.rect
        fill, ink = button_colours(theme, self._primary, self.enabled, look.hovered)
        face = Rect(x, y + (LIP if look.pressed else 0), width, height - LIP)
        if self.enabled and not look.pressed:
            painter.box(node, Rect(x, y + LIP, width, face.height), mix(fill, BLACK, 0.25))
        if self.enabled:
            painter.box(node, face, fill, edge=ink, border=0 if self._primary else theme.border)
        else:
            painter.box(node, face, fill, edge=mix(theme.edge, fill, 0.5), border=1)
        if self.label is None:
            icon_at, text_rect = face.centre, face
        elif self._stacked:
            icon_at, text_rect = (
                (face.centre[0], face.y + 19),
                Rect(x + 3, face.y + 31, width - 6, height - 38),
            )
        else:
            used = self.label.measure(painter, width - self._margins)[0] + self._margins
            left = x + self._indent(width - used)
            icon_at = (left + 24, face.centre[1])
            text_rect = Rect(left + self._margins - 12, face.y, used - self._margins, face.height)
        if self._icon is not None:
            icon_ink = ink if self.enabled else mix(ink, fill, 0.6)
            self._paint_icon(painter, node, Rect.about(icon_at, 28, 28), self._icon, icon_ink)
        if self.label:
            self.label.draw_in(painter, node, text_rect, ink)

    def activate(self) -> bool:
        self._action()
        return True

    @property
    def text_room(self) -> float:
        return self.rect.width - self._margins

    @property
    def _margins(self) -> float:
        if self._stacked:
            return 6
        return 24 if self._icon is None else 56

    def _indent(self, spare: float) -> float:
        return spare / 2

    def _paint_icon(self, painter: Painter, node: NodePath, rect: Rect, icon: Icon, ink: Rgb) -> None:
        painter.icon(node, rect, icon, ink)


class Toggle(Button):
    def __init__(self, name: str, text: str, on: bool, change: Callable[[bool], object]) -> None:
        super().__init__(name, text, lambda: change(not on), Icon.CHECK if on else Icon.NONE, size=SMALL)

    def _indent(self, spare: float) -> float:
        return 0

    def _paint_icon(self, painter: Painter, node: NodePath, rect: Rect, icon: Icon, ink: Rgb) -> None:
        theme = painter.theme
        painter.box(
            node, rect.inset(1), theme.accent if icon else theme.paper, 7, edge=theme.accent, border=2
        )
        painter.icon(node, rect.inset(4), icon, WHITE)


class Slider(Control):
    KNOB = 26

    def __init__(
        self,
        name: str,
        value: float,
        span: tuple[float, float],
        step: float,
        change: Callable[[float], object],
    ) -> None:
        super().__init__(name)
        self._value, (self._low, self._high), self._step, self._change = value, span, step, change

    @property
    def travel(self) -> Rect:
        """Where the knob may be."""
        return self.rect

    def measure(self, painter: Painter, room: float) -> Size:
        return room, 38

    def paint(self, painter: Painter, node: NodePath, look: Look) -> None:
        theme, x, y = painter.theme, self.x_of(self._value), self.rect.centre[1]
        track = Rect(self.rect.x + 4, y - 5, self.rect.width - 8, 10)
        painter.box(node, track, theme.edge)
        painter.box(node, track._replace(width=x - track.x), theme.accent)
        fill = GOLD if look.hovered or look.pressed else theme.paper
        painter.box(node, Rect.about((x, y), self.KNOB, self.KNOB), fill, edge=theme.accent, border=4)

    def x_of(self, value: float) -> float:
        share = (value - self._low) / ((self._high - self._low) or 1)
        return self.travel.x + self.KNOB / 2 + share * (self.travel.width - self.KNOB)

    def drag(self, point: Point) -> None:
        share = (point[0] - self.x_of(self._low)) / max(1, self.travel.width - self.KNOB)
        self._set(self._low + share * (self._high - self._low))

    def command(self, command: Command) -> bool:
        if command not in (Command.LEFT, Command.RIGHT):
            return False
        self._set(self._value + (self._step if command is Command.RIGHT else -self._step))
        return True

    def _set(self, value: float) -> None:
        value = clamp(round(round(value / self._step) * self._step, 6), self._low, self._high)
        if value != self._value:
            self._change(value)

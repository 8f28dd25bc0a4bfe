"""The widgets now on screen, and which of them is hovered, focused and pressed."""

from collections.abc import Callable

from panda3d.core import NodePath, TransparencyAttrib
from ursina import camera

from game.ui.geometry import Point, Rect
from game.ui.input.bindings import DIRECTIONS, Command
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.ghost_hand import Gesture, GhostHand
from game.ui.widgets.layout import Panel, Viewport, Widget
from game.ui.widgets.painter import Painter
from game.ui.widgets.scroll import STEP, Scroll
from game.ui.widgets.tip import draw_tip


class Page:
    """Points are in pixels. A focus of None is the table."""

    def __init__(
        self, painter: Painter, on_activate: Callable[[], None], on_change: Callable[[], None]
    ) -> None:
        self._painter, self._on_activate, self._on_change = painter, on_activate, on_change
        self.root: NodePath = camera.ui.attach_new_node("page")
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_two_sided(True)
        self.root.set_bin("unsorted", 0)
        self._tip, self.ghost = NodePath("tip"), GhostHand(painter)
        self.tree = Widget()
        self.controls: dict[str, Control] = {}
        self.viewport: Rect | None = None
        self.focus: str | None = None
        self.hovered: str | None = None
        self._usual_focus: str | None = None
        self._pressed: str | None = None
        self._by_keys = False
        self._repaint = False

    def resize(self, width: int, height: int) -> None:
        camera.ui_lens.set_film_size(camera.ui_size / 2 * width / height, camera.ui_size / 2)
        self.root.set_scale(1 / height)
        self.root.set_pos(-width / height / 2, 0.5, 0)

    def show(self, tree: Widget, room: Rect, usual_focus: str | None) -> None:
        self.tree = tree
        tree.place(self._painter, room, room)
        self.controls = {widget.name: widget for widget in tree.walk() if isinstance(widget, Control)}
        viewports = (widget.rect for widget in tree.walk() if isinstance(widget, Viewport))
        self.viewport = next((rect.scaled(self._painter.scale) for rect in viewports), None)
        if usual_focus != self._usual_focus or (self.focus and self.focus not in self._enabled):
            self.focus = self._usual_focus = usual_focus
        self.root.node().remove_all_children()
        tree.draw(self._painter, self.root)
        self._tip.reparent_to(self.root)
        self.ghost.node.reparent_to(self.root)
        self._repaint = True

    def reset(self, focus: str | None, usual_focus: str | None) -> None:
        self.focus, self._usual_focus, self._pressed = focus, usual_focus, None

    def restyle(self) -> bool:
        """True if the page must be drawn again."""
        changed, self._repaint = self._repaint, False
        for name, control in self.controls.items():
            hovered = name == self.hovered and control.enabled
            look = Look(hovered, self._by_keys and name == self.focus, hovered and name == self._pressed)
            changed |= control.restyle(self._painter, look)
        if changed:
            self._draw_tip(self.pointed_at)
        return changed

    @property
    def pointed_at(self) -> Control | None:
        return self.controls.get((self.focus if self._by_keys else self.hovered) or "")

    def path_of(self, gesture: Gesture | None) -> tuple[Point, ...]:
        control = self._enabled.get(gesture.control) if gesture else None
        if control and control.visible.height:
            # To the right of its middle, where the hand hides no word.
            x, y, width, height = control.visible.scaled(self._painter.scale)
            return ((x + 0.85 * width, y + height / 2),)
        return gesture.path if gesture else ()

    def covers(self, point: Point) -> bool:
        at = self._in_units(point)
        return any(isinstance(each, Panel | Control) and each.visible.holds(at) for each in self.tree.walk())

    def control_at(self, point: Point) -> Control | None:
        at = self._in_units(point)
        return next((control for control in self._enabled.values() if control.visible.holds(at)), None)

    def hover(self, point: Point | None, by_keys: bool) -> None:
        control = self.control_at(point) if point else None
        self.hovered, self._by_keys = control.name if control else None, by_keys

    def press(self, point: Point) -> None:
        control = self.control_at(point)
        self._pressed = control.name if control else None
        self.drag(point)

    def drag(self, point: Point) -> None:
        if control := self._enabled.get(self._pressed or ""):
            control.drag(self._in_units(point))
            self._on_change()

    def release(self, point: Point) -> None:
        pressed, self._pressed = self._pressed, None
        control = self.control_at(point)
        if control and control.name == pressed and control.activate():
            self._on_activate()

    def unpress(self) -> None:
        self._pressed = None

    def scroll(self, point: Point, steps: float) -> None:
        for scroll in self._scrolls:
            if scroll.rect.holds(self._in_units(point)):
                scroll.move(steps * STEP)

    def command(self, command: Command) -> bool:
        control = self._enabled.get(self.focus or "")
        if control is None:
            return False
        if control.command(command):
            return True
        if command is Command.CONFIRM:
            if control.activate():
                self._on_activate()
        elif command in DIRECTIONS:
            self._focus_on(self.neighbour(control, DIRECTIONS[command]) or control)
        elif command is Command.BACK and self._usual_focus is None:
            self.focus = None
        else:
            return False
        return True

    def focus_next(self, step: int) -> None:
        order: list[str | None] = [*([None] if self._usual_focus is None else []), *self._enabled]
        if order:
            self.focus = order[(order.index(self.focus) + step) % len(order) if self.focus in order else 0]
        if self.focus:
            self._focus_on(self.controls[self.focus])

    def neighbour(self, control: Control, direction: Point) -> Control | None:
        here, (right, down) = control.rect, direction

        def gaps(other: Control) -> tuple[float, float]:
            there = other.rect
            apart_x = max(there.x - here.right, here.x - there.right, 0)
            apart_y = max(there.y - here.bottom, here.y - there.bottom, 0)
            if right:
                return (there.x - here.right if right > 0 else here.x - there.right), apart_y
            return (there.y - here.bottom if down > 0 else here.y - there.bottom), apart_x

        def distance(other: Control) -> float:
            ahead, aside = gaps(other)
            return ahead + (8 if right else 0.2) * aside + abs(other.rect.centre[0] - here.centre[0]) / 100

        ahead = (other for other in self._enabled.values() if other is not control and gaps(other)[0] > -1)
        return min(ahead, key=distance, default=None)

    @property
    def _enabled(self) -> dict[str, Control]:
        return {name: control for name, control in self.controls.items() if control.enabled}

    @property
    def _scrolls(self) -> list[Scroll]:
        return [widget for widget in self.tree.walk() if isinstance(widget, Scroll)]

    def _focus_on(self, control: Control) -> None:
        self.focus = control.name
        for scroll in self._scrolls:
            scroll.reveal(control)

    def _in_units(self, point: Point) -> Point:
        return point[0] / self._painter.scale, point[1] / self._painter.scale

    def _draw_tip(self, control: Control | None) -> None:
        self._tip.node().remove_all_children()
        if control and control.tip:
            draw_tip(self._painter, self._tip, control, self.tree)

"""Draws the tower's plan: each ring from above, with its columns and their marks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from panda3d.core import NodePath

from game.games.tower.challenges import JoltKind
from game.games.tower.hands import STILL_WAVER
from game.games.tower.rules import TowerView
from game.ui.geometry import Point, Rect
from game.ui.icons import Icon
from game.ui.room.models import BEECH, WALNUT
from game.ui.theme import BLACK, CORNER, DARK, GOLD, WHITE, Paint, Rgb, mix
from game.ui.tower.marks import DANGER, FIRM, LOOSE, SAFE, STILL
from game.ui.tower.pictures import paint_of
from game.ui.tower.plan_layout import COLUMN, HUB, RING, PlanLayout
from game.ui.tower.twists import JOLT_COLOURS, coming_jolt
from game.ui.widgets.layout import Widget
from game.ui.widgets.painter import LINE_HEIGHT, Painter
from physics.dimensions import SOCKETS

MAT, SHELF = (0.08, 0.22, 0.21), (0.12, 0.30, 0.28)
HOLLOW = mix(BEECH, WALNUT, 0.3)
PADDING = 8
# While some columns may be taken, the others are this much of their size.
SET_BACK = 0.8


@dataclass(frozen=True)
class PlanMarks:
    """The part of `Marks` that changes only with the position, or with what a player has been told."""

    takeable: frozenset[int] = frozenset()
    loose: frozenset[int] = frozenset()
    firm: frozenset[int] = frozenset()
    pointed: Mapping[int, Rgb] = field(default_factory=dict)
    free_sockets: frozenset[int] = frozenset()
    safe_sockets: frozenset[int] = frozenset()
    prizes: Mapping[int, int] = field(default_factory=dict)
    pointed_socket: int | None = None
    weak_storey: int | None = None
    lit_storey: int | None = None


@dataclass(frozen=True)
class Aim:
    """What follows the pointer."""

    column: int | None = None
    socket: int | None = None
    waver: float | None = None


class Plan:
    """It outlives the page's widgets, and paints each of its layers only when that has changed."""

    def __init__(self) -> None:
        self._root = NodePath("plan")
        self._storeys, self._aim, self._badges = map(self._root.attach_new_node, ("storeys", "aim", "badges"))
        self._painter: Painter | None = None
        self._rect = Rect(0, 0, 1, 1)
        self._painted: object = None
        self._aimed: object = None

    def widget(self) -> Widget:
        return _Holder(self)

    def attach(self, painter: Painter, parent: NodePath, rect: Rect) -> None:
        self._painter, self._rect = painter, rect
        self._root.reparent_to(parent)

    def in_pixels(self, view: TowerView) -> PlanLayout:
        scale = self._painter.scale if self._painter else 1
        return PlanLayout(self._rect.inset(PADDING).scaled(scale), len(view.storeys))

    def show(self, view: TowerView, marks: PlanMarks, aim: Aim) -> bool:
        """True if anything was painted."""
        if (painter := self._painter) is None:
            return False
        layout = PlanLayout(self._rect.inset(PADDING), len(view.storeys))
        wanted = (layout, painter.scale, view.storeys, view.hand, coming_jolt(view), marks)
        if (wanted, aim) == self._aimed:
            return False
        if wanted != self._painted:
            _Pen(painter, self._storeys, layout).storeys(self._rect, view, marks)
            _Pen(painter, self._badges, layout).badges(view, marks)
        _Pen(painter, self._aim, layout).aim(view, aim)
        self._painted, self._aimed = wanted, (wanted, aim)
        return True


class _Holder(Widget):
    """Not a `Panel`, since clicks on it are the table's."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan

    def draw(self, painter: Painter, parent: NodePath) -> None:
        self._plan.attach(painter, parent, self.rect)


class _Pen:
    """Paints one layer afresh."""

    def __init__(self, painter: Painter, node: NodePath, layout: PlanLayout) -> None:
        self._painter, self._node, self._layout = painter, node, layout
        self._radius, self._line = COLUMN * layout.side, max(1.2, 0.014 * layout.side)
        node.node().remove_all_children()

    def storeys(self, rect: Rect, view: TowerView, marks: PlanMarks) -> None:
        layout, radius = self._layout, self._radius
        self._painter.box(self._node, rect, MAT, CORNER + 4, edge=WALNUT, border=3)
        self._path()
        for storey, sockets in enumerate(view.storeys):
            self._ring(storey, marks)
            for socket in range(SOCKETS):
                if sockets[socket] is None:
                    self._seat(storey, socket, marks)
        for column, at in layout.columns(view).items():
            self._column(at, column, paint_of(column, view), marks)
        if view.hand is not None:
            self._piece(layout.hand, HUB * layout.side - radius / 3, paint_of(view.hand, view))
        corner = rect.right - 0.22 * layout.side, rect.y + 0.22 * layout.side
        if jolt := coming_jolt(view):
            ways = (0, math.pi)[: 1 if jolt.kind is JoltKind.GUST else 2]
            self._dial(corner, [jolt.bearing + way for way in ways], JOLT_COLOURS[jolt.kind])
        elif view.challenge and view.challenge.slope:
            # From above, a lean does not show. This points downhill.
            across, away = view.challenge.lean_after(view.moved)
            self._dial(corner, [math.atan2(away, across)], WHITE)

    def badges(self, view: TowerView, marks: PlanMarks) -> None:
        """What is known of a column is on its inner side, and what is advised on its outer."""
        worn = dict.fromkeys(marks.firm, FIRM) | dict.fromkeys(marks.loose, LOOSE)
        pointed = {
            place: colour for column, colour in marks.pointed.items() if (place := view.locate(column))
        }
        if marks.pointed_socket is not None:
            pointed[self._layout.storeys - 1, marks.pointed_socket] = SAFE
        for place, colour in pointed.items():
            self._hoop(self._layout.seat(*place), 1.55 * self._radius, colour, 1.8)
            badge = Paint(colour, Icon.WARNING if colour == DANGER else Icon.BULB)
            self._piece(self._inwards(*place, -1.8), 0.75 * self._radius, badge)
        for column, badge in worn.items():
            if place := view.locate(column):
                self._piece(self._inwards(*place, 1.35), 0.68 * self._radius, badge)
        for column, count in marks.prizes.items():
            place = view.locate(column)
            x, y = self._layout.hand
            self._prize(
                self._inwards(*place, -0.95) if place else (x - self._radius, y + self._radius), count
            )

    def aim(self, view: TowerView, aim: Aim) -> None:
        layout, radius = self._layout, self._radius
        if aim.socket is not None and view.hand is not None:
            at = layout.seat(layout.storeys - 1, aim.socket)
            self._piece(at, radius, paint_of(view.hand, view))
            self._hoop(at, 1.25 * radius, GOLD, 2)
        if aim.column is not None and (place := view.locate(aim.column)):
            self._hoop(layout.seat(*place), 1.3 * radius, GOLD, 2)
            if aim.waver is not None:
                colour = STILL if aim.waver < STILL_WAVER else mix(GOLD, DANGER, aim.waver**2)
                self._hoop(layout.seat(*place), (1.7 + 1.7 * aim.waver) * radius, colour, 2)

    def _path(self) -> None:
        """A shelf under each row, as on a board game's track."""
        layout = self._layout
        for first in range(0, layout.storeys, layout.across):
            (left, y), (right, _) = map(
                layout.centre, (first, min(first + layout.across, layout.storeys) - 1)
            )
            band = Rect.about(((left + right) / 2, y), right - left + 0.99 * layout.side, 0.985 * layout.side)
            self._painter.box(self._node, band, SHELF, layout.side)

    def _ring(self, storey: int, marks: PlanMarks) -> None:
        painter, layout = self._painter, self._layout
        centre, side, on_top = layout.centre(storey), layout.side, storey == layout.storeys - 1
        self._disc(centre, RING * side, BEECH, WALNUT)
        self._disc(centre, HUB * side, MAT, WALNUT)
        if colour := DANGER if storey == marks.weak_storey else GOLD if storey == marks.lit_storey else None:
            # Two, since the words say "between the gold rings".
            for radius in (RING + 0.015, HUB + 0.02):
                self._hoop(centre, radius * side, colour, 1.8)
        number, size = str(storey + 1), 0.2 * side
        x, y = centre[0] - painter.width(number, size, heavy=True) / 2, centre[1] - size * LINE_HEIGHT / 2
        painter.text(self._node, (x, y + 0.06 * side * on_top), number, size, WHITE, heavy=True)
        if on_top:
            flag = Rect.about((centre[0], centre[1] - 0.11 * side), 0.16 * side, 0.16 * side)
            painter.icon(self._node, flag, Icon.CROWN, GOLD)

    def _seat(self, storey: int, socket: int, marks: PlanMarks) -> None:
        at = self._layout.seat(storey, socket)
        on_top = storey == self._layout.storeys - 1
        if on_top and socket in marks.safe_sockets:
            self._piece(at, self._radius, LOOSE)
        elif on_top and socket in marks.free_sockets and not marks.safe_sockets:
            self._disc(at, 0.85 * self._radius, mix(BEECH, WHITE, 0.6))
            self._hoop(at, 0.95 * self._radius, GOLD, 1.5)
        else:
            self._disc(at, 0.6 * self._radius, HOLLOW)

    def _column(self, at: Point, column: int, paint: Paint, marks: PlanMarks) -> None:
        if column in marks.takeable:
            self._disc(at, 1.2 * self._radius, WHITE, DARK)
            self._piece(at, 0.98 * self._radius, paint)
        elif marks.takeable:
            self._piece(at, SET_BACK * self._radius, paint, faded=0.25)
        else:
            self._piece(at, self._radius, paint)

    def _prize(self, at: Point, count: int) -> None:
        """A coin with its value."""
        painter, number, size = self._painter, str(count), 1.05 * self._radius
        self._disc(at, 0.66 * self._radius, DARK)
        self._disc(at, 0.56 * self._radius, GOLD)
        corner = at[0] - painter.width(number, size, heavy=True) / 2, at[1] - size * LINE_HEIGHT / 2
        painter.text(self._node, corner, number, size, DARK, heavy=True)

    def _dial(self, at: Point, bearings: Sequence[float], colour: Rgb) -> None:
        painter, radius = self._painter, 0.19 * self._layout.side
        self._disc(at, radius, DARK, colour)
        for bearing in bearings:
            arrow = self._node.attach_new_node("arrow")
            arrow.set_pos(at[0] * painter.scale, -at[1] * painter.scale, 0)
            arrow.set_r(-math.degrees(bearing))
            painter.box(arrow, Rect.about((-0.1 * radius, 0), 1.1 * radius, 0.22 * radius), colour, 0)
            painter.icon(arrow, Rect.about((0.45 * radius, 0), radius, radius), Icon.PLAY, colour)

    def _piece(self, at: Point, radius: float, paint: Paint, faded: float = 0.0) -> None:
        fill, edge = (mix(each, HOLLOW, faded) for each in (paint.colour, mix(paint.colour, BLACK, 0.5)))
        self._disc(at, radius, fill, edge)
        self._painter.icon(self._node, Rect.about(at, 1.5 * radius, 1.5 * radius), paint.icon, paint.ink)

    def _inwards(self, storey: int, socket: int, radii: float) -> Point:
        (x, y), (middle_x, middle_y) = self._layout.seat(storey, socket), self._layout.centre(storey)
        share = radii * self._radius / math.hypot(middle_x - x, middle_y - y)
        return x + (middle_x - x) * share, y + (middle_y - y) * share

    def _disc(self, at: Point, radius: float, fill: Rgb, edge: Rgb | None = None) -> None:
        rect = Rect.about(at, 2 * radius, 2 * radius)
        self._painter.box(self._node, rect, fill, radius, edge=edge, border=0.7 * self._line)

    def _hoop(self, at: Point, radius: float, colour: Rgb, lines: float) -> None:
        """With a dark edge, since gold alone is lost on beech."""
        for ink, more in ((DARK, 0.6 * self._line), (colour, 0)):
            rect, width = Rect.about(at, *[2 * (radius + more)] * 2), lines * self._line + 2 * more
            self._painter.box(self._node, rect, ink, rect.width, edge=ink, border=width, opacity=0)

"""The name of a control that shows only a picture, drawn where it hides the least."""

from panda3d.core import NodePath

from game.ui.geometry import Rect, clamp
from game.ui.theme import SMALL
from game.ui.widgets.controls import Control
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Panel, Widget
from game.ui.widgets.painter import Painter

HEIGHT, GAP, PADDING = 26, 6, 8


def draw_tip(painter: Painter, node: NodePath, control: Control, tree: Widget) -> None:
    rect = _place(control, painter.width(control.tip, SMALL) + 2 * PADDING, tree)
    painter.box(node, rect, painter.theme.ink, 8)
    painter.text(node, (rect.x + PADDING, rect.y + 3), control.tip, SMALL, painter.theme.paper)


def _place(control: Control, width: float, tree: Widget) -> Rect:
    rect, room, widgets = control.rect, tree.rect.inset(2), list(tree.walk())
    level = Rect.about(rect.centre, width, HEIGHT)
    cards = (each.rect for each in widgets if isinstance(each, Panel))
    card = next((each for each in cards if each.holds(rect.centre)), None)
    if card and card.right < room.centre[0]:
        # Beside a narrow card, where it hides none of its text.
        return level._replace(x=card.right + GAP)

    centred = level._replace(x=clamp(level.x, room.x, room.right - width))
    places = (
        centred._replace(y=rect.y - GAP - HEIGHT),
        centred._replace(y=rect.bottom + GAP),
        level._replace(x=rect.right + GAP),
        level._replace(x=rect.x - GAP - width),
    )

    def covered(place: Rect, kind: type[Widget]) -> float:
        return sum(place.within(each.visible).area for each in widgets if isinstance(each, kind))

    def faults(place: Rect) -> tuple[bool, float, float]:
        is_cut = place.area - place.within(room).area > 1
        return is_cut, covered(place, Control), covered(place, Label)

    return min(places, key=faults)

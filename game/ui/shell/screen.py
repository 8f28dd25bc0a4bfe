"""What every screen can do. The defaults do nothing."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.games.tower import rules as tower
from game.i18n import _
from game.ui.geometry import Point
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.input.devices import Key
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Padded, Panel, Row, Widget
from game.ui.widgets.scroll import Scroll, Scrolled

if TYPE_CHECKING:
    from game.ui.shell.app import App

MARGIN = 12


class Screen:
    name = ""
    free_camera = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.scrolled = Scrolled()

    def build(self) -> Widget:
        raise NotImplementedError

    def status(self) -> Hashable:
        """The widgets are built again after any input, and whenever this changes."""
        return None

    def usual_focus(self) -> str | None:
        """The control that keys start from, or None for the table."""
        return "back"

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def cover(self) -> None:
        """It is leaving the top."""

    def close(self) -> None:
        """It is gone for good."""

    def update(self, seconds: float) -> bool:
        """True while it has work in hand, so that frames must keep coming."""
        return False

    def draw_scene(self) -> None:
        pass

    def facts(self) -> dict[str, object]:
        """What a window test may know of it."""
        return {}

    def hurry(self) -> bool:
        """Ends any animation. True if there was one."""
        return False

    def hover(self, point: Point | None) -> None:
        pass

    def shows_a_choice(self) -> bool:
        """Whether the pointer shows what Confirm would play. If not, Confirm only brings up the cursor."""
        return True

    def click(self, point: Point) -> None:
        pass

    def right_click(self, point: Point) -> None:
        pass

    def begin_drag(self, start: Point) -> bool:
        """False leaves the drag to the camera."""
        return False

    def drag(self, point: Point) -> None:
        pass

    def end_drag(self) -> None:
        pass

    def cancel_gesture(self) -> None:
        """The window lost the focus: whatever the player holds is put back, and makes no move."""

    def key(self, key: Key) -> bool:
        """True keeps a key from becoming a command."""
        return False

    def typed(self, character: str) -> None:
        pass

    def command(self, command: Command) -> None:
        if command is Command.BACK:
            self.back()

    def back(self) -> None:
        self.app.pop()

    def back_button(self, text: str = "") -> Button:
        return Button("back", text or _("Back"), self.back, Icon.LEFT)

    def sheet(
        self, icon: Icon, title: str, body: list[Widget | None], footer: Widget | None, width: float
    ) -> Widget:
        """A card in the middle of the window, whose body scrolls if it must."""
        card = Panel(heading(icon, title), Scroll(self.scrolled, *body), footer, padding=18, gap=14)
        return Padded(Aligned(card.wide(width)), MARGIN)


def heading(icon: Icon, title: str) -> Widget:
    return Row(Picture(icon), Label(title, HEADING).growing())


def game_icon(game: str) -> Icon:
    return Icon.TOWER if game == tower.NAME else Icon.BOARD


def saving_warning(app: "App") -> Widget | None:
    if not app.store.failing:
        return None
    text = _("Nothing is being saved: the disk is full or read-only.")
    return Row(Picture(Icon.WARNING, 24, "alert"), Label(text, SMALL, "alert").growing())

"""What every screen can do. The defaults do nothing."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Protocol

from game.director.thinker import Thinker
from game.i18n import _
from game.storage.store import Store
from game.ui.icons import Icon
from game.ui.input.bindings import Command
from game.ui.input.controller import Controller
from game.ui.input.events import Key
from game.ui.input.state import InputState
from game.ui.shell.loader import SceneryLoader
from game.ui.shell.navigator import Navigator
from game.ui.shell.settings import Area, Settings
from game.ui.sound.mixer import Sounds
from game.ui.widgets.cards import MARGIN, heading
from game.ui.widgets.controls import Button
from game.ui.widgets.ghost_hand import Gesture
from game.ui.widgets.layout import Aligned, Padded, Panel, Widget
from game.ui.widgets.scroll import Scroll, Scrolled

if TYPE_CHECKING:
    from game.ui.play.flat_view import FlatView
    from game.ui.room.scenery import Scenery

Nav = Navigator["Screen", "Services"]


class Services(Protocol):
    """What a screen may use of the running program."""

    nav: Nav
    store: Store
    settings: Settings
    area: Area
    sounds: Sounds
    thinker: Thinker
    inputs: InputState
    loader: SceneryLoader

    @property
    def scenery(self) -> "Scenery": ...


class Screen:
    name = ""
    flat: "FlatView | None" = None

    def __init__(self, services: Services) -> None:
        self.services, self.nav, self.controller = services, services.nav, Controller()
        self._scrolled = Scrolled()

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

    @property
    def restless(self) -> bool:
        """Its picture keeps moving, though it only waits for a person."""
        return False

    def draw_scene(self) -> None:
        pass

    def gesture(self) -> Gesture | None:
        """What the ghost hand shows."""
        return None

    def facts(self) -> dict[str, object]:
        """What a window test may know of it."""
        return {}

    def key(self, key: Key) -> bool:
        """True keeps a key from becoming a command."""
        return False

    def typed(self, character: str) -> None:
        pass

    def command(self, command: Command) -> None:
        if command is Command.BACK:
            self.back()
        elif command is Command.FLAT_VIEW and self.flat:
            self.flat.toggle()
        else:
            self.controller.command(command)

    def back(self) -> None:
        self.nav.pop()

    def back_button(self, text: str = "") -> Button:
        return Button("back", text or _("Back"), self.back, Icon.LEFT)

    def sheet(
        self, icon: Icon, title: str, body: list[Widget | None], footer: Widget | None, width: float
    ) -> Widget:
        """A card in the middle of the window, whose body scrolls if it must."""
        card = Panel(heading(icon, title), Scroll(self._scrolled, *body), footer, padding=18, gap=14)
        return Padded(Aligned(card.wide(width)), MARGIN)

"""What each game supplies to the shared screens, and what it is given to make them from."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.director.director import Director
from game.director.events import Event
from game.ui.icons import Icon
from game.ui.input.controller import Controller
from game.ui.input.state import InputState
from game.ui.play.flat_view import FlatView
from game.ui.play.submitter import Submitter
from game.ui.reactions import Mood
from game.ui.room.scenery import Scene, Scenery
from game.ui.shell.screen import Nav
from game.ui.shell.settings import Area, Settings
from game.ui.theme import Paint
from game.ui.widgets.controls import Button
from game.ui.widgets.ghost_hand import Gesture
from game.ui.widgets.layout import Widget


@dataclass(frozen=True)
class Kit:
    director: Director
    submitter: Submitter
    scenery: Scenery
    nav: Nav
    inputs: InputState
    settings: Settings
    area: Area
    # The team's score to beat, if any.
    best: tuple[int, int] | None
    # The milestones that the family had before this game.
    reached: frozenset[str]


@dataclass(frozen=True)
class Prompt:
    picture: Icon | Paint
    text: str
    extras: Sequence[Widget | None] = ()
    # The control that keys start from, or None for the table.
    focus: str | None = None
    # A second line, in small print.
    advice: str = ""
    # Said in place of a text that holds a name or a number.
    spoken: str = ""
    # Said last, for something that `extras` shows.
    also_spoken: str = ""


@dataclass(frozen=True)
class Verdict:
    """What the last card of a game says, beside `Presenter.show_finale`'s picture."""

    title: str
    detail: str
    won: bool
    look_back: Button | None = None
    # Said to a listener, in place of the winner's name.
    spoken: tuple[str, ...] = ()
    # A seat that has just been knocked out. Its face is shown crossed out, for those who cannot read.
    loser: int | None = None


class Presenter(ABC):
    """Shows the director's events and views in the game's scene."""

    # How long a computer waits before it acts, so that it can be followed.
    computer_pause = 0.4
    # Nobody is watching, so nothing is waited for or heard.
    skipping = False
    # The game leaves the corners of the table empty.
    is_narrow = False

    @property
    @abstractmethod
    def view(self) -> Any:
        """The game as it is now shown to everyone."""

    @property
    def seat_on_show(self) -> int:
        return int(self.view.turns.current)

    @property
    def turn_is_new(self) -> bool:
        """The banner that says whose turn it is stays up for as long."""
        return False

    @property
    def headline(self) -> str:
        """A big moment, which is announced over the table with the face of `seat_on_show`."""
        return ""

    @abstractmethod
    def enter(self) -> None:
        """Sets the game out on the table."""

    def show_finale(self) -> None:  # noqa: B027
        """Shows the game at its best, once it is over."""

    def moods(self, event: Event) -> Mapping[int, Mood]:
        """How seats feel about an event that is about to be shown, on what everyone can see."""
        return {}

    def gesture(self) -> Gesture | None:
        """A way to make the move that is waited for, unless it is a button's."""
        return None

    @abstractmethod
    def show(self, event: Event) -> None: ...

    def simulate(self, seconds: float) -> bool:
        """Gives the director the ticks that are due. True while pieces move."""
        return False

    @property
    def restless(self) -> bool:
        """As `Screen.restless`."""
        return False

    def holds_the_game(self) -> bool:
        """Asked once every animation has ended: whether the director must wait longer."""
        return False

    @abstractmethod
    def draw(self) -> None: ...

    def status(self) -> Hashable:
        return None

    @abstractmethod
    def facts(self) -> dict[str, object]: ...


class SidePanel(ABC):
    """The game's own words and buttons beside the table."""

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def verdict(self) -> Verdict: ...

    def tools(self) -> list[Button | None]:
        return []

    def badge(self, seat: int) -> Widget | None:
        return None

    def standings(self) -> Widget | None:
        return None

    def legend(self) -> Widget | None:
        """Explains a tool that is in use. It takes the place of the players' card, to stay in view."""
        return None


@dataclass(frozen=True)
class Parts:
    presenter: Presenter
    controller: Controller
    panel: SidePanel
    flat: FlatView | None = None


class LessonGuide(ABC):
    """What a lesson says. What happens in it is its scenario's."""

    steps: int

    @property
    @abstractmethod
    def steps_done(self) -> int: ...

    @abstractmethod
    def holds_the_game(self) -> bool: ...

    @property
    def teaches_the_camera(self) -> bool:
        """This step cannot be done in a flat view."""
        return False

    @abstractmethod
    def prompt(self, usual: Prompt) -> Prompt: ...

    def gesture(self) -> Gesture | None:
        """In place of the presenter's."""
        return None

    @abstractmethod
    def refusal(self, intent: object) -> str:
        """For an intent that the script does not allow."""

    @abstractmethod
    def verdict(self) -> Verdict: ...


class PuzzleGuide(ABC):
    """What a game says and shows of a puzzle."""

    @abstractmethod
    def goal(self) -> Prompt: ...

    @abstractmethod
    def luck(self) -> list[Paint]:
        """The tokens or the rolls, by turn."""

    @abstractmethod
    def give_clue(self) -> str:
        """Marks where to look from now on, and says what the marks mean."""

    @abstractmethod
    def setback(self) -> str:
        """Why it ended unsolved."""

    def show_aids(self, shown: bool) -> None:  # noqa: B027
        """Those of the usual marks that would give a hard puzzle away."""


class ReplayScene(ABC):
    """Each method is given how many of the log's entries have been played."""

    flat: FlatView | None = None

    @abstractmethod
    def enter(self, length: int) -> None: ...

    @abstractmethod
    def show(self, length: int) -> None: ...

    @abstractmethod
    def animate(self, length: int) -> None:
        """Shows the last of them happening."""

    @abstractmethod
    def draw(self) -> None: ...

    @abstractmethod
    def look_back(self) -> Button | None: ...

    @abstractmethod
    def highlight(self, length: int) -> int:
        """Where a clip that ends there begins."""

    def facts(self) -> dict[str, object]:
        return {}


class Exhibit(ABC):
    """The game playing by itself behind the menu."""

    scene: Scene
    # How far right of the middle it stands, in millimetres.
    place: float

    @abstractmethod
    def show(self) -> None: ...

    @abstractmethod
    def move(self, beat: int) -> None:
        """Games move on different beats."""

    @abstractmethod
    def draw(self) -> None: ...

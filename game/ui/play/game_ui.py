"""How a game describes itself to the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game.engine.match import AnyMatch
from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.engine.setup import Player
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

    from game.modes.puzzle import QuestionAttempt
    from game.ui.play.parts import Exhibit, Kit, LessonGuide, Parts, PuzzleGuide, ReplayScene
    from game.ui.room.scenery import Scenery
    from game.ui.shell.screen import Nav, Screen, Services
    from game.ui.solo.origin import Origin

    # From the players to show, and the number of turns played.
    Analyser = Callable[[Services, tuple[Player, ...], int], Screen]


class Option(NamedTuple):
    icon: Icon
    title: str
    sentence: str
    # The options that make no sense with it. Choosing either puts out the other.
    excludes: frozenset[str] = frozenset()
    # Whether it is meant for young players.
    for_children: bool = False


class AwardWords(NamedTuple):
    icon: Icon
    # For someone whom nobody outdid at it, and for anyone else who did it. Both are said aloud.
    best_title: str
    title: str
    # What they did that many times.
    sentence: Callable[[int], str]


class Way(NamedTuple):
    options: frozenset[str]
    # Its picture.
    position: str
    title: str
    sentence: str
    # It is offered first to this many players, or more.
    first_from: int | None = None


class GameUi(ABC):
    """Importing one must stay quick, for the menu: whatever draws in 3D is imported where it is used."""

    name: ClassVar[str]
    icon: ClassVar[Icon]
    # Who a newcomer's first game is against. None is a second person.
    first_rival: ClassVar[Player | None] = None

    # Words

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def tagline(self) -> str: ...

    @abstractmethod
    def rule_steps(self) -> list[tuple[Icon, str]]: ...

    @abstractmethod
    def rulings(self) -> list[str]: ...

    @abstractmethod
    def who_starts(self) -> str: ...

    @abstractmethod
    def options(self) -> dict[str, Option]:
        """The house rules, and the aids."""

    @abstractmethod
    def ways(self) -> dict[str, Way]:
        """What the set-up offers first. The first has no options."""

    @staticmethod
    @abstractmethod
    def sketch(pen: "ImageDraw", position: str) -> None:
        """Draws `Game.position` for a `Sketch`. A stored one may hold anything."""

    @abstractmethod
    def ideas(self) -> dict[str, tuple[str, str]]:
        """The title and the first hint for each `Puzzle.idea`."""

    def books(self) -> dict[str, Option]:
        """By `Game.more_books`."""
        return {}

    @abstractmethod
    def usual_hint(self, puzzle: Puzzle) -> str:
        """The first hint of a puzzle that has neither an idea nor a hint of its own."""

    @abstractmethod
    def about_missed_chances(self) -> str:
        """What `Game.missed_chances` finds."""

    @abstractmethod
    def styles(self) -> dict[str, str]:
        """How each character plays, for the ladder."""

    def awards(self) -> dict[str, AwardWords]:
        """By `Game.feat_kinds`."""
        return {}

    def about_stars(self, house_rules: Collection[str], players: int) -> str:
        """What earns an evening's stars in this game, besides a win or a draw."""
        return ""

    def challenges(self) -> dict[str, Option]:
        """House rules that each make a team's challenge, from the easiest. Each is also a milestone."""
        return {}

    def milestones(self) -> dict[str, Option]:
        """The others of `Game.milestones`, in the order in which they are reached."""
        return {}

    def leagues(self) -> dict[str, str]:
        """The title of each list of best scores, by `Game.league`."""
        return {}

    def score_text(self, score: tuple[int, int]) -> str:
        return str(score)

    # On the table

    @abstractmethod
    def preload(self, scenery: "Scenery") -> None: ...

    @abstractmethod
    def parts(self, kit: "Kit") -> "Parts": ...

    @abstractmethod
    def lesson_guide(self, kit: "Kit", parts: "Parts") -> "LessonGuide": ...

    @abstractmethod
    def puzzle_guide(
        self, kit: "Kit", parts: "Parts", puzzle: Puzzle, hint: Callable[[], None]
    ) -> "PuzzleGuide":
        """`hint` takes the place of the game's own."""

    def question_screen(self, services: "Services", attempt: "QuestionAttempt", origin: "Origin") -> "Screen":
        """For a `Puzzle.question`."""
        raise NotImplementedError(f"{self.name} has no questions")

    @abstractmethod
    def replay_scene(self, scenery: "Scenery", nav: "Nav", saved: SavedGame) -> "ReplayScene": ...

    @abstractmethod
    def exhibit(self, scenery: "Scenery") -> "Exhibit": ...

    # Study

    @abstractmethod
    def editor(self, services: "Services", position: Position | None = None) -> "Screen": ...

    def position_screen(self, services: "Services", position: Position) -> "Screen":
        """What `replay` opens a position in."""
        return self.editor(services, position)

    def analysis(self, match: AnyMatch, aids: frozenset[str]) -> "Analyser | None":
        """Makes an analysis board for that game, if it can have one."""
        return None

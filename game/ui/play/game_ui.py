"""How a game describes itself to the window."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar

from game.engine.match import AnyMatch
from game.engine.setup import Player
from game.ui.icons import Icon

if TYPE_CHECKING:
    from game.ui.play.parts import Coach, Exhibit, Kit, Parts, ReplayScene
    from game.ui.room.scenery import Scenery
    from game.ui.shell.screen import Nav


class GameUi(ABC):
    """Importing one must stay quick, for the menu: whatever draws in 3D is imported where it is used."""

    name: ClassVar[str]
    icon: ClassVar[Icon]
    # Screens of its own, as in shell/routes.py.
    screens: ClassVar[Mapping[str, str]] = MappingProxyType({})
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
    def house_rules(self) -> dict[str, str]: ...

    def ways(self) -> dict[str, tuple[Icon, str, str]]:
        """What the set-up offers first: a picture, a title and a line for each rule, and for "" (none)."""
        return {}

    @abstractmethod
    def aids(self, chosen: frozenset[str]) -> dict[str, str]:
        """Those on offer under the chosen house rules."""

    def about_hands(self) -> str | None:
        """None if players have no choice of hand."""
        return None

    def leagues(self) -> dict[str, str]:
        """The title of each list of teams' best scores, by `Game.league`."""
        return {}

    def score_text(self, score: tuple[int, int]) -> str:
        return str(score)

    # On the table

    @abstractmethod
    def preload(self, scenery: "Scenery") -> None: ...

    @abstractmethod
    def parts(self, kit: "Kit") -> "Parts": ...

    @abstractmethod
    def coach(self, kit: "Kit", parts: "Parts") -> "Coach": ...

    @abstractmethod
    def replay_scene(self, scenery: "Scenery", nav: "Nav", match: AnyMatch) -> "ReplayScene": ...

    @abstractmethod
    def exhibit(self, scenery: "Scenery") -> "Exhibit": ...

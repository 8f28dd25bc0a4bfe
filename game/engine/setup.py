"""Who plays, in what order and by which rules."""

import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum

from game.engine.scenario import Scenario

COMPUTER_PREFIX = "cpu:"
GUEST = "-"
MOST_PLAYERS = 8
_UNSEEN = "\ufeff\u200b\u2060"


class SetupError(ValueError):
    """These players or rules cannot make a game."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class HandMode(StrEnum):
    """How much of a motion a person steers, in a game of skill."""

    FREE = "free"
    ASSISTED = "assisted"
    MANUAL = "manual"


@dataclass(frozen=True)
class Player:
    name: str
    level: Level | None = None
    hand: HandMode = HandMode.FREE
    # A person's animal, or a computer's character. The window chooses for those who have none.
    face: str = ""
    accent: str = ""
    # Whether the game reads aloud to this person.
    spoken: bool = False
    # Which stored person this is, whatever their name becomes; or GUEST. Empty for a bare name.
    id: str = ""

    @property
    def is_child(self) -> bool:
        """As far as the game can tell. A child is spared the count of their mistakes."""
        return self.spoken or self.hand is HandMode.ASSISTED

    @property
    def is_person(self) -> bool:
        return self.level is None

    @staticmethod
    def computer(level: Level, character: str = "") -> "Player":
        return Player(f"{COMPUTER_PREFIX}{level}", level, face=character)

    @staticmethod
    def named(text: str) -> "Player":
        """A computer for `cpu:LEVEL`, otherwise a person."""
        name = tidy_name(text)
        if not name:
            raise SetupError("a player's name is empty")
        if not is_reserved(name):
            return Player(name)
        try:
            return Player.computer(Level(name.partition(":")[2].strip().lower()))
        except ValueError:
            raise SetupError(f"{name} is not cpu:easy, cpu:medium, cpu:hard or cpu:expert") from None


@dataclass(frozen=True)
class Setup:
    game: str
    players: tuple[Player, ...]
    rules: frozenset[str] = frozenset()
    first: int = 0
    scenario: Scenario | None = None

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def start(self) -> str:
        """The position to start from; empty for the usual one."""
        return self.scenario.start if self.scenario else ""

    def with_player(self, seat: int, player: Player) -> "Setup":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def check(self, fewest: int, most: int, known_rules: tuple[str, ...]) -> None:
        for rule in sorted(self.rules.difference(known_rules)):
            raise SetupError(f"{self.game} has no rule {rule!r}; it has {', '.join(known_rules)}")
        if not fewest <= len(self.players) <= most:
            raise SetupError(f"{self.game} takes {fewest} to {most} players, not {len(self.players)}")
        if not 0 <= self.first < len(self.players):
            raise SetupError("the first player is not at the table")
        seen = set()
        for seat in self.people:
            name = self.players[seat].name
            if name_key(name) in seen:
                raise SetupError(f"two players are named {name}")
            seen.add(name_key(name))


@dataclass(frozen=True)
class SeatChange:
    """During a game, a seat went to someone else, or its player took another hand."""

    # How long the log was.
    length: int
    seat: int
    before: Player


def tidy_name(text: str) -> str:
    """The name on one line, with single spaces and nothing that cannot be stored."""
    kept = (
        c for c in text if c.isspace() or (unicodedata.category(c) not in ("Cc", "Cs") and c not in _UNSEEN)
    )
    return " ".join("".join(kept).split())


def name_key(name: str) -> str:
    """Equal for two names that a reader would take for the same."""
    return unicodedata.normalize("NFKC", name).casefold()


def is_reserved(name: str) -> bool:
    return name.lower().replace(" ", "").startswith(COMPUTER_PREFIX)

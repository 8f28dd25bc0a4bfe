"""What the players chose, remembered from one start to the next."""

from dataclasses import asdict, dataclass, field, replace

from game.engine.setup import Player, Setup
from game.formats.errors import RecordError, quoted
from game.storage import stored
from game.storage.stored import Fields

KIND = "preferences"
QUALITIES = ("auto", "low", "medium", "high")
RANGES = {
    "volume": (0.0, 1.0),
    "effects_volume": (0.0, 1.0),
    "turn_volume": (0.0, 1.0),
    "speech_volume": (0.0, 1.0),
    "music_volume": (0.0, 1.0),
    "text_size": (1.0, 1.5),
    "animation_speed": (0.5, 2.0),
    "pull_sensitivity": (0.5, 2.0),
}


@dataclass(frozen=True)
class LastSetup:
    setup: Setup
    free_undo: bool = False
    aids: frozenset[str] = frozenset()


@dataclass(frozen=True)
class LastEvening:
    players: tuple[Player, ...]
    games: tuple[str, ...]
    # By game: its house rules and aids. A game that is missing has its `evening_rules`.
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Preferences:
    # Empty for the system's language.
    language: str = ""
    volume: float = 0.8
    effects_volume: float = 1.0
    turn_volume: float = 1.0
    speech_volume: float = 1.0
    music_volume: float = 0.5
    lessons_speak: bool = True
    full_screen: bool = False
    # Where the window was left: x, y, width and height, in pixels. None until it is moved or resized.
    window: tuple[int, int, int, int] | None = None
    # If so, `window` is where it goes when it is restored.
    maximised: bool = False
    quality: str = "auto"
    text_size: float = 1.0
    high_contrast: bool = False
    reduced_motion: bool = False
    animation_speed: float = 1.0
    pull_sensitivity: float = 1.0
    rumble: bool = True
    # Whether a person's die is thrown for them.
    auto_roll: bool = False
    # Only the actions that were given other keys.
    bindings: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # Those whose lesson the menu no longer offers to a newcomer.
    games_tried: tuple[str, ...] = ()
    # By game.
    last_setups: dict[str, LastSetup] = field(default_factory=dict)
    last_evening: LastEvening | None = None
    # The id of whoever last played a puzzle or the ladder, and the game that they chose.
    soloist: str = ""
    solo_game: str = ""
    # What other releases wrote, and this one has no use for. It is written back as it was.
    unknown: Fields = field(default_factory=dict, compare=False)

    def with_tried(self, game: str) -> tuple[str, ...]:
        return tuple(sorted({*self.games_tried, game}))

    def with_changes(self, before: "Preferences", after: "Preferences") -> "Preferences":
        """Only what changed is taken, so that whatever another running copy has changed is kept."""
        return Preferences(**_merged(vars(self), vars(before), vars(after) | {"unknown": before.unknown}))

    def encode(self) -> bytes:
        setups = [
            {**stored.setup_fields(last.setup), "free_undo": last.free_undo, "aids": sorted(last.aids)}
            for last in self.last_setups.values()
        ]
        nested = {"last_evening": self.last_evening and asdict(self.last_evening), "last_setups": setups}
        fields = {name: value for name, value in vars(self).items() if name != "unknown"}
        return stored.encode(KIND, fields | nested | self.unknown)

    @staticmethod
    def decode(data: bytes) -> "Preferences":
        """A setting that is missing keeps its default, so adding one needs no new version."""
        fields = stored.decode(KIND, data)
        lasts = [_last_setup(each) for each in stored.shaped(fields.get("last_setups", []), list[Fields])]
        known = {"format", "version", *vars(Preferences())}
        unknown = {name: value for name, value in fields.items() if name not in known}
        read = stored.shaped(fields | {"last_setups": {}, "unknown": unknown}, Preferences)
        if read.quality not in QUALITIES:
            raise RecordError(f"{quoted(read.quality)} is not a quality")
        in_range: Fields = {
            name: min(max(getattr(read, name), low), high) for name, (low, high) in RANGES.items()
        }
        return replace(read, last_setups={last.setup.game: last for last in lasts}, **in_range)


def _merged(theirs: Fields, before: Fields, after: Fields) -> Fields:
    merged = {key: value for key, value in theirs.items() if key in after or key not in before}
    for key, value in after.items():
        if value != before.get(key):
            merged[key] = _merged(theirs[key], before[key], value) if isinstance(value, dict) else value
    return merged


def _last_setup(fields: Fields) -> LastSetup:
    return stored.shaped(fields | {"setup": stored.setup_of(fields)}, LastSetup)

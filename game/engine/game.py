"""How a game describes itself to the shared code. Only the abstract parts are required."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import astuple, fields
from datetime import date
from typing import Any, ClassVar

import msgspec

from game.engine.feats import Feat
from game.engine.match import AnyMatch, Match, Rules
from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.engine.scenario import Words
from game.engine.setup import Level, Setup
from game.engine.table import ReadOnlyMatch, Table
from game.formats.errors import RecordError, quoted
from game.formats.text import Document

# Fields of a command's JSON output.
Report = Mapping[str, object]


class Game(ABC):
    """Importing one must stay quick, for the menu: whatever needs numpy is imported where it is used."""

    name: ClassVar[str]
    # What else a text file may call it.
    aliases: ClassVar[tuple[str, ...]] = ()
    rules: ClassVar[Rules[Any, Any, Any]]
    house_rules: ClassVar[tuple[str, ...]] = ()
    most_players: ClassVar[int] = 2
    # Whether an evening's match takes turns at it.
    in_evenings: ClassVar[bool] = False
    # Whether a player's `hand` makes any difference.
    has_hands: ClassVar[bool] = False
    # The house rules that keep it short, for the ladder.
    short_rules: ClassVar[frozenset[str]] = frozenset()
    # The house rules that an evening has, unless its players choose others.
    evening_rules: ClassVar[frozenset[str]] = frozenset()
    # The house rules under which everyone is on one side. An evening has none of them.
    team_rules: ClassVar[frozenset[str]] = frozenset()
    # How often each character beats the one below it, from the second weakest up. Their ratings follow.
    rung_wins: ClassVar[tuple[float, ...]] = ()
    # Each kind of action by its name in a save, so that renaming a class cannot change the format.
    actions: ClassVar[Mapping[str, type]]

    # Playing

    # Actions whose content no event may carry.
    secret_actions: ClassVar[tuple[type, ...]] = ()
    # Chance's actions that decide how the table is set. They are played just before it is.
    setting_actions: ClassVar[tuple[type, ...]] = ()
    # Whether chance waits for the player to throw, as a die does.
    players_throw: ClassVar[bool] = False
    # Whether the window should run `choose` in another process.
    thinks_slowly: ClassVar[bool] = False

    def new_match(self, setup: Setup, seed: int) -> AnyMatch:
        """Raises ValueError for a set-up that makes no game."""
        for words in setup.scenario.luck if setup.scenario else ():
            self.action_of(words)
        return Match(self.rules, setup, seed)

    def table(self, match: ReadOnlyMatch, pictures: bool = True) -> Table:
        """Without `pictures`, a table may leave out whatever is only there to be watched."""
        return Table(match)

    def action_meant(self, intent: object) -> object:
        """The action that an intent leads to, which a script may ask for."""
        return intent

    def intent_for(self, action: object) -> object:
        """How a careful person would make that action."""
        return action

    def forced_action(self, state: Any) -> object | None:
        """An action that nobody chooses and that involves no chance, if one is due."""
        return None

    @abstractmethod
    def choose(self, sight: Any, character: str, seed: int) -> Sequence[object]:
        """A computer's next intents, from `Table.sight`. `character` is one of `CHARACTERS`."""

    def warm_up(self) -> None:  # noqa: B027
        """Loads, in the thinking process, what this game will ask of it."""

    def lesson(self, learner: str) -> tuple[Setup, int]:
        """The lesson's set-up and seed."""
        raise NotImplementedError(f"{self.name} has no lesson")

    def minutes(self, rules: frozenset[str], players: int) -> int | None:
        """About how long a game between people takes, if that has been measured."""
        return None

    # Points and awards

    # What `feats` may find, with the most prized first.
    feat_kinds: ClassVar[tuple[str, ...]] = ()

    def points(self, view: Any) -> Sequence[int] | None:
        """By seat, in a game that is played for points."""
        return None

    def winners(self, view: Any) -> list[int]:
        """Those who share the most points all win, unless nobody has fewer."""
        if view.ending and (points := self.points(view)):
            return [seat for seat, count in enumerate(points) if count == max(points) > min(points)]
        return [view.ending.winner] if view.ending and view.ending.winner is not None else []

    def bonus(self, view: Any, seat: int) -> int:
        """The stars that an evening adds to those for a seat's place, from an onlooker's view."""
        return 0

    def feats(self, match: AnyMatch) -> Sequence[Feat]:
        """Of a game that has ended."""
        return ()

    def falls(self, match: AnyMatch) -> Mapping[int, int]:
        """How spectacular each filmed fall was, by the log's length just after it."""
        return {}

    def milestones(self, match: AnyMatch) -> frozenset[str]:
        """What a team has reached so far, which the family keeps."""
        return frozenset()

    # Puzzles

    # A text file with one of these lines is a puzzle.
    puzzle_keys: ClassVar[frozenset[str]] = frozenset()
    # The books that it has beside its first, as their files are named.
    more_books: ClassVar[tuple[str, ...]] = ()

    def read_puzzle(self, document: Document) -> Puzzle:
        raise RecordError(f"{self.name} has no puzzles")

    def with_solution(self, puzzle: Puzzle) -> Puzzle:
        """Finds what its author left out, if it can. Raises RecordError if there is no solution."""
        return puzzle

    def puzzle_drafts(self, position: Position, luck: Sequence[str]) -> Sequence[Puzzle]:
        """That position with those draws or rolls, once for each solution that is worth trying."""
        return ()

    def puzzle_lines(self, puzzle: Puzzle) -> list[str]:
        """What `read_puzzle` reads, without the lines that all games share."""
        raise NotImplementedError(f"{self.name} has no puzzles")

    def flaw(self, puzzle: Puzzle) -> str | None:
        """Why a question's answer is unsound, or why a first move does not hold against a rival's replies."""
        raise NotImplementedError(f"{self.name} has no such puzzles")

    def missed_chances(self, match: AnyMatch, seat: int) -> Sequence[Puzzle]:
        """From a game that has ended. It must be quick enough for a frame."""
        return ()

    def daily_puzzle(self, day: date) -> Puzzle:
        """Made from the date alone. It takes too long for a frame."""
        raise NotImplementedError(f"{self.name} has no puzzles")

    # Undo

    # Undo returns to just after these: a roll or a draw. With none, it returns to the start of a turn.
    turn_openers: ClassVar[tuple[type, ...]] = ()
    # Undo does not refund these, since the player has seen their result.
    unrefunded: ClassVar[tuple[type, ...]] = ()

    def undo_shows_too_much(self, match: AnyMatch, length: int, furthest_turn: int) -> bool:
        """Whether going back to that log length makes the game practice, for a reason of this game's own."""
        return False

    # Files

    def words_of(self, action: Any) -> Words:
        return (next(name for name, kind in self.actions.items() if kind is type(action)), *astuple(action))

    def action_of(self, words: Words) -> Any:
        """Raises ValueError for words that are no action."""
        try:
            kind = self.actions[str(words[0])]
            names = (field.name for field in fields(kind))
            return msgspec.convert(dict(zip(names, words[1:], strict=True)), kind)
        except (LookupError, ValueError):
            raise ValueError(f"{quoted(' '.join(map(str, words)))} is not an action of this game") from None

    def check_outcome(self, outcome: dict[str, Any]) -> None:
        """Raises ValueError for a stored outcome that cannot be used."""
        raise ValueError(f"an action of {self.name} has no outcome")

    def score(self, state: Any) -> tuple[int, int] | None:
        """A team's score, for the records."""
        return None

    def best_score(self, match: AnyMatch) -> tuple[int, int] | None:
        """The best that the players reached between them, even as rivals."""
        return self.score(match.state)

    def position(self, match: AnyMatch) -> str:
        """What a list of games draws of it. It holds no secret."""
        return ""

    def league(self, setup: Setup) -> str:
        """Scores are compared only within one. The usual one has no name."""
        return ""

    def read_record(self, document: Document) -> AnyMatch:
        raise RecordError(f"{self.name} has no text record")

    def read_position(self, document: Document) -> Position | None:
        """None if the text is a record."""
        return None

    def write_record(self, match: AnyMatch) -> str | None:
        """None if only a save can hold this game."""
        return None

    # Commands

    def judge(self, match: AnyMatch, seconds: float) -> Report:
        """What `judge` adds to the result of a save or a record."""
        return {}

    def why(self, match: AnyMatch) -> Report | None:
        """The fields that `judge --why` adds to a save's, `why` among them. None if this game adds none."""
        return None

    def judge_position(self, document: Document, seconds: float, seed: int) -> Report | None:
        """None if the text is a record, which `read_record` reads."""
        return None

    def advise(self, match: AnyMatch, level: Level, seed: int) -> str:
        raise RecordError(f"advise has nothing to say about {self.name}")

    def advise_position(self, document: Document, level: Level, seed: int) -> str | None:
        """None if the text is no position that has a move to advise."""
        return None

    def tally(self, state: Any) -> Report:
        """What `match` adds to a game's winner and number of moves."""
        return {}
